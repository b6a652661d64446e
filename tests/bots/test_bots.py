import subprocess
import sys
from random import Random

import pytest

from lucky7.bots import BOTS, LEVELS, bot_named, thinking
from lucky7.engine.decks import RULES
from lucky7.pauses import at_once
from lucky7.simulate import simulate
from lucky7.strategy.hand import hand_of, owed_flips
from tests.helpers import ROOT, position, random_move


def move(bot, rules, seats, moves, **setup):
    return bot_named(bot)(position(rules, seats, moves, **setup), Random(1))


def win_rate(rules, bots, games):
    played = simulate(rules, bots, games, seed=5)
    return sum(game.entrants.index(0) == game.state.winner for game in played) / games


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seats", [1, 2, 10])
def test_every_bot_makes_a_legal_move_and_leaves_the_table_alone(rules, seats):
    rng, state = Random(seats), position(rules, seats, target=9999)
    for _ in range(70):
        if state.due.wants not in ("card", "next"):
            before = repr((state.cards, state.pile, state.status, state.stack, state.log))
            for bot in BOTS:
                assert bot_named(bot)(state, rng) in state.legal()
            assert repr((state.cards, state.pile, state.status, state.stack, state.log)) == before
        state.play(random_move(state, rng))


@pytest.mark.parametrize("rules", RULES)
def test_a_hand_scores_what_its_cards_do(rules):
    rng, state = Random(2), position(rules, 3, target=9999)
    for _ in range(1500):
        state.play(random_move(state, rng))
        for seat, line in enumerate(state.cards):
            hand = hand_of(state.rules, line)
            points = hand.bust_points if state.status[seat] == "bust" else hand.points
            assert state.docked is not None or points(state.rules) == state.points(seat)


def test_a_seed_gives_the_same_games_whatever_was_played_before():
    def played():
        return [game.moves for game in simulate("brutal", LEVELS, 1, seed=7, target=60)]

    first = played()
    next(simulate("brutal", LEVELS, 1, seed=8, target=60))
    assert played() == first


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_that_pauses_makes_the_move_that_it_would_at_once(bot):
    state = position("lucky7", 2, "12 8 hit 6 hit 10 hit 9", totals=[186, 198])
    paused = at_once(thinking(bot, state, Random(1)))
    assert paused == bot_named(bot)(state, Random(1))


@pytest.mark.parametrize("bot", ["bix", "tilly", "moss", "otto", "juno", "expert"])
def test_a_bot_plays_to_the_terms_in_force(bot):
    # B's 5 draws level with A, who has stayed on 105.
    def after(terms):
        return move(bot, "box", 2, f"12 5 {terms} stay", totals=[93, 100])

    assert after("terms:100:shared") == "stay"
    assert after("") == "hit"


def test_owed_flips_follow_the_stack():
    assert owed_flips(position("box", 2, "5 6 hit flip3 @B 1")) == ([0, 2], set())
    assert owed_flips(position("vengeance", 2, "5 6 hit onemore @B")) == ([0, 1], {1})


