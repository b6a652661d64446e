"""The real device: a browser."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property
from typing import Any

import js
import sitecustomize
from js import document, location, navigator, window
from pyodide.ffi import JsException, create_proxy, to_js

from web.browser import awake, language, sharing
from web.browser.address import Address
from web.browser.bridge import answer, ignore, js_object
from web.browser.display import Display
from web.browser.storage import IndexedArchive, LocalStorage
from web.device import Archive, Cancel, File, Page, Storage

# In ems, since large text needs a larger screen.
ROOMY = "(min-width: 43.75em) and (min-height: 40em)"
LONG = "(min-width: 62em), (min-height: 62em)"
AFTER_FRAME = 40  # milliseconds: what is heard can wait until what is seen has been painted


def _is(names: str, in_disguise: str) -> bool:
    """A tablet may give a desktop's name, and is then told by its touch screen."""
    agent = str(navigator.userAgent)
    return bool(re.search(names, agent) or (in_disguise in agent and navigator.maxTouchPoints > 1))


class BrowserDevice:
    def __init__(self) -> None:
        self.storage: Storage = LocalStorage()
        self.archive: Archive = IndexedArchive("lucky7", "games")
        self.spare: Archive = IndexedArchive("lucky7-spare", "texts")
        self.loop = asyncio.get_event_loop()
        self.address = Address()
        self.roomy = window.matchMedia(ROOMY)
        self.long = window.matchMedia(LONG)
        self._display = Display()
        self._timers: dict[int, Callable[[], None]] = {}
        self._timer_count = 0
        self._ring = create_proxy(lambda number: self._timers.pop(number, lambda: None)())
        self._speaker: Any = None
        self._asked_to_keep = False
        self._wake_lock = awake.WakeLock()

    def now(self) -> int:
        return int(js.Date.now())

    def later(self, milliseconds: float, then: Callable[[], None]) -> Cancel:
        self._timer_count = number = self._timer_count + 1
        self._timers[number] = then
        window.setTimeout(self._ring, milliseconds, number)

        def cancel() -> None:
            self._timers.pop(number, None)

        return cancel

    def show(self, page: Page) -> None:
        if page.route != self._display.page.route:
            self.remember_screen()
        self._display.show(page)
        self.address.shows_dialog(bool(page.dialog))
        self._wake_lock.want(page.keep_awake and not document.hidden)

    def remember_screen(self) -> None:
        """Leave the boot script a picture of this screen, to show before Python is there."""
        if (page := self._display.page).remember:
            window.lucky7.remember(page.route, page.body)

    def set_address(self, route: str, dialog: str, push: bool) -> None:
        self.address.set(route, dialog, push)

    def announce(self, lines: Sequence[str]) -> None:
        self.later(AFTER_FRAME, lambda: self._display.announce(lines))

    def focus(self, element: str) -> None:
        self._display.next_focus = element

    def cue(self, name: str) -> None:
        from web.browser.sound import Speaker

        self._speaker = self._speaker or Speaker()
        self._speaker.wake()  # now, while the tap that led here still counts
        self.later(AFTER_FRAME, lambda: self._speaker.play(name))

    def find_voices(self) -> None:
        from web.browser import speech

        speech.voices()

    def speak(self, text: str, language: str) -> bool:
        from web.browser import speech

        return speech.speak(text, language)

    @cached_property
    def speaks_privately(self) -> bool:
        """Android calls every voice local, whatever its speech engine does."""
        return not _is("Android", "Linux")  # not translated

    @property
    def may_dim(self) -> bool:
        return self.apple and self.installed and not awake.works_when_installed(navigator.userAgent)

    def is_roomy(self, long: bool) -> bool:
        return bool(self.roomy.matches and (self.long.matches or not long))

    def full_screen(self, on: bool) -> None:
        if on and getattr(document, "fullscreenEnabled", False):
            ignore(document.documentElement.requestFullscreen())
        elif not on and getattr(document, "fullscreenElement", None):
            ignore(document.exitFullscreen())

    def copy(self, text: str) -> Awaitable[bool]:
        return sharing.copy(text)

    def paste(self) -> Awaitable[str]:
        return sharing.paste()

    def download(self, name: str, content: bytes, media_type: str) -> None:
        link = document.createElement("a")
        blob = js.Blob.new(to_js([content]), js_object(type=media_type))
        link.href, link.download = js.URL.createObjectURL(blob), name
        link.click()
        self.later(60_000, lambda: js.URL.revokeObjectURL(link.href))

    async def download_from(self, address: str) -> bool:
        try:  # `navigator.onLine` is true on any network, even one that leads nowhere
            response = await window.fetch(address, js_object(method="HEAD", cache="no-store"))
        except JsException:
            return False
        if response.ok:
            link = document.createElement("a")
            link.href, link.download = address, ""
            link.click()
        return bool(response.ok)

    def home_address(self) -> str:
        return str(location.href).partition("#")[0]

    @property
    def installed(self) -> bool:
        standalone = getattr(navigator, "standalone", False)
        return bool(standalone or window.matchMedia("(display-mode: standalone)").matches)

    @property
    def apple(self) -> bool:
        return _is("iPhone|iPad", "Macintosh")  # not translated

    @property
    def decimal_comma(self) -> bool:
        return "," in js.Intl.NumberFormat.new(navigator.language).format(1.5)

    def just_tapped(self) -> bool:
        return bool(getattr(getattr(navigator, "userActivation", None), "isActive", False))

    def can_share(self, media_type: str) -> bool:
        return sharing.can_share(media_type)

    def share(self, text: str, file: File | None) -> Awaitable[bool | None]:
        return sharing.share(text, file)

    async def picture(self, svg: str) -> bytes | None:
        return await sharing.picture(svg)

    async def keep_storage(self) -> bool:
        def kept(question: str) -> Awaitable[bool]:
            return answer(lambda: getattr(navigator.storage, question)(), bool, lambda _: False)

        if not (await kept("persisted") or self._asked_to_keep):
            self._asked_to_keep = True  # some browsers put the question to the person
            await kept("persist")
        return await kept("persisted")

    async def load_extras(self) -> bool:
        try:
            extras = await window.lucky7.extras()
        except JsException:
            return False
        for pack in extras:
            sitecustomize.packs.add(pack.to_bytes())
        return True

    async def use_language(self, code: str) -> bool:
        return await language.speak(code)

    def log_fault(self, text: str) -> None:
        js.console.error(text)

    def reload(self) -> None:
        location.reload()
