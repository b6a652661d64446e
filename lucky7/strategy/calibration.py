"""The correction from the race's chances to how often such seats go on to win.

The race takes seats to run independently. At a full table they gang up on the leader, so a lead
is worth less than that. The figures were fitted to games between bots. The correction never
changes which of two moves is the better.
"""

from __future__ import annotations

from math import pow

from lucky7.engine.state import State

BASE, VENGEANCE, BRUTAL = 0.83, 0.70, 0.58  # a lead's weight at the fullest table, in log-odds
ROOMY, FULLEST = 4, 10  # seats


class Calibration:
    def __init__(self, state: State) -> None:
        rules, self.seats = state.rules, state.seats
        fullest = BASE if rules.stay_is_safe else BRUTAL if rules.below_zero else VENGEANCE
        self.weight = 1 - (1 - fullest) * max(0, state.seats - ROOMY) / (FULLEST - ROOMY)

    def one(self, chance: float) -> float:
        """Correct one seat's chance. An even share, and certainty either way, stay as they are."""
        chance = max(0.0, min(1.0, chance))
        wins = pow(chance, self.weight)
        loses = pow(1 - chance, self.weight) * pow(self.seats - 1, 1 - self.weight)
        return wins / (wins + loses)

    def every(self, chances: list[float]) -> list[float]:
        each = [self.one(chance) for chance in chances]
        whole = sum(each)
        return [chance / whole for chance in each]
