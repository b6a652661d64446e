from datetime import datetime, time, timedelta

import pytest

from lucky7.practice.daily import choices_in
from lucky7.practice.par import expert_game, par
from tests.night import backed_up, games_on, restored
from tests.views.daily import TODAY, choose, finish
from tests.views.fake import Tab
from web.store.practice import DAILY

DAY = 24 * 3600_000


def counted(tab, day=TODAY):
    return tab.app.store.get(DAILY)[day]


@pytest.fixture(scope="module")
def played():
    return finish(Tab().tap("go daily"))


def test_the_result_shows_par_and_the_streak_and_goes_to_history(played):
    assert f"{par(TODAY)} rounds On par" in played.text and "Streak 1" in played.text
    assert len(games_on(played)) == 1
    home = Tab(beside=played)
    assert "On par" in home.text and "1 day running" in home.text
    assert not home.app.store.under_way()


def test_a_reload_in_the_middle_of_a_flip_keeps_the_card():
    tab = Tab("daily").tap("move hit", then_wait=0)
    assert tab.reloaded().game.moves == tab.game.moves
    assert "undo" not in tab.wait(9000).actions()


def test_an_undo_from_anywhere_gives_no_second_choice():
    tab = Tab("daily").tap("move stay")
    tab.game.undo()
    tab.app.run(tab.app.screen.table.changed)
    assert counted(tab.wait()).choices == choices_in(tab.game) == "s"


def test_a_stale_tab_cannot_make_the_other_choice():
    first = Tab("daily")
    second = Tab("daily", beside=first)
    first.tap("move hit")
    second.tap("move stay")
    assert counted(second).choices == choices_in(second.game) == "h"
    assert "another tab" in second.text


def test_neither_deleting_the_game_nor_playing_again_gives_another_attempt():
    tab = finish(Tab("daily"))
    attempt, first = counted(tab), tab.game
    tab.result_of(tab.app.store.delete(first.header.id))
    again = tab.tap("again").wait(5000).tap("move stay").game
    assert again.moves[0] == first.moves[0] and not again.result.counts
    assert "move hit" not in tab.visit("daily").actions() and counted(tab) == attempt
    assert tab.tap("review").app.route == f"review/{first.header.id}"


def test_of_two_devices_the_finished_attempt_stands_on_both():
    early, late = choose(Tab("daily"), "ss"), finish(Tab("daily").wait(3600_000))
    copies = backed_up(early.visit("history")), backed_up(late.visit("history"))
    for tab, copy in zip((late, early), copies, strict=True):
        if "backup.mine" in restored(tab, copy).actions():
            tab.tap("backup.mine")
        assert "On par" in tab.visit("daily").text and "Streak 1" in tab.text


def test_a_past_day_is_played_from_the_calendar_outside_the_streak():
    past = TODAY.replace(day=1) - timedelta(1)
    tab = Tab("daily").tap("open calendar")
    assert "turn 1" not in tab.actions() and f"go daily/{TODAY + timedelta(1)}" not in tab.actions()
    assert "outside the streak" in tab.tap("turn -1", f"go daily/{past}").text
    assert "Streak 0 Best streak 0 Decks played 1" in finish(tab, past).text


def before_midnight(seconds):
    tab = Tab()
    midnight = datetime.combine(TODAY + timedelta(1), time()).timestamp()
    return tab.wait(1000 * (midnight - seconds) - tab.device.now())


@pytest.mark.parametrize("reloads", [False, True])
def test_a_deck_opened_just_before_midnight_counts_for_that_day(reloads):
    tab = before_midnight(10).visit("daily").wait(20_000)
    finish(tab.visit("daily") if reloads else tab)
    assert counted(tab).on_time and "Streak 1" in tab.text


def test_home_left_open_over_midnight_describes_the_deck_that_it_will_open():
    tab = choose(before_midnight(60).visit("daily"), "s").visit("")
    assert "Under way" in tab.text
    assert "Yesterday’s is under way" in tab.wait(60_000).text
    assert f"Par is {par(TODAY + timedelta(1))}" in tab.wait(15 * 60_000).text
    assert tab.tap("go daily").app.screen.day == TODAY + timedelta(1)


def test_yesterdays_deck_opened_just_after_midnight_is_outside_the_streak():
    assert "Streak 0" in finish(before_midnight(-10).visit(f"daily/{TODAY}")).text


def test_the_spread_counts_each_finished_deck(played):
    tab = Tab("daily", beside=played)
    assert f"{par(TODAY) - 1} 0 {par(TODAY)} 1 {par(TODAY) + 1} 0" in tab.text


def test_a_game_that_runs_past_midnight_is_resumed_and_counts():
    tab = before_midnight(60)
    choose(tab.visit("daily"), choices_in(expert_game(TODAY))[:2]).wait(180_000)
    assert "Yesterday’s is under way" in tab.visit("").text
    finish(tab.visit("daily"))
    assert "Streak 1" in tab.text and "Play today’s deck" in tab.text
    assert (
        "Streak 2" in finish(tab.tap(f"go daily/{TODAY + timedelta(1)}"), TODAY + timedelta(1)).text
    )
    assert "running" not in tab.wait(2 * DAY).visit("").text


@pytest.mark.parametrize(
    ("day", "why"),
    [(TODAY + timedelta(3), "opens on"), ("2026-02-30", "no deck"), ("0001-01-01", "no deck")],
)
def test_a_day_that_has_no_deck_yet_leads_to_today(day, why):
    tab = Tab(f"daily/{day}")
    assert why in tab.text and tab.app.screen.day == TODAY
