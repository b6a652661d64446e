"""A database in the browser, which may be slow, closed or silent. Only this module asks twice."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import suppress
from typing import TypeVar

from web.device import Archive, Change, StorageError

T = TypeVar("T")

PATIENCE = 3  # seconds for each of two tries
WAITS = 12
PAGE = 100  # texts asked for at once


class Database:
    """Every call answers in time, or raises StorageError."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.written: Callable[[Collection[str]], None] = lambda keys: None

    async def get(self, key: str) -> str | None:
        return await self._ask(lambda: self._archive.get(key))

    async def count(self) -> int:
        return await self._ask(self._archive.count)

    async def update(self, keys: Collection[str], change: Change) -> None:
        """`change` may be called twice for a key."""
        changed = set()

        def noted(key: str, old: str | None) -> str | None:
            if (new := change(key, old)) != old:
                changed.add(key)
            return new

        try:
            if keys:
                await self._ask(lambda: self._archive.update(keys, noted))
        finally:
            if changed:
                self.written(changed)

    async def items(self) -> AsyncIterator[tuple[str, str]]:
        last = ""
        while True:
            page = await self._ask(lambda: self._archive.page(last, PAGE))  # noqa: B023
            for last, text in page.items():
                yield last, text
            if len(page) < PAGE:
                return

    async def _ask(self, question: Callable[[], Awaitable[T]]) -> T:
        for _attempt in range(2):
            with suppress(StorageError):
                return await _in_time(question())
            self._archive.disconnect()  # Safari drops connections, and may not say so
        raise StorageError


async def _in_time(question: Awaitable[T]) -> T:
    """Wait in short steps, so that a page that was busy or asleep does not blame the database."""
    answer = asyncio.ensure_future(question)
    try:
        for _wait in range(WAITS):
            if (await asyncio.wait([answer], timeout=PATIENCE / WAITS))[0]:
                return answer.result()
    finally:
        answer.cancel()
    raise StorageError
