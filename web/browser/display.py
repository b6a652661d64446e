"""Puts a page on the screen, and keeps the keyboard's focus somewhere useful."""

from collections.abc import Sequence
from typing import Any

from js import document, window

from web.browser import motion
from web.browser.bridge import js_object
from web.device import Page

SPOKEN_KEPT = 40


class Display:
    def __init__(self) -> None:
        self.page = Page("\0", "", "")
        self._wanted = ""  # the action of a control that had the focus, and is resting or gone
        self._parked: Any = None
        self._revealed = ""
        self.next_focus = ""

    def show(self, page: Page) -> None:
        was, self.page = self.page, page
        focused = document.activeElement
        if focused and focused != self._parked and not was.dialog:
            self._wanted = focused.getAttribute("data-act") or ""
        land = motion.take_off(page.flights)
        if focused and _is_leaving(focused, was.body, page.body):
            focused.blur()  # or Chromium lays out the half-changed page as it removes the button
        moved = was.route not in (page.route, "\0")
        if moved or (was.body and _kind(was.body) != _kind(page.body)):
            # A node that is morphed keeps its scroll position, even through a screen that hides it.
            document.getElementById("app").replaceChildren()
        for part, place in ("body", "app"), ("toast", "toast"), ("notice", "notice"):
            if getattr(page, part) != getattr(was, part) or part == "body":
                window.lucky7.morph(document.getElementById(place), getattr(page, part))
        if (edge := page.dialog_faces) != was.dialog_faces:
            document.getElementById("dialog").className = f"turned {edge}" if edge else ""
        self._show_dialog(page.dialog, was.dialog)
        if page.table != was.table:
            window.layTable(page.table)
        if page.title != was.title:
            document.title = page.title
        if moved:
            self._wanted = ""
        if self.next_focus:
            self._give_focus()
        if was.route != "\0":
            self._keep_focus(moved)
        if active := document.querySelector("#app [aria-current]"):
            self._reveal(active)
        land()
        # Laid out now, in time that would otherwise be spent waiting for the next frame.
        document.body.getBoundingClientRect()

    def announce(self, lines: Sequence[str]) -> None:
        region = document.getElementById("spoken")
        for line in lines:
            region.appendChild(document.createElement("p")).textContent = line
        for _ in range(region.childElementCount - max(SPOKEN_KEPT, len(lines))):
            region.firstElementChild.remove()

    def _show_dialog(self, inside: str, before: str) -> None:
        dialog = document.getElementById("dialog")
        if inside or before:
            if inside.partition("</h2>")[0] != before.partition("</h2>")[0]:
                for pane in dialog.querySelectorAll(".sheet-body"):
                    pane.scrollTop = 0
            window.lucky7.morph(dialog.firstElementChild, inside)
        if bool(inside) != dialog.open:
            # An open dialog makes the rest of the page inert, so what must be heard moves in.
            (dialog if inside else document.body).append(document.getElementById("messages"))
            if inside:
                dialog.showModal()
                document.getElementById("dialog-title").focus()
            else:
                dialog.close()
                # Chromium gives a field its focus back without a caret, and typing goes nowhere.
                if (field := document.activeElement) and field.matches("input[type=text]"):
                    field.setSelectionRange(len(field.value), len(field.value))

    def _reveal(self, active: Any) -> None:
        """Where the players scroll, keep the one in play in view."""
        if active.id != self._revealed:
            self._revealed, players = active.id, active.parentElement
            players.scrollTop = active.offsetTop - (players.clientHeight - active.offsetHeight) / 2

    def _give_focus(self) -> None:
        control, self.next_focus = document.getElementById(self.next_focus), ""
        if control:
            control.focus()
            if control.tagName == "INPUT":
                control.select()

    def _keep_focus(self, moved: bool) -> None:
        focused = document.activeElement
        lost = not focused or focused == document.body or focused.matches(":disabled")
        if not (lost or moved or focused == self._parked):
            return
        if self.page.dialog:
            document.getElementById("dialog-title").focus()
            return
        choices = [] if moved else ["#dock .primary:enabled", ".target .cover:enabled"]
        if self._wanted:
            choices.insert(0, f'#app [data-act="{self._wanted}"]:enabled')
        for selector in (*choices, "#dock", "h1"):
            if (control := document.querySelector(selector)) and not (
                moved and selector == "#dock"
            ):
                control.focus(js_object(preventScroll=True))
                self._parked = None if selector in choices else control
                return


def _kind(body: str) -> str:
    """Return the first class of a screen, which tells a game from its result."""
    return body[:200].partition('class="')[2].replace('"', " ").partition(" ")[0]


def _is_leaving(control: Any, before: str, after: str) -> bool:
    mark = f' id="{control.id}"'
    return mark in before and mark not in after and control.tagName == "BUTTON"
