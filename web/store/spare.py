"""What local storage refuses waits in a database of its own, and so outlasts a reload."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from web.device import StorageError
from web.store.database import Database
from web.store.local import Local, Unsaved


class SpareStorage:
    def __init__(
        self,
        local: Local,
        database: Database,
        loop: asyncio.AbstractEventLoop,
        changed: Callable[[], None],
    ) -> None:
        self._local, self._database, self._loop, self._changed = local, database, loop, changed
        self.works = True  # until it has refused something
        self._known: dict[str, str] = {}  # its entries, as this tab last read or wrote them
        self._written: dict[str, str | None] = {}  # the same, while a write is under way
        self._due = self._found = False
        self._work = loop.create_task(self._recover())
        local.on_unsaved = self._follow

    async def settled(self) -> None:
        """Wait until what an earlier visit left is back, and what is unsaved now is kept."""
        if not self._work.done():
            await asyncio.wait([self._work])

    def _follow(self) -> None:
        self._due = True
        if self._work.done():
            self._work = self._loop.create_task(self._keep_up())

    async def _recover(self) -> None:
        with suppress(StorageError):
            async for key, entry in self._database.items():
                self._take(key, entry)
        self._local.flush()
        await self._keep_up()

    def _take(self, key: str, entry: str) -> None:
        self._known[key], self._found = entry, True
        with suppress(ValueError, TypeError):
            self._local.adopt(key, Unsaved(*json.loads(entry)))

    def _entry(self, key: str, entry: str | None) -> str | None:
        if entry and entry not in (self._known.get(key), self._written.get(key)):
            self._take(key, entry)  # another tab's
        held = self._local.unsaved.get(key)
        self._written[key] = json.dumps(held) if held else None
        return self._written[key]

    async def _keep_up(self) -> None:
        worked = self.works
        while self._due:
            self._due, self._written = False, {}
            try:
                await self._database.update({*self._local.refused, *self._known}, self._entry)
                self._known = {key: entry for key, entry in self._written.items() if entry}
                self.works = True
            except StorageError:
                self.works = False
        found, self._found = self._found, False
        if found or worked != self.works:
            self._loop.call_soon(self._changed)
