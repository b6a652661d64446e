"""Small helps for talking to JavaScript."""

from collections.abc import Callable
from typing import Any

from js import Object
from pyodide.ffi import to_js


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)


def settle(promise: Any, then: Callable[[Any], object], failed: Callable[[], object]) -> None:
    """Hear how a promise ends."""
    promise.then(then, lambda _: failed())


def ignore(promise: Any) -> None:
    """For a request that may be refused with no harm done."""
    if promise:
        settle(promise, lambda _: None, lambda: None)
