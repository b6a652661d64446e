import pytest

from tests.helpers import new_match
from tests.views.fake import Tab
from tests.views.tables import SIX, moves_offered, shown, table, targets
from web.table.board import still
from web.ui.parts import html


def test_hit_and_stay_say_their_consequence():
    tab = table("12 5")
    assert "Ann’s turn" in tab.text
    assert "Stay: 0 → 12" in tab.text
    assert "Hit: 12% bust" in tab.text


def test_with_odds_off_there_are_no_odds_no_pile_view_and_no_coach():
    tab = table("12 5", odds=False)
    assert "%" not in tab.text
    assert not {"open pile", "coach.ask"} & set(tab.actions())
    tab.app.tap("open pile")
    assert not tab.device.page.dialog


def test_the_pile_shows_what_is_left():
    assert "92 cards left" in table("12 5").tap("open pile").text


def test_each_target_is_labelled_with_the_result():
    tab = table("5 8 hit freeze")
    assert targets(tab) == [
        "Keep the Freeze: Freeze at 5",
        "Give the Freeze to Ben: Freeze at 8",
    ]


def test_a_labelled_target_still_says_that_it_has_stayed():
    assert "stayed, 5 → 1" in table("5 9 stay hit -4", rules="vengeance").text


def test_a_lone_target_plays_itself_after_a_pause_but_a_forced_hit_waits():
    tab = table("5 6 stay hit freeze", wait=0)
    assert tab.game.moves[-1] == "freeze"
    assert tab.wait(2000).game.moves[-1] == "@B"
    tab = table("freeze @B").wait(60_000)
    assert (tab.game.moves[-1], moves_offered(tab)) == ("@B", ["hit"])
    assert "You cannot stay without a card." in tab.text


def test_a_double_tap_never_plays_the_next_turn():
    tab = table("12 5").press("move stay").wait(100).press("move stay", again=True)
    assert tab.wait(400).press("move stay", again=True).game.moves == ["12", "5", "stay"]
    assert tab.wait(450).press("move stay", again=True).game.moves[3:] == ["stay"]


def test_a_tap_that_skips_a_pause_makes_no_move():
    tab = table("12", wait=0).press("tap_through").press("tap_through")
    assert moves_offered(tab) == ["hit", "stay"]
    assert len(tab.press("move hit", again=True).game.moves) == 2
    assert tab.wait(400).press("move hit", again=True).game.moves[2] == "hit"


def test_every_card_and_total_is_in_view():
    tab = table("12 5 chance hit x2 hit 5 stay", seats=3)
    assert sorted(e["data-face"] for e in tab.find(data_face=True)) == [
        "12",
        "5",
        "5",
        "chance",
        "x2",
    ]
    assert tab.totals == [0, 0, 0]


def test_points_that_are_not_at_stake_are_not_said_to_be():
    assert "12 at stake" in table("12 5").text
    assert "−7 so far" in table("3 5 hit -10 @A stay", rules="brutal").text


def test_redo_makes_again_what_was_undone_until_another_move_is_made():
    tab = table("12 5 6 stay stay", seats=3).tap("undo", "undo")
    assert tab.tap("redo", "redo").reloaded().game.moves[3:] == ["stay", "stay"]
    assert "redo" not in tab.actions()
    assert "redo" not in tab.tap("undo", "move hit").actions()


def test_bots_wait_to_be_followed_and_can_be_skipped():
    tab = table("12 5 6 7", seats=4, bots=["steady"] * 3).tap("move stay")
    assert len(tab.game.moves) <= 9
    tab.tap("skip")
    assert moves_offered(tab) == ["next"]


def test_the_last_card_gets_its_moment_before_the_summary():
    tab = table("5 6 stay").tap("move stay")
    assert (bool(tab.find(id="scores")), moves_offered(tab)) == (False, [])
    assert (tab.wait(2000).totals, moves_offered(tab)) == ([5, 6], ["next"])


def test_the_log_shows_a_working_where_there_is_one():
    tab = table("11 3 hit 5 stay hit x2 hit +4 stay")
    log = tab.tap("open menu", "open log").text
    assert "Ann flips an 11." in log
    assert "Ann: (11 + 5) × 2 + 4 = 36 Ben: +3" in log


