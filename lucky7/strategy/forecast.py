"""What each seat is likely to score this round."""

from __future__ import annotations

from functools import cache, lru_cache
from math import exp
from typing import NamedTuple

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.notation import BUST, IN
from lucky7.engine.odds import bust_odds
from lucky7.engine.rules import Rules
from lucky7.engine.state import State
from lucky7.strategy.draws import HIGHEST, Endings, draw, endings, line_of
from lucky7.strategy.hand import HandFigures, hand_of, owed_flips
from lucky7.strategy.spread import Spread, certain

NO_CHOICE = -1
UNHEARD_OF = 1e-6
ALWAYS_HITS = 20  # up to this sum, one more card always pays
GOOD_ROUND = 30  # what a rival who is still in must be expected to reach
USUAL_EXPOSURE = 3.0  # rivals' flips over a whole round, for each seat they can aim at
ENVY = 45.0  # a seat this far behind another draws e times fewer attacks
STAKE = 1.5  # points on the table draw attacks more than banked ones
TOP_CARD = 10  # what a Steal or a Discard usually takes
BUST_BY_FLIP = 0.17  # the chance that each forced flip busts a line worth attacking
BUST_BY_SWAP = 0.9


class Prospect(NamedTuple):
    """One seat's round: its hand, what it must flip, how it means to play, and its danger."""

    hand: HandFigures
    owed: int = 0
    least: int = 0  # it hits while its numbers' sum is below this,
    enough: int = HIGHEST  # and stays from this; NO_CHOICE if it is out
    exposure: float = 0.0  # how many cards are yet to be flipped that could be aimed at it
    luck: float = 1.0  # how much likelier the real pile is than a full one to spare its owed flips

    def endings(self, rules: Rules) -> Endings:
        return endings(rules, line_of(self.hand), self.owed, self.least, self.enough)


class CardRates(NamedTuple):
    """Chances for each card flipped: of gifts to whoever flips it, and of blows to a rival."""

    gain: float
    gained: int
    double: float
    loss: float
    lost: int
    bust: float


@cache
def card_rates(rules: Rules) -> CardRates:
    gains, losses, doubles, busts = [], [], 0, 0.0
    for card in map(rules.cards.__getitem__, rules.deck):
        doubles += card.times > 1
        busts += BUST_BY_SWAP if card.picks == 2 else BUST_BY_FLIP * card.forces
        if card.plus > 0:
            gains.append(card.plus)
        elif card.plus or card.over > 1 or card.picks == 1:
            losses.append(-card.plus or TOP_CARD)
    if rules.stay_is_safe:
        busts /= 2  # only lines still growing can be hit, and many of those would bust anyway
    size = len(rules.deck)
    gained, lost = (round(sum(each) / max(len(each), 1)) for each in (gains, losses))
    return CardRates(
        len(gains) / size, gained, doubles / size, len(losses) / size, lost, busts / size
    )


def blows(rules: Rules, exposure: float) -> tuple[float, float]:
    """The chances that rivals bust a seat, and that they take points off it."""
    rates = card_rates(rules)
    return 1 - (1 - rates.bust) ** exposure, 1 - (1 - rates.loss) ** exposure


@lru_cache(maxsize=8192)
def spread(rules: Rules, prospect: Prospect) -> Spread:
    _, _, times, over, plus, _, _ = hand = prospect.hand
    bust, sums, flip7s, void, flips = prospect.endings(rules)
    luck = min(prospect.luck, 1 / max(1 - bust, UNHEARD_OF))
    bust = 1 - (1 - bust) * luck
    rates = card_rates(rules)
    busted, docked = blows(rules, prospect.exposure)
    gain, double = min(0.5, rates.gain * flips), rates.double * flips * (times == 1)
    floor = -999 if rules.below_zero else 0
    changes = [
        (times * factor, plus + change, share * luck * (1 - busted))
        for factor, change, share in (
            (1, 0, 1 - gain - double - docked),
            (1, rates.gained, gain),
            (2, 0, double),
            (1, -rates.lost, docked),
        )
        if share
    ]

    chances = {hand.bust_points(rules): bust + (1 - bust) * busted}
    chances[0] = chances.get(0, 0.0) + void * luck * (1 - busted)
    for bonus, totals in ((0, sums), (FLIP7_BONUS, flip7s)):
        likely = [(total, chance) for total, chance in enumerate(totals) if chance]
        for factor, change, share in changes:
            for total, chance in likely:
                points = total * factor // over + change
                points = (points if points > floor else floor) + bonus
                chances[points] = chances.get(points, 0.0) + chance * share
    return Spread({points: chance for points, chance in chances.items() if chance > UNHEARD_OF})


