"""A correction changes only what it says, and the scoreboard says what it did."""

import pytest

from lucky7.games import seating
from lucky7.games.house_rules import play_to
from lucky7.people.players import Player
from tests.helpers import new_tally
from tests.views.fake import Tab
from tests.views.test_scoreboard import board, keys

PLAYERS = "open menu", "open players"


def test_what_is_shown_is_what_counts():
    tab = board("=10 =20").tap("open sheet", "hand 0 Ann").fill("typed", "40")
    assert tab.totals == [40, 20] and "Ann 10 → 40" in tab.text
    assert "Round 1 now gives Ann 40." in tab.tap("hand 0 Ben").text
    assert tab.reloaded().tap("next").totals == [40, 20]


def test_a_correction_can_be_cancelled_and_a_slip_holds_the_keypad():
    tab = board("=10 =20").tap("open sheet", "hand 0 Ann").fill("typed", "4+x")
    assert "is not a score" in tab.tap("hand 0 Ben").text
    assert "Nothing was changed." in tab.tap("cancel").text
    assert tab.totals == [10, 20]


def test_another_player_tapped_during_a_correction_opens_in_that_round():
    tab = board("=1 =2 =3 9 4 next =5 =6").tap("open sheet", "hand 1 Ann")
    tab.tap(*(e["data-act"] for e in tab.find(aria_label="Hand of Ben")))
    assert (tab.game.sheet.at_round, tab.game.sheet.hand.cards) == (1, ("9", "4"))
    assert "Round 2 Correcting" in tab.text


def test_a_cell_marked_out_stays_so_after_a_look():
    tab = board("~Ben =10").tap("open sheet", "hand 0 Ben", "next")
    assert "Nothing was changed." in tab.text
    assert "out Ben, round 1" in tab.tap("open sheet").text


def test_a_half_made_correction_that_reaches_the_target_is_still_there_to_continue():
    tab = keys(board("=190 =5 1 next =5").tap("open sheet", "hand 1 Ann"), "12")
    game = tab.game.header.id
    assert tab.totals == [203, 10]
    tab = tab.tap("go").reloaded().tap(f"go game/{game}")
    assert "Ann wins" in tab.tap("next").text


@pytest.mark.parametrize(
    ("choice", "totals"),
    [("bring_back Ann", {"Ann": 10, "Ben": 20}), ("add_newcomer", {"Ben": 20, "ann 2": 15})],
)
def test_a_leavers_name_with_a_starting_score_asks_which_is_meant(choice, totals):
    tab = board("=10 =20 <Ann").tap(*PLAYERS, "open late").fill("name", "ann").fill("start", "15")
    assert "Who is joining?" in tab.tap("add_player").text
    assert len(tab.game.players) == 1
    tab.tap(choice, "close")
    assert dict(zip((p.name for p in tab.game.players), tab.totals, strict=True)) == totals


@pytest.mark.parametrize("rules", ["lucky7", "brutal"])
def test_a_card_that_a_bust_cannot_use_is_refused_with_the_reason(rules):
    tab = keys(board("9 bust @Ann", rules=rules), "5")
    assert "counts for nothing in a bust" in tab.text
    assert keys(tab, "bust 5").game.sheet.hand.cards == ("9", "5")


def test_undo_and_redo_never_claim_what_they_did_not_do():
    tab = keys(board(), "5").reloaded()
    assert "Undone." in tab.tap("undo").text
    assert "undo" not in tab.reloaded().actions()
    for step in "undo", "redo":
        tab = board()
        early = Tab(tab.app.route, beside=tab, taps=[(step, tab.app.screen.position)])
        assert f"There is nothing to {step}" in early.text


def test_a_score_in_other_digits():
    assert board().fill("typed", "٢٣").tap("next", "bust").totals == [23, 0]


def test_whoever_left_keeps_a_column_that_can_be_corrected():
    tab = board("=10 =20 =30 <Ben", seats=3).tap("open sheet")
    assert "Ben Left the game" in tab.text
    assert "Ben wins" in tab.tap("hand 0 Ben").fill("typed", "200").tap("next", "count_it").text


@pytest.mark.parametrize("seats", [2, 10])
def test_the_sheet_holds_the_same_whichever_way_it_is_turned(seats):
    game = new_tally("=10 " * (seats - 1) + "bust", seats=seats)
    game.change(play_to(seating.add(game.sheet, Player("Zed", "Zed"), 77), 300, False))
    tab = Tab.showing(game).tap("open sheet")
    assert len([action for action in tab.actions() if action.startswith("hand 0")]) == seats + 1
    dialog = tab.device.page.dialog
    assert all(part in dialog for part in ("Target 200 → 300", ">Start<", ">bust<", ">out<"))
    assert dialog.count(">77<") == 2


def test_a_long_sheet_opens_on_its_latest_rounds_and_reaches_its_first():
    tab = Tab.showing(new_tally("=1 =1 " * 65)).tap("open sheet")
    assert "hand 64 Ann" in tab.actions() and "hand 34 Ann" not in tab.actions()
    assert tab.fill("page", "5").tap("hand 0 Ann").fill("typed", "11").totals == [75, 65]
