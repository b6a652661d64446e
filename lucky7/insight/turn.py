"""Hit or stay: two cards ahead through the real pile, and the forecast beyond."""

from __future__ import annotations

from lucky7.bots.hand import Hand
from lucky7.cards import FLIP7_COUNT, Card
from lucky7.insight.forecast import (
    BUST_BY_SWAP,
    NO_CHOICE,
    TOP_CARD,
    Prospect,
    Table,
    aiming,
    blows,
    spread,
    weather,
)
from lucky7.insight.race import Race, Worth
from lucky7.insight.solo import solo_worth
from lucky7.odds import next_cards
from lucky7.state import State

DEPTH = 2


class Turn:
    """Values are chances to win, or rounds negated when solo, so that more is always better."""

    def __init__(self, state: State) -> None:
        self.rules = rules = state.rules
        self.seat = seat = state.due.seat
        table = Table(state, silent=seat)
        self.hand, self.held = table.hands[seat], frozenset(state.cards[seat])
        self.goals = table.goals(seat)
        self.pile = [(rules.cards[text], left) for text, left in next_cards(state).items() if left]
        self.gains: dict[str, float] = {}  # from playing each card on a rival
        self.ceiling = 0.0 if state.seats == 1 else 1.0
        if state.seats == 1:
            self.worth = solo_worth(state)
        else:
            race = Race(rules, state.totals, state.target, table.spreads)
            self.worth = race.own_worth(seat)
            if rivals := [other for other in table.reach if other != seat]:
                rival = max(rivals, key=lambda n: state.totals[n] + 2 * table.points[n])
                self._weigh_attacks(table.prospects[rival], race.rival_worth(seat, rival))
        self.exposure = table.prospects[seat].exposure
        self.blows = blows(rules, self.exposure) if len(rules.reach) > 1 else (0.0, 0.0)
        self._stays: dict[Hand, float] = {}
        self._forecasts: dict[Hand, float] = {}

    def stay(self) -> float:
        return self._stay(self.hand)

    def hit(self) -> float:
        return self._hit(self.hand, self.held, "", DEPTH)

    def _weigh_attacks(self, rival: Prospect, worth: Worth) -> None:
        """An estimate: every card is played on the rival who is most worth attacking."""
        rules = self.rules
        scores = spread(rules, rival)
        now, bust = worth.over(scores), rival.hand.bust_points(rules)
        for card, _ in self.pile:
            if card.picks == 2:
                after = now + BUST_BY_SWAP * (worth[bust] - now) * (rival.hand.size > 1)
            elif card.picks:
                total = max(0, rival.hand.total - TOP_CARD)
                hand = rival.hand._replace(total=total, size=max(0, rival.hand.size - 1))
                after = worth.over(spread(rules, rival._replace(hand=hand)))
            elif _is_given(card):
                after = worth.over(spread(rules, _given(rival, card)))
            else:
                continue
            self.gains[card.text] = after - now

    def _stay(self, hand: Hand) -> float:
        if hand not in self._stays:
            rules, worth = self.rules, self.worth
            points = hand.points(rules)
            value = worth[points]
            busted, docked = self.blows
            if busted and hand.size < FLIP7_COUNT:
                less = points - weather(rules).lost
                value += docked * (worth[less if rules.below_zero else max(less, 0)] - value)
                value += busted * (worth[hand.bust_points(rules)] - value)
            self._stays[hand] = value
        return self._stays[hand]

    def _plan(self, hand: Hand) -> Prospect:
        return aiming(Prospect(hand, exposure=self.exposure), *self.goals)

    def _best(self, hand: Hand, held: frozenset[str], drawn: str, depth: int) -> float:
        if hand.size >= FLIP7_COUNT:
            return self._stay(hand)
        if depth:
            hit = self._hit(hand, held, drawn, depth)
            return hit if hand.void else max(hit, self._stay(hand))
        if hand not in self._forecasts:
            value = self._stay(hand)
            if (
                hand.void
                or hand.shield
                or hand.total < 20
                or value < self.ceiling
                and self.goals[0]
            ):
                onward = self.worth.over(spread(self.rules, self._plan(hand)))
                value = onward if hand.void else max(value, onward)
            self._forecasts[hand] = value
        return self._forecasts[hand]

    def _hit(self, hand: Hand, held: frozenset[str], drawn: str, depth: int) -> float:
        total, cards, duplicates = 0.0, 0, 0
        passed_on, gained = 0, 0.0  # cards that leave this hand as it is
        for card, left in self.pile:
            text = card.text
            left -= text == drawn
            cards += left
            if card.is_number and not held.isdisjoint(card.clashes):
                duplicates += left
            elif text in self.gains:
                passed_on += left
                gained += left * self.gains[text]
            elif card.picks or (card.shields and hand.shield):
                passed_on += left
            elif card.kind == "action" and not card.shields:
                forced = _given(self._plan(hand), card)
                total += left * self.worth.over(spread(self.rules, forced))
            elif not card.is_number:
                total += left * self._best(hand.with_card(card), held, text, depth - 1)
            else:
                line = held if depth == 1 else frozenset([text]) if card.wipes else held | {text}
                total += left * self._best(hand.with_card(card), line, text, depth - 1)
        if hand.shield:
            total += duplicates * self._best(hand._replace(shield=False), held, "", depth - 1)
        else:
            total += duplicates * self.worth[hand.bust_points(self.rules)]
        stay = self._stay(hand)
        if not cards:
            return stay
        # After a card that is passed on, the same choice comes round again.
        again = (total + gained) / (cards - passed_on) if cards > passed_on else stay
        after = again if hand.void else max(again, stay)
        return min(self.ceiling, (total + gained + passed_on * after) / cards)


def _is_given(card: Card) -> bool:
    return card.plus < 0 or card.over > 1 or (card.kind == "action" and not card.shields)


def _given(prospect: Prospect, card: Card) -> Prospect:
    """A seat's prospect once it has been given a modifier, forced flips or a Freeze."""
    if card.kind == "modifier":
        return prospect._replace(hand=prospect.hand.with_card(card))
    if card.forces > 1:
        return prospect._replace(owed=prospect.owed + card.forces)
    return prospect._replace(owed=card.forces, least=0, enough=NO_CHOICE)
