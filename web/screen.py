"""What every screen is, and the actions that all of them answer."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from htpy import Node

from web.device import Cancel
from web.ui import parts
from web.words import _

if TYPE_CHECKING:
    from web.host import Host

F = TypeVar("F", bound=Callable[..., object])


def action(function: F) -> F:
    """Lets a control call this: `data-act="name word word"` passes the words as arguments."""
    function.is_action = True  # type: ignore[attr-defined]
    return function


def action_named(owner: object, name: str) -> Callable[..., object]:
    """An action of the owner's, or else of the part that it holds."""
    function: Callable[..., object] | None = getattr(owner, name, None)
    if not hasattr(function, "is_action"):
        function = getattr(getattr(owner, "part", None), name, None)
    if function is None or not hasattr(function, "is_action"):
        raise LookupError(f"{owner!r} has no action {name!r}")
    return function


class Dialog:
    """A dialog that belongs to no screen, with fields and actions of its own."""

    def __call__(self) -> Node:
        raise NotImplementedError

    def fill(self, name: str, value: str) -> None:
        """A field changed. It can be one of the screen's, which reports as it loses the focus."""


class Part:
    """Something with its own state and actions, such as the table. The screen that holds it
    passes on each of these calls."""

    def dialog(self, name: str, *words: str) -> Node: ...

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def settle(self) -> None: ...

    def catch_up(self) -> None: ...

    def tap_through(self) -> None: ...

    @property
    def meaning(self) -> str:
        return ""

    @property
    def holder(self) -> str:
        return ""

    @property
    def dialog_faces(self) -> str:
        return ""

    @property
    def report(self) -> str:
        return ""


class Screen:
    part = Part()
    title = ""
    remember = False  # shown on the next visit before Python is there
    keep_awake = False

    def __init__(self, app: Host) -> None:
        self.app = app
        self._started: list[Cancel] = []

    def meanwhile(self, work: Awaitable[object], progress: bool = False) -> None:
        """As `Host.start`, for work that is dropped when this screen is left."""
        self._started.append(self.app.start(work, progress=progress))

    def stop_work(self) -> None:
        while self._started:
            self._started.pop()()

    def view(self) -> Node:
        return parts.page("", parts.waiting(_("One moment…")))

    def dialog(self, name: str, *words: str) -> Node:
        """What `open NAME` shows, or None if this screen has no such dialog."""
        if name == "keys":
            from web.ui import keys

            return keys.view()
        return self.part.dialog(name, *words)

    def fill(self, name: str, value: str) -> None:
        """A field changed. A switch gives "on" or ""."""

    def refused(self, why: str) -> None:
        """An action was refused, and nothing changed."""
        self.app.say(why)

    def enter(self) -> None:
        """The screen has come into view."""
        self.part.enter()

    def leave(self) -> None:
        """Another screen is taking over."""
        self.part.leave()

    def settle(self) -> None:
        """Runs after every change and before the page is drawn."""
        self.part.settle()

    def catch_up(self) -> None:
        """Another tab may have changed what is stored."""
        self.part.catch_up()

    @property
    def loading(self) -> bool:
        """Tell whether it has nothing to show yet. A plain `Screen` only stands in for another."""
        return type(self) is Screen

    @property
    def position(self) -> str:
        """Names what is shown, so that taps on an outdated picture of it can be dropped."""
        return ""

    @property
    def meaning(self) -> str:
        """Changes whenever the same controls come to mean something else, as on the next turn."""
        return self.part.meaning

    @property
    def holder(self) -> str:
        """Names the person whose turn it is, where people pass the device round."""
        return self.part.holder

    @property
    def shows_result(self) -> bool:
        return False

    @property
    def dialog_faces(self) -> str:
        """The edge of a flat table that the open dialog is turned to, if any."""
        return self.part.dialog_faces

    @property
    def report(self) -> str:
        """What a bug report needs to know of this screen."""
        return self.part.report

    @action
    def go(self, route: str = "") -> None:
        self.app.go(route)

    @action
    def open(self, *words: str) -> None:
        self.app.dialog = " ".join(words)

    @action
    def close(self) -> None:
        self.app.dialog = ""

    @action
    def sound(self) -> None:
        self.app.change_settings(sound=not self.app.settings.sound)

    @action
    def lay_table(self, table: str) -> None:
        self.app.change_settings(table=table)

    @action
    def tap_through(self) -> None:
        """A tap on no control."""
        self.part.tap_through()

    @action
    def undo_toast(self) -> None:
        toast, self.app.toast = self.app.toast, None
        if toast and toast.undo:
            toast.undo()
