"""The one rule for taps: a tap acts on what the person saw."""

from typing import NamedTuple

REST = 350  # milliseconds in which a second tap belongs to the first
PASS = 900  # the same, where the first one handed the turn to another person, or ended the game


class Tap(NamedTuple):
    action: str
    again: bool = False  # on the spot, or the key, of the tap before
    moves: bool = False  # its control makes a move in a game
    shows: str = ""  # the control as it looked, which tells a toggle's two sides apart
    age: int = 0  # how long ago it was made, since a slow device hears of it late


class Seen(NamedTuple):
    """What the page meant when a tap was made."""

    meaning: object  # whatever tells one screen, dialog, turn or hand from the next
    holder: str = ""  # whose turn it is, where people pass the device round
    result: bool = False  # a game's result is up


class TapRule:
    def __init__(self) -> None:
        self._last, self._seen = Tap(""), Seen(None)
        self._answered = self._changed = -PASS

    def rests(self, tap: Tap, seen: Seen, now: int) -> int:
        """Return for how long this tap would still be taken for a slip."""
        left = self.moves_rest(now, tap.age) if tap.moves else 0
        last = self._last
        if tap.again and (tap.action, tap.shows, seen) != (last.action, last.shows, self._seen):
            passed = tap.moves and last.moves and seen.holder != self._seen.holder
            won = seen.result and not self._seen.result
            left = max(left, _left(self._answered, PASS if passed or won else REST, now, tap.age))
        return left

    def moves_rest(self, now: int, age: int = 0) -> int:
        return _left(self._changed, REST, now, age)

    def is_recent(self, now: int) -> bool:
        """Tell whether the last tap's spot could still be resting."""
        return bool(_left(self._answered, PASS, now, 0))

    def tapped(self, tap: Tap, seen: Seen, now: int) -> None:
        """`now` is when the page had answered, so that a slow device gets the full time."""
        self._last, self._seen, self._answered = tap, seen, now

    def changed_by_itself(self, now: int) -> None:
        """Note that a bot, the clock or another tab has changed what the moves mean."""
        self._changed = now


def _left(since: int, length: int, now: int, age: int) -> int:
    """Nothing rests if the device's clock was set back."""
    return max(0, since + length - (now - age)) if since <= now else 0
