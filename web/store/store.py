"""The one owner of everything kept on the device. Screens ask it, and hand it changes."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from lucky7.errors import BadSave
from lucky7.formats import rosters
from lucky7.formats.fields import Json
from lucky7.formats.saves import record_in
from lucky7.formats.text import read_json
from lucky7.games.record import SETUP_KEYS, Record, with_owner
from lucky7.pauses import pause
from lucky7.people import edits
from lucky7.people.roster import Roster
from web.device import Device
from web.store.games import Games
from web.store.history import History, Records
from web.store.local import DAMAGED, PREFIX
from web.store.memos import T
from web.store.settings import Settings

ROSTER = "roster"
BACKED_UP = "backed-up"  # how many finished games there were at the last backup
STAND_BY = 0.25  # seconds between the looks that background work takes while it gives way


class Store(Games):
    def __init__(
        self,
        device: Device,
        start: Callable[[Awaitable[object]], object],
        changed: Callable[[], None],
    ) -> None:
        super().__init__(device, start, changed)
        self._records = Records(self)
        self._awaited = 0  # jobs that a person is waiting for

    @staticmethod
    def keeps(key: str) -> bool:
        """Whether a change to this key of the browser's storage is any concern of the store."""
        return key.startswith(PREFIX) and not key.startswith(f"{PREFIX}screen:")

    @property
    def holds_newer(self) -> bool:
        """Something was stored by a newer version, and is left alone."""
        return bool(self.local.newer)

    @contextmanager
    def foreground(self) -> Iterator[None]:
        """Around long work that a person is waiting for."""
        self._awaited += 1
        try:
            yield
        finally:
            self._awaited -= 1

    async def give_way(self) -> None:
        """The `pause` of background work, which lasts until the foreground is clear."""
        await pause()
        while self._awaited:
            await asyncio.sleep(STAND_BY)

    # Small things

    def settings(self) -> Settings:
        return self.local.read("settings", Settings.from_json) or Settings()

    def save_settings(self, settings: Settings) -> bool:
        return self.write("settings", settings.to_json())

    def roster(self) -> Roster:
        """Read it afresh, since another tab may have changed it."""
        return self.local.read(ROSTER, _own_roster) or Roster()

    def save_roster(self, roster: Roster) -> bool:
        """Whatever differs from the stored roster counts as a person's change, and travels."""
        edits.count(self.roster(), roster)
        return self.write(ROSTER, rosters.to_json(roster))

    def join(self, key: str, mine: str, theirs: str) -> str:
        if key != ROSTER:
            return super().join(key, mine, theirs)
        from lucky7.people.joining import join

        with suppress(BadSave):
            joined = join(_own_roster(read_json(mine)), _own_roster(read_json(theirs)))
            return json.dumps(rosters.to_json(joined.roster))
        return theirs

    def setup(self, mode: str, parse: Callable[[str, object], T]) -> T | None:
        """That mode's last set-up form."""
        return self.local.read(SETUP_KEYS[mode], partial(parse, mode))

    def save_setup(self, mode: str, form: Json) -> bool:
        return self.write(SETUP_KEYS[mode], form)

    # Finished games

    async def record(self, game_id: str) -> Record | None:
        """A finished game's scores, whether or not its moves still replay."""
        record = record_in(await self.text(game_id))
        return record and with_owner(record, self.roster())

    async def finished(self) -> list[Record]:
        """Return them newest first."""
        return (await self.history()).records

    async def history(self, progress: Callable[[], object] = lambda: None) -> History:
        """`progress` is called for each game that has to be read."""
        return await self._records.history(self.roster, progress)

    def backed_up(self) -> int:
        """The `count` at the last backup."""
        return self.local.number(BACKED_UP)

    def note_backup(self, count: int) -> None:
        self.local.put(BACKED_UP, str(count))

    # What could not be read

    def damaged(self) -> dict[str, str]:
        return self.local.texts(DAMAGED)

    def clear_damaged(self) -> Callable[[], None]:
        """Returns the way to bring them back."""
        texts = self.damaged()

        def bring_back() -> None:
            for name, text in texts.items():
                self.local.write(DAMAGED + name, text)

        for name in texts:
            self.local.remove(DAMAGED + name)
        return bring_back


def _own_roster(data: object) -> Roster:
    return rosters.from_json(data, own=True)
