"""Whether two seats hold the same person, and the order in which names are listed."""

import unicodedata
from functools import lru_cache

from lucky7.people.players import YOU, Player, is_guest, likeness
from lucky7.people.roster import Roster

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i"}
)


def person(player: Player, roster: Roster) -> str:
    """Return a key that is equal for two seats, in any games, if they hold the same person.

    A regular is known by today's id, whatever their name was. Guests and bots have no id that
    lasts, so they go by name.
    """
    if player.bot:
        return f"bot-{player.bot}-{player.name}"
    return f"guest-{likeness(player.name)}" if is_guest(player) else roster.today(player.id)


def everyone(roster: Roster) -> dict[str, Player]:
    """Return today's name and face for each `person` whom the roster knows or once knew."""
    return roster.former | {player.id: player for player in (YOU, *roster.regulars)}


@lru_cache(maxsize=8192)
def name_order(name: str) -> tuple[str, str]:
    """Return a sort key under which case and accents only break ties."""
    letters = unicodedata.normalize("NFKD", folded := likeness(name)).translate(_PLAIN)
    return "".join(char for char in letters if not unicodedata.combining(char)), folded
