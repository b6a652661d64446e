"""Long work that can be paused."""

from collections.abc import Awaitable, Callable, Generator
from typing import TypeVar

SLICE = 0.025  # seconds of work between two frames

T = TypeVar("T")
Work = Generator[None, None, T]  # yields wherever it can be paused, and returns its answer

_resumed = 0.0


async def pause() -> None:
    """Long work awaits this often. Once a slice is used up, the page may draw and answer taps."""
    import asyncio  # the command line never pauses, and starts sooner without it

    global _resumed
    clock = asyncio.get_running_loop().time
    if not 0 <= clock() - _resumed < SLICE:
        await asyncio.sleep(0)
        _resumed = clock()


async def in_slices(work: Work[T], rest: Callable[[], Awaitable[None]] = pause) -> T:
    """Do the work without holding up the page."""
    try:
        while True:
            next(work)
            await rest()
    except StopIteration as done:
        answer: T = done.value
        return answer


def at_once(work: Work[T]) -> T:
    """Do the work without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        answer: T = done.value
        return answer
