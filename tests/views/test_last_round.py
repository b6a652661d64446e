"""Every figure on the scoreboard is true of the table as it stands, and the end is staged."""

import re
from random import Random

import pytest

from lucky7.games.house_rules import play_to
from tests.helpers import new_tally, tapped
from tests.views.fake import Tab
from tests.views.test_scoreboard import board, keys
from web.screens.scoreboard.stage import LENGTH


def moment(tab):
    return "".join(element["data-moment"] for element in tab.find(data_moment=True))


def score(tab, points):
    return tab.fill("typed", str(points)).tap("next")


def needs(tab):
    found = re.findall(r"(\w+) to enter needs (\d+)", tab.text)
    return {name: int(points) for name, points in found}


def test_a_hand_that_is_in_moves_its_total_and_sets_the_mark():
    tab = board("=170 =100 =163", seats=3)
    assert "needs 37" in tab.text
    score(tab, 41)
    assert tab.totals == [211, 100, 163] and needs(tab) == {"Ben": 112, "Cy": 49}
    assert "Ann is on 211 Last round · 2 hands to come" in tab.text
    assert "Ben +20 out of it" in score(tab, 20).text and "1 hand to come" in tab.text


def test_in_a_play_off_everyone_has_a_need():
    tab = board("=220 =220 =191 =10", seats=4)
    assert "needs 30" in tab.text
    assert needs(tab.tap("score_round")) == {"Ann": 1, "Ben": 1, "Cy": 30, "Dee": 211}
    assert "Ann and Ben are level on 220 Play-off · 4 hands to come" in tab.text


def test_a_hand_says_what_it_does_as_it_is_entered():
    tab = keys(board("=164 =158 =41"), "12 11 8 4")
    assert "13 more beats Ann" in tab.text and "13 more beats Ann" in tab.device.spoken[-1]
    assert "That ties with Ann" in keys(tab, "10 2").text
    assert "That beats Ann by 2" in keys(tab, "+2").text


@pytest.mark.parametrize("rules", ["vengeance", "brutal"])
def test_nothing_is_certain_while_cards_can_take_points_away(rules):
    tab = board("=170 =190 =0 =31 =5", rules=rules, seats=3)
    assert "Last round, as it stands" in tab.text
    assert "6 behind" in tab.text and "out of it" not in tab.text


def test_a_flip7_that_is_turned_on_a_hand_to_come_moves_that_total_too():
    tab = keys(board("=180 =190 =0", rules="brutal", seats=3), "1 2 3 4 5 6 7")
    tab.tap("open bonus", "bonus Ben", "next")
    assert tab.totals == [208, 175, 0] and needs(tab)["Ben"] == 34


def test_nobody_is_out_while_the_top_is_level():
    tab = board("=190 =190 =190 =0 =15 =15 =5", seats=4)
    assert "A play-off, as it stands" in tab.text and "out of it" not in tab.text


@pytest.mark.parametrize("seed", range(12))
def test_scoring_exactly_the_need_that_is_shown_wins_and_one_less_does_not(seed):
    rng = Random(seed)
    seats = rng.randint(2, 8)
    game = new_tally(" ".join(f"={rng.randint(150, 199)}" for _ in range(seats)), seats=seats)
    game.change(play_to(game.sheet, 200, shared=seed % 3 == 0))
    entered = " ".join(f"={rng.randint(0, 50)}" for _ in range(rng.randint(1, seats - 1)))
    game.change(tapped(game.sheet, entered))
    shown = needs(Tab.showing(game))
    assert list(shown) == game.sheet.missing
    for name, need in shown.items():
        for points in need, need - 1:
            rest = " ".join(f"={points * (who == name)}" for who in game.sheet.missing)
            win = tapped(game.sheet, rest).standing.win
            assert bool(win and name in win.winners) == (points == need)


def test_the_target_a_new_leader_and_a_play_off_are_each_a_moment():
    tab = board("=170 =170 =170 =170", seats=4)
    for points, staged in (10, ""), (35, "target"), (40, "lead"), (40, "tie"):
        assert moment(score(tab, points)) == staged
        assert tab.device.cues[-1] == (staged or "stay")
    assert "Play-off" in tab.text and moment(tab.wait(LENGTH)) == ""


def test_a_mis_tap_is_undone_with_its_staging():
    tab = score(board("=170 =170"), 35).tap("undo", then_wait=0)
    assert (moment(tab), tab.totals) == ("", [170, 170]) and "Last round" not in tab.text


def test_the_last_round_is_read_aloud_hand_by_hand():
    tab = board("=170 =100 =163", seats=3).tap("open menu").fill("aloud", "on").tap("close")
    said = "Ann is on 211. Last round. 2 hands to come. Ben needs 112."
    assert score(tab, 41).device.read_aloud[-1] == said


def test_a_big_screen_in_another_window_stages_it_too():
    phone = board("=170 =170")
    television = Tab(f"{phone.app.route}/big", beside=phone)
    score(phone, 35)
    television.app.storage_changed()
    assert moment(television.wait(10)) == "target" and television.totals == [205, 170]


@pytest.mark.parametrize("way", ["play on", "lower the target"])
def test_a_round_that_is_still_to_be_played_is_nobodys_for_certain(way):
    if way == "play on":
        tab = board("=201 =199").tap("open_play_on", "one_more_round")
    else:
        tab = board("=151 =149").tap("open menu", "open_terms", "step_target -1", "agree")
    tab.tap("open menu").fill("chances", "on").tap("close")
    ahead, behind = map(int, re.findall(r"(\d+)% to win", tab.wait(2000).text))
    assert 35 < behind < ahead < 65
    assert "to win" not in score(tab, 5).text  # they hold only until a hand is in


def test_the_sheet_the_terms_and_the_home_screen_count_a_hand_that_is_in():
    tab = board("=120 =100 =41")
    assert "Total 161 100" in tab.tap("open sheet").text
    assert "Ann needs 39 more." in tab.tap("close", "open menu", "open_terms").text
    assert "Ann: 161" in tab.tap("close", "go").text


@pytest.mark.parametrize(
    "mend", [["key +", "key 5", "key 0"], ["card 12", "card 11", "card x2", "card +10"]]
)
def test_a_hand_that_is_put_right_in_the_last_round_is_staged_and_told(mend):
    tab = score(score(board("=170 =160 =163", seats=3), 41), 5).wait(LENGTH)
    tab.tap("hand 1 Ben", "enter_as cards" if "card 12" in mend else "enter_as numbers", *mend)
    assert moment(tab.tap("next")) == "lead"
    assert any("Ben takes the lead" in line for line in tab.device.spoken)
    assert moment(tab.tap("tap_through")) == ""


def test_only_a_hand_to_come_has_a_need_and_an_empty_one_has_done_nothing():
    assert "bust needs" not in board("=170 =160 =163 bust", seats=3).text
    assert "1 more beats Ben" in board("=220 =220").tap("score_round").text
