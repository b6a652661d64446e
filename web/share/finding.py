"""The game that an action names, which another tab may have deleted."""

from collections.abc import Awaitable
from typing import TypeVar

from lucky7.errors import BadSave
from web.words import N_, _

T = TypeVar("T")
GONE = N_("That game is no longer on this device.")


async def still_there(search: Awaitable[T | None]) -> T:
    if not (found := await search):
        raise BadSave(_(GONE))
    return found
