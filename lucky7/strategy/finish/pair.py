"""Two seats answer one another in turn, each playing its best, until the round is over.

A value is a pair of chances to win, held as a complex number so that both add and scale at once.
The real part belongs to the seat that is named first.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import exp

from lucky7.pauses import Work
from lucky7.strategy.finish.ending import AIM, HABIT, LEFT, Ending, turned
from lucky7.strategy.finish.holding import FLIP7, Effect, Holding, Odds

SLICE = 200  # turns that are worked out between two pauses
SWAP_BUSTS = (0.6, 0.85)  # how often a Swap can bust a rival, without and with a third hand to use
LAP = 7  # points that a lap adds to a hand


class _Paused(Exception):
    """A slice is used up. What was worked out is kept, so the search simply starts again."""


class _Against(dict[Holding, complex]):
    """The value of each holding that has just had its turn, against one of the rival's."""

    def __init__(self, search: PairSearch, rival: Holding) -> None:
        self.search, self.rival = search, rival

    def __missing__(self, own: Holding) -> complex:
        self[own] = value = self.search.after_turn(own, self.rival)
        return value

    def over(self, odds: Odds) -> complex:
        value = 0j
        for chance, own in odds:
            value += chance * self[own]
        return value


class PairSearch(dict[Holding, _Against]):
    """self[rival][own] is the value once `own` has had its turn."""

    def __init__(
        self, ending: Ending, cut_short: Ending, others: Sequence[int], unlikely: float
    ) -> None:
        """`cut_short` is for a Flip 7 that leaves the other seats no time to answer.

        `others` has the standings of those of them that can be given a card. Two holdings that
        meet less often than `unlikely` draw no cards to give out.
        """
        self.ending, self.cut_short, self.others = ending, cut_short, others
        self.unlikely, self.stay_is_safe = unlikely, ending.rules.stay_is_safe
        self._fuel = 0

    def __missing__(self, rival: Holding) -> _Against:
        self[rival] = against = _Against(self, rival)
        return against

    def work_out(self, value: Callable[[], complex]) -> Work[complex]:
        while True:
            self._fuel = SLICE
            try:
                return value()
            except _Paused:
                yield

    def after_turn(self, own: Holding, rival: Holding) -> complex:
        if own.kind == FLIP7 or rival.kind == FLIP7:
            sudden = (own if own.kind == FLIP7 else rival).cards == 1
            return (self.cut_short if sudden else self.ending).value(own, rival)
        if rival.playing:
            return turned(self._turn(rival, own))
        return self._turn(own, rival) if own.playing else self.ending.value(own, rival)

    def _turn(self, own: Holding, rival: Holding) -> complex:
        self._fuel -= 1
        if self._fuel < 0:
            raise _Paused
        against = self[rival]
        best = stay = against[own.stopped]
        if not own.onward:
            return stay
        if not own.may_stay:
            best = self.hit(own, rival)
        elif self.ending.edge and own.bust is not self.ending.first:
            hit = self.hit(own, rival)
            best = hit if hit.real >= stay.real else stay
            habit = hit if own.standing - own.bust.standing < HABIT else stay
            best += self.ending.edge * (habit - best)
        elif stay.real < 1 - own.risk * (1 - against[own.bust].real):  # else no hit can beat it
            hit = self.hit(own, rival)
            best = hit if hit.real >= stay.real else stay
        if self.others and self.stay_is_safe and own.share * rival.share > self.unlikely:
            best += self._meanwhile(own, rival, best)
        return best

    def hit(self, own: Holding, rival: Holding) -> complex:
        """Return the value of one more card. One that changes nothing is drawn again."""
        if not own.onward:
            return self[rival][own.stopped]
        value, counted = self[rival].over(own.onward), 1 - own.passes
        if own.share * rival.share > self.unlikely:
            for effect, chance in own.effects:
                if (used := self._best_use(effect, own, rival)) is not None:
                    value += chance * used
                    counted += chance
        return value / counted

    def facing(self, own: Holding, odds: Odds) -> complex:
        value = 0j
        for chance, rival in odds:
            value += chance * self[rival][own]
        return value

    def windfall(self, own: Holding, rival: Holding, flips: int) -> complex:
        """Return what a seat gains from the cards to give out that come among its forced flips."""
        if not own.onward or rival.kind == FLIP7:
            return 0j
        each = sum(chance for _, chance in own.effects)
        gain = 0j
        for effect, chance in own.effects:
            if (used := self._best_use(effect, own, rival)) is not None:
                gain += chance / each * (used - self[rival][own])
        return gain * (1 - (1 - each) ** flips)

    def _best_use(self, effect: Effect, own: Holding, rival: Holding) -> complex | None:
        """Return the value of a card that is given out; None if it leaves both seats alone."""
        kind, amount = effect
        if not rival.onward or (self.stay_is_safe and not rival.playing):
            return None if self.others else self._kept(effect, own, rival)
        if kind == "freeze":
            given = self[rival.stopped][own]
        elif kind == "force":
            given = self.facing(own, rival.forced(amount))
        else:
            given = self[rival.docked(amount)][own if kind == "dock" else own.richer]
            if kind == "swap":
                given += SWAP_BUSTS[bool(self.others)] * (self[rival.bust][own] - given)
            return given
        kept = self._kept(effect, own, rival)
        return kept if kept is not None and kept.real > given.real else given

    def _kept(self, effect: Effect, own: Holding, rival: Holding) -> complex | None:
        kind, amount = effect
        if kind == "freeze":
            return self[rival][own.stopped]
        if kind == "force":
            return self[rival].over(own.forced(amount))
        return self[rival][own.docked(amount)] if kind == "dock" else None

    def _meanwhile(self, own: Holding, rival: Holding, value: complex) -> complex:
        """Return what the other seats' Freezes and Flip Threes change, before a seat's turn."""
        nearest = max(self.others) + LAP * own.cards
        if rival.playing:
            nearest = max(nearest, rival.standing)
        aimed = 1 / (1 + exp(min(30, (nearest - own.standing) / AIM)))
        flips = len(self.others) * aimed * (LEFT ** (own.cards - 1) if own.cards else 0.5)
        change = 0j
        for effect, chance in own.effects:
            if (after := self._kept(effect, own, rival)) is not None:
                change += min(0.3, flips * chance) * (after - value)
        return change