def test_only_the_expert_loads_the_model():
    code = (
        "import sys, lucky7.simulate, lucky7.bots.steady, lucky7.bots.casual;"
        "print('lucky7.strategy.model' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.strip() == "False"


class TestStay25:
    def test_it_hits_at_24_and_stays_at_25_even_with_a_second_chance(self):
        assert move("stay25", "box", 1, "12 hit 11 hit 1") == "hit"
        assert move("stay25", "box", 1, "chance hit 12 hit 11 hit 2") == "stay"

    def test_it_hits_while_it_holds_the_zero(self):
        assert move("stay25", "vengeance", 1, "0 hit 13 hit 12") == "hit"

    @pytest.mark.parametrize(
        ("rules", "card"),
        [("box", "freeze"), ("box", "flip3"), ("vengeance", "-4"), ("vengeance", "flip4")],
    )
    def test_it_attacks_the_highest_total_and_the_first_on_its_left_in_a_tie(self, rules, card):
        assert move("stay25", rules, 4, card, totals=[90, 10, 50, 20]) == "@C"
        assert move("stay25", rules, 4, f"1 2 {card}", totals=[50, 50, 0, 50]) == "@D"

    def test_it_gives_a_spare_second_chance_to_the_lowest_total(self):
        assert move("stay25", "box", 3, "chance 2 3 hit chance", totals=[0, 50, 20]) == "@C"

    def test_it_takes_a_card_itself_only_when_no_rival_can(self):
        assert move("stay25", "box", 2, "1 2 stay hit freeze") == "@B"

    def test_it_keeps_a_steal_and_a_brutal_bonus(self):
        assert move("stay25", "vengeance", 2, "1 2 hit steal") == "@A"
        assert move("stay25", "brutal", 2, SIX_NUMBERS + " hit 7") == "@A"

    def test_solo_under_box_it_averages_the_known_figures(self):
        games = [game.state for game in simulate("box", ["stay25"], 1500, seed=1)]
        rounds = sum(state.round for state in games)
        assert rounds / len(games) == pytest.approx(11.2, abs=0.2)
        assert sum(state.totals[0] for state in games) / rounds == pytest.approx(19.1, abs=0.3)


# A holds 1 to 6, and B has stayed on 12.
SIX_NUMBERS = "1 12 hit 2 stay hit 3 hit 4 hit 5 hit 6"


class TestSteady:
    def test_it_counts_the_pile(self):
        assert move("steady", "box", 1, "12 hit 11 hit 10") == "stay"
        # The same line, once most of the cards that would bust it have gone.
        gone = "12 hit 12 next " * 5 + "11 hit 11 next " * 5
        assert move("steady", "box", 1, gone + "12 hit 11 hit 10") == "hit"

    def test_it_hits_behind_a_second_chance(self):
        assert move("steady", "box", 1, "chance hit 12 hit 11 hit 10") == "hit"

    def test_it_busts_a_rival_by_swap(self):
        state = position("vengeance", 3, "9 9 4 hit 3 hit 12 stay hit swap @A")
        state.play(bot_named("steady")(state, Random(1)))
        assert state.status == ["in", "bust", "stayed"]

    def test_it_sheds_the_zero(self):
        assert move("steady", "vengeance", 2, "0 5 hit 12 stay hit discard @A") == "A:0"
        assert move("steady", "vengeance", 2, "0 5 hit 12 stay hit swap @A") == "A:0~B:5"

    def test_it_completes_a_flip_7_by_steal(self):
        assert move("steady", "vengeance", 2, SIX_NUMBERS + " hit steal") == "@A"
        assert move("steady", "vengeance", 2, SIX_NUMBERS + " hit steal @A") == "B:12"

    def test_it_gives_away_a_steal_that_would_bust_it(self):
        assert move("steady", "vengeance", 2, "9 9 hit steal") == "@B"

    @pytest.mark.parametrize(("totals", "threat"), [([0, 20, 190], "@C"), ([0, 190, 20], "@B")])
    def test_it_aims_at_whoever_threatens_to_win(self, totals, threat):
        assert move("steady", "vengeance", 3, "5 12 12 hit -10", totals=totals) == threat

    def test_it_turns_a_brutal_flip_7_on_a_rival_who_would_win(self):
        moves = SIX_NUMBERS + " hit 7"
        assert move("steady", "brutal", 2, moves, totals=[0, 195]) == "@B"
        assert move("steady", "brutal", 2, moves, totals=[160, 100]) == "@A"

    @pytest.mark.parametrize("rules", ["vengeance", "brutal"])
    def test_it_beats_par_against_three_stay25(self, rules):
        assert win_rate(rules, ["steady"] + ["stay25"] * 3, 200) > 0.3


def test_casual_loses_to_the_yardstick():
    assert win_rate("lucky7", ["casual", "stay25"], 400) < 0.45


class TestExpert:
    def test_alone_it_finishes_sooner_than_the_yardstick_on_the_same_deals(self):
        expert, yardstick = (
            sum(game.state.round for game in simulate("box", [bot], 150, seed=5, target=100))
            for bot in ("expert", "stay25")
        )
        assert expert < 0.95 * yardstick

    @pytest.mark.parametrize("rules", RULES)
    def test_it_never_gives_up_a_certain_win_or_takes_a_certain_loss(self, rules):
        rng, met = Random(3), 0
        for _ in range(25):
            state = position(rules, 2, totals=[rng.randint(185, 199) for _ in "AB"])
            while not state.round_over and state.status.count("in") > 1:
                state.play(random_move(state, rng))
            if "stay" in state.legal() and (winners := state.after("stay").winners):
                met += 1
                right = "stay" if state.due.seat in winners else "hit"
                assert bot_named("expert")(state, rng) == right
        assert met > 5

    def test_it_goes_on_when_a_rival_who_is_still_in_will_answer(self):
        # B has 216, and A on 213 passes that more often than not.
        assert move("expert", "lucky7", 2, "12 8 hit 6 hit 10 hit 9", totals=[186, 198]) == "hit"

    def test_expecting_to_outplay_the_others_makes_it_no_bolder_as_the_last_seat_in(self):
        moves = "11 7 +8 5 hit 12 hit 9 hit x2 hit 9 hit 9 hit 4 hit 8 hit 10 stay"
        assert move("expert", "box", 4, f"{moves} hit 7 hit 12 hit 11 stay") == "stay"

    def test_it_chases_a_rival_who_has_finished(self):
        moves, totals = "12 12 hit 11 stay hit 10", [160, 195]
        assert move("steady", "box", 2, moves, totals=totals) == "stay"
        assert move("expert", "box", 2, moves, totals=totals) == "hit"

    def test_it_stays_on_a_small_score_that_wins(self):
        assert move("expert", "box", 2, "5 6 stay", totals=[100, 195]) == "stay"

    def test_solo_it_plays_for_the_last_few_points(self):
        assert move("expert", "box", 1, "12", totals=[190]) == "stay"
        assert move("expert", "box", 1, "12 hit 11 hit 5", totals=[170]) == "hit"

    def test_it_freezes_the_rival_who_could_catch_it(self):
        moves = "12 2 2 hit 11 hit 3 hit 3 hit freeze"
        assert move("expert", "box", 3, moves, totals=[185, 60, 190]) == "@C"
