"""Texts in the storage that answers at once, safe from full disks, damage and newer versions."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from lucky7.errors import BadSave, NewerSave
from lucky7.formats.text import read_json
from lucky7.people.players import new_id
from web.device import Storage, StorageError

T = TypeVar("T")

PREFIX = "lucky7:"  # every site of one GitHub Pages owner shares this storage
DAMAGED = "damaged:"

# From a key, this tab's unsaved text and what another tab has made of it: what holds both.
Join = Callable[[str, str, str], str]


class Unsaved(NamedTuple):
    """What storage refused, held so that play goes on."""

    text: str
    instead_of: str | None


class Local:
    def __init__(self, storage: Storage, join: Join) -> None:
        self._storage, self._join = storage, join
        self.unsaved: dict[str, Unsaved] = {}
        self.on_unsaved: Callable[[], None] = lambda: None  # called when `unsaved` has changed
        self.newer: set[str] = set()
        self._untouchable: set[str] = set()

    @property
    def refused(self) -> set[str]:
        return self.unsaved.keys() - self.newer

    def text(self, key: str) -> str | None:
        stored, held = self._storage.get(PREFIX + key), self.unsaved.get(key)
        if held and stored != held.instead_of:
            joined = self._join(key, held.text, stored) if stored else held.text
            if not self.put(key, joined):
                self._hold(key, Unsaved(joined, stored) if joined != stored else None)
            return joined
        return held.text if held else stored

    def texts(self, start: str) -> dict[str, str]:
        """Return those whose keys start so, by the rest of the key."""
        keys = self._storage.keys()
        ours = {key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)}
        wanted = sorted(key for key in ours | set(self.unsaved) if key.startswith(start))
        return {key.removeprefix(start): self.text(key) or "" for key in wanted}

    def number(self, key: str) -> int:
        text = self.text(key) or ""
        return int(text) if text.isdecimal() and len(text) < 9 else 0

    def read(self, key: str, parse: Callable[[object], T]) -> T | None:
        """Return None if there is nothing, or nothing that this version can read."""
        if (text := self.text(key)) is None:
            return None
        try:
            return parse(read_json(text))
        except NewerSave:
            self.newer.add(key)
            self._untouchable.add(key)
        except BadSave:
            if not self.set_aside(key, text):
                self._untouchable.add(key)
            self.remove(key)
        return None

    def set_aside(self, key: str, damaged: str) -> bool:
        return self.put(f"{DAMAGED}{key}:{new_id()}", damaged)

    def write(self, key: str, text: str) -> bool:
        """A text that storage refuses is held, and tried again with every later write."""
        if not self.put(key, text):
            self._hold(key, Unsaved(text, self._storage.get(PREFIX + key)))
        self.flush()
        return key not in self.unsaved

    def adopt(self, key: str, theirs: Unsaved) -> None:
        """Hold what another tab, or an earlier visit, could not store."""
        if mine := self.unsaved.get(key):
            theirs = mine._replace(text=self._join(key, mine.text, theirs.text))
        self._hold(key, theirs)

    def flush(self) -> None:
        for key in list(self.unsaved):
            if (text := self.text(key)) is not None and key in self.unsaved:
                self.put(key, text)

    def put(self, key: str, text: str) -> bool:
        """Store it now or not at all."""
        if key in self._untouchable:
            return False
        try:
            self._storage.set(PREFIX + key, text)
        except StorageError:
            return False
        self._hold(key, None)
        return True

    def remove(self, key: str) -> None:
        self._hold(key, None)
        if key not in self._untouchable:
            self._storage.remove(PREFIX + key)

    def _hold(self, key: str, held: Unsaved | None) -> None:
        before = self.unsaved.pop(key, None)
        if held:
            self.unsaved[key] = held
        if held != before:
            self.on_unsaved()
