"""A position near the finish, set up for the search.

One seat and its chief rival are searched in full. The rest chase whatever those two score.
"""

from __future__ import annotations

from collections import Counter
from functools import partial
from itertools import product
from typing import NamedTuple

from lucky7.engine.notation import HIT, IN, STAY
from lucky7.engine.state import State
from lucky7.pauses import Work
from lucky7.strategy.aim import outlook
from lucky7.strategy.finish.ending import Chaser, Ending, turned
from lucky7.strategy.finish.growth import LONGEST, Cards, holdings_of
from lucky7.strategy.finish.holding import BUST, PLAIN, Holding, Odds
from lucky7.strategy.finish.pair import PairSearch
from lucky7.strategy.hand import owed_flips


class Detail(NamedTuple):
    holdings: float  # about how many a seat has after two cards
    unlikely: float  # two that meet less often than this draw no cards to give out


# The work is bounded by the detail and never by the clock, so that a position has one figure.
FINEST, FINE = Detail(5, 0.002), Detail(3, 0.003)
COARSE, ROUGH = Detail(2, 0.01), Detail(1.3, 0.04)
SEARCHED, FORECAST = 15, 30  # points from the target, between which the search takes over
OPENING = 20  # points that any seat which is still in will try for


def searched_share(state: State) -> float:
    """Return how much of a position's value comes from the search, and not from the forecast."""
    if state.seats == 1:
        return 0.0
    front = max(
        max(standing, total + OPENING * (status == IN or state.round_over))
        for standing, total, status in zip(state.standing, state.totals, state.status, strict=True)
    )
    return max(0.0, min(1.0, (FORECAST - state.target + front) / (FORECAST - SEARCHED)))


def detail_for(state: State) -> Detail:
    """Return how finely each move of a choice is searched, so that all take about as long."""
    load = len(state.legal()) * (1 if state.rules.stay_is_safe else 2)
    return FINE if load <= 2 else COARSE if load <= 4 else ROUGH


def search_turn(state: State, edge: float) -> Work[dict[str, float]]:
    """Return the chooser's chance to win after a hit, and after a stay."""
    seat = state.due.seat
    rival = next(other for other in contenders(state) if other != seat)
    detail = FINEST if state.rules.stay_is_safe else FINE
    both, ((_, own),), ((_, theirs),) = yield from _set_up(state, seat, rival, detail, edge)
    hit = yield from both.work_out(lambda: both.hit(own, theirs))
    stay = yield from both.work_out(lambda: both[theirs][own.stopped])
    return {HIT: hit.real, STAY: stay.real}


def search(
    state: State, seat: int | None = None, detail: Detail = COARSE, edge: float = 0.0
) -> Work[dict[int, float]]:
    """Return the chances to win of a seat and its chief rival, or else of the two in front."""
    one, other = sorted(contenders(state), key=lambda each: each != seat)[:2]
    both, ones, others = yield from _set_up(state, one, other, detail, edge)
    moved_last = state.last_turn - (state.due.wants == "turn")
    order = state.from_left_of(moved_last % state.seats)
    if order.index(one) < order.index(other):  # a value is for the seat that has just moved
        one, other, ones, others = other, one, others, ones
    value = 0j
    for chance, holding in ones:
        value += chance * (yield from both.work_out(partial(both.facing, holding, others)))
    owed, _ = owed_flips(state)
    for (p, own), (q, rival) in product(ones, others):
        if (chance := p * q) <= detail.unlikely:
            continue
        if flips := owed[one]:
            value += chance * (yield from both.work_out(partial(both.windfall, own, rival, flips)))
        if flips := owed[other]:
            gain = yield from both.work_out(partial(both.windfall, rival, own, flips))
            value += chance * turned(gain)
    return {one: value.real, other: value.imag}


def chance_to_reach(state: State, seat: int, standing: int) -> float:
    """Return the chance that a seat gets so far, if it hits until it does."""
    holdings = _growth(state, seat)
    return Chaser(holdings, [(1.0, holdings[0])]).reaches(standing)


def contenders(state: State) -> list[int]:
    """Return the seats by threat. Those that cards can still change come first."""
    reach = state.in_reach()
    return sorted(
        range(state.seats), key=lambda n: (n not in reach, -state.totals[n] - outlook(state, n))
    )


def _set_up(
    state: State, one: int, other: int, detail: Detail, edge: float
) -> Work[tuple[PairSearch, Odds, Odds]]:
    """Return the search, and where each of its seats stands once it has flipped what it owes."""
    owed, stopping = owed_flips(state)
    now, starts, rest, halted = {}, {}, [], []
    for seat in range(state.seats):
        searched, playing = seat in (one, other), state.status[seat] == IN
        if searched and seat in state.in_reach():
            holdings = _growth(state, seat, detail)
        else:
            holdings = _growth(state, seat) if playing or owed[seat] else [_at_rest(state, seat)]
        yield
        now[seat], start = holdings[0], holdings[0].after_flips(owed[seat] or seat in state.undealt)
        if not playing or seat in stopping:
            start = [(chance, holding.stopped) for chance, holding in start]
        starts[seat] = start
        if not searched:
            rest.append(Chaser(holdings, start))
            halted.append(Chaser([], [(1.0, now[seat].stopped)]))
    pair, standing = (now[one], now[other]), state.standing
    ending, cut_short = (
        Ending(state.rules, state.terms, seats, pair, edge) for seats in (rest, halted)
    )
    others = [standing[seat] for seat in state.in_reach() if seat not in (one, other)]
    return PairSearch(ending, cut_short, others, detail.unlikely), starts[one], starts[other]


def _growth(state: State, seat: int, searched: Detail | None = None) -> list[Holding]:
    marks = None
    if searched:
        standing, target = state.standing, state.target
        to_beat = max(*standing[:seat], *standing[seat + 1 :], target - 1)
        marks = target, max(to_beat, target), to_beat + 1
    hand = state.totals[seat], tuple(state.cards[seat]), _cards(state, seat)
    return holdings_of(seat, state.rules, *hand, (searched or FINE).holdings, marks)


def _at_rest(state: State, seat: int) -> Holding:
    """Return the one holding of a seat that will flip no more."""
    standing = state.totals[seat] + state.points(seat)
    if seat not in state.in_reach():
        return Holding(BUST, standing)  # nothing can change it, as nothing can a bust
    return Holding(PLAIN, standing, 0, Holding(BUST, min(state.totals[seat], standing))).stopped


def _cards(state: State, seat: int) -> Cards:
    """Return what a seat draws from, if those that are still in take a card each in turn."""
    pile, discards = tuple(state.pile.values()), Counter(state.discards)
    flipping = [
        n for n in state.from_left_of(state.due.seat - 1) if state.status[n] == IN or n == seat
    ]
    numbers = sum(left for card, left in state.pile.items() if card in state.rules.numbers)
    lasts = min(numbers, -((flipping.index(seat) - state.pile_size) // len(flipping)))
    if lasts >= LONGEST or not discards:
        return Cards(pile, LONGEST, ())
    return Cards(pile, lasts, tuple(discards[card] for card in state.pile))
