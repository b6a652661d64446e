import json
import re
from random import Random

import pytest

from lucky7.engine.judge import Terms
from lucky7.engine.notation import IN
from tests.helpers import position, random_move
from tests.views.tables import moment, moves_offered, shown, table, until
from web.table import race

FORTY_ONE = "12 1 2 hit 11 hit 3 hit 4 hit 10 hit 5 hit 6 hit 8 hit 7 hit 0"
LAYOUTS = [{}, {"mode": "follow"}, {"flat": True}]


def seat_says(tab, name):
    return re.search(rf"{name} ((?:stayed|in hand|to play|bust).*?) Total", tab.text)[1]


@pytest.mark.parametrize("setup", LAYOUTS)
def test_passing_the_target_is_staged_and_every_need_is_against_the_leader(setup):
    tab = table(FORTY_ONE, seats=3, starts=(170, 100, 163), **setup)
    assert tab.totals == [170, 100, 163]
    until(tab.tap("move stay", then_wait=0), "target")
    assert "Ann is on 211 Last round · 2 hands to come" in tab.text
    assert tab.device.cues[-1] == "target"
    assert shown(tab).totals == [211, 100, 163]
    assert seat_says(tab, "Cy") == "in hand, +12 needs 49"
    assert "96 more beats Ann" in tab.text and tab.device.spoken[-1] == "96 more beats Ann"
    assert seat_says(tab.tap("move stay"), "Ben") == "stayed, +16 out of it"
    tab.tap("undo", "undo")
    assert (tab.totals, moment(tab), "last-round" in tab.device.page.body) == (
        [170, 100, 163], "", False,
    )  # fmt: skip


def test_in_a_play_off_the_third_player_needs_to_beat_the_leaders():
    tab = table("2 1 3 stay stay stay next x2 chance 0", seats=3, starts=(218, 219, 188))
    assert seat_says(tab, "Cy").endswith("needs 30")


def test_nothing_is_certain_while_cards_can_take_points_away():
    tab = table("12 5 3", seats=3, rules="vengeance", starts=(195, 0, 0))
    assert "Last round, as it stands" in until(tab.tap("move stay", then_wait=0), "target").text
    assert seat_says(shown(tab).tap("move stay"), "Ben") == "stayed, +5 202 behind"


def test_a_leader_who_can_still_bust_has_beaten_nobody():
    tab = table("5 12 stay", starts=(190, 195))
    assert seat_says(tab, "Ann") == "stayed, +5 12 behind"
    assert "That is past 200" in tab.text


@pytest.mark.parametrize("setup", [*LAYOUTS, {"seats": 2, "bots": ["stay25"]}])
def test_a_lead_that_changes_hands_is_staged(setup):
    setup = {"seats": 3, **setup}
    starts = (190, 195, 0)[: setup["seats"]]
    moves = "5 12 3 hit 11 stay stay" if setup["seats"] == 3 else "5 12 hit 11 stay"
    tab = table(f"{moves} hit 9", starts=starts, **setup)
    assert "That beats Ben by 8" in tab.text
    assert "Ann takes the lead" in until(tab.tap("move stay", then_wait=0), "lead").text


@pytest.mark.parametrize("setup", LAYOUTS)
def test_a_tie_is_staged_and_can_be_played_off_or_shared(setup):
    tab = table("12 11 stay", starts=(190, 191), **setup).tap("move stay", then_wait=0)
    assert "Ann and Ben are level on 202 Play-off" in until(tab, "tie").text
    assert moves_offered(shown(tab)) == ["next"]
    assert "A shared win: Ann and Ben" in tab.tap("share_win").reloaded().text
    assert tab.tap("open menu", "open log").text.endswith("A shared win: Ann and Ben")


@pytest.mark.parametrize("rules", ["lucky7", "vengeance", "brutal"])
def test_exactly_the_need_wins_as_things_stand(rules):
    rng, checked = Random(rules), 0
    for _ in range(40):
        totals = [rng.randrange(150, 200) for _ in range(3)]
        state = position(rules, 3, totals=totals, shared=rng.random() < 0.3)
        while not state.round_over:
            for seat, said in enumerate(race.outlooks(state)):
                if said.startswith("needs"):
                    standing, checked = state.standing, checked + 1
                    standing[seat] = state.totals[seat] + int(said.split()[1])
                    assert seat in state.terms.winners(standing) and state.status[seat] == IN
                    standing[seat] -= 1
                    assert seat not in state.terms.winners(standing)
            state.play(random_move(state, rng))
    assert checked > 100


@pytest.mark.parametrize("mode", ["play", "follow"])
def test_the_table_can_move_its_target_and_play_on(mode):
    tab = table("12 5", mode=mode).tap("open menu", "open_terms")
    tab.fill("target", "10").fill("shared", "on").tap("agree")
    assert tab.reloaded().game.state.terms == Terms(10, shared=True)
    assert "The target is now 10." in tab.tap("open menu", "open log").text
    shown(shown(tab.tap("close", "move stay")).tap("move stay"))
    assert "Ann wins" in tab.text
    tab.tap("open_play_on", "one_more_round")
    assert (moves_offered(tab.reloaded()), tab.game.header.ended) == (["next"], 0)
    assert "Ann wins" in tab.tap("undo").text


def test_a_bug_report_replays_to_the_same_table():
    tab = table("12 5", starts=(40, 0)).tap("open menu", "open_terms").fill("target", "50")
    report = json.loads(shown(tab.tap("agree", "move stay")).tap("move stay").app.screen.report)
    del report["seed"]
    assert position(**report).totals == tab.game.state.totals == [52, 5]
    assert position(**report).winner == 0


def test_a_game_that_was_ended_by_hand_can_be_played_on():
    tab = table("12 5 stay stay next 3 4").tap("open menu", "end_now", "open_play_on")
    assert moves_offered(tab) == ["hit", "stay"]
