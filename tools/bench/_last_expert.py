"""Answers the `experts` benchmark from inside the last release's checkout, a line at a time."""

import sys
from random import Random

from lucky7.bots import bot_named
from lucky7.engine.start import new_state
from lucky7.engine.state import State

PLAY_OUTS = 24  # of each move, on the same shuffles


def wins(start: State, move: str, rival: str, seed: str) -> bool:
    state, rng, pile = start.after(move), Random(seed), list[str]()
    while state.winner is None:
        if state.due.wants == "card":
            if not pile:
                pile = [card for card, left in state.pile.items() for _ in range(left)]
                rng.shuffle(pile)
            state.play(pile.pop())
        elif state.round_over:
            state.play("next")
        else:
            state.play(
                bot_named("expert" if state.due.seat == start.due.seat else rival)(state, rng)
            )
    return state.winner == start.due.seat


def answer(rules: str, seats: str, rival: str, other: str, *moves: str) -> str:
    """Return this expert's move, and how much more often `other` goes on to win."""
    state = new_state(rules, int(seats)).after(*moves)
    own = bot_named("expert")(state, Random())
    if other in (own, "-"):
        return f"{own} 0"
    seeds = [f"{n} {moves}" for n in range(PLAY_OUTS)]
    gain = sum(wins(state, other, rival, seed) - wins(state, own, rival, seed) for seed in seeds)
    return f"{own} {gain / PLAY_OUTS}"


if __name__ == "__main__":
    for line in sys.stdin:
        print(answer(*line.split()), flush=True)
