"""What a screen may ask of the app around it."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from htpy import Node

from lucky7.errors import Lucky7Error
from web.device import Cancel, Device, Flight
from web.packs import is_extra
from web.screen import Screen
from web.store.store import Store
from web.words import _

REDRAW = 0.25  # seconds between two showings of progress
DOWNLOAD = 90  # seconds allowed for the part of the app that comes late


class NotDownloaded(Lucky7Error):
    pass


class Toast(NamedTuple):
    text: str
    undo: Callable[[], None] | None = None


class Site(NamedTuple):
    """What is known of the copy of the app that is running."""

    offline: bool = False  # everything is cached
    update: Callable[[], None] | None = None  # switches to a new version that is waiting
    single_file: bool = False


class Host(ABC):
    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device, partial(self.start, draw=False), self.storage_changed)
        self.settings = self.store.settings()
        self.site = Site()
        self.route = ""
        self.screen = Screen(self)
        # A name that the screen knows, or a view for a dialog that belongs to no screen.
        self.dialog: str | Callable[[], Node] = ""
        self.toast: Toast | None = None
        self.flights: list[Flight] = []
        self.hidden = False
        self.waking = False
        self.extras_loaded = False
        self._tasks: set[asyncio.Future[object]] = set()  # the loop holds them only weakly

    @abstractmethod
    def run(self, change: Callable[[], object] | None = None, draw: bool = True) -> None:
        """Make a change, guarded, and draw the page once after it."""

    @abstractmethod
    def storage_changed(self) -> None:
        """Something other than the screen has changed what is stored."""

    @abstractmethod
    def go(self, route: str, replace: bool = False) -> None:
        """Open the screen at this address."""

    def show(self, screen: Screen) -> None:
        self.screen.stop_work()
        self.screen.leave()
        self.screen = screen
        screen.enter()

    def later(self, milliseconds: float, change: Callable[[], object]) -> Cancel:
        return self.device.later(milliseconds, lambda: self.run(change))

    def say(self, text: str, undo: Callable[[], None] | None = None) -> None:
        self.toast = toast = Toast(text, undo)

        def fade() -> None:
            if self.toast is toast:
                self.toast = None

        self.later(10_000 if undo else 2500 + 40 * len(text), fade)

    def cue(self, name: str) -> None:
        if self.settings.sound:
            self.device.cue(name)

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.store.settings()._replace(**changes)
        self.store.save_settings(self.settings)

    def start(self, work: Awaitable[object], draw: bool = True, progress: bool = False) -> Cancel:
        """Run work in the background, guarded like a tap. The page is drawn when it ends, and
        with `progress` a few times a second until then."""
        task = asyncio.ensure_future(work, loop=self.device.loop)
        self._tasks.add(task)

        def ended(task: asyncio.Future[object]) -> None:
            self._tasks.discard(task)
            self.run(None if task.cancelled() else task.result, draw)

        async def show_progress() -> None:
            while not (await asyncio.wait([task], timeout=REDRAW))[0]:
                self.run()

        def cancel() -> None:
            task.cancel()

        task.add_done_callback(ended)
        if progress:
            self.start(show_progress(), draw=False)
        return cancel

    def at_hand(self, module: str) -> ModuleType | None:
        """The module, unless it has yet to be fetched."""
        return import_module(module) if self.extras_loaded or not is_extra(module) else None

    async def needs(self, module: str) -> ModuleType:
        """The module, fetched first if it comes late. Raises NotDownloaded."""
        if is_extra(module) and not self.extras_loaded:
            with suppress(TimeoutError):
                if await asyncio.wait_for(self.device.load_extras(), DOWNLOAD):
                    self.extras_loaded = True
        if found := self.at_hand(module):
            return found
        raise NotDownloaded(
            _("That part of the app could not be downloaded. Go online and try again.")
        )
