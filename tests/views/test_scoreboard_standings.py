"""Who is winning: the standings, the voice, the big screen, and the table's own rules."""

from tests.views.fake import Tab
from tests.views.test_scoreboard import board, keys

TERMS = "open menu", "open_terms"


def test_a_round_ends_in_standings_that_have_the_screen_to_themselves():
    tab = keys(board("=184 =190 =15"), "bust")
    assert "Round 3 Ben deals" in tab.text
    assert "Ann takes the lead 1 more wins it" in tab.text
    assert "+15 184 → Total 199" in tab.text and "takes the lead" in tab.reloaded().text
    assert not tab.find(data_card=True) and "Score round 3" in tab.text
    assert "takes the lead" not in keys(tab, "5").text
    assert (tab.game.sheet.at_player, tab.game.sheet.hand.cards) == ("Ann", ("5",))
    assert "takes the lead" not in keys(tab, "5").text


def test_whoever_left_is_not_in_the_standings():
    tab = keys(board("=90 =2 =3 <Ann =1", seats=3), "bust")
    assert tab.totals == [3, 3] and "Level at the top" in tab.text


def test_a_screen_reader_hears_a_working_only_where_there_is_one():
    tab = keys(board(""), "5")
    assert tab.device.spoken[-1] == "Ann: 5."
    assert keys(tab, "3").device.spoken[-1] == "Ann: 5 + 3 = 8."


def test_the_standings_are_read_aloud_only_by_choice():
    tab = keys(board("=30"), "bust")
    news = "Ann takes the lead. 170 more wins it. Ann, 30. Ben, 0."
    assert news in tab.device.spoken and tab.device.read_aloud == ()
    tab.tap("open menu").fill("aloud", "on").tap("close")
    keys(tab, "bust").fill("typed", "200").tap("next", "count_it", "undo")
    assert tab.device.read_aloud == (news, "Ben wins. Ben, 200. Ann, 30.", "")


def test_with_no_voice_on_the_device_it_says_so_and_stays_off():
    tab = board().tap("open menu")
    tab.device.voices = ()
    assert "no voice of its own" in tab.fill("aloud", "on").text
    assert not tab.app.settings.aloud


def test_the_big_screen_takes_entries_unless_its_keypad_is_put_away():
    tab = keys(board().tap("open menu", "big_screen"), "9 next bust")
    assert tab.totals == [9, 0] and tab.app.route.endswith("/big")
    assert "next" not in tab.tap("score_round", "hide_keypad").reloaded().actions()


def test_a_big_screen_in_another_window_follows_a_rematch_and_nothing_else():
    phone = board("=200")
    earlier = phone.game.rematch(phone.game.header.started - 1)
    phone.app.store.save(earlier)
    television = Tab(f"{phone.app.route}/big", beside=phone)
    for step in "bust", "rematch":
        phone.tap(step)
        for _ in range(2):
            television.app.storage_changed()
            assert television.wait(10).app.route == f"{phone.app.route}/big"
    assert television.totals == [0, 0]


def test_the_target_changes_in_mid_game():
    tab = board("=120 =90").tap(*TERMS, "step_target -1")
    assert "Ann needs 30 more." in tab.text
    assert "already reached" in tab.tap("step_target -1").text
    assert "from 1 to 9,999" in tab.fill("target", "ten").tap("agree").text
    assert "The target is now 1000." in tab.fill("target", "1,000").tap("agree").text
    assert "880 more wins it" in tab.reloaded().text
    assert "Target 200 → 1000" in tab.tap("open sheet").text


def test_a_table_plays_on_after_a_win():
    tab = keys(board("=210"), "bust").tap("open_play_on", "agree")
    assert (tab.game.over, tab.game.header.target) == (False, 250)
    assert "Played on after a win" in tab.tap("open sheet").text
    assert f"go game/{tab.game.header.id}" in tab.tap("close", "go").reloaded().actions()


def test_one_more_round_can_turn_a_win_and_an_early_end_can_be_taken_back():
    tab = keys(board("=210"), "bust").tap("open_play_on", "one_more_round", "bust")
    assert "Ben wins" in tab.fill("typed", "211").tap("next", "count_it").text
    assert not board("=5 =6").tap("open menu", "end_now", "open_play_on").game.over


def test_a_tie_is_shared_on_the_spot_or_by_a_rule_of_the_table():
    assert "share_win" not in board("=150 =150").actions()
    assert "A shared win: Ann and Ben" in board("=210 =210").tap("share_win").text
    tab = board("=210").tap(*TERMS).fill("shared", "on").tap("agree")
    assert "A shared win: Ann and Ben" in tab.fill("typed", "210").tap("next", "count_it").text
