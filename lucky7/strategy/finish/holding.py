"""A place that a seat can get to this round, and where its next card leads."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from operator import itemgetter
from typing import Literal

from lucky7.engine.cards import Card

PLAIN, SHIELDED, VOID, FLIP7, BUST = range(5)
DOCKS = (6, 13)  # points that the lesser and the greater attacks take off a hand
AGAIN = 0.2  # about how often a hand that is out meets each of them

Odds = list[tuple[float, "Holding"]]  # not translated
Effect = tuple[Literal["freeze", "force", "dock", "steal", "swap"], int]


def effect_of(card: Card) -> Effect | None:
    """Return what a card that is given out does, with its flips or its place in DOCKS."""
    if card.freezes:
        return "freeze", 0
    if card.forces:
        return "force", card.forces
    if card.picks == 2:
        return "swap", 0
    if card.picks or card.over > 1:
        return "steal" if card.steals else "dock", 1
    return ("dock", 0) if card.plus < 0 else None


class Holding:
    """Stands for all the hands that score about the same after as many cards."""

    def __init__(self, kind: int, standing: int, cards: int = 0, bust: Holding | None = None):
        self.kind = kind
        self.standing = standing  # the seat's total, if the round ends now
        self.merged = [(1.0, standing)]  # the share of each standing that it stands for
        self.cards = cards  # flipped since the search began
        self.bust = bust or self
        self.playing = kind < FLIP7
        self.may_stay = kind != VOID
        self.share = 1.0  # the chance of getting here by hitting every time
        self.risk = 0.0  # that the next card busts it
        self.passes = 0.0  # the chance that the next card leaves the hand as it is
        self.onward: Odds = []  # after any other card, a bust included
        self.effects: list[tuple[Effect, float]] = []  # the chance of each card to give out
        self.attacked: dict[int, Holding] = {}  # after each of DOCKS
        self._forced: dict[int, Odds] = {}

    @cached_property
    def stopped(self) -> Holding:
        """The same hand, once its seat has stayed or been frozen."""
        if not self.playing:
            return self
        twin = self._out(self.standing, self.share)
        twin.onward = [(chance, holding.stopped) for chance, holding in self.onward]
        if self.cards:  # only the hand on the table is worth docking to the point
            twin.attacked = {dock: holding.stopped for dock, holding in self.attacked.items()}
        return twin

    def docked(self, dock: int) -> Holding:
        """Return the hand once an attack has taken one of DOCKS off it."""
        if dock not in self.attacked:
            less = max(self.bust.standing, self.standing - DOCKS[dock])
            self.attacked[dock] = twin = self._out(less, self.share * AGAIN)
            twin.onward = self.onward
        return self.attacked[dock]

    def _out(self, standing: int, share: float) -> Holding:
        twin = Holding(self.kind, standing, self.cards, self.bust)
        twin.playing, twin.share, twin.passes = False, share, self.passes
        twin.effects = self.effects
        return twin

    @cached_property
    def richer(self) -> Holding:
        """The hand after a Steal or a Swap, taken to be the likeliest that a safe card leads to."""
        safe = (each for each in self.onward if each[1].standing > self.standing)
        return max(safe, key=itemgetter(0), default=(0, self))[1]

    def after_flips(self, flips: int) -> Odds:
        """Return where so many forced flips lead."""
        odds = {self: 1.0}
        for _ in range(flips):
            before, odds = odds, defaultdict(float)
            for holding, share in before.items():
                odds[holding] += share * (holding.passes if holding.onward else 1)
                for chance, onward in holding.onward:
                    odds[onward] += share * chance
        return [(share, holding) for holding, share in odds.items() if share]

    def forced(self, flips: int) -> Odds:
        """Return what a card that forces flips leads to, as a bust and a few typical hands.

        The hand itself is left out, so that the search never comes back to where it was.
        """
        if flips not in self._forced:
            odds = [each for each in self.after_flips(flips) if each[1] is not self]
            whole = sum(share for share, _ in odds)
            few = [(share / whole, holding) for share, holding in odds if holding.kind == BUST]
            alive = sorted((e for e in odds if e[1].kind != BUST), key=lambda e: e[1].standing)
            part, passed = sum(share for share, _ in alive) / (2 if self.cards else 6), 0.0
            for share, holding in alive:
                if count := round((passed + share) / part) - round(passed / part):
                    # A single flip is Just One More, after which the seat must stay.
                    few.append((count * part / whole, holding.stopped if flips == 1 else holding))
                passed += share
            self._forced[flips] = few
        return self._forced[flips]
