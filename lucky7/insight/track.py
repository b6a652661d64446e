"""When a seat passes the target in the rounds after this one, by the points it still needs.

Time is a row of checkpoints: each round, and within it the bigger finishes before the smaller.
Whoever reaches the earliest checkpoint wins.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import erfc, sqrt
from operator import mul

from lucky7.insight.forecast import usual_round
from lucky7.rules import Rules

# For the next few rounds, worked out exactly: by how much a seat passes the target.
MARGINS = ((36, 27, 21, 16, 12, 8, 4, 0), (28, 18, 11, 5, 0), (22, 10, 0), (14, 0))
NEAR = 250  # a leader who needs more than this will not finish in those rounds
STRETCH = 50  # leaders whose needs differ by less than this share their checkpoints


def dot(one: list[float], other: list[float]) -> float:
    total: float = sum(map(mul, one, other))
    return total


class Rounds:
    """Sums of whole rounds to come."""

    def __init__(self, rules: Rules) -> None:
        one = usual_round(rules)
        self.mean = sum(points * chance for points, chance in one)
        self.deviation = sqrt(sum((points - self.mean) ** 2 * chance for points, chance in one))
        # The rare round below zero is counted as zero here.
        self.once = [0.0] * (one[-1][0] + 1)
        for points, chance in one:
            self.once[max(points, 0)] += chance
        self.at_least = list(accumulate(reversed(self.once)))[::-1]
        self.sums = [[1.0]]  # sums[r][points]: the chance that r rounds make exactly that
        for _ in MARGINS[1:]:
            self.sums.append(_convolve(self.sums[-1], self.once))

    def running(self, need: int) -> list[float]:
        """The chance of not having finished, at each of the exact checkpoints."""
        row = []
        for sums, margins in zip(self.sums, MARGINS, strict=True):
            short = sums[:need][::-1]  # from the nearest to the target
            gap, still = need - len(short) + 1, sum(short)
            row += [still - dot(short, self.at_least[gap + by :]) for by in margins]
        return row


def _convolve(one: list[float], other: list[float]) -> list[float]:
    padding = [0.0] * (len(other) - 1)
    padded, backwards = padding + one + padding, other[::-1]
    return [
        dot(backwards, padded[total : total + len(other)])
        for total in range(len(one) + len(padding))
    ]


rounds_of = cache(Rounds)


class Track(dict[int, list[float]]):
    """track[need]: the chance of still running at each checkpoint, from 1 down to 0."""

    def __init__(self, rules: Rules, lead_need: int) -> None:
        self.rounds = rounds = rounds_of(rules)
        self.near = lead_need <= NEAR
        self._finishes: dict[int, list[float]] = {}
        # The checkpoints cover every round in which the leader is at all likely to finish.
        middle = lead_need / rounds.mean
        sway = sqrt(middle) * rounds.deviation / rounds.mean
        first = len(MARGINS) if self.near else max(len(MARGINS), middle - 4 * sway - 3)
        last, step = middle + 3.5 * sway + 1, max(0.7, sway / 3)
        times = [first + step * n for n in range(1, int((last - first) / step) + 2)]
        self.later = [(rounds.mean * t, rounds.deviation * sqrt(2 * t)) for t in times]

    def __missing__(self, need: int) -> list[float]:
        # A sum of many rounds is close to a normal distribution.
        row = [1.0, *self.rounds.running(need)] if self.near else [1.0]
        row += [erfc((mean - need + 0.5) / width) / 2 for mean, width in self.later]
        self[need] = row = [*accumulate(row, min), 0.0]
        return row

    def finishes(self, need: int) -> list[float]:
        """The chance of finishing between each checkpoint and the next."""
        if need not in self._finishes:
            self._finishes[need] = [before - after for before, after in pairwise(self[need])]
        return self._finishes[need]


def track_for(rules: Rules, lead_need: int) -> Track:
    return _track(rules, (max(lead_need, 1) - 1) // STRETCH)


@lru_cache(maxsize=32)
def _track(rules: Rules, stretch: int) -> Track:
    return Track(rules, (stretch + 1) * STRETCH)
