"""The one place where cards become points."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.notation import signed
from lucky7.phrases import Phrase, in_context, joined

if TYPE_CHECKING:
    from lucky7.engine.rules import Rules

# Translators: the end of a sum, as in "12 + 9 − 15 from a Flip 7".
_DOCKED = joined(" − ", Phrase("{points} from a Flip 7", points=FLIP7_BONUS))
# Translators: the end of a sum, as in "1 + 2 + 3 + 4 + 5 + 6 + 7 + 15 for Flip 7".
_BONUS = joined(" + ", Phrase("{points} for Flip 7", points=FLIP7_BONUS))


def reckon(
    rules: Rules, cards: Sequence[str], bust: bool, bonus_given: bool = False, docked: int = 0
) -> tuple[int, bool, str]:
    """A line's points, whether it is a Flip 7, and the ruling that made it 0, if one did.

    `docked` counts the Flip 7s that other players turned on this line.
    """
    plain = rules.plain  # most cards, looked up without asking each what it does
    total = count = plus = 0
    times = over = 1
    void = False
    for text in cards:
        if text in plain:
            total += plain[text]
            count += 1
        else:
            card = rules.cards[text]
            total += card.value
            count += card.is_number
            void |= card.voids
            plus += card.plus
            times *= card.times
            over *= card.over

    flip7 = count >= FLIP7_COUNT and not bust
    points, ruling = total * times // over + plus, ""
    if bust:
        points = plus if rules.below_zero else 0
    elif void and not flip7:
        points, ruling = 0, "void"
    elif points < 0 and not rules.below_zero:
        points, ruling = 0, "floor"
    if flip7 and not bonus_given:
        points += FLIP7_BONUS
    return points - FLIP7_BONUS * docked, flip7, ruling


class Score:
    """What a line of cards is worth: `points`, and the `working` that leads there."""

    __slots__ = ("_bonus", "_cards", "_docked", "_rules", "_ruling", "bust", "flip7", "points")

    def __init__(
        self,
        rules: Rules,
        cards: Sequence[str],
        bust: bool = False,
        bonus_given: bool = False,
        docked: int = 0,
    ) -> None:
        self.points, self.flip7, self._ruling = reckon(rules, cards, bust, bonus_given, docked)
        self.bust = bust
        self._rules, self._cards, self._docked = rules, tuple(cards), docked
        self._bonus = self.flip7 and not bonus_given

    @property
    def working(self) -> str:
        """The sum written out, such as "(11 + 5 + 12) × 2 + 4 = 60"."""
        return joined(self.terms, f" = {signed(self.points)}")

    @property
    def terms(self) -> str:
        """The working without its result."""
        text = self._line_terms()
        if self._ruling == "floor":
            text = Phrase("{sum}, never below 0", sum=text)
            text = joined("(", text, ")") if self._bonus else text
        if self._bonus:
            text = joined(text, _BONUS)
        return joined(text, *[_DOCKED] * self._docked)

    def _line_terms(self) -> str:
        faces = [self._rules.cards[text] for text in self._cards]
        adds = "".join(f" {card.name[0]} {abs(card.plus)}" for card in faces if card.plus)
        if self.bust:
            return joined(in_context("score", "Bust"), adds if self._rules.below_zero else "")
        if self._ruling == "void":
            return Phrase("{card} without a Flip 7", card=next(c.name for c in faces if c.voids))
        values = [card.value for card in faces if card.is_number]
        factors = [card for card in faces if card.times > 1 or card.over > 1]
        if not values and not factors and not adds:
            return Phrase("No number cards") if faces else Phrase("No cards")
        text = " + ".join(map(str, values)) or "0"
        if factors and len(values) > 1:
            text = f"({text})"
        for card in factors:
            text = joined(text, f" {card.name[0]} {card.name[1:]}")
            if sum(values) % card.over:
                text = Phrase("{sum} rounded down", sum=text)
        return joined(text, adds)

    def __repr__(self) -> str:
        return f"<Score {self.working}>"


class TypedScore:
    """A round score that was given as a number, with no cards to work from."""

    def __init__(
        self, typed: int, docked: int = 0, bust: bool = False, flip7: bool = False
    ) -> None:
        self.bust, self.flip7 = bust, flip7
        self.points = typed - FLIP7_BONUS * docked
        self.terms = joined(signed(typed), *[_DOCKED] * docked) if docked else Phrase("Typed in")
        self.working = joined(self.terms, f" = {signed(self.points)}")
