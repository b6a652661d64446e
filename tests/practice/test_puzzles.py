from random import Random
from statistics import mean

import pytest

from lucky7.engine.start import new_state
from lucky7.pauses import at_once
from lucky7.practice import puzzles
from lucky7.practice.progress import Progress
from lucky7.practice.puzzles import CLEAR_CHANCE, Puzzle, instinct, turn_the_card
from lucky7.practice.supply import find, plainness
from lucky7.strategy.options import Option
from tests.helpers import awaited, snapshot


def puzzle_at(state, tempting=""):
    return at_once(puzzles.puzzle_at(state, tempting))


def position(moves, totals, rules="lucky7"):
    return new_state(rules, len(totals), 200, totals).after(*moves.split())


@pytest.fixture(scope="module")
def supplied():
    return {level: [awaited(find(number, level)) for number in range(8)] for level in (1, 10)}


def test_staying_short_of_a_finished_rival_is_the_wrong_instinct():
    puzzle = puzzle_at(position("12 10 hit 11 hit 9 hit 5 stay", [170, 185]))
    assert (puzzle.answer, instinct(puzzle.state), puzzle.surprising) == ("hit", "stay", True)
    assert puzzle.options[1].value == 0


@pytest.mark.parametrize("moves", ["12 5 hit 11 hit 6", "12", "12 5 stay stay"])
def test_a_close_call_or_no_choice_is_no_puzzle(moves):
    assert puzzle_at(position(moves, [0, 0])) is None


def test_a_move_that_was_right_is_no_mistake():
    state = position("12 10 hit 11 hit 9 hit 5 stay", [170, 185])
    assert puzzle_at(state, tempting="hit") is None
    assert puzzle_at(state, tempting="stay").answer == "hit"


def test_every_supplied_puzzle_has_a_few_legal_answers_and_one_clear_best(supplied):
    for found in supplied.values():
        assert {puzzle.state.due.wants for puzzle in found} == {"turn", "target", "pick"}
        for puzzle in found:
            assert 2 <= len(puzzle.moves) == len(puzzle.options) <= 4
            best, *others = puzzle.options
            assert all(best.value - other.value >= CLEAR_CHANCE for other in others)


def test_the_supply_gets_harder_and_prefers_a_wrong_instinct(supplied):
    assert mean(map(plainness, supplied[1])) > 1.5 * mean(map(plainness, supplied[10]))
    assert sum(puzzle.surprising for found in supplied.values() for puzzle in found) > 8


def test_a_number_and_a_level_name_one_puzzle(supplied):
    again, first = awaited(find(3, 10)), supplied[10][3]
    assert (again.state.cards, again.options) == (first.state.cards, first.options)
    assert len({str(puzzle.state.cards) for puzzle in supplied[1] + supplied[10]}) == 16


def test_the_level_follows_the_answers():
    progress = Progress().after(False)
    for _ in range(3):
        progress = progress.after(True)
    assert (progress.level, progress.run, progress.right, progress.answered) == (2, 3, 3, 4)
    assert progress.after(False, "game 7") == Progress(5, 3, 2, 0, ("game 7",))
    assert Progress(steps=30).after(True).level == 10


def test_the_turned_card_comes_from_the_pile_and_leaves_the_puzzle_alone():
    puzzle = puzzle_at(position("1 10 hit 11 hit 9 hit 5 stay", [180, 185]))
    before = snapshot(puzzle.state)
    turned = [turn_the_card(puzzle, Random(seed)) for seed in range(200)]
    cards = {card for each in turned for card in each.cards}
    assert len(cards) > 15 and "1" not in cards and snapshot(puzzle.state) == before
    for each in turned:
        assert (each.after.status[0] == "bust") == (each.cards in (["11"], ["5"]))


def test_a_flip_three_turns_its_cards_and_a_move_that_ends_the_round_turns_none():
    state = position("12 10 hit flip3", [170, 185])
    turned = turn_the_card(Puzzle(state, [Option("@B", 1)]), Random(3))
    assert turned.seat == 1 and len(turned.cards) > 1
    state = position("12 10 stay hit freeze", [170, 185])
    assert turn_the_card(Puzzle(state, [Option("@B", 1)]), Random(3)) is None
