"""Where games live. Every save goes to local storage, which answers within the tap. A finished
game is then filed in the database, and leaves local storage only once it is safely there."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from lucky7.errors import BadSave
from lucky7.formats import headers, saves
from lucky7.formats.fields import LARGEST, Fields
from lucky7.formats.saves import AnyGame
from lucky7.formats.text import read_json
from lucky7.formats.trails import Trail
from lucky7.games.record import Header
from lucky7.pauses import pause
from web.device import StorageError, Swap
from web.store.database import PAGE, Database
from web.store.local import Local

GAME = "game:"
FINISHED = "finished"  # how many games the database held when it was last asked
TRIES = 4  # for work that another tab's writes may overtake


class Seen(NamedTuple):
    """A game as this tab last read or wrote it."""

    text: int  # a hash
    revision: int
    over: bool
    trail: Trail


class Everything(NamedTuple):
    texts: dict[str, str]  # by id
    filed: dict[str, str]  # what the database holds, which local storage outranks
    whole: bool  # False if the database was out of reach


class Games:
    def __init__(
        self,
        local: Local,
        database: Database,
        start: Callable[[Awaitable[object]], object],
        changed: Callable[[], None],
    ) -> None:
        self.local, self.database = local, database
        self._start, self.changed = start, changed  # `changed` tells the screen to catch up
        self._seen: dict[str, Seen] = {}
        self._objects: WeakValueDictionary[str, AnyGame] = WeakValueDictionary()
        self._under_way: list[AnyGame] = []  # held, so that they need not be replayed again

    # Reading

    def game(self, game_id: str) -> AnyGame | None:
        """A game that is at hand: the same object as before, unless it was changed elsewhere."""
        if (text := self.local.text(GAME + game_id)) is None:
            return None
        if not (game := self._opened(game_id, text)) and not saves.record_in(text):
            self.local.read(GAME + game_id, partial(_read, game_id))  # which sets it aside
        return game

    async def find(self, game_id: str) -> AnyGame | None:
        """A game from wherever it is. None too if its moves no longer replay."""
        text = await self.text(game_id)
        return self.game(game_id) or (self._opened(game_id, text) if text else None)

    async def text(self, game_id: str) -> str | None:
        filed = None
        if self.local.text(GAME + game_id) is None:
            with suppress(StorageError):
                filed = await self.database.get(game_id)
        return self.local.text(GAME + game_id) or filed

    def under_way(self) -> list[AnyGame]:
        """Newest first. Finished games are cleared out of local storage on the way."""
        texts = self.local.texts(GAME)
        found = (self.game(game_id) for game_id, text in texts.items() if not _finished(text))
        self._under_way = sorted(filter(None, found), key=lambda game: -game.header.started)
        self._start(self.file(*texts, clear=True))
        return list(self._under_way)

    async def everything(
        self, each: Callable[[str, str], object] = lambda game_id, text: None
    ) -> Everything:
        """Every game as it is at the end of the call. Long work on a game belongs in `each`,
        since a game that is filed meanwhile is then still found."""
        filed: dict[str, str] = {}
        try:
            for _attempt in range(TRIES):
                writes, at_hand, found = self.database.writes, self.local.texts(GAME), 0
                page, last = dict[str, str](), ""
                while not last or len(page) == PAGE:
                    page = await self.database.page(last)
                    filed = filed | page if found else page
                    found, last = found + len(page), next(reversed(page), "~")
                    for game_id, text in page.items():
                        each(game_id, text)
                        await pause()
                steady = await self.database.count() == found and writes == self.database.writes
                if steady and at_hand.keys() <= self.local.texts(GAME).keys():
                    break
        except StorageError:
            return Everything(filed | self.local.texts(GAME), filed, False)
        return Everything(filed | self.local.texts(GAME), filed, True)

    async def count(self) -> int:
        """How many finished games there are, near enough and without reading them."""
        with suppress(StorageError):
            if (count := await self.database.count()) != self.local.number(FINISHED):
                self.local.put(FINISHED, str(count))
            return count
        return self.last_count()

    def last_count(self) -> int:
        """Known at once, so that a screen need not move under a finger when `count` answers."""
        return self.local.number(FINISHED) or sum(map(_finished, self.local.texts(GAME).values()))

    def _opened(self, game_id: str, text: str) -> AnyGame | None:
        seen = self._seen.get(game_id)
        if seen and seen.text == hash(text) and game_id in self._objects:
            return self._objects[game_id]
        try:
            data = Fields.stamped(read_json(text), "game").data
            self._objects[game_id] = game = _read(game_id, data)
        except BadSave:
            return None
        self._seen[game_id] = Seen(hash(text), game.revision, game.over, Trail.of(data).resumed())
        return game

    # Writing

    def save(self, game: AnyGame, if_gone: bool = False) -> bool:
        """False, with nothing written, if the game has changed elsewhere since it was read.
        With `if_gone`, one that has been deleted is put back."""
        game_id = game.header.id
        seen, stored = self._seen.get(game_id), self.local.text(GAME + game_id)
        if stored is None:
            current = not seen or seen.over or if_gone
        else:
            current = bool(seen and seen.text == hash(stored))
        if not current or (seen and seen.revision != game.revision and not if_gone):
            return False
        game.revision += 1
        ours = seen and seen.revision == game.revision - 1
        trail = (seen.trail if seen and ours else Trail().resumed()).next()
        text = trail.text(saves.to_json(game))
        self._seen[game_id] = Seen(hash(text), game.revision, game.over, trail)
        self._objects[game_id] = game
        self.write(game_id, text)
        if game.over or (seen and seen.over):
            self._start(self.file(game_id))
        return True

    async def amend(self, game_id: str, **changes: Any) -> bool:
        """Change fields of a game's header, even if its moves no longer replay."""
        if (text := await self.text(game_id)) is None:
            return False
        fields = Fields.stamped(read_json(text), "game")
        header = headers.to_json(headers.read(fields)._replace(**changes))
        rest = {key: value for key, value in fields.data.items() if key not in Header._fields}
        rest["revision"] = fields.whole("revision", 0, LARGEST) + 1
        self.write(game_id, Trail.of(fields.data).resumed().next().text(rest | header))
        await self.file(game_id)
        return True

    def write(self, game_id: str, text: str) -> bool:
        return self.local.write(GAME + game_id, text, partial(self._rescue, game_id))

    def discard(self, game_id: str) -> Callable[[], None]:
        """For a game under way. Returns the way to bring it back."""
        text = self.local.text(GAME + game_id)
        self.local.remove(GAME + game_id)
        return partial(self.bring_back, game_id, text)

    async def delete(self, game_id: str) -> Callable[[], None]:
        """As `discard`, for any game. Raises StorageError if it is still there."""
        filed = await self.database.get(game_id)
        if filed and not await self.database.swap({game_id: Swap(filed, None)}):
            raise StorageError
        self._start(self.count())
        text = self.local.text(GAME + game_id) or filed
        self.local.remove(GAME + game_id)
        return partial(self.bring_back, game_id, text)

    def bring_back(self, game_id: str, text: str | None) -> None:
        if text:
            stored = self.local.text(GAME + game_id)  # another tab may have played on
            if kept := self._rescue(game_id, text, stored) if stored else text:
                self.write(game_id, kept)
            self._start(self.file(game_id, clear=True))

    def _rescue(self, game_id: str, mine: str, stored: str) -> str | None:
        """Two tabs each hold a state. If neither holds the other, this one gets a new id."""
        from lucky7.formats import copies

        change = copies.merge(copies.Copy.loads(mine), {game_id: stored})
        if change.text and change.id != game_id:
            if self.local.text(GAME + change.id) is None:
                self.write(change.id, change.text)
            return None
        return change.text

    # Filing

    async def file(self, *ids: str, clear: bool = False) -> None:
        """Bring the database into line with these games in local storage, as far as it allows."""
        failing, writes = self.local.failing, self.database.writes
        with suppress(StorageError):
            for game_id in ids:
                for _attempt in range(TRIES):
                    with suppress(BadSave):  # what cannot be read is left as it is
                        if not await self._file(game_id, clear):
                            continue
                    break
        if failing != self.local.failing:
            self.changed()
        if writes != self.database.writes:
            await self.count()

    async def _file(self, game_id: str, clear: bool) -> bool:
        """False if something changed meanwhile, so that it must be looked at again."""
        key, filed = GAME + game_id, await self.database.get(game_id)
        if (mine := self.local.text(key)) is None:
            return True
        changes, finished = {}, _finished(mine)
        if filed and filed != mine and not supersedes(mine, filed):
            from lucky7.formats import copies

            change = copies.merge(copies.Copy.loads(filed), {game_id: mine})
            if change.text and change.id == game_id:
                self.write(game_id, change.text)
                self.changed()
                return False
            if change.text and await self.database.get(change.id) is None:
                changes[change.id] = Swap(None, change.text)
        if finished and filed != mine:
            changes[game_id] = Swap(filed, mine)
        elif not finished and filed and (changes or key not in self.local.unsaved):
            changes[game_id] = Swap(filed, None)
        if self.local.text(key) != mine or (changes and not await self.database.swap(changes)):
            return False
        # If local storage refused the last move, what it holds would come back as unfinished.
        if finished and (clear or key in self.local.unsaved) and self.local.text(key) == mine:
            self.local.remove(key)
        return True


def supersedes(later: str, earlier: str) -> bool:
    """Whether one stored text was made from another. Raises BadSave."""
    new, old = (Trail.of(Fields.stamped(read_json(t), "game").data) for t in (later, earlier))
    return new.passes(old)


def _finished(text: str) -> bool:
    return '"result"' in text and bool(saves.record_in(text))  # most need no parsing


def _read(game_id: str, data: object) -> AnyGame:
    game = saves.from_json(data)
    if game.header.id != game_id:
        raise BadSave("It is stored under another game's id.")  # not translated
    return game
