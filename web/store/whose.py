"""Whose a file is. "You" belongs to a device, and so does the progress that a backup carries."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from copy import copy
from typing import Any, NamedTuple

from lucky7.errors import BadSave
from lucky7.formats import rosters
from lucky7.formats.backup import Backup
from lucky7.formats.fields import Fields, Json
from lucky7.games.record import SETUP_KEYS
from lucky7.people import regulars
from lucky7.people.joining import Joined, Tables, join
from lucky7.people.players import YOU, Player, new_id
from lucky7.people.roster import Roster
from web.store.memos import MEMO, Memo
from web.store.settings import Settings
from web.store.store import ROSTER, Store


class Devices(NamedTuple):
    own: str = ""
    mine: tuple[str, ...] = ()  # this person's other devices
    friends: tuple[str, ...] = ()


def _read(fields: Fields) -> Devices:
    own = fields.id("own") if fields.data else ""
    return Devices(own, fields.id_list("mine"), fields.id_list("friends"))


DEVICES = Memo("devices", _read, Devices._asdict)


def device_id(store: Store) -> str:
    devices = store.get(DEVICES)
    return devices.own or store.put(DEVICES, devices._replace(own=new_id())).own


def you_on(device: str) -> str:
    """Return the id by which other devices know that one's "You"."""
    return f"guest-{device}"


def _renamed(roster: Roster, old: str, new: str) -> Roster:
    """Return a copy in which what was said of one id is said of another."""
    roster = copy(roster)
    roster.merged, roster.edits = dict(roster.merged), dict(roster.edits)
    tables: list[tuple[dict[str, Any], str]] = [(roster.merged, ""), (roster.edits, "/merged")]
    for table, ending in tables:
        if old + ending in table:
            table[new + ending] = table.pop(old + ending)
    return roster


class Sender:
    """The person behind a file or a link. Until it is known that they are this device's owner,
    their games as "You" count for nobody here, and their progress is left in the file."""

    def __init__(
        self,
        store: Store,
        file: Backup,
        memos: Sequence[Memo[Any]] = (),
        setup: Callable[[str, object], Json] | None = None,
    ) -> None:
        self._store, self._file = store, file._replace(games=[])
        self._memos, self._setup = memos, setup
        self.games: set[str] = set()  # those that are new here, and that they played as "You"
        self.preferences = self.progress = False  # were taken
        self._before: dict[str, str | None] | None = None  # what a guess has overwritten

    @property
    def mine(self) -> bool | None:
        """Tell whether it is this device's owner. None if that is not known."""
        devices, device, roster = self._store.get(DEVICES), self._file.device, self._store.roster()
        if device in (devices.own, *devices.mine, *devices.friends):
            return device not in devices.friends
        me, them = roster.merged.get(YOU.id), roster.merged.get(you_on(device))
        return me == them if me and them else None

    @property
    def person(self) -> Player | None:
        roster = self._store.roster()
        return roster.find(roster.today(YOU.id if self.mine else you_on(self._file.device)))

    @property
    def guessed(self) -> bool:
        """Tell whether it was taken for the owner's only because the device was empty."""
        return self._before is not None

    @property
    def in_question(self) -> bool:
        unnamed = bool(self.games) and not self.person
        return self.mine is None and (unnamed or any(self._new_progress()))

    def joined(self, tables: Tables, here: Collection[str]) -> Joined:
        """Return the roster with the file's people in it. `here` has the ids of the games here."""
        store, file, devices = self._store, self._file, self._store.get(DEVICES)
        me, them = you_on(devices.own or "here"), you_on(file.device)
        ours, own = store.roster(), {me, *map(you_on, devices.mine)}
        theirs = _renamed(file.roster, YOU.id, me if them in own else them)
        owners = dict.fromkeys(self.games, them) | theirs.owners
        # A game that is here with no owner was played here.
        theirs.owners = {g: o for g, o in owners.items() if g in ours.owners or g not in here}
        joined = join(_renamed(ours, YOU.id, me), theirs, tables)
        roster = _renamed(joined.roster, me, YOU.id)
        roster.owners = {game: owner for game, owner in roster.owners.items() if owner not in own}
        return joined._replace(roster=roster)

    def take_people(self, tables: Tables, here: Collection[str]) -> Joined:
        joined = self.joined(tables, here)
        if (data := rosters.to_json(joined.roster)) != rosters.to_json(self._store.roster()):
            self._store.write(ROSTER, data)
        return joined

    def guess_mine(self) -> None:
        """A backup that meets an empty device is most likely its owner's, on a new phone."""
        store, keys = self._store, [MEMO + memo.name for memo in self._memos]
        empty = all(store.get(memo) == memo.empty() for memo in self._memos)
        if self.mine is None and empty and not store.roster().regulars:
            self._before = {key: store.local.text(key) for key in keys}
            self._remember(True)

    def answer_mine(self) -> None:
        self._remember(True)
        self.take_people((), ())
        self.take_progress()

    def answer_friend(self, name: str) -> None:
        """With a name, their games count for the regular of that name."""
        if name:
            roster = self._store.roster()
            regulars.merge(roster, you_on(self._file.device), roster.seat(name).id)
            self._store.save_roster(roster)
        self._remember(False)

    def take_back_guess(self) -> None:
        store, before, self._before = self._store, self._before or {}, None
        for key, text in before.items():
            store.local.write(key, text) if text else store.local.remove(key)
        self.progress = False
        self._remember(None)
        roster = _renamed(store.roster(), YOU.id, you_on(self._file.device))
        roster.owners = dict.fromkeys(self.games, you_on(self._file.device)) | roster.owners
        store.write(ROSTER, rosters.to_json(roster))

    def _remember(self, mine: bool | None) -> None:
        own, device = device_id(self._store), self._file.device
        lists = [[d for d in ids if d != device] for ids in self._store.get(DEVICES)[1:]]
        if mine is not None:
            lists[not mine].append(device)
        self._store.put(DEVICES, Devices(own, tuple(lists[0]), tuple(lists[1])))

    def take_progress(self) -> None:
        """Settings and set-ups are taken only where this device has made no choice of its own."""
        store, preferences = self._store, self._file.preferences
        for memo, value in self._new_progress():
            store.put(memo, value)
            self.progress = True
        for mode, key in {"": "settings", **SETUP_KEYS}.items():
            if key in preferences and store.local.text(key) is None and self._setup:
                with suppress(BadSave):
                    data = preferences[key]
                    store.write(key, self._setup(mode, data) if mode else _settings(data))
                    self.preferences = True

    def _new_progress(self) -> list[tuple[Memo[Any], Any]]:
        found = []
        for memo in self._memos:
            with suppress(BadSave):
                theirs = memo.from_json(self._file.preferences.get(MEMO + memo.name))
                if memo.merge and memo.merge(mine := self._store.get(memo), theirs) != mine:
                    found.append((memo, theirs))
        return found

    def damaged_progress(self) -> list[BadSave]:
        refusals = []
        for memo in (memo for memo in self._memos if MEMO + memo.name in self._file.preferences):
            try:
                memo.from_json(self._file.preferences[MEMO + memo.name])
            except BadSave as error:
                refusals.append(error)
        return refusals


def _settings(data: object) -> Json:
    return Settings.from_json(data).to_json()
