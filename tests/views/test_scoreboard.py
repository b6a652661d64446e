import pytest

from tests.helpers import json_lines, new_tally
from tests.views.fake import Tab
from web.taps import Tap


def board(taps="", **setup):
    return Tab.showing(new_tally(taps, **setup))


def keys(tab, taps):
    return tab.tap(*(tap if tap in ("next", "bust") else f"card {tap}" for tap in taps.split()))


def test_the_example_round_takes_18_taps():
    taps = "12 11 5 +4 next bust 3 7 x2 next 0 1 2 3 4 5 6 next"
    assert len(taps.split()) == 18
    assert keys(board(seats=4), taps).totals == [32, 0, 20, 36]


@pytest.mark.parametrize("hand", json_lines("scores.jsonl"), ids=str)
def test_every_scored_hand_through_the_keypad(hand):
    tab, cards = board(seats=1, rules=hand["rules"]), hand["cards"].split()
    keys(tab, " ".join(dict.fromkeys(cards)))
    if len(set(cards)) < len(cards):
        tab.tap("bust")
    if len(tab.game.sheet.rounds) == 1:
        tab.tap("next")
    assert tab.totals == [hand["score"]]


def test_the_working_and_the_total_update_at_each_tap():
    tab = keys(board("=100 =5"), "11 5 x2")
    assert "Ann 100 → 132 +32" in tab.text and "(11 + 5) × 2 = 32" in tab.text
    assert "11 × 2 = 22" in keys(tab, "5").text


def test_an_eighth_number_is_refused_with_the_reason():
    tab = keys(board(), "1 2 3 4 5 6 7 8")
    assert "No eighth number" in tab.text
    assert "+ 15 for Flip 7 = 43" in tab.text


def test_next_on_an_empty_hand_scores_0_and_says_so():
    assert "No cards, so Ann scores 0." in keys(board(), "next").text


def test_the_zero_is_explained():
    assert "The Zero makes a hand worth 0" in keys(board(rules="vengeance"), "0 9").text


def test_a_double_tap_on_next_scores_one_hand_and_card_keys_never_rest():
    tab = board(seats=3)
    for action, again in ("next", False), ("next", True), ("card 5", False):
        tab.app.press(Tap(action, again))
    assert (tab.game.sheet.at_player, tab.game.sheet.hand.cards) == ("Ben", ("5",))


def test_scores_typed_in_a_hurry_are_all_taken_but_a_second_enter_scores_nobody():
    tab = board(seats=3)
    for typed in "5", "15", "":
        tab.fill("typed", typed).app.press(Tap("take_typed"))
    assert (tab.game.sheet.hands.points, tab.game.sheet.missing) == (
        {"Ann": 5, "Ben": 15, "Cy": 0},
        ["Cy"],
    )


def test_a_working_is_shown_only_where_there_is_something_to_work_out():
    assert "=" not in keys(board(), "3").text + board().fill("typed", "3").text


def test_a_typed_score_is_taken_and_nonsense_changes_nothing():
    tab = board("5").fill("typed", "twelve").tap("next")
    assert '"twelve" is not a score.' in tab.text
    assert tab.game.sheet.hand.cards == ("5",)
    assert tab.fill("typed", "12+11").tap("next", "bust").totals == [23, 0]


def test_a_typed_score_shows_its_worth_and_its_total_before_next():
    tab = board("=20 =5").fill("typed", "12x")
    assert "Type a number or a sum" in tab.text and "→" not in tab.text
    assert "is not a score" in tab.tap("next").text
    assert "Ann 20 → 43 +23" in tab.fill("typed", "12+11").text
    assert "is not a score" not in tab.text and tab.totals == [20, 5]


def test_a_half_entered_hand_survives_a_reload():
    assert "12 + 3 = 15" in keys(board(), "9 next 12 3").reloaded().text


def test_an_earlier_hand_opens_in_two_taps_with_its_cards():
    tab = board("9 4 next =20 =1 =1").tap("open sheet", "hand 0 Ann")
    assert [key["data-card"] for key in tab.find(data_card=True, aria_pressed="true")] == ["4", "9"]
    assert keys(tab, "x2 next").totals == [27, 21]
    assert tab.game.sheet.at_round == 2


def test_an_edit_from_the_winner_screen_can_take_the_win_away():
    tab = board("=190 =5 12 next =5").tap("open sheet", "hand 1 Ann")
    assert "Ann wins" not in keys(tab, "12 next").text
    assert "Ann wins" in tab.tap("undo", "undo", "undo").text


def test_the_sheet_shows_who_turned_a_flip7_on_whom():
    tab = board("1 2 3 4 5 6 7", rules="brutal").tap("open bonus", "bonus Ben", "next", "next")
    assert tab.totals == [28, -15]
    assert "−15 (Flip 7, Ann)" in tab.tap("open sheet").text


