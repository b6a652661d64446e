import time
from datetime import UTC, date, datetime, timedelta
from itertools import permutations
from zlib import crc32

import pytest

from lucky7 import Game
from lucky7.practice import daily
from lucky7.practice.daily import Attempt, attempt_after, best_streak, deal, first_of, streak
from lucky7.practice.par import expert_game, par, pinned_par
from lucky7.practice.pars import PARS

DAY = date(2026, 12, 25)


def noon(day):
    return int(datetime(day.year, day.month, day.day, 12).timestamp() * 1000)


def test_the_decks_never_change():
    assert daily.seed_of(DAY) == 700_000_020_261_225
    assert (
        " ".join(deal(DAY, "hshs").moves)
        == "10 hit flip3 @A flip3 @A 8 12 11 6 11 next 12 stay next 12 hit 11 stay"
    )
    assert " ".join(deal(date(2028, 2, 29), "hs").moves) == "5 hit 8 stay"


def test_the_pars_never_change():
    assert [par(DAY + timedelta(days)) for days in range(-2, 3)] == [9, 11, 13, 10, 9]
    assert crc32("".join(PARS[year] for year in range(2026, 2036)).encode()) == 3824569586
    assert [len(PARS[year]) for year in (2026, 2028)] == [365, 366]


def test_par_is_what_the_expert_makes_of_the_deck():
    """If the expert's solo play is changed on purpose, the pinned pars stay and this test goes."""
    for day in (date(2026, 1, 1), DAY, date(2028, 12, 31), date(2035, 12, 31)):
        game = Game(seats=1, seed=daily.seed_of(day))
        game.deal()
        while game.winner is None:
            game.play(game.suggest("expert") if game.turn else "next")
            game.deal()
        assert pinned_par(day) == game.round


def test_a_day_outside_the_pinned_years_still_has_a_par():
    day = date(2019, 5, 1)
    assert pinned_par(day) is None
    assert par(day) == expert_game(day).state.round > 0


@pytest.mark.parametrize(("zone", "day"), [("UTC-14", 26), ("UTC", 25), ("UTC+11", 24)])
def test_the_day_is_the_one_on_the_local_calendar(monkeypatch, zone, day):
    moment = int(datetime(2026, 12, 25, 10, 30, tzinfo=UTC).timestamp() * 1000)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        found = daily.day_at(moment), daily.zone_at(moment)
    time.tzset()
    assert found == (date(2026, 12, day), -60 * int(zone[3:] or 0))


def test_the_choices_alone_bring_a_game_back():
    game = expert_game(DAY)
    again = deal(DAY, daily.choices_in(game))
    daily.run_to_a_choice(again)
    assert again.moves == game.moves


def test_an_attempt_is_on_time_if_begun_on_its_day_and_not_left_past_the_next():
    game = deal(DAY, "h")
    begun = attempt_after(daily.opened(DAY, noon(DAY) - 5), DAY, game, noon(DAY))
    assert begun[:5] == ("h", noon(DAY), noon(DAY), True, 0)
    assert attempt_after(begun, DAY, game, noon(DAY + timedelta(1))).on_time
    assert not attempt_after(begun, DAY, game, noon(DAY + timedelta(2))).on_time
    assert not daily.opened(DAY, noon(DAY + timedelta(1))).on_time


@pytest.mark.parametrize(
    ("one", "other", "counts"),
    [
        (("hh", 1, 2, True), ("hhs", 1, 3, True), ("hhs", 1, 3, True)),
        (("hh", 1, 2, True), ("hshs", 5, 9, True, 7), ("hshs", 5, 9, True, 7)),
        (("hh", 1, 2, True), ("hs", 5, 9, True), ("hh", 1, 2, True)),
        (("hh", 1, 99, False, 8), ("hs", 5, 9, True, 7), ("hs", 5, 9, True, 7)),
        (("hhh", 1, 4, True, 15), ("hhs", 1, 9, True, 7), ("hhh", 1, 4, True, 15)),
        (("hs", 1, 2, True), ("hs", 1, 3, True, 9), ("hs", 1, 3, True, 9)),
        (("hs", 1, 3, True, 9), ("hs", 8, 9, False, 9), ("hs", 1, 3, True, 9)),
    ],
    ids=[
        "played on",
        "only the later one is finished",
        "neither is finished",
        "only the later one is in the streak",
        "two tabs part",
        "finished by the deal",
        "the same again",
    ],
)
def test_the_first_attempt_counts(one, other, counts):
    for pair in permutations((Attempt(*one), Attempt(*other))):
        assert first_of(*pair) == Attempt(*counts)


def test_the_streak_counts_days_finished_on_time():
    done = Attempt("s", 0, 0, True, 10)
    attempts = {DAY - timedelta(ago): done for ago in (1, 2, 4, 5, 6)}
    attempts[DAY - timedelta(3)] = done._replace(on_time=False)
    attempts[DAY] = done._replace(rounds=0)
    assert (streak(attempts, noon(DAY)), best_streak(attempts)) == (2, 3)
    assert streak(attempts, noon(DAY + timedelta(1))) == 0
    assert streak({**attempts, DAY: done}, noon(DAY)) == 3


@pytest.mark.parametrize(
    ("days_and_hours", "length"),
    [
        ([(0, -8), (1, -8), (3, 11), (4, 11)], 4),
        ([(0, -8), (1, -8), (3, 1), (4, 1)], 2),
        ([(0, 11), (1, 11), (3, -8), (4, -8)], 2),
        ([(0, -8), (1, -8), (4, 11)], 1),
    ],
    ids=["west over the line", "east to Europe", "east over the line", "and a day missed"],
)
def test_only_the_day_that_a_flight_skips_is_forgiven(days_and_hours, length):
    attempts = {
        DAY + timedelta(days): Attempt("s", 0, 0, True, 10, 60 * hours)
        for days, hours in days_and_hours
    }
    assert streak(attempts, noon(DAY + timedelta(4))) == length


def test_the_streak_stands_on_landing_whichever_way_the_line_was_crossed():
    def played(hours):
        done = Attempt("s", 0, 0, True, 10, daily.zone_at(noon(DAY)) + 60 * hours)
        return {DAY - timedelta(1): done, DAY: done}

    assert streak(played(-19), noon(DAY + timedelta(2))) == 2
    assert streak(played(19), noon(DAY - timedelta(1))) == 2
    assert streak(played(0), noon(DAY + timedelta(2))) == 0
