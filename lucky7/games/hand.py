"""Hands on a score sheet, and what a round of them is worth."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.rules import Rules
from lucky7.engine.scoring import Score, TypedScore
from lucky7.games.record import PLAIN, mark

MAX_DRAFT = 100


class Hand(NamedTuple):
    """What one player ended a round with."""

    cards: tuple[str, ...] = ()
    bust: bool = False
    typed: int | None = None  # a score given in place of cards
    bonus_to: str = ""  # whom a Brutal Flip 7 is turned on; it outlasts a change of cards
    done: bool = False
    draft: str = ""  # a score that is being typed, and counts for nothing yet
    flip7: bool = False  # the typed score was a Flip 7, whose bonus it includes

    def is_flip7(self, rules: Rules) -> bool:
        return not self.bust and (self.flip7 or rules.count_numbers(self.cards) >= FLIP7_COUNT)


class Hands(Mapping[str, Hand]):
    """One round, by player id. It never changes, so it is scored once however long the game.

    Whoever sat the round out has no hand. If they had begun one, it is kept `aside`.
    """

    def __init__(
        self, rules: Rules, hands: Mapping[str, Hand], aside: Mapping[str, Hand] | None = None
    ) -> None:
        self.rules = rules
        self._hands = dict(hands)
        self.aside = {who: hand for who, hand in (aside or {}).items() if who not in hands}

    @classmethod
    def empty(cls, rules: Rules, players: Iterable[str]) -> Hands:
        return cls(rules, dict.fromkeys(players, Hand()))

    def __getitem__(self, player: str) -> Hand:
        return self._hands[player]

    def __iter__(self) -> Iterator[str]:
        return iter(self._hands)

    def __len__(self) -> int:
        return len(self._hands)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hands) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self._content)

    def __repr__(self) -> str:
        return f"Hands({self._hands}, aside={self.aside})"

    @cached_property
    def _content(self) -> tuple[object, ...]:
        return self.rules, frozenset(self._hands.items()), frozenset(self.aside.items())

    def having(self, player: str, hand: Hand) -> Hands:
        return Hands(self.rules, self._hands | {player: hand}, self.aside)

    def replaced(self, old: str, new: str) -> Hands:
        """The same round, with one player under another id."""

        def renamed(hands: Mapping[str, Hand]) -> dict[str, Hand]:
            ids = {old: new}
            return {
                ids.get(who, who): hand._replace(bonus_to=new) if hand.bonus_to == old else hand
                for who, hand in hands.items()
            }

        return Hands(self.rules, renamed(self._hands), renamed(self.aside))

    @cached_property
    def docked_by(self) -> dict[str, list[str]]:
        """For each player that a Flip 7 was turned on, who did it."""
        docked: dict[str, list[str]] = {}
        for by, hand in self._hands.items():
            if hand.bonus_to in self._hands and hand.is_flip7(self.rules):
                docked.setdefault(hand.bonus_to, []).append(by)
        return docked

    @cached_property
    def scores(self) -> dict[str, Score | TypedScore]:
        return {player: self._score(player, hand) for player, hand in self._hands.items()}

    @cached_property
    def points(self) -> dict[str, int]:
        return {player: score.points for player, score in self.scores.items()}

    @cached_property
    def points_in(self) -> dict[str, int]:
        """Return the points from the hands that are in, which can dock one that is not."""
        entered = {who: hand if hand.done else Hand() for who, hand in self._hands.items()}
        return Hands(self.rules, entered).points

    def marks(self, players: Iterable[str]) -> str:
        """As a result keeps them."""
        scores = self.scores
        return "".join([mark(scores[who]) if who in scores else PLAIN for who in players])

    def _score(self, player: str, hand: Hand) -> Score | TypedScore:
        rules, docked = self.rules, len(self.docked_by.get(player, ()))
        if hand.typed is not None and (not hand.bust or (rules.below_zero and hand.typed <= 0)):
            flip7 = hand.is_flip7(rules)
            given_away = FLIP7_BONUS * (flip7 and hand.bonus_to in self._hands)
            return TypedScore(hand.typed - given_away, docked, hand.bust, flip7)
        return Score(rules, hand.cards, hand.bust, hand.bonus_to in self._hands, docked)