def aiming(prospect: Prospect, least: int, enough: int) -> Prospect:
    """The same seat, hitting below `least` points and staying from `enough`."""
    hand = prospect.hand

    def as_sum(points: int) -> int:
        return max(0, min(HIGHEST, -((hand.plus - points) * hand.over // hand.times)))

    # Fewer distinct plans mean fewer to work out, so goals that change nothing are dropped.
    least = as_sum(least) if least > 0 else 0
    least = least if least > max(hand.total, ALWAYS_HITS) else 0
    enough = max(as_sum(enough), least)
    enough = HIGHEST if enough > GOOD_ROUND else 0 if enough <= hand.total else enough
    return Prospect(hand, prospect.owed, least, enough, prospect.exposure, prospect.luck)


class Forecast:
    """Every seat's prospect and spread.

    The `silent` seat is one that has yet to choose: its attacks and its score to beat are left out.
    """

    def __init__(self, state: State, silent: int = -1) -> None:
        rules, seats = state.rules, range(state.seats)
        self.state, self.silent = state, silent
        self.hands = [hand_of(rules, line) for line in state.cards]
        self.points = [
            hand.bust_points(rules) if status == BUST else hand.points(rules)
            for hand, status in zip(self.hands, state.status, strict=True)
        ]
        self.reach = state.in_reach()
        owed, stopping = owed_flips(state)
        self.prospects: dict[int, Prospect] = {}
        for seat in self.reach:
            hand, playing = self.hands[seat], state.status[seat] == IN and seat not in stopping
            # The card that is being dealt is one that the seat would flip anyway.
            flips_owed = 0 if playing and owed[seat] == 1 and not hand.size else owed[seat]
            prospect = Prospect(hand, flips_owed, 0, NO_CHOICE, 0.0, self._luck(seat, flips_owed))
            if playing:
                prospect = aiming(prospect, *self.goals(seat))
            self.prospects[seat] = prospect

        flips = {seat: each.endings(rules).flips for seat, each in self.prospects.items()}
        if silent in flips:
            flips[silent] = 0.0
        for seat, exposure in self._exposures(flips).items():
            self.prospects[seat] = self.prospects[seat]._replace(exposure=round(exposure * 2) / 2)
        self.spreads = [
            spread(rules, self.prospects[seat]) if seat in flips else certain(self.points[seat])
            for seat in seats
        ]

    def _luck(self, seat: int, owed: int) -> float:
        if not owed or self.hands[seat].size >= FLIP7_COUNT:
            return 1.0
        state = self.state
        busting, cards = bust_odds(state, seat)
        usual = draw(state.rules, line_of(self.hands[seat])).bust
        luck: float = ((1 - busting / max(cards, 1)) / (1 - usual)) ** min(owed, cards)
        return round(luck * 25) / 25

    def _exposures(self, flips: dict[int, float]) -> dict[int, float]:
        """Share out the cards yet to be flipped: most go to whoever is ahead."""
        state = self.state
        if state.rules.stay_is_safe:
            return flips  # a seat is safe once it stops
        if len(flips) < 2:
            return {seat: own / 2 for seat, own in flips.items()}  # it must take its own cards
        heading = {
            seat: state.totals[seat] + STAKE * max(self.points[seat], ALWAYS_HITS * (own > 1))
            for seat, own in flips.items()
        }
        front = max(heading.values())
        draws = {seat: exp((to - front) / ENVY) + 0.01 for seat, to in heading.items()}
        whole = sum(draws.values())
        aimed = {seat: own / (whole - draws[seat]) for seat, own in flips.items()}
        everyone = sum(aimed.values())
        return {seat: draws[seat] * (everyone - aimed[seat]) for seat in flips}

    def goals(self, seat: int) -> tuple[int, int]:
        """The points a seat needs so as not to lose this round, and those that should win it."""
        state = self.state
        ahead = likely = state.target - 1
        for other, total in enumerate(state.totals):
            if other != seat:
                points = self.points[other]
                if other != self.silent:
                    ahead = max(ahead, total + points)
                playing = state.status[other] == IN
                likely = max(likely, total + (max(points, GOOD_ROUND) if playing else points))
        total = state.totals[seat]
        return ahead + 1 - total if ahead >= state.target else 0, likely + 1 - total


@cache
def usual_round(rules: Rules) -> Spread:
    """The score of a round that has not begun."""
    return spread(rules, Prospect(HandFigures(), exposure=USUAL_EXPOSURE))
