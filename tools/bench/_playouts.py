"""A second opinion on a move, from playing on many times. Nothing here asks the model."""

from collections.abc import Iterable
from math import prod, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from lucky7.engine.notation import HIT, IN, NEXT, STAY
from lucky7.engine.odds import bust_odds
from lucky7.engine.state import State
from lucky7.strategy import thumb

BATCH = 100  # play-outs of each move between two looks at the scores
HOPELESS = 3.5  # standard errors behind the best, at which a move is given up
CARD, MORE_RISK = 7.5, 0.08  # what a safe card adds to a hand, and to the risk of the next
SPOILED = 0.06  # in Vengeance, the chance that each of a rival's flips undoes the leader


class Tried(NamedTuple):
    mean: float  # the share of wins; solo, the rounds negated
    behind: float  # the best move, over the same shuffles
    error: float  # the standard error of that


def try_moves(state: State, moves: Iterable[str], most: int) -> dict[str, Tried]:
    """Play each move out on the same shuffles, until one is left or `most` have been played."""
    outcomes: dict[str, list[float]] = {move: [] for move in moves}
    tried = {}
    for done in range(BATCH, most + 1, BATCH):
        for move, came_to in outcomes.items():
            came_to += (play_out(state, move, seed) for seed in range(done - BATCH, done))
        best = max(outcomes.values(), key=fmean)
        for move, came_to in list(outcomes.items()):
            gaps = [a - b for a, b in zip(best, came_to, strict=True)]
            behind = fmean(gaps)
            error = sqrt(sum((gap - behind) ** 2 for gap in gaps)) / done
            tried[move] = Tried(fmean(came_to), behind, error)
            if behind > HOPELESS * error:
                del outcomes[move]
        if len(outcomes) == 1:
            break
    return tried


def play_out(start: State, move: str, seed: int) -> float:
    state, rng, pile = start.copy(), Random(seed), list[str]()
    state.play(move)
    while state.winner is None:
        if state.due.wants != "card":
            state.play(sensibly(state))
            continue
        if not pile:
            pile = [card for card, left in state.pile.items() for _ in range(left)]
        state.play(pile.pop(int(rng.random() * len(pile))))
    return -state.round if state.seats == 1 else start.due.seat in state.winners


def sensibly(state: State) -> str:
    """Play by the rule of thumb, but chase a finisher, and finish when that is likely to hold."""
    seat = state.due.seat
    if state.round_over:
        return NEXT
    if state.due.wants != "turn" or not state.may_stay(seat):
        return thumb.decide(state)
    standing = state.standing
    need = state.terms.need(standing, seat)
    if need.points > 0:
        within_a_card = need.points <= CARD and _risk(state, seat) < 0.25
        return HIT if need.rival is not None or within_a_card else thumb.decide(state)
    chasers = [
        (standing[seat] - standing[other], _risk(state, other))
        for other in range(state.seats)
        if other != seat and state.status[other] == IN
    ]

    def holds(more: float) -> float:
        return prod(_falls_short(state, gap + more, risk) for gap, risk in chasers)

    return HIT if (1 - _risk(state, seat)) * holds(CARD) > holds(0) else STAY


def _risk(state: State, seat: int) -> float:
    busting, cards = bust_odds(state, seat)
    return busting / max(cards, 1)


def _falls_short(state: State, gap: float, risk: float) -> float:
    """Return roughly how often a chaser busts before it has caught or undone the leader."""
    going, busts, cards = 1.0, 0.0, gap / CARD + 0.5
    while cards > 0 and going > 0.01:
        part = min(1.0, cards)
        busts += going * part * risk
        going *= 1 - part * (risk + SPOILED * (not state.rules.stay_is_safe))
        cards, risk = cards - 1, min(0.9, risk + MORE_RISK)
    return busts
