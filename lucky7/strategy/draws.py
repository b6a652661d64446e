"""How a line grows, knowing only its numbers' sum and how many there are.

A number has as many copies as it is worth, so those two figures nearly fix the risk of a bust.
"""

from __future__ import annotations

from array import array
from functools import cache, lru_cache
from typing import NamedTuple

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.rules import Rules
from lucky7.strategy.hand import HandFigures

PLAIN, SHIELDED, VOID = range(3)
Line = tuple[int, int, int]  # the numbers' sum, how many, and one of the three above

NEGLIGIBLE = 5e-4  # a line less likely than this is not followed further
EXTRAS = 0.8  # points that modifiers and actions add to the average flip
HIGHEST = 80  # no sum of fewer than seven numbers reaches this


class Draw(NamedTuple):
    bust: float
    idle: float  # the card leaves the line as it was
    onward: list[tuple[Line, float]]
    pays: bool  # one more card adds points on average
    grown: list[tuple[Line, float]]  # `onward`, less the rare cards that change a plain line's kind
    spoiled: float  # `bust`, with an allowance for those cards
    decisive: float  # the chance of either


class Endings(NamedTuple):
    bust: float
    sums: array[float]  # the chance of each sum of numbers that is not a Flip 7
    flip7s: array[float]  # and of each that is
    void: float
    flips: float  # how many cards it takes on average


def line_of(hand: HandFigures) -> Line:
    return hand.total, hand.size, VOID if hand.void else SHIELDED if hand.shield else PLAIN


class FullDeck:
    """A full deck's make-up, in copies."""

    def __init__(self, rules: Rules) -> None:
        cards = rules.cards.values()
        self.size = len(rules.deck)
        self.numbers: dict[int, int] = {}
        for card in cards:
            if card.is_number and not card.voids and not card.wipes:
                self.numbers[card.value] = max(self.numbers.get(card.value, 0), card.copies)
        self.shields = sum(card.copies for card in cards if card.shields)
        self.voids = sum(card.copies for card in cards if card.voids)
        self.wipes = [(card.value, card.copies) for card in cards if card.wipes]
        self.meddles = sum(card.copies for card in cards if card.picks)
        self.freezes = sum(card.copies for card in cards if card.freezes)
        # ways[size][total]: how many sets of cards without a duplicate have that size and sum.
        self.ways = [[0] * HIGHEST for _ in range(FLIP7_COUNT)]
        self.ways[0][0] = 1
        for value, copies in self.numbers.items():
            for size in range(FLIP7_COUNT - 1, 0, -1):
                row, shorter = self.ways[size], self.ways[size - 1]
                for total in range(value, HIGHEST):
                    row[total] += copies * shorter[total - value]

    def holds(self, value: int, total: int, size: int) -> float:
        """The chance that such a line holds this number."""
        if total >= HIGHEST or not self.ways[size][total]:
            return min(1.0, total / sum(self.numbers.values()))
        copies = self.numbers[value]
        with_it, factor = 0, copies
        for taken in range(1, size + 1):  # inclusion and exclusion
            if total < taken * value:
                break
            with_it += factor * self.ways[size - taken][total - taken * value]
            factor *= -copies
        return with_it / self.ways[size][total]


deck_of = cache(FullDeck)


@cache
def draw(rules: Rules, line: Line) -> Draw:
    deck = deck_of(rules)
    total, size, kind = line
    cards = deck.size - size
    onward: list[tuple[Line, float]] = []
    duplicate, gain = 0.0, EXTRAS
    for value, copies in deck.numbers.items():
        held = deck.holds(value, total, max(size - (kind == VOID), 0))
        duplicate += held * (copies - 1) / cards
        if held < 0.999:
            chance = (1 - held) * copies / cards
            onward.append(((total + value, size + 1, kind), chance))
            gain += chance * (value + FLIP7_BONUS * (size + 1 == FLIP7_COUNT))
    if kind == SHIELDED:
        onward.append(((total, size, PLAIN), duplicate))
        duplicate = 0.0
    elif kind == VOID:
        onward.append(((total, max(size - 1, 0), PLAIN), deck.meddles / cards))
    grown = onward[:]
    onward += [((value, 1, PLAIN), copies / cards) for value, copies in deck.wipes]
    if kind == PLAIN and deck.shields:
        onward.append(((total, size, SHIELDED), deck.shields / cards))
    if kind == PLAIN and deck.voids:
        onward.append(((total, size + 1, VOID), deck.voids / cards))
    idle = 1 - duplicate - sum(chance for _, chance in onward)
    # A wipe or The Zero is about as bad as half a bust, to a line that is worth keeping.
    spoiled = duplicate + (deck.voids + len(deck.wipes)) / cards / 2 * (kind == PLAIN)
    decisive = spoiled + sum(chance for _, chance in grown)
    return Draw(duplicate, idle, onward, gain > duplicate * total, grown, spoiled, decisive)


@lru_cache(maxsize=8192)
def endings(rules: Rules, start: Line, owed: int, least: int, enough: int) -> Endings:
    """Where a line ends up after the flips it owes and those it chooses.

    It hits below a sum of `least`, stays from `enough`, and in between hits while that pays.
    With `enough` below 0 it has no choice, and flips only what it owes.
    """
    deck = deck_of(rules)
    frozen = deck.freezes / deck.size
    live, ended = {start: 1.0}, dict[Line, float]()
    bust = flips = 0.0
    while live:
        after: dict[Line, float] = {}
        for line, share in live.items():
            total, size, kind = line
            if size >= FLIP7_COUNT or share < NEGLIGIBLE or (owed <= 0 and enough < 0):
                ended[line] = ended.get(line, 0.0) + share
                continue
            busts, idle, onward, pays, _, _, _ = draw(rules, line)
            if owed > 0:
                after[line] = after.get(line, 0.0) + share * idle
            elif kind != VOID and size and (total >= enough or (total >= least and not pays)):
                ended[line] = ended.get(line, 0.0) + share
                continue
            else:
                # After an idle card it hits again, unless a Freeze has come its way.
                share /= 1 - idle + frozen
                if frozen:
                    ended[line] = ended.get(line, 0.0) + share * frozen
            flips += share
            bust += share * busts
            for to, chance in onward:
                after[to] = after.get(to, 0.0) + share * chance
        live, owed = after, owed - 1
    length = max((total for total, _, _ in ended), default=0) + 1
    sums, flip7s, void = [0.0] * length, [0.0] * length, 0.0
    for (total, size, kind), share in ended.items():
        if size >= FLIP7_COUNT:
            flip7s[total] += share
        elif kind == VOID:
            void += share
        else:
            sums[total] += share
    return Endings(bust, array("d", sums), array("d", flip7s), void, flips)
