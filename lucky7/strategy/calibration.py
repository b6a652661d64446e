"""The correction from the race's chances to how often such seats go on to win.

The race takes seats to run independently. At a full table they gang up on the leader, so a lead
is worth less than that. The figures were fitted to games between bots. The correction never
changes which of two moves is the better.
"""

from __future__ import annotations

from math import pow
from typing import NamedTuple

from lucky7.engine.state import State


class Fit(NamedTuple):
    """A lead is multiplied by these, in log-odds, at the fullest table."""

    crowded: float
    crowded_finish: float  # once a seat has enough on the table to finish
    upset: float  # the share of finishes at the fullest table that go to anyone at all


BASE, VENGEANCE, BRUTAL = Fit(0.83, 0.92, 0.0), Fit(0.70, 0.85, 0.04), Fit(0.58, 0.76, 0.04)
ROOMY, FULLEST = 4, 10  # seats
LAST_STRETCH = 20  # points before the target, over which the finish takes over


class Calibration:
    def __init__(self, state: State) -> None:
        rules, self.seats = state.rules, state.seats
        fit = BRUTAL if rules.below_zero else VENGEANCE if not rules.stay_is_safe else BASE
        crowd = max(0, state.seats - ROOMY) / (FULLEST - ROOMY)
        front = max(
            total if state.round_over else total + state.points(seat)
            for seat, total in enumerate(state.totals)
        )
        finish = max(0.0, min(1.0, 1 - (state.target - front) / LAST_STRETCH))
        early = 1 - (1 - fit.crowded) * crowd
        late = 1 - (1 - fit.crowded_finish) * crowd**2
        self.weight = early + (late - early) * finish
        self.upset = fit.upset * crowd * finish

    def one(self, chance: float) -> float:
        """One seat's chance. An even share, and certainty either way, stay as they are."""
        chance = max(0.0, min(1.0, chance))
        wins = pow(chance, self.weight)
        loses = pow(1 - chance, self.weight) * pow(self.seats - 1, 1 - self.weight)
        return wins / (wins + loses)

    def every(self, chances: list[float]) -> list[float]:
        each = [self.one(chance) for chance in chances]
        whole = sum(each)
        return [(1 - self.upset) * chance / whole + self.upset / self.seats for chance in each]
