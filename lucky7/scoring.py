"""The one place where cards become points."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lucky7.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.notation import signed

if TYPE_CHECKING:
    from lucky7.rules import Rules

_DOCKED = f" − {FLIP7_BONUS} from a Flip 7"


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
        """`docked` counts the Flip 7s that other players turned on this line."""
        faces = rules.cards
        total = count = plus = 0
        times = over = 1
        void = False
        for text in cards:
            card = faces[text]
            if card.is_number:
                total += card.value
                count += 1
                if card.voids:
                    void = True
            else:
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

        self._bonus = flip7 and not bonus_given
        self._rules, self._cards, self._ruling, self._docked = rules, tuple(cards), ruling, docked
        self.points: int = points + FLIP7_BONUS * (self._bonus - docked)
        self.flip7: bool = flip7
        self.bust: bool = bust

    @property
    def working(self) -> str:
        """The sum written out, such as "(11 + 5 + 12) × 2 + 4 = 60"."""
        return f"{self.terms} = {signed(self.points)}"

    @property
    def terms(self) -> str:
        """The working without its result."""
        text = self._line_terms()
        if self._ruling == "floor":
            text += ", never below 0"
            text = f"({text})" if self._bonus else text
        if self._bonus:
            text += f" + {FLIP7_BONUS} for Flip 7"
        return text + _DOCKED * self._docked

    def _line_terms(self) -> str:
        faces = [self._rules.cards[text] for text in self._cards]
        adds = "".join(f" {card.name[0]} {abs(card.plus)}" for card in faces if card.plus)
        if self.bust:
            return "Bust" + (adds if self._rules.below_zero else "")
        if self._ruling == "void":
            return f"{next(card.name for card in faces if card.voids)} without a Flip 7"
        values = [card.value for card in faces if card.is_number]
        factors = [card for card in faces if card.times > 1 or card.over > 1]
        if not values and not factors and not adds:
            return "No number cards" if faces else "No cards"
        text = " + ".join(map(str, values)) or "0"
        if factors and len(values) > 1:
            text = f"({text})"
        for card in factors:
            text += f" {card.name[0]} {card.name[1:]}"
            if sum(values) % card.over:
                text += " rounded down"
        return text + adds

    def __repr__(self) -> str:
        return f"<Score {self.working}>"


class TypedScore:
    """A round score that was given as a number, with no cards to work from."""

    bust = flip7 = False

    def __init__(self, typed: int, docked: int = 0) -> None:
        self.points = typed - FLIP7_BONUS * docked
        self.terms = f"Typed {signed(typed)}{_DOCKED * docked}"
        self.working = f"{self.terms} = {signed(self.points)}"


def leader(totals: Sequence[int]) -> int | None:
    """Who has the highest total alone."""
    best = max(totals)
    return totals.index(best) if totals.count(best) == 1 else None


def winner(totals: Sequence[int], target: int) -> int | None:
    """Who has won, given the totals after a complete round."""
    return leader(totals) if max(totals) >= target else None


def to_win(totals: Sequence[int], seat: int, target: int) -> tuple[int, int | None]:
    """The points that a seat still needs, and the rival to pass if the target is not enough."""
    rivals = [other for other in range(len(totals)) if other != seat and totals[other] >= target]
    if not rivals:
        return target - totals[seat], None
    rival = max(rivals, key=totals.__getitem__)
    return totals[rival] + 1 - totals[seat], rival
