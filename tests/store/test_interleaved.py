"""Taps, reloads, two tabs, another device, restores and storage faults, in any order."""

import json
from itertools import count
from random import Random

import pytest

from lucky7.games.scored import ScoredGame
from tests.helpers import new_tally
from tests.night import backup_of, copies_on, start_restoring
from tests.views.fake import Tab

STEPS = 120


def scores_in(game):
    """Every score that is typed is a different number, so that it can be looked for later."""
    return {hand.typed for hands in game.sheet.rounds for hand in hands.values()} - {None}


class Night:
    def __init__(self, seed, alone):
        """`alone`: one tab of one device, whose copies can never truly part."""
        self.rng, self.alone, self.numbers = Random(seed), alone, count(100)
        first = Tab()
        self.tabs = [first] if alone else [first, Tab(beside=first)]
        self.files, self.games = [], []
        self.owed = set()  # what was shown as entered, with no warning
        self.held = {}  # by tab, what was entered under the warning that it cannot be saved

    def step(self):
        rng = self.rng
        self.tab = tab = rng.choice(self.tabs)
        acts = [self.score] * 9 + [self.open, self.reload, self.fault, self.mend, self.mend]
        acts += [self.undo, self.correct, self.home, self.back_up, self.restore, self.restore]
        rng.choice(acts if self.alone else [*acts, self.friend, self.hear, self.clash])()
        for each in self.tabs:
            each.wait(rng.choice([0, 0, 15, 40, 400, 7000 if each is tab else 0]))
            self.files += each.device.downloads.values()
            each.device.downloads.clear()
            if not each.app.store.failing:
                self.owed |= self.held.pop(each, set())

    def edit(self, change):
        game = getattr(self.tab.app.screen, "game", None)
        if not isinstance(game, ScoredGame):
            return self.open()
        before, revision = scores_in(game), game.revision
        change(game, self.tab.app)
        if game.revision > revision:  # or it was refused, and the person was told
            self.held.setdefault(self.tab, set()).update(scores_in(game) - before)
            for scores in self.owed, *self.held.values():
                scores -= before - scores_in(game)
        return None

    def enter(self, app, sheet):
        app.run(lambda: app.screen.change(sheet.type_in(next(self.numbers)).next()))

    def score(self):
        self.edit(lambda game, app: self.open() if game.over else self.enter(app, game.sheet))

    def correct(self):
        self.edit(lambda g, app: g.sheet.scored and self.enter(app, g.sheet.go_to(0, "Ben")))

    def undo(self):
        self.edit(lambda game, app: app.tap("undo"))

    def open(self):
        if self.rng.random() < 0.3 or not self.games:
            game = new_tally(target=250)
            game.header = game.header._replace(id=f"g{len(self.games)}")
            self.tab.app.store.save(game)
            self.games.append(game.header.id)
        self.tab.visit(f"game/{self.rng.choice(self.games[-2:])}")

    def home(self):
        self.tab.visit(self.rng.choice(["", "history"]))

    def reload(self):
        # What a backup took from a tab's memory parts from what is played after a reload.
        self.alone &= not self.tab.app.store.failing
        self.held.pop(self.tab, None)
        self.tabs[self.tabs.index(self.tab)] = self.tab.reloaded()

    def clash(self):
        """Both tabs play on in one game, and storage has room for only the second."""
        route = self.tab.app.route
        for self.tab, full in zip(self.tabs, (True, False), strict=False):  # noqa: B020
            self.tab.visit(route).device.storage.full = full
            self.score()

    def hear(self):
        self.tab.app.storage_changed()

    def fault(self):
        archive, fault = self.tab.device.archive, self.rng.choice(["local", "local", *"abcde"])
        if fault == "local":
            self.tab.device.storage.full = True
            self.tab.device.spare.full = self.rng.random() < 0.5
        elif fault == "e":
            archive.lag = self.rng.choice([10, 2000])
        else:
            setattr(archive, ["broken", "full", "silent", "closed"]["abcd".index(fault)], True)

    def mend(self):
        archive, self.tab.device.storage.full = self.tab.device.archive, False
        archive.broken = archive.full = archive.silent = archive.closed = False
        archive.lag = min(archive.lag, 10)

    def back_up(self):
        self.tab.app.tap("backup.download")

    def restore(self):
        if self.files:
            start_restoring(self.tab, self.rng.choice(self.files))

    def friend(self):
        """Another device restores a file, plays on in one game, and backs that up."""
        if self.files and (games := json.loads(self.rng.choice(self.files))["games"]):
            data, there = self.rng.choice(games), Tab()
            there.device.storage.set(f"lucky7:game:{data['id']}", json.dumps(data))
            game = there.visit(f"game/{data['id']}").game
            if not game.over:
                self.enter(there.app, game.sheet)
                text = there.app.store.local.text(f"game:{data['id']}")
                self.files.append(backup_of(json.loads(text)))

    def morning(self):
        for self.tab in self.tabs:  # noqa: B020
            self.mend()
        for tab in self.tabs:
            tab.wait(30_000).visit("").wait(1000).tap("sound").visit("").wait(1000)
            assert not tab.app.store.failing
            self.owed |= self.held.pop(tab, set())
        return Tab(beside=self.tabs[0])


@pytest.mark.parametrize("seed", range(18))
def test_every_acknowledged_move_is_kept_and_every_game_counts_once(seed, monkeypatch):
    monkeypatch.setattr("os.urandom", Random(seed).randbytes)
    night = Night(seed, alone=seed % 3 == 0)
    for _ in range(STEPS):
        night.step()
    tab = night.morning()
    copies = copies_on(tab)
    hands = [edit.value for copy in copies for edit in copy.trail.edits if "hand" in edit.part]
    assert night.owed and night.owed <= {hand.get("typed") for hand in hands}
    counted = [record.header.id for record in tab.result_of(tab.app.store.finished())]
    assert sorted(counted) == sorted(copy.id for copy in copies if copy.over)
    if night.alone:
        assert len(copies) == len(night.games) and not any(copy.versions() for copy in copies)
