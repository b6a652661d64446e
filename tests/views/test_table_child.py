import pytest

from lucky7.people.emblems import ANIMALS, emblem_of, set_apart
from lucky7.people.players import Player
from tests.views.fake import Tab
from tests.views.tables import moves_offered, shown, table, until
from web.table import pictures


def test_a_childs_turn_has_no_clock_and_an_adults_still_has():
    tab = table("12 5", child=0, clock=30).wait(600_000)
    assert (tab.game.moves, tab.find(role="timer")) == (["12", "5"], [])
    assert tab.tap("move stay").find(role="timer")


@pytest.mark.parametrize("flat", [False, True])
def test_hit_and_stay_are_pictures_and_the_risk_is_dots(flat):
    tab = table("12 5 hit 11 stay", child=0, flat=flat)
    dock = tab.device.page.body.partition('id="dock"')[2]
    assert dock.count("sign-on") == 2 and dock.count('<i class="lit">') == 2
    assert "→" not in dock and "coach.ask" not in tab.actions()


@pytest.mark.parametrize(("chance", "lit"), [(0, 0), (0.01, 1), (0.34, 3), (0.99, 9), (1, 10)])
def test_dots_show_no_certainty_that_is_not_there(chance, lit):
    assert pictures.risk(chance, "").count("lit") == lit


def test_a_childs_bust_shows_the_two_cards_kindly():
    tab = until(table("11 5", child=0, next_cards="11").tap("move hit", then_wait=0), "bust")
    assert "11 11 Two the same!" in tab.text and "gone" not in tab.text
    assert (tab.find(id="wash-bust"), tab.device.cues[-1]) == ([], "oops")
    assert tab.find(href="#m-oops")


def test_a_child_steals_by_tapping_a_card_and_a_tick():
    tab = table("5 9 hit 3 hit 4 hit steal", rules="vengeance", child=0).tap("pick B:9")
    assert moves_offered(tab) == ["B:9"] and tab.find(href="#i-check")
    assert "9" in shown(tab.tap("move B:9")).game.state.cards[0]


def test_a_child_has_a_face_that_reacts_and_anyone_can_choose_one():
    mia, leo = Player("a", "Mia", 0, child=True), Player("b", "Leo", 6, child=True)
    assert emblem_of(mia) != emblem_of(set_apart(leo, [mia])) in ANIMALS
    tab = Tab("play").tap("open seat 0").fill("emblem-0", "frog").tap("close", "start").wait(3000)
    assert tab.find(href="#b-frog")


def test_an_opponent_does_not_laugh_at_a_child():
    tab = table("11 5", child=0, bots=["moss"], next_cards="11").tap("move hit", then_wait=0)
    assert not until(tab, "bust").find(href="#m-pleased")


def test_a_swap_that_would_bust_a_child_says_so_without_words():
    tab = table("5 9 hit 9 hit 4 hit swap", rules="vengeance", child=0).tap("pick A:5", "pick B:9")
    assert tab.find(href="#m-oops") and tab.find(href="#i-triangle-alert")


def test_a_child_s_seat_and_head_start_go_with_the_child_and_with_nobody_else():
    def started(tab):
        game = tab.tap("start").game
        return [
            (p.name, p.child, start) for p, start in zip(game.players, game.starts, strict=True)
        ]

    tab = Tab("score").fill("name-0", "Mia").fill("name-1", "Mum").tap("start").visit("play")
    tab.fill("name-0", "Mum").tap("add", "open seat 3").fill("child-3", "on").fill("start-3", "20")
    tab.tap("close")
    for name in "M", "Mia", "Mial":
        tab.fill("name-3", name)
    assert started(tab) == [("Mum", False, 0), ("Mial", True, 20)]
    assert started(tab.visit("play").fill("name-3", "Gran"))[1] == ("Gran", False, 0)
    assert started(tab.visit("play").fill("name-3", "Mial"))[1] == ("Mial", True, 20)