def test_undo_past_a_seen_card_needs_take_backs_and_is_logged():
    assert "take-backs are off" in table("12 5 hit 3").tap("undo").text
    tab = table("12 5 hit 3", take_backs=True).tap("undo")
    assert tab.game.moves == ["12", "5"]
    assert "taken back" in tab.tap("open menu", "open log").text


def test_the_winning_move_can_be_undone_and_leaves_the_history():
    tab = table("12 5 stay", target=10).tap("move stay").wait(3000)
    assert "Ann wins" in tab.text
    assert len(tab.device.archive.texts) == 1
    assert moves_offered(tab.tap("undo")) == ["hit", "stay"]
    assert not tab.device.archive.texts


def test_a_seat_can_be_handed_to_a_bot_and_taken_back():
    tab = table("2 5").tap("open menu", "hand_over 0", "close").wait(1500)
    assert tab.game.moves[2] == "hit"
    assert not tab.game.result.counts
    assert tab.tap("open menu", "hand_over 0").game.people == [0, 1]


def test_ending_now_ranks_by_the_completed_rounds():
    tab = table("5 6 stay stay next 1 12").tap("open menu", "end_now")
    assert "Ben wins" in tab.text
    assert tab.totals == [5, 6]


def test_a_rematch_moves_the_deal_on():
    tab = table("12 5 stay stay", target=10).tap("rematch")
    assert [player.name for player in tab.game.players] == ["Ben", "Ann"]


def test_a_reload_comes_back_inside_a_flip_three():
    tab = table("5 6 hit flip3").tap("move @B", *["tap_through"] * 3, then_wait=0)
    assert "Flip Three: 2 to go" in tab.text
    assert tab.reloaded().text == tab.text


def test_a_screen_reader_hears_each_thing_once_and_in_order():
    tab = table(seed=1).wait(3000).tap("move stay", "move stay").wait(3000)
    assert tab.device.spoken == [
        "Ann flips a 10.", "Ben flips a 9.", "Ann’s turn, on 10.", "Ann stays.",
        "Ben’s turn, on 9.", "Ben stays.", "Ann: +10", "Ben: +9", "Totals: Ann, 10. Ben, 9.",
    ]  # fmt: skip


def test_sound_goes_off_in_one_tap():
    assert table("12 5").tap("move stay").device.cues[-1] == "stay"
    assert not any(table("12 5").tap("sound", "move stay").device.cues)


# Vengeance


def test_keeping_a_steal_is_the_direct_path_and_shows_its_result_first():
    tab = table("9 12 hit 3 hit 9 hit steal", rules="vengeance")
    assert "Ann: bust" in tab.tap("pick B:9").text
    assert "Ann: 12 → 24 · Ben: 21 → 9" in tab.tap("pick B:12").text
    assert tab.game.moves[-1] == "steal"
    assert tab.tap("move B:12").game.moves[-2:] == ["@A", "B:12"]
    assert tab.tap("undo").game.moves[-1] == "steal"


def test_giving_an_action_away_is_one_tap_more():
    tab = table("9 12 hit discard", rules="vengeance").tap("give_away", "move @B")
    assert "Discard: which card?" in shown(tab).text
    assert tab.find(aria_current=True)[0]["aria-label"] == "Ben"


def test_a_swap_can_be_taken_back_until_it_is_confirmed():
    tab = table("10 10 hit 11 hit 11 hit swap", rules="vengeance").tap("pick B:11", "pick A:10")
    assert "Ann: bust · Ben: bust" in tab.text
    assert moves_offered(tab.tap("start_again")) == []
    tab.tap("open seat 0", "pick A:11", "open seat 1", "pick B:11", "move A:11~B:11")
    assert tab.game.state.status == ["in", "in"]


def test_a_half_made_choice_survives_a_reload_and_ends_with_the_move():
    tab = table("10 10 hit 11 hit 11 hit swap", rules="vengeance").tap("give_away").reloaded()
    assert "move @B" in tab.actions()
    tab = tab.tap("give_away", "pick B:11").reloaded().tap("pick A:10").reloaded()
    assert "Ann: bust · Ben: bust" in tab.text
    assert moves_offered(tab.tap("start_again").reloaded()) == []


