import pytest

from tests.views.tables import SIX, moment, moves_offered, shown, table

SWAP = "10 9 hit 11 hit 3 hit swap"


def run_out(tab):
    made = len(tab.game.moves)
    while len(tab.game.moves) == made:
        tab.wait(100)
    return tab.game.moves[made:]


@pytest.mark.parametrize(
    ("rules", "moves", "played"),
    [
        ("lucky7", "12 5", "stay"),
        ("lucky7", "freeze @B", "hit"),
        ("lucky7", "12 5 hit freeze", "@B"),
        ("vengeance", "10 10 hit 11 stay hit swap @A", "~"),
        ("vengeance", "12 5 hit discard @A", "B:5"),
        ("brutal", f"{SIX} hit 8", "@"),
    ],
)
def test_the_clock_chooses_when_it_runs_out_as_a_moment_and_in_the_log(rules, moves, played):
    tab, made = table(moves, rules=rules, clock=30), len(moves.split())
    assert len(tab.wait(29_000).game.moves) == made
    assert played in tab.wait(900).game.moves[made]
    assert (moment(tab), tab.device.cues[-1]) == ("timeout", "timeout")
    assert "Time is up for Ann." in tab.reloaded().tap("open menu", "open log").text


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("12 5", "The table stays for Ann, on +12."),
        ("freeze @B", "Ann cannot stay, so the table flips a card."),
        ("12 5 hit freeze", "The table chose. Ann gives the Freeze to Ben."),
    ],
)
def test_running_out_says_what_the_table_did(moves, said):
    tab = table(moves, clock=30)
    run_out(tab)
    assert said in tab.text and said in tab.device.spoken


@pytest.mark.parametrize(("bots", "stays"), [([], 2), (["stay25"] * 2, 1)])
def test_a_table_that_nobody_touches_for_a_go_round_pauses(bots, stays):
    tab = table("12 5 3", seats=3, bots=bots, clock=30).wait(3_600_000)
    assert tab.game.moves[3:] == ["stay"] * stays
    assert "Nobody has touched the table" in tab.text
    assert len(tab.tap("close").wait(31_000).game.moves) > 3 + stays


def test_a_touch_shows_that_someone_is_there():
    tab = table("12 5", clock=30).wait(40_000).tap("tap_through").wait(60_000)
    assert (tab.game.moves[2:], tab.device.page.dialog) == (["stay", "stay"], "")


def test_a_hit_just_after_the_clock_ran_out_plays_nobodys_turn():
    tab = table("12 5", clock=30)
    run_out(tab)
    tab.wait(500).app.tap("move hit")
    tab.press("tap_through")
    assert (tab.game.moves[2:], moment(tab)) == (["stay"], "timeout")
    assert moves_offered(shown(tab)) == ["hit", "stay"]
    assert tab.app.screen.table.clock.shown == 30


@pytest.mark.parametrize(
    ("picks", "swapped"),
    [(["A:11", "B:3"], "A:11~B:3"), (["B:3"], "A:10~B:3")],
)
def test_running_out_in_a_swap_keeps_the_picks_and_starts_no_second_clock(picks, swapped):
    tab = table(SWAP, rules="vengeance", clock=30).tap(*(f"pick {spot}" for spot in picks))
    kept, swap = run_out(tab)
    assert (kept, swap) == ("@A", swapped)
    assert tab.tap("undo").game.moves == SWAP.split()


def test_running_out_with_nothing_picked_finishes_the_choice_too():
    assert run_out(table("3 12 hit steal", rules="vengeance", clock=30)) == ["@A", "B:12"]


def test_picking_a_card_does_not_hold_the_clock_back():
    tab = table(SWAP, rules="vengeance", clock=30).wait(20_000).tap("pick B:9").wait(8000)
    assert tab.game.moves[-1] == "swap"
    assert "~" in tab.wait(2000).game.moves[-1]


def test_the_clock_pauses_under_a_dialog_and_while_hidden():
    tab = table("12 5", clock=30).wait(10_000).tap("open paused").wait(60_000).tap("close")
    tab.app.set_hidden(True)
    tab.wait(60_000).app.set_hidden(False)
    assert len(tab.wait(18_000).game.moves) == 2
    assert len(tab.wait(2000).game.moves) == 3


def test_neither_a_reload_nor_leaving_refills_the_clock():
    tab = table("12 5", clock=30).wait(20_000).reloaded()
    assert tab.app.screen.table.clock.shown == 10
    route = tab.app.route
    assert tab.wait(4000).visit("").wait(60_000).visit(route).app.screen.table.clock.shown == 6
    assert tab.tap("move stay").reloaded().app.screen.table.clock.shown == 30


def test_handing_another_seat_to_a_bot_does_not_refill_the_clock():
    tab = table("12 5", clock=30).wait(20_000).tap("open menu", "hand_over 1", "close", then_wait=0)
    assert tab.app.screen.table.clock.shown == tab.reloaded().app.screen.table.clock.shown == 10


def test_a_pause_stops_a_second_window_until_either_resumes():
    first = table("12 5", clock=30)
    second = first.reloaded()
    first.tap("open paused")
    second.app.storage_changed()
    assert (len(second.wait(60_000).game.moves), moves_offered(second)) == (2, [])
    first.tap("close")
    second.app.storage_changed()
    assert moves_offered(second.wait()) == ["hit", "stay"]
    first.tap("open paused")
    second.app.storage_changed()
    assert len(second.tap("resume").wait(31_000).game.moves) == 3
