"""What each seat is likely to score this round."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from lucky7.bots.hand import Hand, hand_of, owed_flips
from lucky7.insight.draws import HIGHEST, PLAIN, SHIELDED, VOID, Endings, endings
from lucky7.notation import BUST, IN, STAYED
from lucky7.rules import Rules
from lucky7.state import State

Spread = tuple[tuple[int, float], ...]  # (points, chance), lowest first

NO_CHOICE = -1
GOOD_ROUND = 30  # what a rival who is still in must be expected to reach
USUAL_EXPOSURE = 3.0  # rivals' flips over a whole round, for each seat they can aim at
TOP_CARD = 10  # what a Steal or a Discard usually takes
BUST_BY_FLIP = 0.17  # the chance that each forced flip busts a line worth attacking
BUST_BY_SWAP = 0.9


class Prospect(NamedTuple):
    """One seat's round: its hand, what it must flip, how it means to play, and its danger."""

    hand: Hand
    owed: int = 0
    least: int = 0  # it hits while its numbers' sum is below this,
    enough: int = HIGHEST  # and stays from this; NO_CHOICE if it is out
    exposure: float = 0.0  # how many cards are yet to be flipped that could be aimed at it

    def endings(self, rules: Rules) -> Endings:
        hand = self.hand
        line = hand.total, hand.size, VOID if hand.void else SHIELDED if hand.shield else PLAIN
        return endings(rules, line, self.owed, self.least, self.enough)


class Weather(NamedTuple):
    """Chances for each card flipped: of gifts to whoever flips it, and of blows to a rival."""

    gain: float
    gained: int
    double: float
    loss: float
    lost: int
    bust: float


@cache
def weather(rules: Rules) -> Weather:
    gains, losses, doubles, busts = [], [], 0, 0.0
    for card in map(rules.cards.__getitem__, rules.deck):
        doubles += card.times > 1
        busts += BUST_BY_SWAP if card.picks == 2 else BUST_BY_FLIP * card.forces
        if card.plus > 0:
            gains.append(card.plus)
        elif card.plus or card.over > 1 or card.picks == 1:
            losses.append(-card.plus or TOP_CARD)
    if STAYED not in rules.reach:
        busts /= 2  # only lines still growing can be hit, and many of those would bust anyway
    size = len(rules.deck)
    gained, lost = (round(sum(each) / max(len(each), 1)) for each in (gains, losses))
    return Weather(
        len(gains) / size, gained, doubles / size, len(losses) / size, lost, busts / size
    )


def blows(rules: Rules, exposure: float) -> tuple[float, float]:
    """The chances that rivals bust a seat, and that they take points off it."""
    rates = weather(rules)
    return 1 - (1 - rates.bust) ** exposure, min(0.9, rates.loss * exposure)


@lru_cache(maxsize=4096)
def spread(rules: Rules, prospect: Prospect) -> Spread:
    _, _, times, over, plus, _, _ = hand = prospect.hand
    bust, lines, flips = prospect.endings(rules)
    rates = weather(rules)
    busted, docked = blows(rules, prospect.exposure)
    gain, double = rates.gain * flips, rates.double * flips * (times == 1)
    floor = -999 if rules.below_zero else 0

    scores: dict[tuple[int, int], float] = {}
    for (total, size, kind), chance in lines.items():
        key = Hand(total, size, times, over, plus, False, kind == VOID).points(rules), total
        scores[key] = scores.get(key, 0.0) + chance * (1 - busted)
    chances = {hand.bust_points(rules): bust + (1 - bust) * busted}
    for (points, total), chance in scores.items():
        for change, share in (
            (0, 1 - gain - double - docked),
            (rates.gained, gain),
            (total, double),
            (-rates.lost, docked),
        ):
            if share:
                to = max(points + change, floor)
                chances[to] = chances.get(to, 0.0) + chance * share
    return tuple(sorted(item for item in chances.items() if item[1] > 1e-7))


def aiming(prospect: Prospect, least: int, enough: int) -> Prospect:
    """The same seat, hitting below `least` points and staying from `enough`."""
    hand = prospect.hand

    def as_sum(points: int) -> int:
        return max(0, min(HIGHEST, -((hand.plus - points) * hand.over // hand.times)))

    least = as_sum(least) if least > 0 else 0
    enough = as_sum(enough) if enough < HIGHEST else HIGHEST
    # A line this long has stayed anyway, and fewer distinct plans means fewer to work out.
    enough = HIGHEST if least < GOOD_ROUND < enough else enough
    return Prospect(hand, prospect.owed, least, enough, prospect.exposure)


class Table:
    """Every seat's prospect and spread. The `silent` seat's own attacks are left out."""

    def __init__(self, state: State, silent: int = -1) -> None:
        rules, seats = state.rules, range(state.seats)
        self.state = state
        self.hands = [hand_of(rules, line) for line in state.cards]
        self.points = [
            hand.bust_points(rules) if status == BUST else hand.points(rules)
            for hand, status in zip(self.hands, state.status, strict=True)
        ]
        self.reach = state.in_reach()
        owed, stopping = owed_flips(state)
        self.prospects: dict[int, Prospect] = {}
        for seat in self.reach:
            prospect = Prospect(self.hands[seat], owed[seat], 0, NO_CHOICE)
            if state.status[seat] == IN and seat not in stopping:
                prospect = aiming(prospect, *self.goals(seat))
            self.prospects[seat] = prospect

        flips = {seat: each.endings(rules).flips for seat, each in self.prospects.items()}
        if silent in flips:
            flips[silent] = 0.0
        everyone, rivals = sum(flips.values()), len(flips) - 1
        for seat, prospect in self.prospects.items():
            # With nobody else in reach, a seat must take its own cards.
            exposure = (everyone - flips[seat]) / rivals if rivals else everyone / 2
            self.prospects[seat] = Prospect(*prospect[:4], round(exposure * 3) / 3)
        self.spreads = [
            spread(rules, self.prospects[seat]) if seat in flips else ((self.points[seat], 1.0),)
            for seat in seats
        ]

    def goals(self, seat: int) -> tuple[int, int]:
        """The points a seat needs so as not to lose this round, and those that should win it."""
        state = self.state
        ahead = likely = state.target - 1
        for other, total in enumerate(state.totals):
            if other != seat:
                points = self.points[other]
                ahead = max(ahead, total + points)
                playing = state.status[other] == IN
                likely = max(likely, total + (max(points, GOOD_ROUND) if playing else points))
        total = state.totals[seat]
        return ahead + 1 - total if ahead >= state.target else 0, likely + 1 - total


@cache
def usual_round(rules: Rules) -> Spread:
    """The score of a round that has not begun."""
    return spread(rules, Prospect(Hand(), exposure=USUAL_EXPOSURE))
