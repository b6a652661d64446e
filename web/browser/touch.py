"""Tells the tap rule where and when a finger landed, and covers the spot while it rests.

The rule would refuse a resting tap anyway. Covering the spot also holds back fields, which the
browser works by itself, and makes a script that drives the page wait.
"""

from typing import Any

from js import document, performance

from web.app import App
from web.device import Cancel
from web.taps import Tap

FINGER = 40  # pixels: how far the second tap of a pair may stray from the first
MOVES = "[data-move], [data-card]"
CONTROLS = "[data-act], summary, input[type=checkbox]"  # the browser works the last two


class Touch:
    def __init__(self, app: App) -> None:
        self._app = app
        self._key = ""
        self._point = (0.0, 0.0)
        self._spot: tuple[float, float, float, float] | None = None  # left, top, right, bottom
        self._shield = document.getElementById("shield")
        self._covering = False
        self._uncover: Cancel = lambda: None
        app.after_draw = self._cover

    def clicked(self, event: Any) -> None:
        backdrop = event.target.id == "dialog"
        control = event.target if backdrop else event.target.closest(CONTROLS)
        if not control or control.matches(":disabled"):
            return
        action = "close" if backdrop else control.getAttribute("data-act") or ""
        if control.tagName == "A":  # its address serves until Python is there
            event.preventDefault()
        if not event.isTrusted:  # a script has no finger to slip
            self._key, self._spot = "", None
            self._app.press(Tap(action))
        elif not event.detail:
            self.keyed(event, "enter", control, action)
        else:
            x, y, before = event.clientX, event.clientY, self._spot
            again = bool(before and before[0] <= x <= before[2] and before[1] <= y <= before[3])
            tap = _tap(control, action, again, event)
            if self._app.rests(tap):
                event.preventDefault()
                return
            self._key, self._point, self._spot = "", (x, y), _spot(control, x, y)
            self._app.press(tap)

    def keyed(self, event: Any, key: str, control: Any, action: str) -> None:
        again, self._key, self._spot = key == self._key, key, None
        if action:
            self._app.press(_tap(control, action, again, event))

    def tabbed(self) -> None:
        """The next Enter is meant for another control."""
        self._key = ""

    def _cover(self) -> None:
        app = self._app
        moves, spot = app.taps.moves_rest(app.device.now()), self._spot_rests()
        if not (moves or spot or self._covering):
            return
        self._covering = bool(moves or spot)
        self._uncover()
        document.documentElement.toggleAttribute("data-resting", bool(moves))
        self._shield.hidden = not spot
        if spot and self._spot:
            left, top, right, bottom = self._spot
            size = f"width:{right - left}px;height:{bottom - top}px"
            self._shield.style.cssText = (
                f"position:fixed;z-index:99;left:{left}px;top:{top}px;{size}"
            )
        if self._covering:
            self._uncover = app.device.later(min(filter(None, (moves, spot))), self._cover)

    def _spot_rests(self) -> int:
        """Ask the rule about another tap on whatever lies under the finger now."""
        if not (self._spot and self._app.taps.is_recent(self._app.device.now())):
            return 0
        under = (e for e in document.elementsFromPoint(*self._point) if e.id != "shield")
        control = (top := next(under, None)) and top.closest(CONTROLS)
        if control and (action := control.getAttribute("data-act")):
            return self._app.rests(_tap(control, action, again=True))
        return self._app.rests(Tap("", again=True))


def _tap(control: Any, action: str, again: bool, event: Any = None) -> Tap:
    if action:
        shows = control.outerHTML if control.tagName == "BUTTON" else ""
    else:
        shows = str(control.checked if control.tagName == "INPUT" else control.parentElement.open)
    age = int(performance.now() - event.timeStamp) if event else 0
    return Tap(action, again, bool(control.matches(MOVES)), shows, age)


def _spot(control: Any, x: float, y: float) -> tuple[float, float, float, float]:
    """Return the control that was tapped, or else a box round the finger."""
    box = control.getBoundingClientRect()
    inside = box.left <= x <= box.right and box.top <= y <= box.bottom
    if inside and box.height <= 3 * FINGER:  # not one that covers the table
        return box.left, box.top, box.right, box.bottom
    return x - FINGER, y - FINGER, x + FINGER, y + FINGER