def test_near_the_end_it_says_what_each_needs_and_who_deals():
    text = board("=180 =90 5").text
    assert "needs 20" in text and "Ann deals" in text and "needs 110" in text


def test_players_change_in_mid_game():
    tab = board("=10 =20").tap("open menu", "open players", "open late")
    tab.fill("name", "ann").fill("start", "ten").tap("add_player")
    assert '"ten" cannot be a starting score' in tab.text
    tab.fill("start", "10").tap("add_player", "shift Ben -1", "open player Ben")
    tab.fill("name", "Benji").tap("deal Ben", "rename Ben", "close")
    assert [player.name for player in tab.game.players] == ["Benji", "Ann", "ann 2"]
    assert (tab.totals, tab.game.sheet.dealer) == ([20, 10, 10], tab.game.players[0].id)
    tab.tap("open menu", "open players", "open player Ann", "remove Ann")
    assert (tab.totals, tab.tap("undo").totals) == ([20, 10], [20, 10, 10])


def test_end_now_and_rematch():
    tab = board("=10 =20 =50").tap("open menu", "end_now")
    assert "Ben wins" in tab.text
    assert tab.tap("rematch").totals == [0, 0]


def test_two_decks_get_a_warning():
    assert "2 players have ×2, and a deck has 1." in board("5 x2 next 5 x2").text
    assert "Two Flip 7s" in board("2 3 4 5 6 7 8 next 2 3 4 5 6 7 8").text


def test_chances_to_win_on_request():
    tab = board("=100 =100").tap("open menu").fill("chances", "on").tap("close")
    assert tab.text.count("50% to win") == keys(tab, "5").text.count("50% to win") == 2


def test_the_screen_stays_awake_only_during_a_game():
    tab = board("=200")
    assert tab.device.page.keep_awake
    assert not tab.tap("bust").device.page.keep_awake


def test_looking_at_a_hand_of_a_finished_game_leaves_it_finished():
    tab = board("=210").tap("bust", "open sheet", "hand 0 Ann")
    assert "next" in tab.actions()
    assert "Continue" not in tab.tap("go").text
    assert len(tab.device.archive.texts) == 1


def test_a_half_typed_score_survives_a_dialog_another_hand_and_a_reload():
    tab = board().fill("typed", "23").tap("open sheet", "close", "hand 0 Ben", "bust")
    assert tab.reloaded().tap("next").totals == [23, 0]


def test_a_score_typed_before_python_woke_is_taken():
    first = board("=5")
    route, taps = first.app.route, [("next", first.app.screen.position)]
    assert Tab(route, beside=first, fields={route: {"typed": "9"}}, taps=taps).totals == [5, 9]


def test_a_shared_lead_and_an_earlier_win_are_explained():
    assert "Another round decides it" in board("=210 =210").text
    tab = board("=150 =100 =40 =50 =0 =90").tap("open sheet", "hand 1 Ann").fill("typed", "51")
    assert "to finish 3 rounds · Decided in round 2" in tab.tap("next").text


def test_a_renamed_player_is_remembered_under_the_new_name():
    tab = Tab("score").fill("name-0", "Anm").tap("start")
    typo = tab.game.players[0].id
    tab.tap("open menu", "open players", f"open player {typo}").fill("name", "Ann")
    tab.tap(f"rename {typo}", "correct_name", "close").fill("typed", "200").tap(
        "next", "count_it", "bust"
    )
    assert "Ann wins" in tab.tap("go", "go history").wait(1000).text


@pytest.mark.parametrize("by_name", [False, True])
def test_someone_removed_comes_back_with_their_scores(by_name):
    tab = board("=10 =20 =30", seats=3).tap("open menu", "open players", "open player Ann")
    tab = tab.tap("remove Ann").reloaded().tap("open menu", "open players")
    if by_name:
        tab.tap("open late").fill("name", "ann").tap("add_player")
    else:
        tab.tap("bring_back Ann")
    assert tab.game.sheet.totals == [10, 20, 30]


def test_a_round_that_was_sat_out_can_be_filled_in():
    tab = board("=10").tap("open menu", "open players", "open player Ben", "sit_out Ben", "close")
    assert "Round 1 is scored." in tab.text
    assert keys(tab.tap("open sheet", "hand 0 Ben"), "12 next").totals == [10, 12]


def test_a_late_player_in_a_long_game_may_start_above_999():
    tab = board("=600 =600 =500 =500", target=2000).tap("open menu", "open players", "open late")
    assert tab.fill("start", "1100").tap("add_player").game.sheet.totals == [1100] * 3