def test_undo_brings_a_choice_back_unmade():
    tab = table("9 12 hit 3 hit 9 hit steal", rules="vengeance").tap("pick B:12", "move B:12")
    assert tab.game.draft == "" and moves_offered(tab.tap("undo").reloaded()) == []


@pytest.mark.parametrize("draft", ["J:9", "A:9", "B:nine", "~:~ B:", "@@"])
def test_a_stored_choice_that_does_not_fit_the_table_is_ignored(draft):
    game = new_match("9 12 hit 3 hit 9 hit steal", rules="vengeance")
    game.draft = draft
    tab = Tab.showing(game)
    assert moves_offered(tab) == [] and "pick B:9" in tab.actions()


@pytest.mark.parametrize(
    ("moves", "line"),
    [
        ("0 5", "You cannot stay while holding The Zero."),
        ("9 5 hit u7", "Unlucky 7 sweeps away Ann’s other cards."),
        ("swap", "The Swap is discarded: it needs two players with cards."),
        ("9 5 hit flip4 @A steal", "The Steal waits until the forced flips are done."),
        ("9 5 hit onemore @A 3", "After Just One More, Ann must stay."),
        ("9 steal @A", "There is no card to use the Steal on, so it does nothing."),
    ],
)
def test_a_surprising_ruling_gets_a_line(moves, line):
    assert line in table(moves, rules="vengeance", wait=0).text


def test_a_special_card_says_what_it_does():
    assert (
        "Can sit beside one other 13" in table("l13 5", rules="vengeance").tap("open seat 0").text
    )


def test_a_brutal_flip7_offers_both_uses():
    labels = targets(table(f"{SIX} hit 8", rules="brutal"))
    assert labels == ["Take the +15: 29 → 44", "Take 15 off Ben: 9 → −6"]


# Real cards


def test_a_real_card_implies_the_hit_and_is_undone_in_one_tap():
    tab = table(rules="box", mode="follow").tap("card 12", "card 5", "card 3", then_wait=0)
    assert tab.game.moves == ["12", "5", "hit", "3"]
    assert tab.tap("undo").game.moves == ["12", "5"]
    assert tab.game.result.counts


def test_the_real_table_may_depart_from_the_app():
    tab = table("x2 1 stay stay next", rules="box", mode="follow").tap("card x2")
    assert tab.tap("open menu", "shuffle").game.moves[-2:] == ["!x2", "shuffle"]
    assert tab.game.state.pile_size == 93


def test_dropping_to_plain_scoring_keeps_the_totals_and_can_be_undone():
    tab = table("12 5 stay stay next 3", rules="box", mode="follow")
    assert tab.tap("open menu", "plain_scoring").reloaded().totals == [12, 5]
    assert "bust" in tab.actions()
    assert tab.tap("undo_toast").game.moves[-1] == "3"


def test_dropping_to_plain_scoring_names_a_card_that_was_waiting():
    tab = table("5 freeze", rules="box", mode="follow").tap("open menu", "plain_scoring")
    assert "Still to be played at the table: Freeze." in tab.text


# Coach and review


def test_the_coach_gives_a_move_the_chances_and_a_reason():
    dialog = table("12 5 stay", target=10).tap("coach.ask").text.partition("Coach")[2]
    assert dialog.split()[0] == "Hit"
    assert "Ann" in dialog
    assert "Stay 0%" in dialog


def test_the_coach_would_give_away_a_steal_that_can_only_bust_you():
    assert (
        "Coach Give the Steal to Ben"
        in table("5 5 hit steal", rules="vengeance").tap("coach.ask").text
    )


def test_shuffling_between_rounds_leaves_the_totals_alone():
    assert table("5 6 stay stay", mode="follow").tap("open menu", "shuffle").totals == [5, 6]


def test_a_picture_of_a_position_has_no_buttons():
    game = new_match("12 5")
    picture = html(still(game.players, game.state))
    assert 'data-face="12"' in picture and "<button" not in picture
