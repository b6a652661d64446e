"""When a seat passes the target in the rounds after this one, by the points it still needs.

Time is a row of checkpoints: each round, and within it the bigger finishes before the smaller.
Whoever reaches the earliest checkpoint wins.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import erfc, sqrt
from operator import mul

from lucky7.engine.rules import Rules
from lucky7.strategy.forecast import usual_round

# For the next few rounds, worked out exactly: by how much a seat passes the target.
MARGINS = ((36, 27, 21, 16, 12, 8, 4, 0), (28, 18, 11, 5, 0), (22, 10, 0), (14, 0))
# For each seat beyond two and each round ahead, by whether a stay is safe.
WILDNESS = {True: 0.04, False: 0.075}
WILDEST = 2.6
# Players stop sooner or later to suit the score, so no one round score is special.
BLUR = (0.64, 0.82, 1.0, 1.18, 1.36)
BEST_ROUND = 130  # anything higher is counted as this
NEAR = 250  # a leader who needs more than this will not finish in those rounds
STRETCH = 50  # leaders whose needs differ by less than this share their checkpoints


def dot(one: list[float], other: list[float]) -> float:
    total: float = sum(map(mul, one, other))
    return total


def later_round(rules: Rules, seats: int, ahead: int) -> list[float]:
    """The chance of each score, so many rounds ahead: a usual round made wilder.

    It keeps its mean, with bigger scores and more busts. That stands in for leaders being
    picked on and stragglers gambling, which wear a lead down the more, the fuller the table
    and the longer they go on. The rare round below zero counts as zero.
    """
    wild = min(WILDEST, 1 + WILDNESS[rules.stay_is_safe] * (seats - 2) * ahead)
    chances = [1 - 1 / wild] + [0.0] * BEST_ROUND
    for points, chance in usual_round(rules):
        for blur in BLUR:
            below, part = divmod(min(max(points, 0) * wild * blur, BEST_ROUND - 1), 1)
            share = chance / wild / len(BLUR)
            chances[int(below)] += share * (1 - part)
            chances[int(below) + 1] += share * part
    return chances


class RoundsToCome:
    """Sums of whole rounds to come."""

    def __init__(self, rules: Rules, seats: int) -> None:
        each = [later_round(rules, seats, ahead) for ahead in range(1, len(MARGINS) + 1)]
        self.mean = sum(points * chance for points, chance in enumerate(each[0]))
        self.variances = [
            sum((points - self.mean) ** 2 * chance for points, chance in enumerate(one))
            for one in each
        ]
        self.at_least = [list(accumulate(reversed(one)))[::-1] for one in each]
        self.sums = [[1.0]]  # sums[r][points]: the chance that r rounds make exactly that
        for one in each[:-1]:
            self.sums.append(_convolve(self.sums[-1], one))

    def deviation(self, rounds: float) -> float:
        """Of the sum of many rounds."""
        beyond = max(0.0, rounds - len(self.variances))
        return sqrt(sum(self.variances) + beyond * self.variances[-1])

    def running(self, need: int) -> list[float]:
        """The chance of not having finished, at each of the exact checkpoints."""
        row = []
        for sums, at_least, margins in zip(self.sums, self.at_least, MARGINS, strict=True):
            short = sums[:need][::-1]  # from the nearest to the target
            gap, still = need - len(short) + 1, sum(short)
            row += [still - dot(short, at_least[gap + by :]) for by in margins]
        return row


def _convolve(one: list[float], other: list[float]) -> list[float]:
    padding = [0.0] * (len(other) - 1)
    padded, backwards = padding + one + padding, other[::-1]
    return [
        dot(backwards, padded[total : total + len(other)])
        for total in range(len(one) + len(padding))
    ]


rounds_of = cache(RoundsToCome)


class Track(dict[int, list[float]]):
    """track[need]: the chance of still running at each checkpoint, from 1 down to 0."""

    def __init__(self, rules: Rules, seats: int, lead_need: int) -> None:
        self.rounds = rounds = rounds_of(rules, seats)
        self.near = lead_need <= NEAR
        self._finishes: dict[int, list[float]] = {}
        # The checkpoints cover every round in which the leader is at all likely to finish.
        middle = lead_need / rounds.mean
        sway = rounds.deviation(middle) / rounds.mean
        first = len(MARGINS) if self.near else max(len(MARGINS), middle - 4 * sway - 3)
        last, step = middle + 3.5 * sway + 1, max(0.7, sway / 3)
        times = [first + step * n for n in range(1, int((last - first) / step) + 2)]
        self.later = [(rounds.mean * t, rounds.deviation(t) * sqrt(2)) for t in times]
        self.checkpoints = len(self.finishes(lead_need))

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


def track_for(rules: Rules, seats: int, lead_need: int) -> Track:
    return _track(rules, seats, (max(lead_need, 1) - 1) // STRETCH)


@lru_cache(maxsize=32)
def _track(rules: Rules, seats: int, stretch: int) -> Track:
    return Track(rules, seats, (stretch + 1) * STRETCH)
