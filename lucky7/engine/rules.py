"""A rule set: a deck, and its answers to the few questions on which rule sets differ."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from lucky7.engine.notation import STAYED

if TYPE_CHECKING:
    from lucky7.engine.cards import Card
    from lucky7.engine.steps import Step


class Rules:
    def __init__(
        self,
        name: str,
        title: str,
        deck: Iterable[Card],
        *,
        reach: tuple[str, ...],
        below_zero: bool = False,
        bonus_choice: Callable[[int], Step] | None = None,
    ) -> None:
        self.name = name
        self.title = title
        self.cards = {card.text: card for card in deck}
        self.reach = reach  # the statuses in which a seat can be given a card or made to flip
        self.stay_is_safe = STAYED not in reach
        self.below_zero = below_zero  # scores have no floor, and a bust keeps its minus cards
        self.bonus_choice = bonus_choice  # the step that a Flip 7 leads to, if any

        faces = self.cards.values()
        self.copies = {card.text: card.copies for card in faces}
        self.deck = tuple(card.text for card in faces for _ in range(card.copies))
        self.numbers = frozenset(card.text for card in faces if card.is_number)
        self.plain = {c.text: c.value for c in faces if c.is_number and not c.voids}
        self.pins = frozenset(card.text for card in faces if card.pins)
        self.shields = tuple(card.text for card in faces if card.shields)

    def count_numbers(self, line: Iterable[str]) -> int:
        return sum(card in self.numbers for card in line)

    def clash(self, first: str, second: str) -> bool:
        """Whether two cards in one line are duplicates, whichever came first."""
        one, other = self.cards[first], self.cards[second]
        return one.is_number and (
            first == second or first in other.clashes or second in one.clashes
        )

    def duplicates(self, line: list[str] | tuple[str, ...]) -> tuple[int, ...]:
        """Where in the line the first two duplicates are, if there are any."""
        for later, card in enumerate(line):
            for earlier in range(later):
                if self.clash(line[earlier], card):
                    return earlier, later
        return ()
