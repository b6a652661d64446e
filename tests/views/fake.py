"""The whole app without a browser: a device whose storage, clock and page are plain objects."""

import asyncio
import html
import re
from bisect import bisect
from functools import cache, lru_cache
from html.parser import HTMLParser
from importlib import import_module
from inspect import signature
from itertools import count

from lucky7.formats import saves
from tests.helpers import STARTED
from tests.words.speakers import speak
from web.app import App
from web.device import StorageError
from web.routes import actions_of
from web.screen import action_named
from web.taps import Tap


class FakeStorage:
    def __init__(self):
        self.texts, self.full = {}, False
        self.spare = FakeArchive({})
        self.spare.full = True  # so that `full` alone means a full disk

    def get(self, key):
        return self.texts.get(key)

    def keys(self):
        return list(self.texts)

    def set(self, key, text):
        if self.full:
            raise StorageError
        self.texts[key] = text

    def remove(self, key):
        self.texts.pop(key, None)


class FakeArchive:
    """Takes effect `lag` milliseconds after it is asked, and answers as long after that."""

    def __init__(self, texts):
        self.texts, self.lag, self._in_order = texts, 0, []
        self.broken = self.full = self.silent = self.closed = False

    async def _ask(self, work):
        await asyncio.sleep(1e6 if self.silent else self.lag / 1000)
        if self.broken or self.closed:
            raise StorageError
        answer = work()
        await asyncio.sleep(self.lag / 1000)
        return answer

    async def get(self, game):
        return await self._ask(lambda: self.texts.get(game))

    async def count(self):
        return await self._ask(lambda: len(self.texts))

    async def page(self, after, size):
        def read():
            if not after or len(self._in_order) != len(self.texts):
                self._in_order = sorted(self.texts)
            ids = self._in_order[(start := bisect(self._in_order, after)) : start + size]
            return {game: self.texts[game] for game in ids if game in self.texts}

        return await self._ask(read)

    async def update(self, keys, change):
        def write():
            texts = {key: change(key, self.texts.get(key)) for key in keys}
            if self.full and any(new and new != self.texts.get(key) for key, new in texts.items()):
                raise StorageError
            for key, new in texts.items():
                self.texts.pop(key, None) if new is None else self.texts.update({key: new})

        await self._ask(write)

    def disconnect(self):
        self.closed = False


class VirtualLoop(asyncio.BaseEventLoop):
    """Runs tasks among the device's timers, on its clock, so that a test decides when."""

    def __init__(self, device):
        super().__init__()
        self._device = device

    def time(self):
        return (self._device.time - STARTED) / 1000

    def call_soon(self, callback, *args, context=None):
        return self.call_later(0, callback, *args, context=context)

    def call_at(self, when, callback, *args, context=None):
        return self.call_later(when - self.time(), callback, *args, context=context)

    def call_later(self, delay, callback, *args, context=None):
        handle = asyncio.Handle(callback, args, self, context)

        def run():
            outer = asyncio._get_running_loop()
            asyncio._set_running_loop(self)
            try:
                if not handle.cancelled():
                    handle._run()
            finally:
                asyncio._set_running_loop(outer)

        self._device.later(max(delay, 0) * 1000, run)
        return handle

    def call_exception_handler(self, context):
        if "handle" in context:  # anything else is about work that a closed tab left undone
            raise context["exception"]

    def __del__(self):
        pass


class FakeDevice:
    def __init__(self, storage=None, archived=None):
        self.storage = storage or FakeStorage()
        self.archive = FakeArchive({} if archived is None else archived)
        self.spare = self.storage.spare
        self.time, self.timers, self._numbers = STARTED, {}, count()
        self.loop = VirtualLoop(self)
        self.page, self.address = None, ("", "")
        self.spoken, self.cues, self.downloads, self.copied = [], [], {}, []
        self.online, self.installed, self.tapped, self.clipboard = True, False, True, ""
        self.share_sheet, self.shared, self.pictures, self.storage_kept = False, [], [], False

    def now(self):
        return int(self.time)

    def later(self, milliseconds, then):
        key = self.time + milliseconds, next(self._numbers)
        self.timers[key] = then
        return lambda: self.timers.pop(key, None)

    def wait(self, milliseconds=0):
        end = self.time + milliseconds
        while self.timers and (key := min(self.timers))[0] <= end:
            self.time = max(self.time, key[0])
            self.timers.pop(key)()
        self.time = max(self.time, end)

    def show(self, page):
        self.page = page
        self.on_show(page)

    def set_address(self, route, dialog, push):
        self.address = route, dialog

    def announce(self, lines):
        self.spoken += lines

    def cue(self, name):
        self.cues.append(name)

    voices, read_aloud = ("en",), ()

    def find_voices(self):
        pass

    def speak(self, text, language):
        if language in self.voices:
            self.read_aloud = (*self.read_aloud, text)
        return language in self.voices

    roomy = apple = decimal_comma = persists = may_dim = False
    speaks_privately = True

    def is_roomy(self, long):
        return self.roomy

    def full_screen(self, on):
        self.is_full_screen = on

    def copy(self, text):
        self.copied.append(text)
        return asyncio.sleep(0, True)

    def paste(self):
        return asyncio.sleep(0, self.clipboard)

    def just_tapped(self):
        return self.tapped

    def download(self, name, content, media_type):
        self.downloads[name] = content

    async def download_from(self, address):
        if self.online:
            self.downloads[address] = b""
        return self.online

    def focus(self, element):
        self.focused = element

    def home_address(self):
        return "https://example.org/lucky7/"

    def can_share(self, media_type):
        return self.share_sheet

    def share(self, text, file):
        if self.share_sheet:
            self.shared.append((text, file))
        return asyncio.sleep(0, self.share_sheet)

    async def picture(self, svg):
        self.pictures.append(svg)
        return b"picture"

    async def keep_storage(self):
        self.storage_kept = True
        return self.persists

    async def load_extras(self):
        return self.online

    async def use_language(self, code):
        if self.online:
            speak(code)
        return self.online

    def log_fault(self, text):
        self.fault = text

    def reload(self):
        self.reloaded = True


