"""The part of the `decisions` benchmark that runs inside Pyodide."""

from collections.abc import Iterator
from random import Random
from time import perf_counter

from lucky7.bots import steady
from lucky7.engine.dealer import Dealer
from lucky7.engine.notation import NEXT
from lucky7.engine.start import new_state
from lucky7.engine.state import State
from lucky7.strategy.coach import advise
from lucky7.strategy.finish.search import searched_share
from lucky7.strategy.options import CHOICES

ANSWERS = 250  # at least, and on to the end of a game


def choices(rules: str, seats: int, seed: int) -> Iterator[State]:
    state, dealer = new_state(rules, seats), Dealer(seed)
    while state.winner is None:
        if state.due.wants in CHOICES:
            if len(state.legal()) > 1:
                yield state.copy()
            state.play(steady.choose(state, Random(seed)))
        else:
            state.play(NEXT if state.round_over else dealer.next_card(state))


def report(rules: str, seats: int) -> None:
    """Time the coach at every choice of whole games. A bot and the review do the same work."""
    every, finishes, slices = list[float](), list[float](), list[float]()
    for seed in range(770_003, 770_003 + ANSWERS):
        for state in choices(rules, seats, seed):
            began = last = perf_counter()
            for _ in advise(state):
                slices.append(-last + (last := perf_counter()))
            slices.append(perf_counter() - last)
            every.append(perf_counter() - began)
            if searched_share(state):
                finishes.append(every[-1])
        if len(every) >= ANSWERS:
            break

    print(f"{rules}, seats: {seats}\n                  count  median     95%  slowest (ms)")
    for name, each in (("answers", every), ("near the finish", finishes), ("slices", slices)):
        ms = sorted(1000 * time for time in each) or [0.0]
        middle, most = ms[len(ms) // 2], ms[len(ms) * 95 // 100]
        print(f"  {name:15} {len(each):5} {middle:7.1f} {most:7.1f} {ms[-1]:8.1f}")
