"""The finished games' records, kept in memory so that only what has changed is read again."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from lucky7.errors import BadSave
from lucky7.formats import saves
from lucky7.formats.copies import Copy
from lucky7.games.record import Record, with_owner
from lucky7.pauses import pause
from lucky7.people.players import new_id
from lucky7.people.roster import Roster
from web.device import StorageError
from web.store.games import GAME, Games

FILED = "filed"  # a random word, which any tab changes when it has written to the database
FEW = 50  # changed games that are quicker asked for one by one


class History(NamedTuple):
    records: list[Record]  # newest first
    others: set[str]  # the ids of those that have another version
    unreadable: int
    whole: bool  # False if some games may have been out of reach


class ReadRecord(NamedTuple):
    text: int  # a hash
    record: Record | None
    disputed: bool


class Records:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._filed: dict[str, ReadRecord] = {}
        self._word: str | None = None  # as it was when `_filed` was last true
        self._changed: set[str] = set()  # by this tab, since then
        self._reading = asyncio.Lock()
        games.database.written = self._written

    def _written(self, ids: Collection[str]) -> None:
        local = self._games.local
        alone = self._word is not None and local.text(FILED) == self._word
        stored = local.put(FILED, word := new_id())
        self._word = word if alone and stored else None
        self._changed.update(ids)

    async def history(
        self, roster: Callable[[], Roster], progress: Callable[[], object]
    ) -> History:
        async with self._reading:
            whole, at_hand = await self._catch_up(progress), self._games.local.texts(GAME)
        known = self._filed | {i: self._known(i, text) for i, text in at_hand.items()}
        records, today = [entry.record for entry in known.values() if entry.record], roster()
        if today.owners:
            records = [with_owner(record, today) for record in records]
        records.sort(key=lambda record: (-record.header.started, record.header.id))
        unreadable = sum(not entry.record and i not in at_hand for i, entry in self._filed.items())
        return History(records, {i for i in known if known[i].disputed}, unreadable, whole)

    async def _catch_up(self, progress: Callable[[], object]) -> bool:
        """Tell whether the database could be reached."""
        games = self._games
        await games.spare.settled()
        try:
            if self._word and self._word == games.local.text(FILED) and len(self._changed) < FEW:
                await self._read_changed()
                if await games.database.count() == len(self._filed) and not self._changed:
                    return True
            if whole := await self._read_all(progress):
                await self._read_changed()
        except StorageError:
            self._word, whole = None, False
        return whole

    async def _read_all(self, progress: Callable[[], object]) -> bool:
        local, filed = self._games.local, {}
        self._word, word, self._changed = None, local.text(FILED), set()
        _at_hand, texts, whole = await self._games.everything()
        for game_id, text in texts.items():
            filed[game_id] = self._known(game_id, text)
            progress()
            await pause()
        if filed and local.text(FILED) is None:
            local.put(FILED, word := new_id())
        self._filed, self._word = filed, word if whole else None
        return whole

    async def _read_changed(self) -> None:
        word, changed = self._word, self._changed
        self._word, self._changed = None, set()  # so that a read that is cancelled is made again
        for game_id in changed:
            if text := await self._games.database.get(game_id):
                self._filed[game_id] = self._known(game_id, text)
            else:
                self._filed.pop(game_id, None)
        self._word = word

    def _known(self, game_id: str, text: str) -> ReadRecord:
        if (known := self._filed.get(game_id)) and known.text == hash(text):
            return known
        record, disputed = saves.record_in(text), False
        with suppress(BadSave):
            disputed = bool(record and '"others"' in text and Copy.loads(text).trail.disputed)
        return ReadRecord(hash(text), record, disputed)
