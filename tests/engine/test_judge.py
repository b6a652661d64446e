from random import Random

import pytest

from lucky7.engine.judge import Terms, leaders
from lucky7.errors import IllegalMove, MalformedMove
from tests.helpers import position


@pytest.mark.parametrize(
    ("totals", "seat", "need"),
    [
        ([150, 199, 0], 0, (50, None)),
        ([150, 200, 0], 0, (51, 1)),
        ([211, 100, 163], 2, (49, 0)),
        ([220, 220, 191, 10], 2, (30, 0)),
        ([205, 210, 230], 2, (-19, 1)),
        ([120], 0, (80, None)),
    ],
)
def test_a_need_is_the_target_or_passing_whoever_has_reached_it(totals, seat, need):
    assert Terms(200).need(totals, seat) == need


def test_exactly_the_need_wins_and_one_less_does_not():
    rng = Random(1)
    for _ in range(3000):
        terms = Terms(rng.randint(15, 25), shared=rng.random() < 0.5)
        totals = [rng.randint(-3, 27) for _ in range(rng.randint(1, 6))]
        seat = rng.randrange(len(totals))
        totals[seat] += terms.need(totals, seat).points
        assert seat in terms.winners(totals)
        totals[seat] -= 1
        assert seat not in terms.winners(totals)


def test_a_tie_at_the_top_is_played_off_or_shared():
    totals = [210, 190, 210]
    assert leaders(totals) == Terms().tied(totals) == Terms(shared=True).winners(totals) == (0, 2)
    assert Terms().winners(totals) == Terms(shared=True).tied(totals) == ()
    assert Terms(211).tied(totals) == Terms(211, True).winners(totals) == ()


def test_new_terms_judge_the_round_under_way_and_no_earlier_one():
    assert position("box", 2, "12 5 terms:10 stay stay").winners == (0,)
    later = position("box", 2, "12 5 stay stay terms:10")
    assert (later.winners, later.legal()) == ((), ["next"])
    assert later.after("next", "11", "1", "stay", "stay").winners == (1,)


def test_new_terms_after_a_win_play_on():
    state = position("box", 2, "12 5 stay stay terms:10", target=10)
    assert (state.winner, state.legal()) == (None, ["next"])


def test_a_tied_round_can_become_a_shared_win():
    tied = position("box", 2, "12 12 stay stay", target=10)
    assert tied.after("share-win").winners == (0, 1)
    assert position("box", 2, "terms:10:shared 12 12 stay stay").winners == (0, 1)
    with pytest.raises(IllegalMove):
        position("box", 2, "12 12 stay stay share-win")


@pytest.mark.parametrize("move", ["terms:0", "terms:10000", "terms:", "terms:50:x", "terms:٥"])
def test_terms_that_no_game_can_have_are_no_move(move):
    with pytest.raises(MalformedMove):
        position("box", 2, move)
