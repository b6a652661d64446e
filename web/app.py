"""The middle of the app: taps and addresses come in, and one page goes out."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from types import ModuleType
from typing import NamedTuple

from markupsafe import escape

from lucky7.errors import Lucky7Error
from web.device import Device, Page
from web.host import Host, NotDownloaded
from web.routes import ROUTES, actions_of
from web.screen import Dialog, Screen, action_named
from web.taps import Seen, Tap, TapRule
from web.ui import parts
from web.ui.language import FIELD as LANGUAGE
from web.words import _, language, offered, worded


class Early(NamedTuple):
    """What was done to the picture of a screen, which waits until that screen is there."""

    route: str
    dialog: str
    fields: dict[str, str]
    taps: list[tuple[str, str]]  # each action, and the position that it was tapped in
    pictured: str | None  # the position in the picture, if there is one


class App(Host):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.crashed = False
        self.taps = TapRule()
        self.after_draw: Callable[[], None] = lambda: None
        self._early: Early | None = None
        self._depth = 0
        self._acting = False  # the person brought about the change that is being made
        self._drawn = self.screen, ""  # with its meaning
        self._address: tuple[str, str] = ("", "")

    # What the device calls

    def wake(
        self,
        route: str,
        dialog: str = "",
        fields: Mapping[str, Mapping[str, str]] | None = None,
        taps: Sequence[tuple[str, str]] = (),
        pictured: str | None = None,
    ) -> None:
        """Take over from the plain page: its fields by route, and its (action, position) taps."""

        def take_over() -> None:
            self.waking = True
            filled = fields or {}
            for other in (name for name in filled if name != route):
                self._open(other)
                for name, value in filled[other].items():
                    self.screen.fill(name, value)
            self._address = route, dialog
            self._open(route)
            self._early = Early(route, dialog, {**filled.get(route, {})}, [*taps], pictured)
            self._replay()
            self.waking = False

        self.run(take_over)

    def visit(self, route: str) -> None:
        """The address was changed from outside, by the Back button or a link."""
        self._address = route, ""
        self.run(lambda: self._open(route))

    def rests(self, tap: Tap) -> int:
        """Return for how long the tap rule would take this tap for a slip."""
        return self.taps.rests(tap, self.seen, self.device.now())

    def press(self, tap: Tap) -> None:
        """Act on a person's tap or key, unless it was a slip. The browser works some by itself."""
        if not self.rests(tap):
            seen = self.seen
            if tap.action:
                self.tap(tap.action)
            self.taps.tapped(tap, seen, self.device.now())
            self.after_draw()

    def tap(self, text: str) -> None:
        """`name words` is an action of the screen; `module.name words` is a feature's."""
        name, *words = text.split(" ")
        if self._early and self._early.pictured is not None and name != "go":
            self._early.taps.append((text, self._early.pictured))
            return
        module, _dot, name = name.rpartition(".")

        def call(owner: object, *first: object) -> None:
            if isinstance(work := action_named(owner, name)(*first, *words), Coroutine):
                self.start(work)

        async def fetch_and_call() -> None:
            call(await self.needs(actions_of(module)), self)

        def act() -> None:
            if not module:
                call(self.answering(name))
            elif feature := self.at_hand(actions_of(module)):
                call(feature, self)
            else:
                self.start(fetch_and_call())

        self._acting = True
        self.run(act)

    def answering(self, name: str) -> object:
        """Return the open dialog if it has an action of this name, and otherwise the screen."""
        own = isinstance(self.dialog, Dialog) and hasattr(self.dialog, name)
        return self.dialog if own else self.screen

    def fill(self, name: str, value: str, draw: bool = True) -> None:
        self._acting = True
        if name == LANGUAGE:
            self.run(lambda: self.choose_language(value), draw=False)
        elif self._early and self._early.pictured is not None:
            self._early.fields[name] = value
        else:
            if self._early:
                self._early.fields.pop(name, None)
            owner = self.dialog if isinstance(self.dialog, Dialog) else self.screen
            self.run(lambda: owner.fill(name, value), draw)

    def choose_language(self, code: str) -> None:
        async def change() -> None:
            if not await self.device.use_language(code):
                raise NotDownloaded(
                    _("That part of the app could not be downloaded. Go online and try again.")
                )
            self.toast = None
            self.change_settings(language=language())  # a later choice may have overtaken this one

        if code in offered:
            self.start(change())

    def set_hidden(self, hidden: bool) -> None:
        self.hidden = hidden
        self.run(None if hidden else self.screen.catch_up)

    def storage_changed(self) -> None:
        self.settings = self.store.settings()
        self.run(self.screen.catch_up)

    def run(self, change: Callable[[], object] | None = None, draw: bool = True) -> None:
        """Every change goes through here: it is guarded, and the page is drawn once after it."""
        self._depth += 1
        try:
            try:
                if change:
                    change()
                if self._depth == 1:
                    self._replay()
            except Lucky7Error as refusal:
                self.screen.refused(worded(refusal))
            # A picture stays until its screen has something better to show.
            if self._depth == 1 and draw and not (self._early and self._early.pictured is not None):
                self.screen.settle()
                self._draw()
        except Exception as error:
            self._crash(error)
        finally:
            self._depth -= 1
            self._acting &= self._depth > 0

    def go(self, route: str, replace: bool = False) -> None:
        self.device.set_address(route, "", push=not replace and route != self.route)
        self._address = route, ""
        self._open(route)

    # Inside

    @property
    def seen(self) -> Seen:
        screen = self.screen
        return Seen((screen, self.dialog, screen.meaning), screen.holder, screen.shows_result)

    def _replay(self) -> None:
        early, screen = self._early, self.screen
        if not early or (screen.loading and self.route == early.route):
            return
        self._early = None
        if self.route == early.route:
            position = screen.position
            for name, value in early.fields.items():
                screen.fill(name, value)
            self.dialog = self.dialog or early.dialog  # one may have been opened while it loaded
            for text, at in early.taps:
                if at == position and self.screen is screen and (position or self._offers(text)):
                    self.tap(text)

    def _offers(self, action: str) -> bool:
        """Tell whether a picture's control is still there. Only a game has a position to go by."""
        return f'="{escape(action)}"' in parts.html(self.screen.view())

    def _open(self, route: str) -> None:
        words = route.split("/")
        if words[0] not in ROUTES:
            self.go("", replace=True)
            return
        self.route, self.dialog, self.crashed = route, "", False
        self.show(placeholder := Screen(self))

        def found(screen: Screen) -> None:
            if self.screen is placeholder:
                self.show(screen)

        async def wait_for(opening: Awaitable[Screen]) -> None:
            found(await opening)

        def open_with(module: ModuleType) -> None:
            """A route's `screen` may be async."""
            if isinstance(screen := module.screen(self, words), Screen):
                found(screen)
            else:
                placeholder.meanwhile(wait_for(screen))

        async def fetch_and_open() -> None:
            try:
                open_with(await self.needs(ROUTES[words[0]]))
            except NotDownloaded:
                self.go("", replace=True)
                raise

        if module := self.at_hand(ROUTES[words[0]]):
            open_with(module)
        else:
            placeholder.meanwhile(fetch_and_open())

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
        (before, meant), self._drawn = self._drawn, (screen, screen.meaning)
        if meant != screen.meaning and type(before) is type(screen) and not self._acting:
            self.taps.changed_by_itself(self.device.now())
        flights, self.flights = self.flights, []
        toast = self.toast and parts.toast(self.toast.text, bool(self.toast.undo))
        self.device.show(
            Page(
                self.route,
                f"{screen.title} · Lucky Seven" if screen.title else "Lucky Seven",
                parts.html(screen.view()),
                parts.html(inside),
                parts.html(toast),
                parts.html(self.store.failing and parts.cannot_save()),
                flights,
                screen.remember,
                screen.keep_awake,
                self.settings.table,
                screen.dialog_faces if dialog else "",
            )
        )
        self.after_draw()

    def _crash(self, error: Exception) -> None:
        from web.screens.trouble.screen import TroubleScreen

        if self.crashed:
            raise error
        self.crashed, self.dialog, self.toast, self._early = True, "", None, None
        self.show(TroubleScreen(self, error))
        self._draw()
