from random import Random

import pytest

from lucky7.engine.decks import RULES
from lucky7.engine.judge import Terms
from lucky7.errors import IllegalMove
from lucky7.simulate import simulate
from lucky7.strategy.calibration import Calibration
from lucky7.strategy.draws import PLAIN, draw
from lucky7.strategy.forecast import Forecast, usual_round
from lucky7.strategy.model import expected_rounds, standing_chances
from lucky7.strategy.race import RaceForecast
from tests.helpers import position, random_move
from tests.strategy.asking import advise, chances

BOX = RULES["box"]


class TestChances:
    @pytest.mark.parametrize("rules", RULES)
    @pytest.mark.parametrize(
        ("target", "totals"),
        [
            (200, [0, 0]),
            (1, [0, 0, 0]),
            (100, [120, 120, -45]),
            (500, [-999_999, 480, 0]),
            (9999, [0, 300, 5000]),
            (200, list(range(0, 200, 20))),
        ],
    )
    def test_any_position_has_chances_and_advice(self, rules, target, totals):
        rng = Random(target)
        state = position(rules, len(totals), target=target, totals=totals, real=True)
        for _ in range(35 if len(totals) < 10 else 14):
            each = chances(state)
            assert sum(each) == pytest.approx(1) and min(each) >= 0
            if state.winner is not None:
                break
            if state.due.wants not in ("card", "next"):
                advice = advise(state)
                values = [option.value for option in advice.options]
                assert values == sorted(values, reverse=True)
                assert values[-1] >= 0 and values[0] <= 1
                assert {option.move for option in advice.options} <= set(state.legal())
                assert advice.best == advice.options[0].move
            gone = [card for card, left in state.pile.items() if not left]
            extra = state.due.wants == "card" and gone and rng.random() < 0.2
            state.play(f"!{rng.choice(gone)}" if extra else random_move(state, rng))

    def test_a_won_game_is_certain(self):
        assert chances(position("box", 2, "12 5 stay stay", target=10)) == [1, 0]
        assert 0.3 < standing_chances(BOX, [199, 201], Terms(200))[0] < 0.5  # playing on

    def test_level_seats_have_even_chances(self):
        assert standing_chances(BOX, [40] * 5, Terms(200)) == pytest.approx([0.2] * 5)
        assert standing_chances(BOX, [230, 230], Terms(200)) == pytest.approx([0.5, 0.5])

    @pytest.mark.parametrize("rules", ["box", "brutal"])
    def test_more_points_are_never_worse(self, rules):
        totals = range(-60, 200, 7)
        mine = [standing_chances(RULES[rules], [total, 120, 90], Terms(200))[0] for total in totals]
        assert mine == sorted(mine)

    def test_a_lead_counts_for_less_the_longer_the_race(self):
        leads = [
            chances(position("box", 2, target=target, totals=[50, 0]))[0]
            for target in (100, 200, 500, 2000, 9999)
        ]
        assert leads == sorted(leads, reverse=True) and leads[-1] > 0.5

    def test_the_scoreboard_gets_none_outside_the_limits(self):
        assert standing_chances(BOX, [0], Terms(200)) is None
        assert standing_chances(BOX, [0] * 11, Terms(200)) is None
        assert standing_chances(BOX, [0, 0], Terms(501)) is None
        assert standing_chances(BOX, [0] * 10, Terms(500)) == pytest.approx([0.1] * 10)

    def test_the_scoreboard_and_the_table_agree(self):
        state = position("vengeance", 3, "12 5 9 stay stay stay", totals=[100, 60, 150])
        assert chances(state) == standing_chances(state.rules, state.totals, Terms(200))

    def test_a_line_of_one_card_has_its_exact_risk(self):
        assert draw(BOX, (12, 1, PLAIN)).bust == pytest.approx(11 / 93)

    @pytest.mark.parametrize("rules", ["box", "vengeance"])
    def test_the_usual_round_is_near_what_steady_scores(self, rules):
        games = [game.state for game in simulate(rules, ["steady"] * 4, 60, seed=2)]
        scored = sum(sum(state.totals) for state in games) / sum(4 * s.round for s in games)
        assert usual_round(RULES[rules]).mean() == pytest.approx(scored, abs=2)

    def test_solo_rounds_are_near_what_steady_takes(self):
        taken = [game.state.round for game in simulate("box", ["steady"], 200, seed=2)]
        assert expected_rounds(position("box", 1)) == pytest.approx(sum(taken) / 200, abs=0.8)


class TestCalibration:
    @pytest.mark.parametrize("rules", ["box", "vengeance"])
    @pytest.mark.parametrize("seats", [2, 5, 10])
    def test_it_keeps_the_order_an_even_share_and_certainty(self, rules, seats):
        one = Calibration(position(rules, seats)).one
        corrected = [one(n / 50) for n in range(51)]
        assert corrected == sorted(set(corrected))
        assert (one(0), one(1 / seats), one(1)) == (0, pytest.approx(1 / seats), 1)

    @pytest.mark.parametrize("rules", ["box", "vengeance"])
    def test_a_lead_is_worth_less_at_a_full_table(self, rules):
        state = position(rules, 10, totals=[145] + [55] * 9)
        raced = RaceForecast(state.rules, state.totals, 200, Forecast(state).spreads).chances()
        assert 0.1 < chances(state)[0] < raced[0] - 0.05


class TestCoach:
    def test_it_says_how_far_short_a_stay_would_be(self):
        advice = advise(position("box", 2, "12 12 stay", totals=[195, 186]))
        assert advice.reason[:2] == ("short of finisher", (0,)) and advice.reason.gap == 9
        assert advice.best == "hit" and not advice.close
        assert advice.options[1] == ("stay", pytest.approx(0))

    def test_a_winning_stay_is_certain(self):
        advice = advise(position("box", 2, "5 6 stay", totals=[100, 195]))
        assert advice.options[0] == ("stay", pytest.approx(1))

    def test_a_last_card_is_worth_its_exact_odds(self):
        # Ben needs any card that adds a point; only a duplicate or a Freeze is sure to stop him.
        advice = advise(position("box", 2, "12 12 stay", totals=[200, 199]))
        assert 0.75 < advice.options[0].value < 1 - (10 + 3) / 92

    def test_it_shows_six_picks_at_most_and_names_the_bust(self):
        moves = "9 9 4 hit 3 hit 12 hit 5 hit 2 hit 11 hit 6 hit swap @A"
        advice = advise(position("vengeance", 3, moves, totals=[0, 150, 0]))
        assert len(advice.options) == 6
        assert advice.reason[:2] == ("busts", (1,))

    def test_the_zero_leaves_one_option(self):
        advice = advise(position("vengeance", 2, "0 5"))
        assert [option.move for option in advice.options] == ["hit"]
        assert advice.reason.kind == "no stay"

    def test_a_brutal_bonus_goes_where_it_saves_the_game(self):
        moves = "1 12 hit 2 stay hit 3 hit 4 hit 5 hit 6 hit 7"
        advice = advise(position("brutal", 2, moves, totals=[100, 195]))
        assert (advice.best, advice.reason.total) == ("@B", 192)

    def test_solo_values_are_rounds_and_fewer_come_first(self):
        advice = advise(position("box", 1, "12", totals=[190]))
        assert advice.solo and advice.options[0] == ("stay", 1)
        assert advice.options[1].value > 1

    def test_it_refuses_when_a_card_is_due(self):
        with pytest.raises(IllegalMove):
            advise(position("box", 2))
