"""What the end of a round is worth to the two seats that are searched, given the rest."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import exp, prod, sqrt
from operator import attrgetter

from lucky7.engine.judge import Terms
from lucky7.engine.rules import Rules
from lucky7.strategy.finish.holding import BUST, FLIP7, Holding, Odds
from lucky7.strategy.forecast import blows

USUAL_ROUND = 19  # points
WORTH_A_TRY = 0.4  # with this chance of passing the target, a seat always goes for it
# A seat that is not searched may stay on a lead before it sees what the searched ones go on to.
# It misses up to this share of the scores that are so many points past today's mark.
SETTLES, FAR_PAST = 0.4, 25
AIM = 10.0  # a seat this many points behind another draws e times fewer attacks
DOCK = 9  # points that the usual attack takes off
LEFT = 0.7  # the share of the other seats' flips that are still to come, one lap later
HABIT = 25  # the round score on which a seat that plays by habit stays, whatever the totals
OUTPLAYS = 20  # the lead that it is worth to play another round against such seats
SPAN = 200  # points: no round scores more


def turned(value: complex) -> complex:
    """Return the same pair of chances, the other way round."""
    return value.conjugate() * 1j


def swing(rules: Rules, seats: int, need: int) -> float:
    """Return the lead that multiplies a seat's odds by e, when the leader needs so many.

    Further out it follows the forecast. At the very end it lies between what the search finds
    from a fresh deal, and what seats that do not chase come to.
    """
    near, crowd = (18.0, 0.01) if rules.stay_is_safe else (20.0, 0.06)
    return max(near, min(7 + 0.41 * need, 3.8 * sqrt(need))) * (1 + crowd * (seats - 2))


def next_round(rules: Rules, terms: Terms, totals: Sequence[float]) -> list[float]:
    """Return each seat's chance to win, near the finish, with a round still to play."""
    front = max(totals)
    lead = swing(rules, len(totals), max(0, terms.target - round(front)))
    odds = [exp((total - front) / lead) for total in totals]
    whole = sum(odds)
    return [each / whole for each in odds]


class Chaser:
    """A seat outside the search. If it is still in, it goes after whatever score it must beat."""

    def __init__(self, holdings: Sequence[Holding], start: Odds) -> None:
        self.low = start[0][1].bust.standing
        peaks, flipping = [0.0] * SPAN, [0.0] * SPAN  # by standing, from `low` up
        shares = defaultdict[Holding, float](float)
        for share, holding in start:
            shares[holding] += share
        for holding in filter(attrgetter("onward"), holdings):
            share = shares[holding] / (1 - holding.passes)
            flipping[self._place(holding.standing)] += share
            shares[holding] = share * holding.risk  # those that get no further
            for chance, onward in holding.onward:
                shares[onward] += share * chance * (onward is not holding.bust)
        for holding, share in shares.items():
            for part, standing in holding.merged:
                peaks[self._place(standing)] += share * part
        self._reaches = [min(1.0, n) for n in accumulate(reversed(peaks))][::-1]
        self._flips = list(accumulate(flipping))
        self.banked = sum(share * holding.standing for share, holding in start)
        self.in_reach = any(holding.kind != BUST for _, holding in start)
        self.playing = any(holding.playing for _, holding in start)

    def reaches(self, standing: int) -> float:
        """Return its chance of getting that far."""
        place = standing - self.low
        return 1.0 if place <= 0 else self._reaches[place] if place < SPAN else 0.0

    def flips(self, standing: int) -> float:
        """Return how many cards it flips on average, trying to beat that."""
        return self._flips[self._place(standing)]

    def _place(self, standing: int) -> int:
        return max(0, min(SPAN - 1, standing - self.low))


