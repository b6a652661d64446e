"""How one seat's hand can grow, card by card, from the real pile.

There are too many hands to list. After each card, those that score about the same are merged into
one `Holding` with their average make-up, so that a seat has a few dozen in all.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import groupby
from operator import add, itemgetter
from typing import NamedTuple

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.rules import Rules
from lucky7.strategy.finish.holding import (
    BUST,
    DOCKS,
    FLIP7,
    PLAIN,
    SHIELDED,
    VOID,
    Effect,
    Holding,
    effect_of,
)
from lucky7.strategy.hand import hand_of

DOCK_SHARE = 0.04  # how much room among the holdings each of DOCKS gets
RARE = 0.04  # once a hand is less likely than this to last, it is followed no further
SLIVER = 0.02  # hands less likely than this get no holding of their own beside a mark
LONGEST = 8  # cards


class Cards(NamedTuple):
    """What a seat will draw from, as counts in the order of the deck's faces."""

    pile: tuple[int, ...]
    lasts: int  # how many of the seat's cards come before the reshuffle
    discards: tuple[int, ...]


class Makeup(NamedTuple):
    """A hand, or the average of several."""

    kind: int
    points: float  # before The Zero or a Flip 7 is counted
    size: float  # how many numbers
    scale: float  # what a ×2 or ÷2 does to each new number
    twins: float  # cards in the pile that duplicate one of the numbers


class _Hands(NamedTuple):
    holding: Holding
    makeup: Makeup
    new: list[float]  # for each face that a hand keeps, the share of these hands that it suits


class _Step(NamedTuple):
    """What one card does to one holding."""

    kind: int
    standing: int
    share: float
    makeup: Makeup
    source: int  # the holding's place in its layer
    chance: float  # 0 for an attack, which is no card of the seat's own
    face: int  # the one that it adds to the hand, or -1
    dock: int = -1  # an attack's place in DOCKS


