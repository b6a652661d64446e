"""Starts the app, and passes it what happens in the page."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from js import document, window
from pyodide.ffi import create_proxy

from web.app import App
from web.browser import drag, language, offline
from web.browser.address import route
from web.browser.bridge import answer
from web.browser.device import BrowserDevice
from web.browser.touch import Touch
from web.taps import Tap

TYPED = ("text", "textarea", "date")
OF_A_SCORE = ("+", "-", "−", "backspace")  # keys, beside the digits
COMPOSING = 229  # Safari ends a composition with an Enter that only this code gives away


def start() -> None:
    chosen = language.take_over()
    device = BrowserDevice()
    app = App(device)
    _listen(app, device)
    early = json.loads(window.lucky7.handOver())
    app.wake(route(), device.address.dialog, **early)
    if chosen:
        app.choose_language(chosen)
    document.documentElement.dataset.ready = ""
    offline.keep(app)


def _focus_the_score() -> bool:
    if field := document.querySelector("[data-digits]"):
        field.focus()
        field.setSelectionRange(len(field.value), len(field.value))
    return bool(field)


def _listen(app: App, device: BrowserDevice) -> None:
    touch = Touch(app)
    drag.listen(app)

    def on(target: Any, name: str, handler: Callable[[Any], object]) -> None:
        target.addEventListener(name, create_proxy(handler))

    async def restore(file: Any) -> None:
        def read() -> Awaitable[bytes | None]:
            return answer(file.arrayBuffer, lambda content: content.to_bytes(), lambda _: None)

        (await app.needs("web.backup.restore")).restore(app, int(file.size), read)

    def edit(event: Any) -> None:
        field = event.target
        if field.type == "file":
            if event.type == "change" and field.files.length:
                app.start(restore(field.files.item(0)))
                field.value = ""  # so that choosing the same file again is a change
        elif field.type in TYPED:
            # Drawing in the middle of a word would upset a phone's keyboard; a number is safe.
            live = field.hasAttribute("data-live")
            if live and event.type == "change":  # it comes as the field goes, too late to be ours
                return
            app.fill(field.name, field.value, live and not getattr(event, "isComposing", False))
            if event.type == "change":
                app.later(250, lambda: None)
        elif event.type == ("input" if field.type == "range" else "change"):
            app.fill(field.name, field.value if field.type != "checkbox" or field.checked else "")

    def key(event: Any) -> None:
        target, name = event.target, str(getattr(event, "key", "")).lower()
        if name == "tab":
            touch.tabbed()
        # A score has no letters, so in its field they stay shortcuts.
        shortcut = target.hasAttribute("data-digits") and len(name) == 1 and name.isalpha()
        if not shortcut and (getattr(target, "type", "") in TYPED or target.tagName == "SELECT"):
            entered = name == "enter" and not event.isComposing and event.keyCode != COMPOSING
            if entered and target.hasAttribute("data-enter"):
                event.preventDefault()
                app.press(Tap(target.dataset.enter))
            return
        if event.ctrlKey or event.metaKey:
            name = {"z": "y" if event.shiftKey else "u", "y": "y"}.get(name, "")
        if event.repeat or event.altKey or app.dialog:
            return
        if name == "?":
            app.tap("open keys")
        elif (name.isdecimal() or name in OF_A_SCORE) and _focus_the_score():
            pass  # the browser now types it there
        elif name.isalnum() and (control := document.querySelector(f'[data-key="{name}"]')):
            event.preventDefault()
            if not control.matches(":disabled"):
                touch.keyed(event, name, control, control.dataset.act)

    def click(event: Any) -> None:
        """After a mouse, Enter must take the score, and not press the last key again."""
        on_the_pad = getattr(event, "pointerType", "") == "mouse" and event.target.closest("#dock")
        touch.clicked(event)
        if on_the_pad and not app.dialog:
            _focus_the_score()

    def closed(event: Any) -> None:
        if app.dialog and not event.target.open:
            app.tap("close")

    def stored(event: Any) -> None:
        if not event.key or app.store.keeps(event.key):
            app.storage_changed()

    def visibility(event: Any) -> None:
        if document.hidden:
            device.remember_screen()
        app.set_hidden(bool(document.hidden))

    def pointing(now: bool) -> None:
        document.documentElement.toggleAttribute("data-pointer", now)

    pointing(document.activeElement == document.body)
    on(document, "pointerdown", lambda _: pointing(True))
    on(document, "keydown", lambda _: pointing(False))
    on(document, "click", click)
    on(document, "input", edit)
    on(document, "change", edit)
    on(document, "keydown", key)
    on(document, "visibilitychange", visibility)
    on(document.getElementById("dialog"), "close", closed)
    for room in device.roomy, device.long:
        on(room, "change", lambda _: app.run())
    on(window, "storage", stored)
    on(window, "pagehide", lambda _: device.remember_screen())
    on(window, "popstate", lambda _: device.address.moved(lambda: app.tap("close"), app.visit))
    app.hidden = bool(document.hidden)
