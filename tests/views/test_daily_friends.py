"""The daily deck as a contest: what is shared, and what a friend's link brings."""

import pytest

from lucky7.formats.daily import read_run, write_run
from lucky7.practice.daily import DAY
from lucky7.practice.par import expert_game, par
from lucky7.practice.runs import Run, RunRound
from tests.views.daily import TODAY, choose, finish
from tests.views.fake import Tab
from web.screens.daily.rounds import squares
from web.store.practice import DAILY

PAR = par(TODAY)


def run_of(name, rounds):
    """It reaches 200 in the last of so many rounds, after busts."""
    return Run(name, (*[RunRound(0, "b")] * (rounds - 4), *[RunRound(50, ".")] * 4))


def link(run, day=TODAY):
    return f"daily/{day}/{write_run(day, run)}"


@pytest.fixture(scope="module")
def played():
    return finish(Tab("daily"))


def test_the_shared_text_has_both_results_a_picture_and_the_run(played):
    tab = Tab("daily", beside=played).wait(9000).fill("signature", " Ann  <b> ").tap("share")
    title, score, choices, *picture, address = tab.device.copied[0].splitlines()
    made = len(tab.app.store.get(DAILY)[TODAY].choices)
    assert title.startswith("Lucky Seven daily deck") and score == f"{PAR} rounds · On par"
    assert choices == f"{made} of {made} choices sound · As lucky as par"
    assert len("".join(picture)) == PAR and set("".join(picture)) <= set("🟩🟨🟥⬜")
    assert "Copied" in tab.text and tab.find(data_link=address)
    day, run = address.removeprefix("https://example.org/lucky7/#/daily/").split("/")
    assert day == str(TODAY) and read_run(TODAY, run) == Run.of(expert_game(TODAY), "Ann <b>")
    assert "You and" not in tab.visit(f"daily/{day}/{run}").text  # one's own link is no friend's


def test_a_share_that_is_tapped_before_the_grading_waits_for_it(played):
    tab = Tab("daily", beside=played)
    tab.app.visit("daily")
    tab.app.tap("share")
    assert not tab.device.copied
    assert "choices sound" in tab.wait(9000).device.copied[0]


def test_choices_and_luck_add_up_to_the_rounds_against_par():
    tab = Tab("daily")
    while not tab.game.over:
        choose(tab, "s")
    outcome = tab.wait(9000).app.screen.outcome
    assert outcome.choices.sound < outcome.choices.made / 2 and outcome.choices.cost > 5
    assert outcome.choices.cost + outcome.luck == pytest.approx(
        tab.game.state.round - PAR, abs=0.05
    )
    assert f"They cost you {outcome.choices.cost:.1f} rounds" in tab.text


def test_a_round_that_scored_nothing_has_a_square_of_its_own():
    assert (
        squares([RunRound(9, "."), RunRound(0, "."), RunRound(0, "b"), RunRound(50, "7")])
        == "🟩⬜🟥🟨"
    )


def test_a_friends_link_is_raced_round_by_round_and_then_laid_beside_ones_own():
    rounds = (RunRound(151, "."), *[RunRound(0, "b")] * PAR, RunRound(67, "."))
    tab = Tab(link(Run("Ben", rounds)))
    assert f"Ben reached 200 in {PAR + 2} rounds" in tab.text and "151" not in tab.text
    assert tab.app.store.get(DAILY) == {} and "Under way" not in Tab(beside=tab).text
    assert tab.device.page.body.count('class="peg') == 2
    choose(tab, "s")
    assert "151" in tab.text and "67" not in tab.text
    assert "151" in Tab("daily", beside=tab).text

    tab = finish(Tab(link(Run("Ben", rounds))))
    assert "You beat Ben by 2 rounds" in tab.text and "218" in tab.text


def test_friends_results_collect_into_a_table_each_once(played):
    tab = finish(Tab("daily"))
    for run in run_of("", 5), run_of("Cy", PAR + 1), run_of("Dee", 5), run_of("Cy", PAR + 1):
        tab.visit(link(run))
    assert "You beat Cy by 1 round " in tab.text
    tab = Tab("daily", beside=tab)
    table = f"1 Dee 5 rounds {PAR - 5} under par 2 You {PAR} rounds On par 3 Cy {PAR + 1} rounds"
    assert table in tab.text and f"Dee beat you by {PAR - 5}" in tab.text
    assert "You beat Cy" in tab.tap("compare 1").text


def test_a_link_from_where_it_is_tomorrow_opens_those_cards_and_counts():
    tomorrow = TODAY + DAY
    tab = finish(Tab(link(run_of("Aroha", 9), tomorrow)), tomorrow)
    assert tab.game.moves == expert_game(tomorrow).moves and "Streak 1" in tab.text
    assert "Streak 2" in finish(tab.tap(f"go daily/{TODAY}")).text


def test_a_damaged_link_says_so_and_still_opens_its_deck():
    tab = Tab(link(run_of("Ben", 9))[:-3])
    assert "cut short" in tab.text and "Ben" not in tab.text and "move hit" in tab.actions()


def test_a_link_that_was_shared_before_a_name_was_given_is_still_one_s_own():
    tab = finish(Tab("daily")).tap("share").fill("signature", "Ann")
    route = tab.device.copied[0].partition("#/")[2]
    assert "A friend" not in tab.visit(route).text