class Elements(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.found = []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.found.append({"tag": tag, **dict(attrs)})


@lru_cache(maxsize=8)
def elements(markup):
    return Elements(markup).found


@cache
def check_words(function, count):
    signature(function).bind("the screen or the app", *["word"] * count)


class Tab:
    """One browser tab. It can tap only what is on the page, and fails if the app crashes."""

    def __init__(self, route="", beside=None, dialog="", **early):
        shared = (beside.device.storage, beside.device.archive.texts) if beside else ()
        self.device = FakeDevice(*shared)
        self.app = App(self.device)
        self.device.on_show = self._check_actions
        self.app.wake(route, dialog, **early)
        self.wait()

    def _check_actions(self, page):
        """Every control that is ever drawn must name an action, with the words that it takes."""
        markup = page.body + page.dialog + page.toast + page.notice
        for text in set(re.findall(r'data-(?:act|enter)="([^"]*)"', markup)):
            name, *words = text.split(" ")
            feature, _, name = name.rpartition(".")
            owner = import_module(actions_of(feature)) if feature else self.app.answering(name)
            function = action_named(owner, name)
            check_words(getattr(function, "__func__", function), len(words))

    @classmethod
    def showing(cls, game):
        tab = cls()
        tab.device.storage.set(f"lucky7:game:{game.header.id}", saves.dumps(game))
        return tab.visit(f"game/{game.header.id}").wait(350)

    def reloaded(self):
        route, dialog = self.device.address if self.device.address[0] else (self.app.route, "")
        return Tab(route, beside=self, dialog=dialog)

    def visit(self, route):
        self.device.address = route, ""
        self.app.visit(route)
        return self.wait()

    def wait(self, milliseconds=0):
        self.device.wait(milliseconds)
        assert not self.app.crashed, self.app.screen.fault
        return self

    def result_of(self, work):
        """Run a coroutine on this tab's loop, for as long as it takes."""
        task = self.device.loop.create_task(work)
        for _ in range(1000):
            if self.wait() and task.done():
                return task.result()
            self.wait(100)
        raise TimeoutError

    def find(self, **attrs):
        """Elements within reach that have these attributes; True stands for any value."""
        page = self.device.page
        wanted = {name.replace("_", "-"): value for name, value in attrs.items()}
        return [
            element
            for element in elements((page.dialog or page.notice + page.body) + page.toast)
            if all(k in element and v in (True, element[k]) for k, v in wanted.items())
        ]

    def actions(self):
        return [e["data-act"] for e in self.find(data_act=True) if "disabled" not in e]

    def tap(self, *actions, then_wait=350):
        for action in actions:
            if action not in self.actions() and self.find(id="score"):
                self.tap("score_round")  # the standings were hiding the keypad
            page = self.device.page
            in_menu = "finish page" in page.body[:40] or self.app.route == "history"
            if in_menu and not page.dialog and action not in self.actions():
                self.tap("open menu", then_wait=0)  # what is seldom wanted is kept there
            assert action in self.actions(), f"{action!r} is not among {self.actions()}"
            self.app.tap(action)
            self.wait(then_wait)
        return self

    def press(self, action, again=False, age=0):
        """A finger's tap, which the tap rule may refuse. `again`: on the spot of the last one."""
        control = self.find(data_act=action)[0]
        page, moves = self.device.page, "data-move" in control or "data-card" in control
        shows = re.search(f'data-act="{re.escape(action)}".*?</button>|$', page.dialog or page.body)
        self.app.press(Tap(action, again, moves, f"{control}{shows[0]}", age))
        return self.wait()

    def fill(self, name, value):
        assert self.find(name=name), f"There is no field {name!r}"
        self.app.fill(name, value)
        return self.wait()

    @property
    def text(self):
        page = self.device.page
        markup = " ".join((page.notice, page.body, page.dialog, page.toast))
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split()).replace(" :", ":")

    @property
    def league(self):
        """Each name's points over all games between friends, as another tab shows them."""
        rows = Tab("league/all", beside=self).find(data_player=True)
        return {row["data-player"]: float(row["data-points"]) for row in rows}

    @property
    def totals(self):
        seats = sorted(self.find(data_seat=True), key=lambda element: element["data-seat"])
        return [int(element["data-total"]) for element in seats]

    @property
    def game(self):
        return self.app.screen.game
