"""The round that can end the game."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from lucky7.engine.decks import RULES
from lucky7.engine.judge import Terms
from lucky7.engine.state import State
from lucky7.pauses import at_once
from lucky7.strategy.certainty import fates
from lucky7.strategy.model import standing_chances
from lucky7.strategy.options import CHOICES, rank, weigh
from lucky7.strategy.shortlist import shortlist
from tests.helpers import json_lines, position, random_move, snapshot
from tests.strategy.asking import advise, chances
from tools.bench._playouts import play_out
from tools.bench._reference import searched


def values(moves, totals, rules="lucky7"):
    return dict(rank(position(rules, len(totals), moves, totals=totals)))


def with_pile(state, cards):
    """The rest of the pile goes to the discards."""
    for card, left in state.pile.items():
        state.pile[card] = cards.split().count(card)
        state.discards += [card] * (left - state.pile[card])
    state.pile_size = len(cards.split())
    return state


class TestTwoSeats:
    # Searched six cards deep, with both seats at their best. They are good to about two points.
    @pytest.mark.parametrize("finish", json_lines("finishes.jsonl"), ids=lambda f: f["moves"])
    def test_it_agrees_with_a_deep_search(self, finish):
        found, right = values(finish["moves"], finish["totals"]), finish["chances"]
        assert found == pytest.approx(right, abs=0.04)
        assert max(found, key=found.get) == max(right, key=right.get)
        assert [v for v in found.values() if v in (0, 1)] == [
            v for v in right.values() if v in (0, 1)
        ]

    def test_a_rival_who_is_still_in_will_chase_a_stay(self):
        found = values("12 8 hit 6 hit 10 hit 9", [186, 198])
        assert found == pytest.approx({"hit": 0.56, "stay": 0.36}, abs=0.03)

    @pytest.mark.parametrize("pile", ["12 12 12 12 12 12 5 6 6 6", "3 3 4 4 7 7 7 8 8 10"])
    def test_it_counts_the_real_pile(self, pile):
        state = position("lucky7", 2, "12 10 hit 11 hit 9 hit 2 stay", totals=[170, 182])
        state = with_pile(state, pile)
        assert dict(rank(state)) == pytest.approx(searched(state, 5), abs=0.04)

    def test_a_flip_three_can_hand_the_rival_a_freeze(self):
        def giving_it_away(rest):
            state = position("lucky7", 2, "chance 4 hit flip3", totals=[192, 198])
            return dict(rank(with_pile(state, f"1 2 3 5 6 7 8 9 10 11 12 12 11 10 9 {rest}")))["@B"]

        assert giving_it_away("freeze freeze freeze") < giving_it_away("") - 0.2

    def test_a_chase_goes_on_past_the_reshuffle(self):
        state = with_pile(position("lucky7", 2, "12 2 stay", totals=[195, 190]), "3")
        assert 0.5 < dict(rank(state))["hit"] < 0.95

    def test_a_flip_7_ends_the_round_before_the_rival_can_answer(self):
        # B would pass A's 206 with any safe card, but A's next one is a seventh number.
        moves = "1 chance hit 2 hit 12 hit 3 hit +2 hit 4 hit +4 hit 5 hit +6 hit 0 hit +8"
        state = with_pile(position("lucky7", 2, moves, totals=[170, 172]), "6 6 6 7 7 7 8 8 8")
        assert dict(rank(state))["hit"] == 1


@pytest.mark.parametrize(
    ("totals", "moves"),
    [
        ([195, 195, 150], "10 10 5 stay stay"),
        ([195, 195, 180], "10 10 5 stay stay"),
        ([195, 195, 193], "10 10 12 stay stay"),
        ([195, 195, 180, 170], "10 10 5 6 stay stay"),
    ],
)
def test_rivals_who_are_level_past_the_target_mean_another_round(totals, moves):
    state = position("lucky7", len(totals), moves, totals=totals)
    assert dict(rank(state))["hit"] == pytest.approx(
        fmean(play_out(state, "hit", seed) for seed in range(400)), abs=0.1
    )


class TestCertainty:
    def test_staying_behind_a_finisher_who_can_simply_stay_is_lost(self):
        for rules in RULES:
            assert values("5 12", [190, 195], rules)["stay"] == 0

    def test_a_lead_that_no_cards_can_reach_is_won(self):
        assert values("12 5", [195, 10])["stay"] == 1
        assert 0.99 < values("12 5", [195, 100])["stay"] < 1

    def test_in_vengeance_a_stay_is_not_safe_while_a_rival_can_flip(self):
        assert 0.6 < values("12 5", [195, 10], "vengeance")["stay"] < 1

    def test_a_tie_between_two_rivals_would_let_everyone_back_in(self):
        assert 0 < values("12 5 6 stay", [195, 190, 190])["stay"] < 0.01
        assert values("12 5 6 stay", [195, 190, 10])["stay"] == 0

    def test_a_hopeless_race_is_not_yet_lost(self):
        assert all(0 < each < 1 for each in standing_chances(RULES["box"], [199, 0], Terms()))

    def test_a_pile_of_nothing_but_duplicates_is_a_certain_bust(self):
        state = with_pile(position("box", 2, "11 12 stay", totals=[195, 180]), "12 12")
        assert dict(rank(state)) == {"hit": 0, "stay": 0}

    @pytest.mark.parametrize("rules", RULES)
    @pytest.mark.parametrize("seats", [2, 3])
    def test_what_is_called_certain_comes_true(self, rules, seats):
        rng, called = Random(seats), 0
        for _ in range(25):
            state = position(
                rules, seats, totals=[rng.choice((40, 190, 199)) for _ in range(seats)]
            )
            said = {}
            while not state.round_over:
                known = fates(state)
                said |= {seat: fate for seat, fate in enumerate(known) if fate is not None}
                sure = [
                    move
                    for move in state.legal()
                    if state.due.wants in CHOICES and fates(state.after(move))[state.due.seat]
                ]
                state.play(sure[0] if sure else random_move(state, rng))
            assert said == {seat: seat in state.winners for seat in said}
            assert state.winners or not said
            called += bool(said)
        assert called > 2


def test_the_proof_of_certainty_gives_up_in_a_tangle_of_waiting_cards(monkeypatch):
    state = position("brutal", 3, "12 5 9 hit flip4 @A swap -10 steal", totals=[199, 40, 40])
    looks, after = [], State.after
    monkeypatch.setattr(State, "after", lambda *each: looks.append(1) or after(*each))
    fates(state)
    assert 0 < len(looks) < 300


class TestOneFigure:
    @pytest.mark.parametrize("totals", [[40, 70], [150, 120], [180, 170], [182, 60, 175]])
    def test_a_stay_that_ends_the_round_has_the_figure_of_the_scoreboard(self, totals):
        moves = "12 5 stay" if len(totals) == 2 else "12 5 9 stay stay"
        state = position("box", len(totals), moves, totals=totals)
        board = standing_chances(state.rules, state.after("stay").totals, state.terms)
        assert dict(rank(state))["stay"] == board[-1] == chances(state.after("stay"))[-1]

    @pytest.mark.parametrize(("rules", "seats"), [("lucky7", 2), ("vengeance", 3)])
    def test_the_search_takes_over_without_a_jump(self, rules, seats):
        moves = "12 5 hit 9 hit 7" if seats == 2 else "12 5 3 hit 9 hit 7 hit 8"
        hits = [values(moves, [n] * seats, rules)["hit"] for n in range(146, 162)]
        assert max(abs(a - b) for a, b in pairwise(hits)) < 0.03


class TestTerms:
    def test_playing_on_past_the_target_is_an_open_round(self):
        state = position("box", 2, "12 10 stay stay terms:200", totals=[189, 189])
        assert 0.5 < chances(state)[0] < 0.6
        assert 0.3 < chances(state.after("next", "8", "9"))[0] < 0.7

    def test_a_new_target_changes_the_advice(self):
        assert advise(position("box", 2, "5 6 stay", totals=[60, 95])).best == "hit"
        assert values("5 6 terms:100 stay", [60, 95])["stay"] == 1

    def test_a_shared_win_is_a_win(self):
        assert values("12 7 stay", [194, 199])["stay"] == pytest.approx(0.5)
        state = position("box", 2, "12 7 terms:200:shared stay", totals=[194, 199])
        assert chances(state) == [1, 1]


class TestPicks:
    @pytest.mark.parametrize("card", ["swap", "steal", "discard"])
    def test_a_pick_that_wins_or_stops_a_winner_is_never_left_off(self, card):
        rng, met = Random(card), 0
        while met < 12:
            state = position("vengeance", 5, totals=[rng.randint(150, 195) for _ in range(5)])
            while not state.round_over and state.status.count("in") > 1:
                state.play(random_move(state, rng))
            if state.due.wants != "turn" or not state.pile[card]:
                continue
            seat, state = state.due.seat, state.after("hit", card)
            if (
                state.due.wants == "target"
                and (state := state.after(f"@{'ABCDE'[seat]}")).due.wants == "pick"
            ):

                def outcomes(moves, state=state, seat=seat):
                    after = [state.after(move) for move in moves]
                    winning = [(a.round_over, a.terms.winners(a.standing)) for a in after]
                    return {each for each in winning if each[1] in ((), (seat,))}

                assert outcomes(at_once(shortlist(state))) == outcomes(state.legal())
                met += len(outcomes(state.legal())) > 0


def test_the_search_can_be_paused_often_and_leaves_the_table_alone():
    state = position("vengeance", 3, "12 5 3 hit 9 hit 7 hit 8", totals=[181, 177, 186])
    before, work = snapshot(state), weigh(state)
    assert sum(1 for _ in work) > 10 and snapshot(state) == before


class TestReasons:
    def test_a_thin_lead_names_the_rival_who_will_chase_it(self):
        # A has 202. C is nearer, but has stayed.
        moves = "6 chance 9 hit 5 hit 7 stay"
        advice = advise(position("lucky7", 3, moves, totals=[191, 190, 191]))
        assert advice.best == "hit"
        assert (advice.reason[:2], advice.reason.gap) == (("chased with shield", (1,)), 6)

    def test_a_good_lead_says_what_the_rival_would_need(self):
        advice = advise(position("lucky7", 2, "12 10 hit 11 hit 9", totals=[195, 170]))
        assert (advice.best, advice.reason.kind, advice.reason.gap) == ("stay", "hard to pass", 30)

    def test_a_certain_win_is_called_one(self):
        assert advise(position("box", 2, "5 6 stay", totals=[100, 195])).reason.kind == "wins"
