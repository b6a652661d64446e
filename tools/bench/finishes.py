"""Is the coach right when the game is on the line? The positions are not those it was tuned on."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

from lucky7.engine.decks import RULES
from lucky7.engine.notation import HIT, IN
from lucky7.engine.state import State
from lucky7.strategy.options import CHOICES, rank
from tools.bench._playouts import sensibly, try_moves
from tools.bench._reference import searched

FIRST = 660_000  # the first seed
DUELS, DEPTH, SETTLED = 30, 5, 0.015  # a duel counts if one card less deep is within SETTLED
FINISHES, PLAY_OUTS = 100, 2000
BEATEN = 2.0  # standard errors
BASE = (("lucky7", 3), ("lucky7", 4), ("box", 4), ("lucky7", 5), ("lucky7", 6))
VENGEANCE = (("vengeance", 2), ("vengeance", 3), ("brutal", 3), ("vengeance", 4), ("vengeance", 6))


def finishes(tables: tuple[tuple[str, int], ...], first: int) -> Iterator[State]:
    """Yield one choice from each of many last rounds. In half of them, the pile is part used."""
    for seed in count(first):
        rng, (rules, seats) = Random(seed), tables[seed // 2 % len(tables)]
        totals = [rng.randint(165 if seat < 2 else 140, 198) for seat in range(seats)]
        state = State(RULES[rules], seats, totals=rng.sample(totals, seats))
        state.discards = rng.sample(state.rules.deck, rng.randint(10, 70) * (seed % 2))
        for card in state.discards:
            state.pile[card] -= 1
            state.pile_size -= 1
        choices = []
        while not state.round_over:
            if state.due.wants not in CHOICES:
                state.play(rng.choices(list(state.pile), list(state.pile.values()))[0])
                continue
            if len(state.legal()) > 1 and state.status.count(IN) > 1:
                choices.append(state.copy())
            # People push their luck.
            state.play(HIT if state.due.wants == "turn" and rng.random() < 0.2 else sensibly(state))
        if choices:
            yield rng.choice(choices[len(choices) // 3 :])


def duels() -> None:
    errors, given_away = list[float](), 0.0
    for state in finishes((("lucky7", 2),), FIRST):
        rough, right = searched(state, DEPTH - 1), searched(state, DEPTH)
        if all(abs(right[move] - rough[move]) <= SETTLED for move in right):
            options = rank(state)
            errors.append(max(abs(value - right[move]) for move, value in options))
            given_away += max(right.values()) - right[options[0].move]
            if len(errors) == DUELS:
                break
    print(f"Two seats, against a search {DEPTH} cards deep")
    print(f"  within 4 points on {sum(error <= 0.04 for error in errors)} of {DUELS},", end=" ")
    print(
        f"{100 * max(errors):.1f} at worst; gives away {100 * given_away / DUELS:.2f}", flush=True
    )


def played_out(name: str, tables: tuple[tuple[str, int], ...]) -> None:
    beaten, given_away = 0, 0.0
    for state in islice(finishes(tables, FIRST), FINISHES):
        moves, legal = [option.move for option in rank(state)], state.legal()
        others = Random(len(legal)).sample(legal, min(3, len(legal)))  # picks off the shortlist too
        advised = try_moves(state, dict.fromkeys(moves + others), PLAY_OUTS)[moves[0]]
        beaten += advised.behind > BEATEN * advised.error
        given_away += advised.behind
    print(f"{name}, against up to {PLAY_OUTS:,} play-outs of each move")
    print(
        f"  beaten on {beaten} of {FINISHES}; gives away {100 * given_away / FINISHES:.2f}",
        flush=True,
    )


def run() -> None:
    played_out("Base deck, three to six seats", BASE)
    played_out("Vengeance, two to six seats", VENGEANCE)
    duels()