class Growth:
    """`holdings` starts with the hand as it is, and has each before those that it leads to."""

    def __init__(
        self,
        rules: Rules,
        total: int,
        line: tuple[str, ...],
        cards: Cards,
        detail: float,
        marks: tuple[int, ...] | None,
    ) -> None:
        """`detail` is about how many holdings follow the second card.

        Holdings part at the standings in `marks`. It is None for a seat that is not
        searched, whose attacks are then left out.
        """
        hand, held = hand_of(rules, line), set(line)
        self._rules, self._total, self._plus, self._marks = rules, total, hand.plus, marks or ()
        self._attacked = marks is not None and not rules.stay_is_safe
        self._faces = [card for card in rules.cards.values() if not effect_of(card)]
        self._bust = Holding(BUST, total + hand.bust_points(rules))

        kind = VOID if hand.void else SHIELDED if hand.shield else PLAIN
        points = hand.total * hand.times // hand.over + hand.plus
        makeup = Makeup(kind, points, hand.size, hand.times / hand.over, 0)
        now = Holding(kind, self._standing(makeup), 0, self._bust)
        now.may_stay &= bool(line)
        self.holdings = [now]
        if self._attacked:  # or an attack would be merged with a small card, and do nothing
            self._marks += (now.standing,)
        layer = [_Hands(now, makeup, [float(held.isdisjoint(c.clashes)) for c in self._faces])]
        for flipped in range(LONGEST):
            if flipped in (0, cards.lasts):
                layer = self._draw_from(
                    cards.pile if flipped < cards.lasts else cards.discards, layer
                )
            layer = self._grow(layer, flipped + 1, 3 * detail / (flipped + 2 if flipped else 1))
            self.holdings += [hands.holding for hands in layer]
            if sum(hands.holding.share for hands in layer) < RARE:
                break

    def _draw_from(self, pile: tuple[int, ...], layer: list[_Hands]) -> list[_Hands]:
        """Take up a pile, and return the hands with their duplicates in it counted."""
        counts = dict(zip(self._rules.cards.values(), pile, strict=True))
        self._copies = [counts[card] for card in self._faces]
        self._given = Counter[Effect]()
        for card, left in counts.items():
            if left and (effect := effect_of(card)):
                self._given[effect] += left
        self._meddles = sum(left for card, left in counts.items() if card.picks)
        self._voids = sum(left for card, left in counts.items() if card.voids)
        numbers = [counts[card] * card.is_number for card in self._faces]
        return [
            _Hands(
                holding,
                makeup._replace(twins=sum(n * (1 - s) for n, s in zip(numbers, new, strict=True))),
                new,
            )
            for holding, makeup, new in layer
        ]

    def _standing(self, makeup: Makeup) -> int:
        points = round(makeup.points)
        if points < 0 and not self._rules.below_zero:
            points = 0
        if makeup.kind == FLIP7:
            return self._total + points + FLIP7_BONUS
        return self._total + points * (makeup.kind != VOID)

    def _outcomes(self, hands: _Hands) -> list[tuple[float, Makeup, int]]:
        """Return (copies, the hand after one, its face) for each card that changes the hand."""
        kind, points, size, scale, twins = makeup = hands.makeup
        seventh = min(1.0, size + 2 - FLIP7_COUNT)  # the share of these hands with six numbers
        found = []
        for face, (card, left, new) in enumerate(
            zip(self._faces, self._copies, hands.new, strict=True)
        ):
            if (copies := left * new) < 0.01 or card.voids:
                continue
            if card.wipes:
                found.append((copies, Makeup(PLAIN, card.value, 1, 1, twins / max(size, 1)), face))
            elif card.is_number:
                more = points + card.value * scale
                if seventh > 0:
                    found.append((copies * seventh, Makeup(FLIP7, more, size, scale, 0), -1))
                    copies *= 1 - seventh
                if copies:
                    grown = min(size + 1, FLIP7_COUNT - 1)
                    found.append((copies, Makeup(kind, more, grown, scale, twins + left - 1), face))
            elif not card.shields:
                more = (points - self._plus) * card.times + self._plus + card.plus
                found.append((copies, Makeup(kind, more, size, scale * card.times, twins), face))
            elif kind == PLAIN:
                found.append((copies, makeup._replace(kind=SHIELDED), -1))
        if kind == SHIELDED and twins > 0:
            found.append((twins, Makeup(PLAIN, points, size, scale, max(0, twins - 1)), -1))
        if kind == VOID and self._meddles:  # about half of them rid it of The Zero
            found.append((self._meddles / 2, Makeup(PLAIN, points, size - 1, scale, twins), -1))
        return found

    def _grow(self, layer: list[_Hands], cards: int, wanted: float) -> list[_Hands]:
        """Link each holding to those that one more card leads to, and return the ones in play."""
        steps, given = [], self._given.total()
        for source, hands in enumerate(layer):
            holding, makeup, _ = hands
            outcomes = self._outcomes(hands)
            # Drawing The Zero is as good as a bust, this late in a game.
            busts = self._voids + (0 if makeup.kind == SHIELDED else makeup.twins)
            changes = busts + sum([copies for copies, _, _ in outcomes])
            if not changes:
                continue
            pile = changes + given
            holding.risk, holding.passes = busts / pile, given / pile
            holding.effects = [(effect, left / pile) for effect, left in self._given.items()]
            if busts:
                holding.onward.append((holding.risk, self._bust))
            for copies, after, face in outcomes:
                standing, share = self._standing(after), holding.share * copies / changes
                steps.append(_Step(after.kind, standing, share, after, source, copies / pile, face))
            for dock, points in enumerate(DOCKS if self._attacked else ()):
                after = makeup._replace(points=makeup.points - points)
                standing, share = self._standing(after), holding.share * DOCK_SHARE
                steps.append(_Step(after.kind, standing, share, after, source, 0, -1, dock))
        steps.sort(key=itemgetter(0, 1))
        grown = [self._merge(layer, alike, cards) for alike in self._cut(steps, wanted)]
        return [hands for hands in grown if hands.holding.playing]

    def _cut(self, steps: list[_Step], wanted: float) -> list[list[_Step]]:
        """Cut sorted steps into about so many runs of even chance."""
        enough = sum([step.share for step in steps]) / wanted
        runs: list[list[_Step]] = []
        last_kind, last_side, filled = -1, 0, 0.0
        for (kind, standing), same in groupby(steps, itemgetter(0, 1)):
            level = list(same)
            share = sum([step.share for step in level])
            side = sum([standing >= mark for mark in self._marks])
            at_a_mark = side != last_side and kind == PLAIN and filled > SLIVER
            if kind != last_kind or at_a_mark or filled + share / 2 > enough:
                runs.append([])
                filled = 0.0
            last_kind, last_side = kind, side
            runs[-1] += level
            filled += share
        return runs

    def _merge(self, layer: list[_Hands], alike: list[_Step], cards: int) -> _Hands:
        whole = points = size = scale = twins = 0.0
        shares, chances = defaultdict[int, float](float), defaultdict[int, float](float)
        new = [0.0] * len(self._faces)
        for _, _, share, makeup, source, chance, face, _ in alike:
            whole += share
            points += share * makeup.points
            size += share * makeup.size
            scale += share * makeup.scale
            twins += share * makeup.twins
            shares[source] += share
            chances[source] += chance
            if face >= 0:
                new[face] -= share * layer[source].new[face]
        mean = Makeup(alike[0].kind, points / whole, size / whole, scale / whole, twins / whole)
        holding = Holding(mean.kind, self._standing(mean), cards, self._bust)
        holding.share = whole
        holding.merged = [(step.share / whole, step.standing) for step in alike]
        for source, share in shares.items():
            new = list(map(add, new, map(share.__mul__, layer[source].new)))
            if chances[source]:
                layer[source].holding.onward.append((chances[source], holding))
        for step in alike:
            if step.dock >= 0:
                layer[step.source].holding.attacked[step.dock] = holding
        return _Hands(holding, mean, [each / whole for each in new])


@lru_cache(maxsize=32)
def holdings_of(
    seat: int,
    rules: Rules,
    total: int,
    line: tuple[str, ...],
    cards: Cards,
    detail: float,
    marks: tuple[int, ...] | None,
) -> list[Holding]:
    """Return a `Growth`'s holdings. `seat` keeps two seats with the same cards apart."""
    return Growth(rules, total, line, cards, detail, marks).holdings
