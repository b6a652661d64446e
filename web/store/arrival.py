"""Merges the games and people of a file or a link into what the device has."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from enum import Enum, auto
from operator import itemgetter
from typing import NamedTuple

from lucky7.errors import BadSave, NewerSave
from lucky7.formats import saves, upgrades
from lucky7.formats.backup import Backup
from lucky7.formats.copies import Copy, merged
from lucky7.formats.fields import Fields, Json
from lucky7.formats.text import read_json
from lucky7.games.record import Record
from lucky7.pauses import pause
from lucky7.people.joining import Joined
from lucky7.people.players import YOU, Player
from lucky7.people.roster import Roster
from web.device import StorageError
from web.store.games import DELETED, GAME, both
from web.store.store import Store
from web.store.whose import Sender

BATCH = 50  # games put into the database at once


class Novelty(Enum):
    """What an arriving copy is to this device."""

    NEW = auto()
    SAME = auto()
    BEHIND = auto()  # the copy here holds all of it and more
    AHEAD = auto()  # it brings something, and disputes nothing
    APART = auto()  # it went another way
    DELETED = auto()


class ArrivedGame(NamedTuple):
    news: Novelty
    record: Record  # as it is once the copy has been taken in
    over: bool
    replays: bool


class TakenIn:
    def __init__(self, sender: Sender) -> None:
        self.sender = sender
        self.games: list[ArrivedGame] = []  # but for those that are only counted:
        self.same = self.not_stored = self.unreadable = 0
        self.deleted: dict[str, str] = {}  # the texts of those that were deleted here, by id
        self.damaged: list[tuple[int, BadSave]] = []  # with the place in the file
        self.people = Joined(Roster(), [], [], [], [])
        self.rest_not_stored = False  # storage refused the regulars, settings or progress

    def having(self, *news: Novelty) -> list[ArrivedGame]:
        return [game for game in self.games if game.news in news]


def compared(copy: Copy, text: str | None) -> tuple[Novelty, Copy, str | None]:
    """Return also the merge of a copy with the stored one, and its text if it must be written.

    Raises BadSave if the stored one cannot be read.
    """
    if text is None:
        return Novelty.NEW, copy, copy.text
    here = Copy.loads(text)
    merge = merged(here, copy)
    written = None if merge is here or merge.text == here.text else merge.text
    # Two edits that trade places are no new dispute.
    known = [(edit.part, edit.value) for edit in here.trail.edits] if merge.trail.disputed else []
    fresh = [edit for edit in merge.trail.disputed if edit not in here.trail.disputed]
    swapped = {e.part for e in fresh if (e.part, merge.trail.shown.get(e.part)) in known}
    if any((e.part, e.value) not in known or e.part not in swapped for e in fresh):
        return Novelty.APART, merge, written
    if merge.trail.shown != here.trail.shown:
        return Novelty.AHEAD, merge, written
    return Novelty.SAME if copy.trail.shown == here.trail.shown else Novelty.BEHIND, merge, written


class Arrival:
    """Play may go on meanwhile, so each game is merged with what is there as it is written."""

    def __init__(self, store: Store, file: Backup, sender: Sender | None = None) -> None:
        self.store, self.file = store, file
        self.sender = sender or Sender(store, file)
        self.done = 0
        self._filed: dict[str, str] = {}
        self._reachable = True
        self._waiting: dict[str, tuple[ArrivedGame, str]] = {}  # for the database, by id

    async def look(self) -> TakenIn:
        """Return what `take` would do, and change nothing."""
        return await self._run(False, (), ())

    async def take(
        self, wanted: Collection[str] = (), handed_over: Collection[str] = ()
    ) -> TakenIn:
        """`wanted` games come in even if they were deleted here. In one that is `handed_over`,
        "You" is whoever carries on."""
        return await self._run(True, wanted, handed_over)

    async def _run(self, write: bool, wanted: Collection[str], own: Collection[str]) -> TakenIn:
        store, sender, whole = self.store, self.sender, self.file.whole
        outcome = self._outcome = TakenIn(sender)
        outcome.unreadable = self.file.unreadable
        ids = [str(game.get("id")) for game in self.file.games if isinstance(game, dict)]
        texts, self._filed, self._reachable = await store.everything(
            None if whole else map(upgrades.root, ids)
        )
        tables, had_none = await self._tables(texts, own), not self._filed
        if write:
            if whole and not texts:
                sender.guess_mine()
            outcome.people = sender.take_people(tables, texts)
            if sender.mine:
                sender.take_progress()
            store.undelete(wanted)
        else:
            outcome.people = sender.joined(tables, texts)
        deleted = store.get(DELETED)
        counted = upgrades.counted(ids, self.file.preferences.get(upgrades.COUNTED))
        for place, data in enumerate(self.file.games, 1):
            self.done = place
            try:
                counts = Fields.stamped(data, "game").id() in counted
                await self._take(upgrades.game(data, counts), deleted, write)
            except BadSave as error:
                outcome.damaged.append((place, error))
            await pause()
        await self._store_waiting()
        await store.spare.settled()
        outcome.rest_not_stored = store.failing
        if write and self._reachable and (count := await store.count()) and had_none and whole:
            store.note_backup(count)  # all of them are in the file just read
        return outcome

    async def _tables(self, texts: dict[str, str], own: Collection[str]) -> list[list[Player]]:
        """Return who sat in each game, here and in the file, and note the sender's games."""
        owners, passed_on = self.store.roster().owners, self.file.roster.owners
        here = *await self.store.finished(), *(game.record for game in self.store.under_way())
        tables = [(record.header.started, record.players) for record in here]
        for game_id, started, players in _seats(self.file):
            tables.append((started, players))
            theirs = (game_id in owners or game_id not in texts) and game_id not in own
            if theirs and game_id not in passed_on and any(p.id == YOU.id for p in players):
                self.sender.games.add(game_id)
            await pause()
        return [players for _started, players in sorted(tables, key=itemgetter(0))]

    async def _take(self, data: Json, deleted: Collection[str], write: bool) -> None:
        store, outcome, game_id = self.store, self._outcome, str(data["id"])
        if game_id in self._waiting or len(self._waiting) >= BATCH:
            await self._store_waiting()
        with suppress(BadSave):
            # Most of a backup is often here already, and need not be replayed to be counted.
            here = self._here(game_id) if self.file.whole else None
            if here and upgrades.game(read_json(here)) == data:
                outcome.same += 1
                return
        copy = Copy.read(data)
        if not copy.over and self._reachable and (filed := await store.text(game_id)):
            self._filed[game_id] = filed  # it may have been finished here since this began
        try:
            news, copy, text = compared(copy, here := self._here(game_id))
        except NewerSave:
            raise
        except BadSave:  # the one here is damaged, and this one mends it
            if write and not store.local.set_aside(GAME + game_id, here or ""):
                raise
            news, copy, text = compared(copy, None)
        if here is None and game_id in deleted:
            news, text = Novelty.DELETED, None
            outcome.deleted[game_id] = copy.text
        game = ArrivedGame(news, copy.record, copy.over, copy.game is not None)
        if text is None or not write:
            outcome.games.append(game)
        elif copy.over and store.local.text(GAME + game_id) is None:
            self._waiting[game_id] = game, text
        elif await store.keep_now(GAME + game_id, text):
            outcome.games.append(game)
            if here:
                store.changed()
            if here and self._reachable:
                await store.file(game_id, clear=True)
                self._filed[game_id] = text
        else:
            outcome.not_stored += 1

    def _here(self, game_id: str) -> str | None:
        return self.store.local.text(GAME + game_id) or self._filed.get(game_id)

    async def _store_waiting(self) -> None:
        waiting, self._waiting = self._waiting, {}

        def stored(game_id: str, filed: str | None) -> str:
            text = waiting[game_id][1]
            return both(text, filed) if filed and filed != self._filed.get(game_id) else text

        with suppress(StorageError):
            if self._reachable:
                await self.store.database.update(waiting, stored)
                self._filed |= {game_id: text for game_id, (_game, text) in waiting.items()}
                self._outcome.games += [game for game, _text in waiting.values()]
                return
        self._outcome.not_stored += len(waiting)
        self._reachable = False


def _seats(file: Backup) -> Iterator[tuple[str, int, list[Player]]]:
    for data in file.games:
        with suppress(BadSave):  # the merge of that game will say what is wrong
            fields = Fields.stamped(data, "game")
            yield upgrades.root(fields.id()), fields.count("started"), saves.everyone_in(fields)
