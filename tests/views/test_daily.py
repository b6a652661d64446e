import re
from datetime import timedelta

import pytest

from lucky7.practice.daily import choices_in, day_at
from lucky7.practice.par import expert_game, par
from tests.helpers import STARTED
from tests.night import backed_up, games_on, restored
from tests.views.fake import Tab
from web.store.practice import DAILY

TODAY, DAY = day_at(STARTED), 24 * 3600_000


def choose(tab, choices):
    for letter in choices:
        while "move hit" not in tab.wait(9000).actions():
            tab.tap("move next") if "move next" in tab.actions() else tab.wait()
        tab.tap({"h": "move hit", "s": "move stay"}[letter])
    return tab.wait(9000)


def finish(tab, day=TODAY):
    """As the expert would, from wherever the attempt stands."""
    return choose(tab, choices_in(expert_game(day)).removeprefix(choices_in(tab.game)))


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


def test_the_shared_text_gives_no_card_or_score_away(played):
    tab = Tab("daily", beside=played).tap("share")
    title, score, signs, link = tab.device.copied[0].splitlines()
    assert title.startswith("Lucky Seven daily deck") and score == f"{par(TODAY)} rounds · On par"
    assert re.fullmatch("[●×★ ]+", signs) and len(signs.split()) == par(TODAY)
    assert link == f"https://example.org/lucky7/#/daily/{TODAY}"
    assert "move hit" in Tab(link.partition("#/")[2]).actions()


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
        restored(tab, copy)
        assert "On par" in tab.visit("daily").text and "Streak 1" in tab.text


def test_a_past_day_is_played_from_the_calendar_outside_the_streak():
    past = TODAY.replace(day=1) - timedelta(1)
    tab = Tab("daily").tap("open calendar")
    assert "turn 1" not in tab.actions() and f"go daily/{TODAY + timedelta(1)}" not in tab.actions()
    assert "outside the streak" in tab.tap("turn -1", f"go daily/{past}").text
    assert "Streak 0 Best streak 0 Decks played 1" in finish(tab, past).text


def test_a_game_that_runs_past_midnight_is_resumed_and_counts():
    tab = Tab()
    while day_at(tab.device.now() + 120_000) == TODAY:
        tab.wait(60_000)
    choose(tab.visit("daily"), choices_in(expert_game(TODAY))[:2]).wait(180_000)
    finish(tab.visit("daily"))
    assert "Streak 1" in tab.text and "Play today’s deck" in tab.text
    assert "Streak 2" in finish(tab.tap("go daily"), TODAY + timedelta(1)).text
    assert "running" not in tab.wait(2 * DAY).visit("").text


@pytest.mark.parametrize(
    ("day", "why"),
    [(TODAY + timedelta(1), "opens on"), ("2026-02-30", "no deck"), ("0001-01-01", "no deck")],
)
def test_a_day_that_has_no_deck_yet_leads_to_today(day, why):
    tab = Tab(f"daily/{day}")
    assert why in tab.text and tab.app.screen.day == TODAY
