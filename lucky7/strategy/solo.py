"""The solo challenge: how many rounds it should take to reach the target."""

from __future__ import annotations

from functools import cache

from lucky7.engine.rules import Rules
from lucky7.engine.state import State
from lucky7.strategy.forecast import USUAL_EXPOSURE, Prospect, aiming, spread
from lucky7.strategy.hand import HandFigures
from lucky7.strategy.spread import Spread, Worth

ONE_GO = 44  # up to this need, it may pay to try for all of it in one round
SETTLED = 150  # beyond this need, each further point costs the same


class Pace:
    """Rounds still to play, by the points needed, before a round begins."""

    def __init__(self, rules: Rules) -> None:
        fresh = Prospect(HandFigures(), exposure=USUAL_EXPOSURE / 2)
        usual = spread(rules, fresh)
        self.mean = usual.mean()
        self.table = [0.0]
        for need in range(1, SETTLED + 1):
            plans = [usual]
            if need <= ONE_GO:
                goal = need + need % 2  # every other goal is close enough, for half the work
                plans.append(spread(rules, aiming(fresh, goal, goal)))
            self.table.append(min(self._with_plan(need, plan) for plan in plans))

    def _with_plan(self, need: int, plan: Spread) -> float:
        rounds, stuck = 1.0, 0.0
        for points, chance in plan:
            if points <= 0:
                stuck += chance
                rounds -= chance * points / self.mean
            elif points < need:
                rounds += chance * self.table[need - points]
        return rounds / (1 - stuck)

    def rounds(self, need: int) -> float:
        return self.table[max(0, min(need, SETTLED))] + max(0, need - SETTLED) / self.mean


pace_of = cache(Pace)


def solo_worth(state: State) -> Worth:
    """The rounds the whole game will take, negated, by this round's score."""
    pace, need = pace_of(state.rules), state.target - state.totals[0]
    return Worth(lambda points: -state.round - pace.rounds(need - points))
