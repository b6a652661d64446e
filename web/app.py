"""The middle of the app: taps and addresses come in, and one page goes out."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from htpy import Node

from lucky7.errors import Lucky7Error
from web.device import Cancel, Device, Flight, Page
from web.library import Library
from web.packs import is_extra
from web.screen import Screen
from web.shelf import Shelf
from web.views import parts

# An address's first word, and the module in web.actions whose `screen(app, words)` opens it.
ROUTES = {
    "": "home",
    "play": "setup",
    "score": "setup",
    "follow": "setup",
    "game": "game",
    "rules": "rules",
    "review": "review",
    "history": "history",
    "regulars": "regulars",
    "link": "link",
}


class Toast(NamedTuple):
    text: str
    undo: Callable[[], None] | None = None


class Site(NamedTuple):
    """What is known of the copy of the app that is running."""

    offline: bool = False  # everything is cached
    update: Callable[[], None] | None = None  # switches to a new version that is waiting
    single_file: bool = False


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.library = Library(Shelf(device.storage), device.archive, self.run)
        self.settings = self.library.settings()
        self.site = Site()
        self.route = ""
        self.screen = Screen(self)
        # A name that the screen knows, or a view for a dialog that belongs to no screen.
        self.dialog: str | Callable[[], Node] = ""
        self.toast: Toast | None = None
        self.flights: list[Flight] = []
        self.hidden = False
        self.waking = False
        self.crashed = False
        self.extras_loaded = False
        self._depth = 0
        self._address: tuple[str, str] = ("", "")

    # What the device calls

    def wake(
        self,
        route: str,
        dialog: str = "",
        fields: Mapping[str, Mapping[str, str]] | None = None,
        taps: Sequence[tuple[str, str]] = (),
    ) -> None:
        """Take over from the plain page: its fields by route, and its (action, position) taps."""

        def take_over() -> None:
            self.waking = True
            filled = fields or {}
            for other in [*(name for name in filled if name != route), route]:
                self._open(other)
                shown, position = self.screen, self.screen.position
                for name, value in filled.get(other, {}).items():
                    shown.fill(name, value)
            self._address, self.dialog = (route, dialog), dialog
            for text, at in taps:
                if at == position and self.screen is shown:
                    self.tap(text)
            self.waking = False

        self.run(take_over)

    def visit(self, route: str) -> None:
        """The address was changed from outside, by the Back button or a link."""
        self._address = route, ""
        self.run(lambda: self._open(route))

    def tap(self, text: str) -> None:
        """`name words` is an action of the screen; `module.name words` is one of web.actions."""
        name, *words = text.split(" ")
        module, _, name = name.rpartition(".")

        def call(owner: object, *first: object) -> None:
            function = getattr(owner, name, None)
            if getattr(function, "is_action", False) and callable(function):
                function(*first, *words)

        if module:
            self.run(lambda: self.needs(f"web.actions.{module}", lambda m: call(m, self)))
        else:
            self.run(lambda: call(self.screen))

    def fill(self, name: str, value: str, draw: bool = True) -> None:
        self.run(lambda: self.screen.fill(name, value), draw)

    def set_hidden(self, hidden: bool) -> None:
        self.hidden = hidden
        self.run(None if hidden else self.screen.catch_up)

    def storage_changed(self) -> None:
        self.settings = self.library.settings()
        self.run(self.screen.catch_up)

    def run(self, change: Callable[[], object] | None = None, draw: bool = True) -> None:
        """Every change goes through here: it is guarded, and the page is drawn once after it."""
        self._depth += 1
        try:
            try:
                if change:
                    change()
            except Lucky7Error as refusal:
                self.screen.refused(str(refusal))
            if self._depth == 1 and draw:
                self.screen.settle()
                self._draw()
        except Exception as error:
            self._crash(error)
        finally:
            self._depth -= 1

    # What screens call

    def go(self, route: str, replace: bool = False) -> None:
        self.device.set_address(route, "", push=not replace and route != self.route)
        self._address = route, ""
        self._open(route)

    def show(self, screen: Screen) -> None:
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
        self.settings = self.settings._replace(**changes)
        self.library.shelf.write("settings", self.settings.to_json())

    def needs(
        self,
        module: str,
        then: Callable[[ModuleType], object],
        failed: Callable[[], object] = lambda: None,
    ) -> None:
        """Import a module, first fetching the extras if it is one of them."""

        def loaded(ok: bool) -> None:
            self.extras_loaded = ok
            if ok:
                then(import_module(module))
            else:
                failed()
                self.say("That part of the app could not be downloaded. Go online and try again.")

        if self.extras_loaded or not is_extra(module):
            then(import_module(module))
        else:
            self.device.load_extras(lambda ok: self.run(lambda: loaded(ok)))

    # Inside

    def _open(self, route: str) -> None:
        words = route.split("/")
        if words[0] not in ROUTES:
            self.go("", replace=True)
            return
        self.route, self.dialog, self.crashed = route, "", False
        self.show(placeholder := Screen(self))

        def found(module: ModuleType) -> None:
            if self.screen is placeholder:
                screen = module.screen(self, words)
                if self.screen is placeholder:
                    self.show(screen)

        self.needs(f"web.actions.{ROUTES[words[0]]}", found, lambda: self.go("", True))

    def _draw(self) -> None:
        screen, dialog = self.screen, self.dialog
        inside = dialog() if callable(dialog) else dialog and screen.dialog(*dialog.split(" "))
        if dialog and not inside:
            self.dialog = dialog = ""
            screen.settle()
        # Only a dialog with no arguments is sure to make sense after a reload.
        address = self.route, dialog if isinstance(dialog, str) and " " not in dialog else ""
        if address != self._address:
            self._address = address
            self.device.set_address(*address, push=False)
        flights, self.flights = self.flights, []
        toast = self.toast and parts.toast(self.toast.text, bool(self.toast.undo))
        self.device.show(
            Page(
                self.route,
                f"{screen.title} · Lucky Seven" if screen.title else "Lucky Seven",
                parts.html(screen.view()),
                parts.html(inside),
                parts.html(toast),
                parts.html(self.library.failing and parts.cannot_save()),
                flights,
                screen.remember,
                screen.keep_awake,
            )
        )

    def _crash(self, error: Exception) -> None:
        from web.actions.trouble import TroubleScreen

        if self.crashed:
            raise error
        self.crashed, self.dialog, self.toast = True, "", None
        self.show(TroubleScreen(self, error))
        self._draw()
