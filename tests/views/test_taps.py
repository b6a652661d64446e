"""The one rule for taps, on screens that know nothing of it."""

import htpy as h

from tests.views.fake import Tab
from web.screen import Screen, action
from web.taps import REST
from web.ui.parts import button


class Turns(Screen):
    turn = moves = looks = 0

    @property
    def meaning(self):
        return str(self.turn)

    def view(self):
        return h.main[button("move", data_move="hit"), button("look")]

    @action
    def move(self):
        self.moves += 1
        self.turn += 1

    @action
    def look(self):
        self.looks += 1


def at_turns():
    tab = Tab()
    tab.app.run(lambda: tab.app.show(Turns(tab.app)))
    return tab, tab.app.screen


def test_a_double_tap_is_one_move_and_the_spot_wakes_after_the_rest():
    tab, screen = at_turns()
    tab.press("move").wait(REST - 1).press("move", again=True)
    assert screen.moves == 1
    tab.wait(1).press("move", again=True)
    assert screen.moves == 2


def test_a_tap_elsewhere_or_on_an_unchanged_control_always_counts():
    tab, screen = at_turns()
    tab.press("move").press("move").press("look").press("look", again=True)
    assert (screen.moves, screen.looks) == (2, 2)


def test_only_moves_rest_when_the_turn_passes_by_itself():
    tab, screen = at_turns()
    tab.app.run(lambda: setattr(screen, "turn", 5))
    tab.wait(REST - 1).press("move").press("look")
    assert (screen.moves, screen.looks) == (0, 1)
    tab.wait(1).press("move")
    assert screen.moves == 1


def test_a_second_tap_does_not_land_on_the_next_screen():
    tab = Tab().press("go play").press("start", again=True)
    assert tab.app.route == "play"


def test_a_clock_set_back_does_not_lock_the_table():
    tab, screen = at_turns()
    tab.press("move")
    tab.device.time -= 3_600_000
    tab.press("move", again=True)
    assert screen.moves == 2
