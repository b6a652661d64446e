"""Players' names as they are shown. Storage keeps "You" and "Player 2" in English."""

from collections.abc import Sequence
from functools import lru_cache

from lucky7.engine.notation import signed
from lucky7.games.record import Record
from lucky7.people.players import MAX_NAME, SOMEONE, YOU, Player
from web.words import _, labelled, language

BRIEF = 16


def isolated(name: str) -> str:
    """Keeps a right-to-left name from reordering the words and numbers around it."""
    turns = any("\u0590" <= char <= "\u08ff" or "\ufb1d" <= char <= "\ufdff" for char in name)
    return f"\u2068{name}\u2069" if turns else name


def shortened(name: str, longest: int) -> str:
    """Keeps a last digit, which may be all that tells two equal names apart."""
    end = name[-1:] if name[-1:].isdigit() else ""
    return name if len(name) <= longest else f"{name[: longest - 1 - len(end)].rstrip()}…{end}"


def is_you(player: Player) -> bool:
    return player.name == YOU.name


def shown(name: str) -> str:
    """A stored name in the reader's language. What people typed stays as it is."""
    if name == YOU.name:
        # Translators: the name on the seat of someone who plays alone. Never inside a sentence.
        return _("You")
    if name == SOMEONE.name:
        # Translators: the name on a seat in a friend's game, until we know who it was.
        return _("Someone")
    word, _space, number = name.partition(" ")
    if word == "Player" and number.isdecimal():  # not translated
        # Translators: the name of a seat that was left blank. Keep it short.
        return _("Player {number}", number=number)
    return name


def name_of(player: Player, longest: int = MAX_NAME) -> str:
    """For a label, a list or a blank."""
    return _name_in(language(), player.name, longest)


@lru_cache(maxsize=256)
def _name_in(language: str, name: str, longest: int) -> str:
    return isolated(shortened(shown(name), longest))


def about(player: Player, you: str, other: str, /, **blanks: object) -> str:
    """One of two sentences marked with `N_`: to a lone "You", or about anyone else's `{name}`."""
    return _(you if is_you(player) else other, name=name_of(player), **blanks)


def standings_line(record: Record) -> str:
    """From first to last. The colons keep "Player 2" from running into its total."""
    names = Voice(record.players).names
    return " · ".join(
        labelled(names[seat], signed(total)) for _, seat, total in record.result.places
    )


class Voice:
    def __init__(self, players: Sequence[Player], brief: bool = False) -> None:
        """`brief` is for one-line spaces, where a long name would push the point out of view."""
        self._players = players
        self.names = [name_of(player, BRIEF if brief else MAX_NAME) for player in players]

    def is_you(self, seat: int) -> bool:
        return is_you(self._players[seat])

    def about(self, seat: int, you: str, other: str, /, **blanks: object) -> str:
        return _(you if self.is_you(seat) else other, name=self.names[seat], **blanks)
