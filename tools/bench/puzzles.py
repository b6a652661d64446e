"""Is the answer key right? Each answer to 100 puzzles is played out to the end of the game."""

import asyncio
from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from lucky7.bots import casual
from lucky7.engine.dealer import Dealer
from lucky7.engine.decks import RULES
from lucky7.engine.state import State
from lucky7.pauses import at_once
from lucky7.practice.progress import TOP_LEVEL
from lucky7.practice.puzzles import Puzzle, puzzle_at
from lucky7.practice.supply import find
from tools.bench._playouts import sensibly, try_moves

FIRST = 9000  # the puzzles' numbers and the games' seeds start here
SUPPLIED, MISTAKES = 80, 20
PLAY_OUTS = 2000  # of each answer, at most
TABLES = (("lucky7", 2), ("lucky7", 4), ("vengeance", 3), ("brutal", 2), ("lucky7", 1))


def own_mistakes() -> Iterator[Puzzle]:
    """The costliest clear mistake of each game, with `casual` in the player's seat."""
    for seed in range(FIRST, FIRST + 50 * MISTAKES):
        rules, seats = TABLES[seed % len(TABLES)]
        state, dealer, rng, found = State(RULES[rules], seats), Dealer(seed), Random(seed), []
        while state.winner is None:
            if state.due.wants == "card":
                move = dealer.next_card(state)
            elif state.due.seat == 0:
                move = casual.choose(state, rng)
                found.append(at_once(puzzle_at(state.copy(), move)))
            else:
                move = sensibly(state)
            state.play(move)
        if clear := [puzzle for puzzle in found if puzzle]:
            yield max(clear, key=lambda puzzle: puzzle.margin)


def run() -> None:
    puzzles, searches = [], []
    for number in range(SUPPLIED):
        level, began = 1 + number * TOP_LEVEL // SUPPLIED, process_time()
        puzzles.append((f"level {level}", asyncio.run(find(FIRST + number, level))))
        searches.append(1000 * (process_time() - began))
    mistakes = own_mistakes()
    puzzles += [("own mistake", next(mistakes)) for _ in range(MISTAKES)]

    ahead = 0
    for source, puzzle in puzzles:
        means = {
            m: each.mean for m, each in try_moves(puzzle.state, puzzle.moves, PLAY_OUTS).items()
        }
        key = means.pop(puzzle.answer)
        if key > max(means.values()):
            ahead += 1
        else:
            state, others = puzzle.state, ", ".join(f"{m} {v:.3f}" for m, v in means.items())
            print(f"  {source}: {puzzle.answer} {key:.3f} against {others}")
            print(f"    {state.rules.name}, seat {state.due.seat} {state.due.card}: {state.totals}")
            print(f"    {state.cards} {state.status}", flush=True)
    surprising = sum(puzzle.surprising for _, puzzle in puzzles[:SUPPLIED])
    print(f"The keyed answer came out ahead in {ahead} of {len(puzzles)}")
    print(f"Instinct is wrong in {surprising} of the {SUPPLIED} from the supply")
    print(f"A search takes {median(searches):.0f} ms (median), {max(searches):.0f} ms at most")
