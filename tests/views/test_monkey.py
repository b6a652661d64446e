"""Random taps, reloads and Back presses, without a browser and so in their thousands."""

from collections import Counter
from random import Random

import pytest

from tests.views.fake import Tab

TYPING = ["", "Ann", "You", "23", "12+11", "-6", "<b>&", "אבי", "😀" * 70, "0", "999", "x y"]
LEAVING = ("go", "end_now", "discard", "big_screen", "plain_scoring")


def poke(tab, rng):
    fields = [field for field in tab.find(name=True) if field.get("type") != "file"]
    if fields and rng.random() < 0.2:
        field = rng.choice(fields)
        if field["tag"] == "select":
            value = rng.choice(tab.find(tag="option"))["value"] or ""
        else:
            choices = {"text": TYPING, "checkbox": ["", "on"]}
            value = rng.choice(choices.get(field.get("type", "text"), [field.get("value")]))
        tab.fill(field["name"], value)
    else:
        actions = tab.actions()
        assert actions, "A dead end"
        names = [action.split()[0] for action in actions]
        weights = [
            0.1 if n in LEAVING else 6 if n in ("move", "skip", "next") else 1 for n in names
        ]
        tab.tap(rng.choices(actions, weights)[0], then_wait=rng.choice([0, 400, 400, 3000]))


@pytest.mark.parametrize("route", ["play", "score", "follow"])
@pytest.mark.parametrize("deck", ["lucky7", "brutal"])
def test_a_monkey_finds_no_error_and_no_dead_end(route, deck, monkeypatch):
    rng, trail, seen = Random(route + deck), [], Counter()
    monkeypatch.setattr("os.urandom", Random(deck).randbytes)  # ids and deals
    tab = Tab(route).fill("deck", deck).fill("target", "100").tap("add", "start")
    for _ in range(400):
        chance = rng.random()
        if chance < 0.02:
            tab = tab.reloaded()
        elif chance < 0.04 and trail:
            tab.visit(rng.choice(trail))
        else:
            poke(tab, rng)
        trail.append(tab.app.route)
        seen[type(tab.app.screen).__name__] += 1
        ids = Counter(element["id"] for element in tab.find(id=True))
        assert not [name for name, times in ids.items() if times > 1]
        assert not tab.app.store.damaged()
    assert seen["PlayedScreen"] + seen["ScoreboardScreen"] > 50
