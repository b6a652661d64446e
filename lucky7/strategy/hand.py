"""A line of cards boiled down to the few figures that matter for looking ahead."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT, Card
from lucky7.engine.decks.vengeance import Stop
from lucky7.engine.rules import Rules
from lucky7.engine.state import State
from lucky7.engine.steps import Flip, ForcedFlips


class HandFigures(NamedTuple):
    """It can also stand for cards not yet flipped, which `Score` cannot."""

    total: int = 0  # the numbers' sum
    size: int = 0  # how many numbers
    times: int = 1
    over: int = 1
    plus: int = 0
    shield: bool = False
    void: bool = False

    def with_card(self, card: Card) -> HandFigures:
        """The hand once a card has landed in it without a bust."""
        if card.wipes:
            return HandFigures(card.value, 1)
        total, size, times, over, plus, shield, void = self
        if card.is_number:
            return HandFigures(
                total + card.value, size + 1, times, over, plus, shield, void or card.voids
            )
        shield = shield or card.shields
        return HandFigures(
            total, size, times * card.times, over * card.over, plus + card.plus, shield, void
        )

    def points(self, rules: Rules) -> int:
        total, size, times, over, plus, _, void = self
        points = total * times // over + plus
        if points < 0 and not rules.below_zero:
            points = 0
        if size >= FLIP7_COUNT:
            return points + FLIP7_BONUS
        return 0 if void else points

    def bust_points(self, rules: Rules) -> int:
        return self.plus if rules.below_zero else 0


def hand_of(rules: Rules, line: Iterable[str]) -> HandFigures:
    total = size = plus = 0
    times = over = 1
    shield = void = False
    for text in line:
        card = rules.cards[text]
        if card.is_number:
            total += card.value
            size += 1
            void = void or card.voids
        else:
            times *= card.times
            over *= card.over
            plus += card.plus
            shield = shield or card.shields
    return HandFigures(total, size, times, over, plus, shield, void)


def owed_flips(state: State) -> tuple[list[int], set[int]]:
    """How many cards each seat must still flip, and the seats that must then stay."""
    flips, stopping = [0] * state.seats, set()
    for step in (*state.stack, state.due):
        if isinstance(step, Flip):
            flips[step.seat] += step.left if isinstance(step, ForcedFlips) else 1
        elif isinstance(step, Stop):
            stopping.add(step.seat)
    return flips, stopping
