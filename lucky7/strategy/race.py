"""The chance to win, from each seat's total and likely score this round."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import pow
from operator import mul, sub

from lucky7.engine.rules import Rules
from lucky7.strategy.spread import Spread, Worth, lumped
from lucky7.strategy.track import Track, dot, track_for


class RaceForecast:
    """Seats run independently to the target.

    The checkpoints are each total that could finish this round, highest first, then the track's.
    """

    def __init__(
        self, rules: Rules, totals: Sequence[int], target: int, spreads: Sequence[Spread]
    ) -> None:
        # After a shared lead beyond the target, the lead is the mark to beat.
        target = max(target, max(totals))
        self.needs = [target - total for total in totals]
        self.track = track_for(rules, len(totals), min(self.needs))
        pairs = list(zip(self.needs, spreads, strict=True))
        self.top = max(-1, *(spread.top - need for need, spread in pairs))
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

    def own_worth(self, seat: int, edge: float = 0.0) -> Worth:
        """A seat's chance to win, by its own score this round.

        An `edge` above 0 is for a seat that expects to outplay the others in later rounds.
        """
        beaten, need, top = self._all_behind(seat), self.needs[seat], self.top
        later, finishes = beaten[top + 1 :], self.track.finishes
        goes_on = later[0]  # about the chance that no rival finishes this round

        def chance(points: int) -> float:
            if points < need:
                even = max(0.0, dot(finishes(need - points), later))
                return even * pow(max(1.0, goes_on / even), edge) if edge and even > 1e-12 else even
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
    now, lumps = [0.0] * (top + 1), spread.lumps
    if spread.top >= need:
        short = max(0, need - spread.low)
        passing, first = spread.chances[short:], top - spread.top + need
        now[first : first + len(passing)] = reversed(passing)
        lumps = lumped(enumerate(spread.chances[:short], spread.low))
    later = [0.0] * track.checkpoints
    for points, chance in lumps:
        row = track.finishes(need - points)
        later = [so_far + chance * share for so_far, share in zip(later, row, strict=True)]
    return now + later
