"""The chance to win, from each seat's total and likely score this round."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from operator import mul, sub

from lucky7.insight.forecast import Spread
from lucky7.insight.track import Track, dot, track_for
from lucky7.rules import Rules

LUMP = 8  # scores this close together are carried into later rounds as one


class Worth(dict[int, float]):
    """What each round score is worth to the chooser, worked out when first asked."""

    def __init__(self, of: Callable[[int], float]) -> None:
        self.of = of

    def __missing__(self, points: int) -> float:
        self[points] = value = self.of(points)
        return value

    def over(self, spread: Spread) -> float:
        return sum([self[points] * chance for points, chance in spread])


class Race:
    """Seats run independently to the target.

    The checkpoints are each total that could finish this round, highest first, then the track's.
    """

    def __init__(
        self, rules: Rules, totals: Sequence[int], target: int, spreads: Sequence[Spread]
    ) -> None:
        # After a shared lead beyond the target, the lead is the mark to beat.
        target = max(target, max(totals) - 2 * LUMP)
        self.needs = [target - total for total in totals]
        self.track = track_for(rules, min(self.needs))
        pairs = list(zip(self.needs, spreads, strict=True))
        self.top = max(-1, *(spread[-1][0] - need for need, spread in pairs))
        self.finishes = [_finishes(self.track, need, spread, self.top) for need, spread in pairs]
        # Seats that finish at the same checkpoint are taken to have even chances.
        self.behind = [
            [a + b for a, b in pairwise(accumulate([f / 2 for f in each], sub, initial=0.5))]
            for each in self.finishes
        ]

    def chances(self) -> list[float]:
        before = list(accumulate(self.behind[:-1], _times))
        wins, later = [], None
        for seat in range(len(self.needs) - 1, -1, -1):
            mine = self.finishes[seat] if later is None else _times(self.finishes[seat], later)
            wins.append(max(0.0, sum(map(mul, mine, before[seat - 1])) if seat else sum(mine)))
            later = self.behind[seat] if later is None else _times(later, self.behind[seat])
        whole = sum(wins)
        return [win / whole for win in reversed(wins)]

    def own_worth(self, seat: int) -> Worth:
        """A seat's chance to win, by its own score this round."""
        beaten, need, top = self._all_behind(seat), self.needs[seat], self.top
        later, finishes = beaten[top + 1 :], self.track.finishes

        def chance(points: int) -> float:
            if points < need:
                return dot(finishes(need - points), later)
            return 1.0 if points - need > top else beaten[top - points + need]

        return Worth(chance)

    def rival_worth(self, seat: int, rival: int) -> Worth:
        """A seat's chance to win, by a rival's score this round."""
        wins = _times(self.finishes[seat], self._all_behind(seat, rival))
        sooner = [a / 2 + b / 2 for a, b in pairwise(accumulate(wins, initial=0.0))]
        need, top = self.needs[rival], self.top
        later, finishes = sooner[top + 1 :], self.track.finishes

        def chance(points: int) -> float:
            if points < need:
                return dot(finishes(need - points), later)
            return 0.0 if points - need > top else sooner[top - points + need]

        return Worth(chance)

    def _all_behind(self, *but: int) -> list[float]:
        others = [each for seat, each in enumerate(self.behind) if seat not in but]
        product = others.pop() if others else [1.0] * len(self.behind[0])
        for each in others:
            product = _times(product, each)
        return product


def _times(one: list[float], other: list[float]) -> list[float]:
    return list(map(mul, one, other))


def _finishes(track: Track, need: int, spread: Spread, top: int) -> list[float]:
    """The chance that a seat finishes at each checkpoint."""
    now = [0.0] * (top + 1)
    lumps: list[list[float]] = []  # [chance, points times chance]
    edge = None
    for points, chance in spread:
        if points >= need:
            now[top - points + need] = chance
        elif edge is None or points >= edge:
            edge = points + LUMP
            lumps.append([chance, points * chance])
        else:
            lumps[-1][0] += chance
            lumps[-1][1] += points * chance
    later = [0.0] * len(track.finishes(max(need, 1)))
    for chance, weighted in lumps:
        row = track.finishes(need - round(weighted / chance))
        later = [so_far + chance * share for so_far, share in zip(later, row, strict=True)]
    return now + later
