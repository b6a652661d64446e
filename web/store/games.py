"""Where games live. Every save goes to local storage, which answers within the tap. A finished
game is then filed in the database, and leaves local storage only once it is safely there."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from functools import partial, reduce
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from lucky7.errors import BadSave
from lucky7.formats import headers, parts, saves, trails, upgrades
from lucky7.formats.copies import Copy, merged
from lucky7.formats.saves import AnyGame
from lucky7.formats.text import read_json
from lucky7.formats.trails import NO_TRAIL, Trail
from lucky7.games.record import Header
from lucky7.pauses import pause
from web.device import Device, StorageError
from web.store.database import Database
from web.store.memos import Memo, Memos
from web.store.redo import keep_redo, recall_redo

GAME = "game:"
FINISHED = "finished"  # how many games the database held when it was last asked

# The games that were deleted on this device, which a restore leaves out.
DELETED = Memo[frozenset[str]](
    "deleted", lambda fields: frozenset(fields.id_list("ids")), lambda ids: {"ids": sorted(ids)}
)


class LastRead(NamedTuple):
    """A game as this tab last read or wrote it."""

    text: int  # a hash
    revision: int
    over: bool
    trail: Trail
    mark: str  # under which this tab goes on saving it


class StoredTexts(NamedTuple):
    texts: dict[str, str]  # by id
    filed: dict[str, str]  # what the database holds, which local storage outranks
    whole: bool  # False if the database was out of reach


class Games(Memos):
    def __init__(
        self,
        device: Device,
        start: Callable[[Awaitable[object]], object],
        changed: Callable[[], None],
    ) -> None:
        super().__init__(device, changed)
        self.database = Database(device.archive)
        self._start, self.changed = start, changed  # `changed` tells the screen to catch up
        self._seen: dict[str, LastRead] = {}
        self._objects: WeakValueDictionary[str, AnyGame] = WeakValueDictionary()
        self._under_way: list[AnyGame] = []  # held, so that they need not be replayed again

    # Reading

    def game(self, game_id: str) -> AnyGame | None:
        """Return a game that is at hand: the same object again, unless it changed elsewhere."""
        if (text := self.local.text(GAME + game_id)) is None or upgrades.is_version(game_id):
            return None
        if not (game := self._opened(game_id, text)) and not saves.record_in(text):
            self.local.read(GAME + game_id, partial(_read, game_id))  # which sets it aside
        return game

    def disputed(self, game: AnyGame) -> bool:
        """Tell whether a game that is at hand has another version."""
        return bool((seen := self._seen.get(game.header.id)) and seen.trail.disputed)

    async def find(self, game_id: str) -> AnyGame | None:
        """Return a game from wherever it is, or None if its moves no longer replay."""
        text = await self.text(game_id)
        return self.game(game_id) or (self._opened(game_id, text) if text else None)

    async def copy(self, game_id: str) -> Copy | None:
        """Return a game with its trail and its other versions, whether or not it replays."""
        text = await self.text(game_id)
        return Copy.loads(text) if text else None

    async def text(self, game_id: str) -> str | None:
        await self.spare.settled()
        filed = None
        if self.local.text(GAME + game_id) is None:
            with suppress(StorageError):
                filed = await self.database.get(game_id)
        return self.local.text(GAME + game_id) or filed

    def under_way(self) -> list[AnyGame]:
        """Return them newest first. Finished games are cleared out of local storage on the way."""
        texts = self.local.texts(GAME)
        found = (self.game(game_id) for game_id, text in texts.items() if not finished(text))
        self._under_way = sorted(filter(None, found), key=lambda game: -game.header.started)
        self._start(self.file(*texts, clear=True))
        if any(map(upgrades.is_version, texts)):
            self._start(self._take_in_versions(texts))
        return list(self._under_way)

    async def everything(self, ids: Iterable[str] | None = None) -> StoredTexts:
        """Return every game, those that are finished and filed meanwhile included.

        With `ids`, the database is asked for those only.
        """
        await self.spare.settled()
        filed: dict[str, str] = {}
        at_hand, whole = self.local.texts(GAME), False
        with suppress(StorageError):
            if ids is not None:
                filed = {i: found for i in ids if (found := await self.database.get(i))}
            else:
                async for game_id, text in self.database.items():
                    filed[game_id] = text
                    await pause()
            while left := at_hand.keys() - (at_hand := self.local.texts(GAME)).keys():
                filed |= {i: found for i in left if (found := await self.database.get(i))}
            whole = True
        texts = filed | self.local.texts(GAME)
        if whole and await self._take_in_versions(texts):
            return await self.everything()
        return StoredTexts(texts, filed, whole)

    async def count(self) -> int:
        """Return how many finished games there are, near enough and without reading them."""
        with suppress(StorageError):
            if (count := await self.database.count()) != self.local.number(FINISHED):
                self.local.put(FINISHED, str(count))
            return count
        return self.last_count()

    def last_count(self) -> int:
        """It is known at once, so a screen need not move under a finger when `count` answers."""
        return self.local.number(FINISHED) or sum(map(finished, self.local.texts(GAME).values()))

    def _opened(self, game_id: str, text: str) -> AnyGame | None:
        seen = self._seen.get(game_id)
        if seen and seen.text == hash(text) and game_id in self._objects:
            return self._objects[game_id]
        try:
            copy = _read(game_id, read_json(text))
        except BadSave:
            return None
        if game := copy.game:
            same = seen and seen.text == hash(text)
            mark = seen.mark if seen and same else trails.new_mark()
            self._seen[game_id] = LastRead(hash(text), game.revision, game.over, copy.trail, mark)
            self._objects[game_id] = game
            recall_redo(self, game)
        return game

    # Writing

    def save(self, game: AnyGame, if_gone: bool = False) -> bool:
        """Return False, with nothing written, if the game has changed elsewhere since it was read.

        With `if_gone`, one that has been deleted is put back.
        """
        game_id = game.header.id
        seen, stored = self._seen.get(game_id), self.local.text(GAME + game_id)
        if stored is None:
            current = not seen or seen.over or if_gone
        else:
            current = bool(seen and seen.text == hash(stored))
        if not current or (seen and seen.revision != game.revision and not if_gone):
            return False
        trail, mark = NO_TRAIL, trails.new_mark()
        if seen and seen.revision == game.revision:
            trail, mark = seen.trail, seen.mark
        game.revision += 1
        data = saves.to_json(game)
        trail = trail.edited(parts.split(data), mark, game.revision - 1)
        text = trail.text(data)
        self._seen[game_id] = LastRead(hash(text), game.revision, game.over, trail, mark)
        self._objects[game_id] = game
        self.local.write(GAME + game_id, text)
        keep_redo(self, game)
        if game.over or (seen and seen.over):
            self._start(self.file(game_id))
        return True

    async def change(self, game_id: str, change: Callable[[Copy], Copy]) -> bool:
        """Change a game without opening it. Return False if it is not here."""
        if not (copy := await self.copy(game_id)):
            return False
        self.local.write(GAME + game_id, change(copy).text)
        await self.file(game_id)
        return True

    async def amend(self, game_id: str, **changes: Any) -> bool:
        """Change fields of a game's header, even if its moves no longer replay."""

        def amended(copy: Copy) -> Copy:
            rest = {key: value for key, value in copy.data.items() if key not in Header._fields}
            return copy.saved(rest | headers.to_json(copy.record.header._replace(**changes)))

        return await self.change(game_id, amended)

    def take_in(self, game_id: str, text: str) -> Awaitable[None]:
        """Merge a text into this device's copy of its game. What is returned files it."""
        stored = self.local.text(GAME + game_id)
        self.local.write(GAME + game_id, both(text, stored) if stored else text)
        self.undelete([game_id])
        return self.file(game_id, clear=True)

    def join(self, key: str, mine: str, theirs: str) -> str:
        return both(mine, theirs) if key.startswith(GAME) else super().join(key, mine, theirs)

    # Deleting

    def discard(self, game_id: str) -> Callable[[], object]:
        """Delete a game under way. Return the way to bring it back."""
        return self._remove(game_id, None)

    async def delete(self, game_id: str) -> Callable[[], object]:
        """As `discard`, for any game. Raises StorageError if it is still there."""
        filed: list[str] = []
        await self.database.update([game_id], lambda _id, text: filed.append(text or ""))
        self._start(self.count())
        return self._remove(game_id, max(filed))

    def _remove(self, game_id: str, filed: str | None) -> Callable[[], object]:
        text = self.local.text(GAME + game_id) or filed
        self.local.remove(GAME + game_id)
        self.put(DELETED, self.get(DELETED) | {game_id})
        return lambda: text and self._start(self.take_in(game_id, text))

    def undelete(self, ids: Collection[str]) -> None:
        if not (deleted := self.get(DELETED)).isdisjoint(ids):
            self.put(DELETED, deleted.difference(ids))

    # Filing

    async def file(self, *ids: str, clear: bool = False) -> None:
        """Bring the database into line with these games in local storage, as far as it allows."""
        local, failing = self.local, self.failing
        done: dict[str, str] = {}
        caught_up = []

        def filing(game_id: str, filed: str | None) -> str | None:
            if (mine := local.text(key := GAME + game_id)) is None:
                return filed
            try:
                if filed and filed != mine and not supersedes(mine, filed):
                    local.write(key, mine := merged(Copy.loads(mine), Copy.loads(filed)).text)
                    caught_up.append(game_id)
            except BadSave:  # what cannot be read is left as it is
                return filed
            if not finished(mine):
                return filed if key in local.unsaved else None
            done[key] = mine
            return mine

        with suppress(StorageError):
            await self.database.update([i for i in ids if not upgrades.is_version(i)], filing)
            for key, text in done.items():
                # If local storage refused the last move, its text would come back as unfinished.
                if (clear or key in local.unsaved) and local.text(key) == text:
                    local.remove(key)
            await self.count()
        if caught_up or failing != self.failing:
            self.changed()

    async def _take_in_versions(self, ids: Collection[str]) -> bool:
        """Merge the versions that format 2 kept as games of their own. Tell whether any went."""
        counted = upgrades.counted(ids, self.local.read(upgrades.COUNTED, lambda data: data))
        went = False
        for root, versions in upgrades.versions(ids).items():
            with suppress(BadSave, StorageError):
                texts = {i: text for i in (root, *versions) if (text := await self.text(i))}
                games = [upgrades.game(read_json(t), i in counted) for i, t in texts.items()]
                if games:
                    await self.take_in(root, reduce(merged, map(Copy.read, games)).text)
                if games and GAME + root not in self.local.unsaved:
                    await self.database.update(versions, lambda _id, _text: None)
                    for version in versions:
                        self.local.remove(GAME + version)
                    went = True
        if went:
            self.changed()
        return went


def both(mine: str, theirs: str) -> str:
    """Return a stored text that holds two others. One that cannot be read is left as it is."""
    with suppress(BadSave):
        return merged(Copy.loads(mine), Copy.loads(theirs)).text
    return theirs


def supersedes(later: str, earlier: str) -> bool:
    """Tell whether one stored text was made from another. Raises BadSave."""
    new, old = (trails.stretches_in(upgrades.game(read_json(text))) for text in (later, earlier))
    return bool(old) and trails.covers(new, old)


def finished(text: str) -> bool:
    return '"result"' in text and bool(saves.record_in(text))  # most need no parsing


def _read(game_id: str, data: object) -> Copy:
    copy = Copy.read(data)
    if copy.id != game_id:
        raise BadSave("It is stored under another game's id.")  # not translated
    return copy
