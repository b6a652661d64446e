"""Small things that a feature keeps on the device, such as the days played of the daily deck."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from lucky7.errors import BadSave
from lucky7.formats.fields import Fields, Json, stamped
from lucky7.formats.text import read_json
from web.device import Device
from web.store.database import Database
from web.store.local import Local
from web.store.spare import SpareStorage

T = TypeVar("T")

MEMO = "memo:"


class Memo(NamedTuple, Generic[T]):
    name: str
    # Given no fields when nothing is stored. What it refuses with BadSave is set aside.
    read: Callable[[Fields], T]
    write: Callable[[T], Json]
    # Joins this device's value and another. Without a rule, the memo stays out of backups.
    merge: Callable[[T, T], T] | None = None

    def empty(self) -> T:
        return self.read(Fields({}, self.name))

    def from_json(self, data: object) -> T:
        return self.read(Fields.stamped(data, self.name).inner("value"))

    def to_json(self, value: T) -> Json:
        return stamped(value=self.write(value))


class Memos:
    """The bottom of the store: local storage, its spare, and the memos in it."""

    def __init__(self, device: Device, changed: Callable[[], None]) -> None:
        self.local = Local(device.storage, self.join)
        self.spare = SpareStorage(self.local, Database(device.spare), device.loop, changed)
        self._memos: dict[str, Memo[Any]] = {}  # those that have been asked for, by key

    @property
    def failing(self) -> bool:
        """Tell whether something is held in memory only, because all storage refused it."""
        return bool(self.local.refused) and not self.spare.works

    async def keep_now(self, key: str, text: str) -> bool:
        """Store it in local storage or the spare database, or else not at all."""
        before = self.local.text(key)
        if not self.local.write(key, text):
            await self.spare.settled()
            if not self.spare.works and self.local.text(key) == text:
                self.local.write(key, before) if before else self.local.remove(key)
        return self.local.text(key) != before

    def get(self, memo: Memo[T]) -> T:
        self._memos[MEMO + memo.name] = memo
        value = self.local.read(MEMO + memo.name, memo.from_json)
        return memo.empty() if value is None else value

    def put(self, memo: Memo[T], value: T) -> T:
        """Merge it with what is stored at this moment, if the memo has a rule. Return the sum."""
        stored = self.get(memo)
        value = memo.merge(stored, value) if memo.merge else value
        self.write(MEMO + memo.name, memo.to_json(value))
        return value

    def write(self, key: str, data: Json) -> bool:
        """Return False if it is known that it will not outlast a reload."""
        return self.local.write(key, json.dumps(data)) or not self.failing

    def join(self, key: str, mine: str, theirs: str) -> str:
        """Return what holds both this tab's unsaved text and another tab's."""
        if (memo := self._memos.get(key)) and memo.merge:
            with suppress(BadSave):
                values = (memo.from_json(read_json(text)) for text in (mine, theirs))
                return json.dumps(memo.to_json(memo.merge(*values)))
        return mine if not key.startswith(MEMO) or (memo and not memo.merge) else theirs
