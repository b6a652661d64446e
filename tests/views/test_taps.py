"""The one rule for taps, on screens that know nothing of it."""

import htpy as h

from tests.views.fake import Tab
from web.screen import Screen, action
from web.taps import PASS, REST
from web.ui.parts import button


class Turns(Screen):
    turn = moves = looks = 0
    people, lit = 1, False

    @property
    def meaning(self):
        return str(self.turn)

    @property
    def holder(self):
        return str(self.turn % self.people)

    def view(self):
        lamp = button("switch")["Lit" if self.lit else "Dark"]
        return h.main[button("move", data_move="hit"), button("look"), lamp]

    @action
    def switch(self):
        self.lit = not self.lit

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


def test_a_second_tap_is_timed_by_when_it_was_made_not_by_when_it_is_heard():
    tab, screen = at_turns()
    tab.press("move").wait(2000).press("move", again=True, age=1900)
    assert screen.moves == 1


def test_a_tap_made_before_the_turn_passed_by_itself_is_not_a_move_in_the_new_turn():
    tab, screen = at_turns()
    tab.app.run(lambda: setattr(screen, "turn", 5))
    tab.wait(1000).press("move", age=1200)
    assert screen.moves == 0


def test_a_double_tap_on_a_toggle_does_not_undo_itself():
    tab, screen = at_turns()
    tab.press("switch").wait(REST - 1).press("switch", again=True)
    assert screen.lit
    tab.wait(1).press("switch", again=True)
    assert not screen.lit


def test_a_spot_rests_for_longer_when_the_turn_goes_to_another_person():
    tab, screen = at_turns()
    screen.people = 2
    tab.press("move").wait(PASS - 1).press("move", again=True)
    assert screen.moves == 1
    tab.wait(1).press("move", again=True)
    assert screen.moves == 2
