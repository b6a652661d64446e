"""localStorage and IndexedDB. Either may be missing, blocked or full."""

from collections.abc import Callable, Collection
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from web.browser.bridge import first_event
from web.device import Change, StorageError


class LocalStorage:
    def __init__(self) -> None:
        try:
            self._store = js.window.localStorage or None
        except (JsException, AttributeError):
            self._store = None

    def get(self, key: str) -> str | None:
        try:
            text = self._store.getItem(key) if self._store is not None else None
        except JsException:
            return None
        return text if isinstance(text, str) else None

    def keys(self) -> list[str]:
        return list(js.Object.keys(self._store)) if self._store is not None else []

    def set(self, key: str, text: str) -> None:
        if self._store is None:
            raise StorageError
        try:
            self._store.setItem(key, text)
        except JsException:
            raise StorageError from None

    def remove(self, key: str) -> None:
        try:
            if self._store is not None:
                self._store.removeItem(key)
        except JsException:
            pass


class IndexedArchive:
    def __init__(self, name: str, store: str) -> None:
        self._name, self._store = name, store
        self._database: Any = None

    async def get(self, key: str) -> str | None:
        return _text(await self._transact("readonly", lambda store: store.get(key)))

    async def count(self) -> int:
        return int((await self._transact("readonly", lambda store: store.count())).result)

    async def page(self, after: str, size: int) -> dict[str, str]:
        def ask(store: Any) -> tuple[Any, Any]:
            beyond = js.IDBKeyRange.lowerBound(after, True)
            return store.getAllKeys(beyond, size), store.getAll(beyond, size)

        keys, texts = await self._transact("readonly", ask)
        return dict(zip(map(str, keys.result), map(str, texts.result), strict=True))

    async def update(self, keys: Collection[str], change: Change) -> None:
        faults: list[Exception] = []

        def ask(store: Any) -> None:
            # The reads and the writes must share a transaction, which would not outlive an await.
            def write(event: Any) -> None:
                try:
                    for key, request in found.items():
                        if (new := change(key, old := _text(request))) != old:
                            store.delete(key) if new is None else store.put(new, key)
                except Exception as error:
                    faults.append(error)
                    store.transaction.abort()

            found = {key: store.get(key) for key in keys}
            next(reversed(found.values())).onsuccess = create_once_callable(write)

        try:
            await self._transact("readwrite", ask)
        finally:
            if faults and not isinstance(faults[0], JsException):
                raise faults[0]

    def disconnect(self) -> None:
        database, self._database = self._database, None
        if database:
            database.close()

    async def _transact(self, mode: str, ask: Callable[[Any], Any]) -> Any:
        """What `ask` returned, once it has taken effect."""
        try:
            if not self._database:
                await self._connect()
            transaction = self._database.transaction(self._store, mode)
            asked = ask(transaction.objectStore(self._store))
        except (JsException, AttributeError):
            raise StorageError from None
        if await first_event(transaction, "complete", "abort") != "complete":
            raise StorageError
        return asked

    async def _connect(self) -> None:
        request = js.window.indexedDB.open(self._name, 1)

        def opened(event: Any) -> None:
            """Even after the asker has given up, so that a slow device gets there in the end."""
            if self._database:
                request.result.close()
            else:
                self._database = request.result

        request.onupgradeneeded = create_once_callable(
            lambda event: request.result.createObjectStore(self._store)
        )
        request.onsuccess = create_once_callable(opened)
        await first_event(request, "success", "error")


def _text(request: Any) -> str | None:
    return None if request.result is None else str(request.result)
