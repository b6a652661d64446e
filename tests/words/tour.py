"""Walks through the app on the fake device, trying every control, and collects all that it says.

`python -m tests.words.tour CODE` prints each screen that says something new, to be read through.
"""

import json
import re
import sys
from collections import Counter
from functools import cache
from html.parser import HTMLParser
from random import Random
from typing import NamedTuple
from unittest import mock

from lucky7.bots import LADDER
from lucky7.formats import links
from lucky7.people.players import YOU
from tests.browser.scenes import GAMES, SAMPLE
from tests.helpers import NAMES, new_match
from tests.league import a_year, office
from tests.night import backup_of, corrected, link_to, played, played_on, restored, tab_with, twin
from tests.views.fake import Tab
from tests.words.speakers import speaking
from web.device import Page
from web.routes import ROUTES

READ_OUT = ("aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt")
TYPING = ["", "Ann", "23", "12+11", "-6", "0", "99999", "?"]
ONWARD = ("move", "skip", "next", "tap_through", "pick")
VALUES = re.compile(rf"[−+]?\d+|\b({'|'.join(NAMES)})\b")


class Stop(NamedTuple):
    place: str
    texts: list[str]  # those that are met here for the first time
    page: Page | None


class Texts(HTMLParser):
    """What is shown or read out. A text area holds a save or a link, and is no language's."""

    def __init__(self, markup):
        super().__init__()
        self.found, self._skipping = [], False
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag, attrs):
        self._skipping = tag in ("textarea", "style", "kbd") or "lang" in dict(attrs)
        self.found += [value for name, value in attrs if name in READ_OUT and value]

    def handle_endtag(self, tag):
        self._skipping = False

    def handle_data(self, data):
        if data.strip() and not self._skipping:
            self.found.append(data.strip())


class Tour:
    def __init__(self):
        self.rng, self.tried, self.stops = Random(1), Counter(), []
        self._heard, self._shapes = set(), set()

    def hear(self, place, said, page=None):
        """Keeps each text that is new in more than its numbers and names."""
        if said not in self._heard:
            self._heard.add(said)
            texts = Texts(said).found if said.startswith("<") else [said]
            shapes = {re.sub(VALUES, "", text): text for text in texts}
            if new := [text for shape, text in shapes.items() if shape not in self._shapes]:
                self.stops.append(Stop(place, new, page))
            self._shapes.update(shapes)

    def walk(self, tab, steps, eager):
        """`eager` is how often a step gets on with the game, where one can."""
        device, check = tab.device, tab.device.on_show

        def shown(page):
            check(page)
            screen = type(tab.app.screen)
            place = screen.__module__.split(".")[-2]
            for part in page.title, page.body, page.dialog, page.toast, page.notice:
                self.hear(place, part, page)

        device.on_show = shown
        shown(device.page)
        start = tab.app.route
        for _ in range(steps):
            if eager == 1 and tab.app.route != start:
                break
            if not tab.app.route and start:
                tab.visit(start)
            self._step(tab, eager)
        shared = [text for text, _file in device.shared] + device.copied
        for text in (*device.spoken, *getattr(device, "said", ()), *shared, *device.pictures):
            if not text.startswith("{"):
                self.hear("spoken or shared", re.sub(r"https://example\S+", "", text))

    def _step(self, tab, eager):
        """Whatever has been tried least here."""
        for _ in range(8):
            if eager == 1 and not any(a.split()[0] in ONWARD for a in tab.actions()):
                tab.wait(1000)
        here = type(tab.app.screen).__name__, str(tab.app.dialog).split(" ")[0][:20]
        actions = tab.actions()
        onward = [action for action in actions if action.split()[0] in ONWARD]
        fields = [f for f in tab.find(name=True) if f.get("type") != "file"]
        choices = [*actions, *(field for field in fields if field["name"] != "language")]
        if onward and self.rng.random() < eager:
            choices = onward

        def kind(choice):
            words = choice if isinstance(choice, str) else f"{choice['name']} {choice.get('value')}"
            return here, re.sub(r"\w*\d\w*", "", words)

        if not choices:
            tab.wait(1000)
            return
        choice = min(choices, key=lambda choice: (self.tried[kind(choice)], self.rng.random()))
        self.tried[kind(choice)] += 1
        if isinstance(choice, str):
            tab.tap(choice, then_wait=self.rng.choice([400, 400, 3000]))
        else:
            tab.fill(choice["name"], self._value(tab, choice))

    def _value(self, tab, field):
        if field["tag"] == "select":
            menu = re.search(
                rf'<select[^>]*name="{field["name"]}".*?</select>',
                tab.device.page.dialog or tab.device.page.body,
            )
            return self.rng.choice(re.findall(r'value="([^"]*)"', menu[0]) or [""])
        choices = {"text": TYPING, "checkbox": ["", "on"]}
        return self.rng.choice(choices.get(field.get("type", "text"), [field.get("value")]))


def _with_history():
    return restored(Tab(), SAMPLE.read_bytes()).wait(1000)


def _as_you(**setup):
    game = new_match(**setup)
    game.players[0] = YOU
    return Tab.showing(game)


def _to_explore():
    """Tabs to try everything in, and how many steps each is worth."""
    for route in ROUTES:
        yield Tab(route), 15 if route == "puzzles" else 40  # puzzles are slow to find
    past = json.loads(SAMPLE.read_text())["games"][0]["id"]
    year = a_year(12, apart=30)
    for route in "", "history", f"history/{past}", "regulars":
        yield _with_history().visit(route).wait(1000), 25
    for route in "", "history", "league/g/season", "regular/Ann", "group/g", "past", "score":
        yield tab_with(*year, roster=office(), route=route).wait(2000), 12
    for game in GAMES.values():
        yield Tab.showing(game()), 35
    solo = played(5, seats=1)
    for link in (
        link_to(played_on(twin(solo), 60)),
        links.write(links.SharedDeck.of(solo)),
        link_to(*year),
    ):
        yield Tab.showing(solo).visit(f"link/{link}").wait(400), 5
    yield restored(tab_with(*year), backup_of(*map(corrected, year[:2]))).wait(1000), 12
    yield Tab("link/eNo"), 0
    yield _with_history(), 0
    yield restored(_with_history(), backup_of(*(played(seed=n) for n in range(6)))).wait(1000), 15
    yield restored(Tab(), b"{").wait(1000), 0
    full = Tab("score")
    full.device.storage.full = True
    yield full.tap("start").visit(""), 0
    broken = Tab()
    broken.app.run(lambda: 1 / 0)
    yield broken, 0


def _to_play_through():
    yield Tab("learn").tap("begin"), 60
    yield Tab("learn/vengeance").tap("begin"), 60
    yield Tab("daily"), 200
    yield Tab("ladder").tap("challenge"), 200
    yield _as_you(rules="box", seats=4, target=100, bots=LADDER[1:4], seed=2), 150
    yield _as_you(rules="brutal", seats=4, target=100, bots=LADDER[4:7], seed=3), 150
    yield Tab.showing(new_match(rules="vengeance", seats=3, target=100, seed=4)), 150


@cache
def tour(code):
    walked = Tour()
    with speaking(code), mock.patch("os.urandom", Random(1).randbytes):
        for number, (tab, steps) in enumerate(_to_explore()):
            tab.device.share_sheet = bool(number % 2)
            walked.walk(tab, steps, eager=0.5)
        for tab, steps in _to_play_through():
            walked.walk(tab, steps, eager=1)
    return walked.stops


if __name__ == "__main__":
    for stop in tour(sys.argv[1]):
        print(f"[{stop.place}]", " | ".join(stop.texts))
