"""One person's figures, and what a game changes."""

import pytest

from lucky7.engine.decks import RULES
from lucky7.people.players import YOU
from lucky7.records.counting import busts_known
from lucky7.records.news import news_of
from lucky7.records.profile import Profile, solo_bests, titles
from tests.helpers import awaited
from tests.league import ANN, BEN, CY, book, on, record


def profile(who, games):
    return awaited(Profile.of(who, book(games).leagues["all"]))


def test_rounds_that_someone_sat_out_are_not_theirs():
    first = record([ANN, BEN], [[10, 0], [55, 20]], [".b", "7."])
    second = record([BEN, ANN], [[30, 0], [25, None], [4, 7]], [".b", "..", ".."])
    ann = profile("Ann", [first, second] * 5)
    assert (ann.own.average, ann.own.bust_rate, ann.own.flip7s) == (18, 0.25, 5)
    assert (ann.table.average, ann.table.bust_rate) == (15.8, 0.2)


@pytest.mark.parametrize(
    ("rounds", "marks", "known"),
    [
        ([[0, 9], [0, 9], [20, 9]], ["b.", "b.", ".."], [3, 3]),
        ([[0, 9], [0, 9], [20, 9]], ["..", "..", ".."], [0, 0]),  # this table types its busts
        ([[0, 0], [0, 0], [20, 9]], ["b.", "b.", ".."], [3, 0]),
        ([[0, 9], [0, 9], [20, None]], ["b.", "..", ".."], [2, 2]),
    ],
)
def test_a_typed_zero_tells_nothing_of_busts(rounds, marks, known):
    assert busts_known(record([ANN, BEN], rounds, marks)) == known


def test_nothing_is_said_of_a_few_games():
    ann = profile("Ann", [record([ANN, BEN], [[0, 9], [0, 9], [5, 40]], ["b.", "b.", ".."])] * 3)
    assert (ann.own.bust_rate, ann.own.average, ann.style, ann.nemesis) == (None,) * 4


def test_a_style_and_a_nemesis_take_more_than_chance():
    wild = record([ANN, BEN], [[0, 9], [0, 9], [5, 40]], ["b.", "b.", ".."])
    even = record([ANN, BEN], [[0, 9], [60, 0], [5, 40]], ["b.", ".b", ".."])
    ann = profile("Ann", [wild] * 8)
    assert (ann.style, ann.nemesis.who, profile("Ben", [wild] * 8).style) == (
        "bold",
        "Ben",
        "careful",
    )
    ann = profile("Ann", [even] * 8 + [wild])
    assert (ann.style, ann.nemesis, ann.streaks) == ("usual", None, (0, 8))


def test_totals_and_take_backs_set_no_best_round():
    games = [
        record([ANN, BEN], [[90, 1]], counts=False),
        record([ANN, BEN], [[120, 1]], header={"totals_only": True}),
        record([ANN, BEN], [[212, 150]]),  # as totals were entered before there was a way to
        record([ANN, BEN], [[50, 1]]),
    ]
    ann = profile("Ann", games)
    assert (ann.wins, [best.points for best in ann.best_rounds], ann.own.played) == (4, [50], 2)


def test_a_title_is_a_season_that_is_over():
    games = [record([ANN, BEN], [[50, 1]], at=at) for at in (on(2, 1), on(9, 1))]
    assert [span.first.month for _league, span in awaited(titles("Ann", book(games)))] == [1]
    assert awaited(titles("Ben", book(games))) == []


def test_a_solo_best_is_the_fewest_rounds_then_the_highest_total_of_a_fair_game():
    best = record([YOU], [[30], [40]])
    other_rules = record([YOU], [[9]] * 6, header={"rules": RULES["vengeance"]})
    games = [
        record([YOU], [[20], [20], [60]]),
        record([YOU], [[30], [25]]),
        best,
        record([YOU], [[70]], counts=False),
        record([YOU], [[70]], header={"counted": False}),
        record([YOU], [[30]], winner=None, early=True),
        other_rules,
    ]
    assert solo_bests(book(games)) == [best, other_rules]


def news(games, n=-1):
    return news_of(book(games).leagues["all"], games[n].header.id)


def test_a_game_s_news_stays_as_it_was_on_the_night():
    games = [record([ANN, BEN, CY], [scores]) for scores in ([60, 50, 5], [50, 5, 60], [5, 60, 50])]
    assert [(place, line.who) for place, line in news(games, 1).risers] == [(2, "Cy")]


def test_records_fall_once_a_league_has_some_games():
    usual = [
        record([ANN, BEN], [scores]) for scores in [[40, 55], [40, 55], *[[55, 40], [40, 55]] * 2]
    ]
    usual += [record([ANN, BEN], [[55, 40]]) for _ in range(2)]
    great = record([ANN, BEN], [[70, 10]])
    assert news([*usual[:2], great]).broken == news(usual).broken == []
    assert news([*usual, great]).broken == [
        ("round", ANN, 70, 55),
        ("margin", ANN, 60, 15),
        ("streak", ANN, 3, 2),
    ]
