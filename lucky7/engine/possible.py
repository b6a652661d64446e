"""Which round scores a deck can make, so that a slip of the finger can be questioned."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.rules import Rules
from lucky7.engine.scoring import reckon

Line = tuple[str, ...]


@cache
def can_score(rules: Rules, points: int, flip7: bool = False) -> bool:
    """Tell whether some hand makes these points; with `flip7`, whether some Flip 7 does."""
    # In Brutal Mode a Flip 7 can give up its bonus, and take as much off another hand.
    wanted = {points, points + FLIP7_BONUS} if rules.bonus_choice else {points}
    scores = (reckon(rules, line, bust=False) for line in _hands(rules))
    return any(made in wanted and (seven or not flip7) for made, seven, _ruling in scores)


def _hands(rules: Rules) -> Iterator[Line]:
    """Yield the plainest first, since most scores need no modifier."""
    modifiers = [text for text, card in rules.cards.items() if card.kind == "modifier"]
    for count in range(len(modifiers) + 1):
        for extra in combinations(modifiers, count):
            yield from (line + extra for line in _numbers(rules))


@cache
def _numbers(rules: Rules) -> list[Line]:
    """Return a line for each sum, with and without a Flip 7, and with and without The Zero."""
    lines: dict[tuple[int, int, bool], Line] = {(0, 0, False): ()}
    for card in (card for card in rules.cards.values() if card.is_number):
        for (count, total, void), line in list(lines.items()):
            worth = count + 1, total + card.value, void or card.voids
            new = count < FLIP7_COUNT and worth not in lines
            if new and not any(rules.clash(held, card.text) for held in line):
                lines[worth] = (*line, card.text)
    distinct = {(count == FLIP7_COUNT, *rest): line for (count, *rest), line in lines.items()}
    return list(distinct.values())