class Ending:
    """Values are pairs of chances, as in a `PairSearch`."""

    def __init__(
        self,
        rules: Rules,
        terms: Terms,
        rest: Sequence[Chaser],
        pair: Sequence[Holding],
        edge: float,
    ) -> None:
        """`pair` has the two searched seats as the search begins.

        An `edge` above 0 is how often the first expects the others to play by habit.
        """
        self.first, self.edge = pair[0].bust, edge
        self.rules, self.terms, self.rest = rules, terms, rest
        self.chasing = [seat for seat in rest if seat.playing]
        self.exposed = not rules.stay_is_safe and bool(self.chasing)
        self._mark = max(terms.target, *(h.standing for h in pair), *(s.banked for s in rest))
        # The total on which two of the rest have already tied at the finish, or else 0.
        settled = [round(seat.banked) for seat in rest if not seat.playing]
        self._level = max(settled) if terms.tied(settled) else 0
        self._holds: dict[int, float] = {}
        self._flips: dict[int, float] = {}
        self._judged: dict[tuple[int, int], complex] = {}
        # A seat that is flipping does not aim at itself, so it counts half as a target.
        self._envied = sum(self._envy(s.banked) / (1 + s.playing) for s in rest if s.in_reach)
        self._first_aim = {one.bust: self._aim(one, other) for one, other in (pair, pair[::-1])}

        # If neither searched seat finishes: the chance that nobody does, and where the rest end up.
        self.goes_on, self.totals = 1.0, []
        for seat in rest:
            finishes = self._reaches(seat, terms.target)
            tries = min(1.0, finishes / WORTH_A_TRY) if seat.playing else 1.0
            self.goes_on *= 1 - tries * finishes
            if seat.playing:
                kept = max(seat.banked - seat.low, USUAL_ROUND) * (1 - tries)
                total = seat.low + kept / max(1 - tries * finishes, 1e-9)
            else:
                total = seat.banked if seat.banked < terms.target else seat.low
            self.totals.append(total)

    def value(self, one: Holding, other: Holding) -> complex:
        """Return both seats' chances, once neither has anything more to flip."""
        if one.bust is not self.first:
            return turned(self.value(other, one))
        mine, theirs = one.standing, other.standing
        value = untouched = self._judge(mine, theirs)
        if not self.exposed or one.kind == FLIP7 or other.kind == FLIP7:
            return value
        # The rest have aimed their attacks at whoever was ahead then, and aim at whoever is now.
        flips, late = self._flips_against(max(mine, theirs)), LEFT ** max(one.cards, other.cards)
        for struck, rival in (one, other), (other, one):
            aim = late * self._aim(struck, rival) + (1 - late) * self._first_aim[struck.bust]
            if struck.kind != BUST and (quarters := round(4 * flips * aim)):
                busted, docked = _blows(self.rules, quarters / 4)
                bust = struck.bust.standing
                for chance, to in (
                    (busted, bust),
                    (docked * (1 - busted), max(bust, struck.standing - DOCK)),
                ):
                    after = self._judge(to, theirs) if struck is one else self._judge(mine, to)
                    value += chance * (after - untouched)
        return value

    def _envy(self, standing: float) -> float:
        return exp(max(-30, (standing - self._mark) / AIM))

    def _aim(self, one: Holding, other: Holding) -> float:
        """Return the share of the other seats' attacks that go to the first of these."""
        mine = self._envy(one.standing)
        return mine / (mine + self._envy(other.standing) * (other.kind != BUST) + self._envied)

    def _flips_against(self, standing: int) -> float:
        if standing not in self._flips:
            mark = max(standing, self.terms.target - USUAL_ROUND)
            self._flips[standing] = sum([seat.flips(mark) for seat in self.chasing])
        return self._flips[standing]

    def _judge(self, mine: int, theirs: int) -> complex:
        pair = mine, theirs
        if pair not in self._judged:
            terms = self.terms
            if not (self._level or terms.reached(pair)):
                value = self._play_on(mine, theirs) * self.goes_on
            elif max(pair) < self._level:
                value = self._play_off(mine, theirs, self._level) * self._unbeaten(self._level + 1)
            else:
                top, winners = max(pair), terms.winners(pair)
                alone = complex(0 in winners, 1 in winners) or self._play_on(mine, theirs)
                clear = self._unbeaten(top + terms.shared)
                value = alone * clear
                if joined := self._unbeaten(top + 1) - clear:
                    value += joined * self._play_off(mine, theirs, top)
            self._judged[pair] = value
        return self._judged[pair]

    def _play_on(self, mine: int, theirs: int, rest: Sequence[float] = ()) -> complex:
        totals = [mine + self.edge * OUTPLAYS, theirs, *(rest or self.totals)]
        one, other, *_ = next_round(self.rules, self.terms, totals)
        return complex(one, other)

    def _play_off(self, mine: int, theirs: int, top: int) -> complex:
        """Return the value of another round, after one of the rest has tied for the lead."""
        pairs = zip(self.rest, self.totals, strict=True)
        *others, _first = sorted(min(top, max(seat.banked, total)) for seat, total in pairs)
        return self._play_on(mine, theirs, [*others, top])

    def _unbeaten(self, standing: int) -> float:
        """Return the chance that none of the rest gets so far."""
        if standing not in self._holds:
            self._holds[standing] = prod(1 - self._reaches(seat, standing) for seat in self.rest)
        return self._holds[standing]

    def _reaches(self, seat: Chaser, standing: int) -> float:
        """Return the chance that one of the rest gets so far, and keeps it."""
        past = min(1.0, max(0, standing - self._mark - 1) / FAR_PAST) * seat.playing
        chance = seat.reaches(standing)
        if self.exposed and chance and standing > seat.low:
            flips = self._flips_against(standing) - seat.flips(standing)
            busted, docked = blows(self.rules, max(0.0, flips))
            chance = (1 - busted) * (chance + docked * (seat.reaches(standing + DOCK) - chance))
        if seat.playing and standing > max(seat.banked, seat.low + HABIT + DOCK):
            chance *= 1 - self.edge
        return chance * (1 - SETTLES * past)


_blows = cache(blows)
