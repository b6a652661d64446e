"""localStorage and IndexedDB. Either may be missing, blocked or full."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from web.device import StorageError

DATABASE, STORE = "lucky7", "games"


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


def _once(target: Any, handlers: dict[str, Callable[[], object]]) -> None:
    """Run the handler of whichever event comes first, and free the listener."""

    def heard(event: Any) -> None:
        for name in handlers:
            target.removeEventListener(name, listener)
        listener.destroy()
        handlers[event.type]()

    listener = create_proxy(heard)
    for name in handlers:
        target.addEventListener(name, listener)


class IndexedArchive:
    def __init__(self) -> None:
        self._database: Any = None
        self._waiting: list[Callable[[], None]] = []

    def get(self, game: str, then: Callable[[str | None], None]) -> None:
        def found(request: Any) -> None:
            then(request.result if request and isinstance(request.result, str) else None)

        self._transact("readonly", lambda store: store.get(game), found)

    def count(self, then: Callable[[int], None]) -> None:
        self._transact(
            "readonly", lambda store: store.count(), lambda r: then(r.result if r else 0)
        )

    def put(self, texts: dict[str, str], then: Callable[[bool], None]) -> None:
        def put_all(store: Any) -> bool:
            for game, text in texts.items():
                store.put(text, game)
            return True

        self._transact("readwrite", put_all, lambda done: then(bool(done)))

    def delete(self, game: str) -> None:
        self._transact("readwrite", lambda store: store.delete(game), lambda _: None)

    def page(self, after: str, size: int, then: Callable[[dict[str, str] | None], None]) -> None:
        def ask(store: Any) -> tuple[Any, Any]:
            beyond = js.IDBKeyRange.lowerBound(after, True)
            return store.getAllKeys(beyond, size), store.getAll(beyond, size)

        def found(requests: Any) -> None:
            if not requests:
                return then(None)
            keys, texts = (map(str, request.result) for request in requests)
            return then(dict(zip(keys, texts, strict=True)))

        self._transact("readonly", ask, found)

    def _transact(self, mode: str, work: Callable[[Any], Any], then: Callable[[Any], None]) -> None:
        """`then` gets what `work` returned once it has taken effect, or None if it failed."""

        def begin() -> None:
            transaction = None
            try:
                transaction = self._database.transaction(STORE, mode)
                asked = work(transaction.objectStore(STORE))
            except (JsException, AttributeError):
                if transaction:
                    transaction.abort()
                self._database = None  # Safari drops connections, so the next try opens a new one
                then(None)
            else:
                _once(transaction, {"complete": lambda: then(asked), "abort": lambda: then(None)})

        if self._database:
            begin()
        else:
            self._waiting.append(begin)
            if len(self._waiting) == 1:
                self._connect()

    def _connect(self) -> None:
        def opened(database: Any) -> None:
            self._database = database
            waiting, self._waiting = self._waiting, []
            for begin in waiting:
                begin()

        try:
            request = js.window.indexedDB.open(DATABASE, 1)
        except (JsException, AttributeError):
            opened(None)
            return
        _once(request, {"upgradeneeded": lambda: request.result.createObjectStore(STORE)})
        _once(request, {"success": lambda: opened(request.result), "error": lambda: opened(None)})
