from random import Random

import pytest

from lucky7.simulate import simulate
from lucky7.strategy.model import standing_chances
from lucky7.strategy.options import CHOICES, rank
from lucky7.strategy.review import Mistake, Review, SeatReview
from lucky7.strategy.trend import trend
from tests.helpers import awaited, position, random_move
from tests.strategy.asking import advise


def review(rules, seats, target, moves, graded=None, real=False):
    moves = moves.split() if isinstance(moves, str) else moves
    opening = position(rules, seats, target=target, real=real)
    return Review(opening, moves, graded or [True] * len(moves))


def graded(*args, **kwargs):
    return awaited(review(*args, **kwargs).grade())


def plotted(*args, **kwargs):
    return awaited(review(*args, **kwargs).plot())


@pytest.mark.parametrize(("rules", "seats"), [("lucky7", 3), ("brutal", 3), ("box", 1)])
def test_a_seats_cost_is_what_its_choices_fell_short_of_the_best(rules, seats):
    game = next(simulate(rules, ["casual"] * seats, 1, seed=3, target=100))
    state, shortfalls = position(rules, seats, target=100), [{} for _ in range(seats)]
    for at, move in enumerate(game.moves):
        if state.due.wants not in ("card", "next") and len(state.legal()) > 1:
            worth = dict(rank(state, also=move))
            best = min(worth.values()) if seats == 1 else max(worth.values())
            shortfalls[state.due.seat][at] = abs(best - worth[move])
        state.play(move)
    for found, each in zip(graded(rules, seats, 100, game.moves), shortfalls, strict=True):
        assert found.decisions == len(each)
        assert found.cost == pytest.approx(sum(each.values()), abs=1e-4) and found.cost > 0
        costliest = sorted(each, key=each.get, reverse=True)[: len(found.mistakes)]
        assert [mistake.position for mistake in found.mistakes] == costliest != []


@pytest.mark.parametrize("seats", [1, 3])
def test_the_chart_runs_from_the_first_card_to_the_result(seats):
    game = next(simulate("box", ["casual"] * seats, 1, seed=3, target=60))
    first, *_, last = plotted("box", seats, 60, game.moves)
    assert (first.position, last.position, last.round) == (0, len(game.moves), game.state.round)
    won = [seat == game.state.winner for seat in range(seats)]
    assert last.values == ([game.state.round] if seats == 1 else won)


def test_staying_to_certain_defeat_is_the_mistake():
    ann, ben = graded("box", 2, 10, "12 9 stay stay")
    (mistake,) = ben.mistakes
    assert (mistake.position, mistake.move, mistake.better) == (3, "stay", "hit")
    assert ben.cost == pytest.approx(mistake.better_value)
    assert (ben.gravity(mistake), ben.verdict) == ("blunder", "one choice")
    assert ann.decisions == ben.decisions == 1


def test_only_a_persons_real_choices_are_graded():
    seats = graded("vengeance", 2, 200, "0 5 hit 3 stay", [False, False, True, False, False])
    assert [seat.verdict for seat in seats] == ["no choices"] * 2


def test_following_the_coach_costs_nothing():
    rng, state, moves = Random(4), position("vengeance", 3), []
    for _ in range(60):
        choosing = state.due.wants not in ("card", "next")
        moves.append(advise(state).best if choosing else random_move(state, rng))
        state.play(moves[-1])
    for seat in graded("vengeance", 3, 200, moves):
        assert seat.decisions and not seat.mistakes and not seat.cost


def test_a_close_call_is_not_a_mistake():
    moves = "12 5 hit 11 stay"
    advice = advise(position("box", 2, moves))
    ann, _ = graded("box", 2, 200, f"{moves} {advice.options[1].move}")
    assert advice.close and ann.cost > 0 and not ann.mistakes


def test_real_cards_may_depart_from_the_pile():
    seats = graded("box", 2, 200, "1 !1 shuffle hit 5 stay", real=True)
    assert [seat.decisions for seat in seats] == [1, 1]


def test_a_game_with_no_moves_has_one_point():
    assert plotted("box", 2, 200, "") == [(0, 1, pytest.approx([0.5, 0.5]))]


@pytest.mark.parametrize(
    ("start", "end", "costs", "verdict"),
    [
        (0.33, 0, [0.04], "unlucky"),
        (0.5, 0, [], "unlucky"),
        (0.5, 0, [0.1, 0.03], "mostly luck"),
        (0.33, 0, [0.2, 0.03], "one choice"),
        (0.25, 0, [0.05, 0.05, 0.04], "added up"),
        (0.5, 1, [], "flawless"),
        (0.5, 1, [0.01, 0.01], "sound"),
        (0.5, 1, [0.1], "won anyway"),
    ],
)
def test_the_verdict_names_what_decided_the_game(start, end, costs, verdict):
    seat = SeatReview(False, start)
    seat.decisions, seat.cost, seat.end = 21, sum(costs), end
    seat.mistakes = [Mistake(0, 1, "hit", "stay", 0.5 - cost, 0.5) for cost in costs]
    assert seat.verdict == verdict


def test_the_chart_shows_a_chooser_the_figure_of_the_coach():
    game = next(simulate("vengeance", ["steady"] * 3, 1, seed=4, target=70))
    compared = 0
    for point in plotted("vengeance", 3, 70, game.moves):
        state = position("vengeance", 3, " ".join(game.moves[: point.position]), target=70)
        assert sum(point.values) == pytest.approx(1)
        if state.due.wants in CHOICES:
            assert point.values[state.due.seat] == advise(state).options[0].value
            compared += 1
        elif state.round_over and state.winner is None:
            assert point.values == standing_chances(state.rules, state.totals, state.terms)
    assert compared > 10


@pytest.mark.parametrize(
    ("shares", "direction"),
    [
        ([0.5, 0.6, 0.9, 1.0], "too soon"),
        ([0.7, 0.72, 0.68, 0.9, 0.88, 0.91], "better"),
        ([0.9, 0.88, 0.91, 0.7, 0.72, 0.68], "worse"),
        ([0.6, 0.95, 0.7, 0.9, 0.65, 0.95], "level"),
        ([0.9, 0.9, 0.9, 0.91, 0.91, 0.91], "level"),
    ],
)
def test_a_trend_must_stand_out_from_the_scatter(shares, direction):
    assert trend(shares).direction == direction


def test_good_luck_alone_is_named_and_five_sound_choices_in_eight_are_not_praised():
    solo = SeatReview(True, 10.3)
    solo.decisions, solo.cost, solo.end = 25, 0.5, 7
    solo.mistakes = [Mistake(0, 1, "hit", "stay", 8.5, 8)]
    assert solo.verdict == "lucky"
    seat = SeatReview(False, 0.5)
    seat.decisions, seat.mistakes = 8, [Mistake(0, 1, "hit", "stay", 0.49, 0.5)] * 3
    assert not seat.well_played


def test_after_a_choice_at_a_full_table_the_chart_has_the_coach_s_figure():
    opening = position("vengeance", 4, totals=[160, 174, 194, 194])
    points = awaited(Review(opening, ["7", "-2", "@C"], [True] * 3).plot())
    assert points[-1].values[1] == dict(rank(opening.after("7", "-2")))["@C"]
