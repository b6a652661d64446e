"""The turn clock and the pause. Both are kept on the device, so that a reload refills nothing
and every window on a game counts, and stops, together."""

from typing import NamedTuple

from lucky7.formats.fields import LARGEST, Fields, Json
from web.store.memos import Memo
from web.store.store import Store

GAMES_KEPT = 8


class ClockReading(NamedTuple):
    at: int  # the number of moves made, which tells one choice from the next
    left: int  # milliseconds
    paused: bool


def _read(fields: Fields) -> dict[str, ClockReading]:
    stored = {game: fields.inner(game) for game in fields.data}
    return {
        game: ClockReading(
            kept.whole("at", 0, LARGEST), kept.whole("left", 0, LARGEST), kept.flag("paused")
        )
        for game, kept in stored.items()
    }


def _write(readings: dict[str, ClockReading]) -> Json:
    return {game: reading._asdict() for game, reading in readings.items()}


CLOCKS_KEPT = Memo("clocks", _read, _write)


class TurnClock:
    """Counts down only while it is told that it is running."""

    def __init__(self, store: Store, game: str) -> None:
        self._store, self._game = store, game
        self._at = 0
        self._since: int | None = None
        self.full = self.left = 0
        self.paused = False
        self._paused_here = False

    def pause(self, paused: bool, now: int) -> None:
        """Stop every window for as long as this one has a dialog open."""
        if paused != self._paused_here:
            self._paused_here = self.paused = paused
            self.read(now, running=False)
            self.keep()

    @property
    def paused_elsewhere(self) -> bool:
        return self.paused and not self._paused_here

    def wind(self, at: int, milliseconds: int) -> None:
        self._at, self._since = at, None
        self.full = self.left = milliseconds

    def read(self, now: int, running: bool) -> None:
        if self._since is not None:
            self.left = max(0, self.left - max(0, now - self._since))
        self._since = now if running else None

    @property
    def shown(self) -> int:
        return -(-self.left // 1000)

    def recall(self, now: int) -> None:
        """Take up what another window, or this one before a reload, has kept."""
        if kept := self._store.get(CLOCKS_KEPT).get(self._game):
            self.read(now, self._since is not None)
            self.paused = kept.paused
            if kept.at == self._at and kept.left:
                self.left = kept.left

    def keep(self) -> None:
        kept = self._store.get(CLOCKS_KEPT)
        others = [item for item in kept.items() if item[0] != self._game][1 - GAMES_KEPT :]
        reading = ClockReading(self._at, self.left, self.paused)
        if kept.get(self._game) != reading:
            self._store.put(CLOCKS_KEPT, dict([*others, (self._game, reading)]))
