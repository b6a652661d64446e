"""An endless supply of puzzles, found by playing out seeded endgames."""

from __future__ import annotations

from collections.abc import Iterator
from math import log
from random import Random

from lucky7.engine.dealer import Dealer
from lucky7.engine.decks import RULES
from lucky7.engine.judge import Terms
from lucky7.engine.notation import GIVE_TO, HIT, IN, STAY
from lucky7.engine.odds import bust_odds
from lucky7.engine.state import State
from lucky7.pauses import in_slices, pause
from lucky7.practice.progress import TOP_LEVEL
from lucky7.practice.puzzles import Puzzle, instinct, puzzle_at
from lucky7.strategy import thumb

TARGET = 200
# Positions that are weighed before the best so far will do. A pick takes the longest.
PATIENCE = {"turn": 10, "target": 6, "pick": 4}
SURPRISES = 0.8  # the share of searches that want instinct to be wrong
CLOSE_FIT = 0.5
KINDS = ("turn", "target", "turn", "pick")
# The cards that a question of each kind may be about, by rule set.
ASKED = {
    ("target", "lucky7"): ("freeze", "flip3"),
    ("target", "vengeance"): ("onemore", "flip4", "/2", "-10"),
    ("pick", "vengeance"): ("swap",),
}
EASIEST, HARDEST = 1.6, 0.4  # the `plainness` that the first level and the top one look for
HOPELESS = 0.12  # with less chance to win than this, nobody cares for the answer
VENGEANCE_FROM = 5  # the level from which any question may be about that deck


async def find(number: int, level: int) -> Puzzle:
    """The puzzle with this number at this level."""
    rng = Random(number * 100 + level)
    kind = KINDS[number % len(KINDS)]
    hostile = kind == "pick" or (level >= VENGEANCE_FROM and rng.random() < 0.3)
    # If instinct were always wrong, doing the opposite would solve them all.
    surprising = rng.random() < SURPRISES
    wanted = EASIEST * (HARDEST / EASIEST) ** ((level - 1) / (TOP_LEVEL - 1))
    answer = rng.choice((HIT, HIT, STAY)) if kind == "turn" else ""

    def misfit(puzzle: Puzzle) -> float:
        # "Hit, or lose for certain" is the commonest find, and soon dull.
        dull = puzzle.options[1].value < 0.01 and number % len(KINDS) > 0
        faults = (puzzle.surprising != surprising, answer not in ("", puzzle.answer), dull)
        return abs(log(plainness(puzzle) / wanted)) + sum(faults)

    def promising(state: State) -> bool:
        """Weighing takes time, so skip a turn that could not fit even with the wanted answer."""
        return kind != "turn" or (instinct(state) != answer) == surprising

    rules = "vengeance" if hostile else "lucky7"
    positions = filter(promising, _positions(rng, rules, kind, level))
    found: list[Puzzle] = []
    weighed = 0
    while True:
        puzzle = await in_slices(puzzle_at(next(positions)))
        weighed += 1
        if puzzle and puzzle.options[0].value >= HOPELESS:
            found = sorted([*found, puzzle], key=misfit)
        await pause()
        if found and (misfit(found[0]) < CLOSE_FIT or weighed >= PATIENCE[kind]):
            return found[0]


def plainness(puzzle: Puzzle) -> float:
    """The answer's lead in log odds, so that 10% against none is plainer than 55% against 45%."""
    best, second = (min(max(option.value, 0.02), 0.98) for option in puzzle.options[:2])
    return log(best / (1 - best)) - log(second / (1 - second))


def _positions(rng: Random, rules: str, kind: str, level: int) -> Iterator[State]:
    """One choice from each of many rounds, each played near the finish of a close game."""
    while True:
        seats = rng.randint(3 if kind == "target" else 2, 3 if level < 4 else 4)
        totals = [TARGET - rng.randint(8, 60) for _ in range(seats)]
        state = State(RULES[rules], seats, Terms(TARGET), totals)
        dealer = Dealer(rng.getrandbits(48))
        turns = []
        while not state.round_over:
            if state.due.wants == "card":
                state.play(dealer.next_card(state))
                continue
            if state.due.wants == "turn" and _worth_asking(state, kind):
                turns.append(state.copy())
            state.play(_loosely(state, rng))
        if turns and (asked := _asking(rng.choice(turns), kind, rng)):
            yield asked


def _loosely(state: State, rng: Random) -> str:
    """People push their luck, which makes for fuller hands than the rule of thumb does."""
    if state.due.wants == "turn" and rng.random() < 0.25:
        return HIT
    return thumb.decide(state)


def _worth_asking(state: State, kind: str) -> bool:
    seat = state.due.seat
    if kind == "turn":
        return state.may_stay(seat) and len(state.cards[seat]) > 1 and bust_odds(state, seat)[0] > 0
    hands = [state.cards[other] for other in state.in_reach()]
    if kind == "pick":
        return len(hands) > 1 and min(map(len, hands)) > 1
    return len(hands) > 2 and state.status.count(IN) > 1 and sum(map(len, hands)) > len(hands) + 2


def _asking(state: State, kind: str, rng: Random) -> State | None:
    """The turn itself, or the position after it has turned up a card to ask about."""
    if kind == "turn":
        return state
    card = rng.choice(ASKED[kind, state.rules.name])
    if not state.pile[card]:
        return None
    keeps = [GIVE_TO[state.due.seat]] if kind == "pick" else []
    return state.after(HIT, card, *keeps)
