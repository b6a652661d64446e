"""What the scoreboard's views are told."""

from functools import lru_cache
from typing import NamedTuple

from lucky7.engine.judge import Race, Twist
from lucky7.errors import BadHand
from lucky7.games.record import Result
from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import Sheet
from web.store.settings import Settings


class Board(NamedTuple):
    game: ScoredGame
    shown: Sheet  # as it will be once a hand that is being corrected is kept
    race: Race  # of that sheet
    between_rounds: bool  # the standings are up
    twist: Twist | None  # the moment that is being staged
    chances: list[float] | None
    fields: dict[str, str]
    note: str
    problem: str
    big: bool
    settings: Settings
    speaks_privately: bool = True

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet

    @property
    def has_keypad(self) -> bool:
        return not self.between_rounds and (self.settings.big_keypad or not self.big)

    @property
    def in_numbers(self) -> bool:
        """A score that was begun on a real keyboard brings up the digits too."""
        return self.settings.numbers or bool(self.sheet.hand.draft)


def typed_in(sheet: Sheet) -> Sheet:
    """Put in the score that is being typed, as far as it can be read."""
    try:
        return sheet.as_typed()
    except BadHand:
        return sheet.draft("")


def as_shown(sheet: Sheet) -> Sheet:
    return typed_in(sheet).taken() if sheet.hand.done else sheet


@lru_cache(maxsize=1)  # the track, the hand and the voice each ask
def race_with_hand(sheet: Sheet) -> Race:
    """Count the hand on the keypad as it stands, without moving on."""
    sheet = typed_in(sheet)
    return sheet.holding(sheet.hand._replace(done=True)).taken().race


def is_play_off(sheet: Sheet) -> bool:
    return bool(sheet.terms.tied(sheet.totals))


def last_round(sheet: Sheet) -> Result:
    """Return all that the standings need: the last round, and the totals before it."""
    hands, ids = sheet.rounds[-2], [entrant.player.id for entrant in sheet.seated]
    starts = [
        total - hands.points.get(who, 0) for who, total in zip(ids, sheet.totals, strict=True)
    ]
    return Result(starts, [list(map(hands.points.get, ids))], [hands.marks(ids)])
