"""Hit or stay: the next card from the real pile, and the best play after it from a usual one."""

from __future__ import annotations

from lucky7.engine.cards import FLIP7_COUNT, Card
from lucky7.engine.odds import next_cards
from lucky7.engine.state import State
from lucky7.strategy.draws import PLAIN, VOID, Line, draw, line_of
from lucky7.strategy.forecast import (
    BUST_BY_SWAP,
    NO_CHOICE,
    TOP_CARD,
    Forecast,
    Prospect,
    aiming,
    blows,
    card_rates,
    spread,
)
from lucky7.strategy.hand import HandFigures
from lucky7.strategy.race import RaceForecast
from lucky7.strategy.solo import solo_worth
from lucky7.strategy.spread import Worth

LINGERING = 0.013  # the share of a line's worth that one more lap among rivals' cards costs
BOLDEST = 40  # past this sum, later hits are weighed only when there is a score to chase


class TurnForecast:
    """Values are chances to win, or rounds negated when solo, so that more is always better."""

    def __init__(self, state: State, edge: float = 0.0) -> None:
        self.rules = rules = state.rules
        seat = state.due.seat
        forecast = Forecast(state, silent=seat)
        self.hand, self.held = forecast.hands[seat], frozenset(state.cards[seat])
        self.goals = forecast.goals(seat)
        self.pile = [(rules.cards[text], left) for text, left in next_cards(state).items() if left]
        self.gains: dict[str, float] = {}  # from playing each card on a rival
        if state.seats == 1:
            self.worth, self.ceiling = solo_worth(state), -float(state.round)
        else:
            race = RaceForecast(rules, state.totals, state.target, forecast.spreads)
            self.worth, self.ceiling = race.own_worth(seat, edge), 1.0
            if rivals := [other for other in forecast.reach if other != seat]:
                rival = max(rivals, key=lambda n: state.totals[n] + 2 * forecast.points[n])
                self._weigh_attacks(forecast.prospects[rival], race.rival_worth(seat, rival))
        self.exposure = forecast.prospects[seat].exposure
        self.busted, self.docked = blows(rules, 0 if rules.stay_is_safe else self.exposure)
        self.banked = Worth(self._banked) if self.busted else self.worth
        self.rates = card_rates(rules)
        # Where staying is safe, each hit leaves the seat open to one more lap of attacks.
        self.lingering = LINGERING if rules.stay_is_safe and self.gains else 0.0

    def stay(self) -> float:
        return self.banked[self.hand.points(self.rules)]

    def hit(self) -> float:
        rules, hand = self.rules, self.hand
        onward = _Onward(self, hand)
        total, cards, passed_on = 0.0, 0, 0
        for card, left in self.pile:
            cards += left
            if not self.held.isdisjoint(card.clashes):
                saved = hand._replace(shield=False)
                total += left * (onward[line_of(saved)] if hand.shield else onward.bust)
            elif card.text in self.gains or card.picks or (card.shields and hand.shield):
                passed_on += left
                total += left * self.gains.get(card.text, 0.0)
            elif card.kind == "modifier":
                total += left * self._with_modifier(onward, hand.with_card(card))
            elif card.wipes or card.voids or card.shields:
                # Each starts a search of its own, which one rare card does not repay.
                total += left * self._forecast(hand.with_card(card))
            elif card.is_number:
                total += left * onward[line_of(hand.with_card(card))]
            else:
                total += left * self.worth.over(spread(rules, _given(self._plan(hand), card)))
        stay = self.stay()
        if not cards:
            return stay
        # After a card that is passed on, the same choice comes round again.
        again = total / (cards - passed_on) if cards > passed_on else stay
        after = again if hand.void else max(again, stay)
        value = min(self.ceiling, (total + passed_on * after) / cards)
        return value + self.lingering * (onward.bust - value)

    def _plan(self, hand: HandFigures) -> Prospect:
        return aiming(Prospect(hand, exposure=self.exposure), *self.goals)

    def _forecast(self, hand: HandFigures) -> float:
        value = self.worth.over(spread(self.rules, self._plan(hand)))
        return value if hand.void else max(value, self.banked[hand.points(self.rules)])

    def _banked(self, points: int) -> float:
        """What a stay is worth, given that rivals may yet spoil it."""
        worth, less = self.worth, points - self.rates.lost
        value = worth[points]
        value += self.docked * (worth[less if self.rules.below_zero else max(less, 0)] - value)
        return value + self.busted * (worth[self.hand.bust_points(self.rules)] - value)

    def _with_modifier(self, onward: _Onward, hand: HandFigures) -> float:
        """The value without the modifier, moved by about what the modifier is worth."""
        before, after = self.stay(), self.banked[hand.points(self.rules)]
        plain = onward[line_of(hand)]
        if after < before:
            return plain + after - before
        return max(after, plain + min(after - before, self.ceiling - plain) * (plain > before) / 2)

    def _weigh_attacks(self, rival: Prospect, worth: Worth) -> None:
        """An estimate: every card is played on the rival who is most worth attacking."""
        rules = self.rules
        scores, bust = spread(rules, rival).lumps, rival.hand.bust_points(rules)
        now = worth.over(scores)
        for card, _ in self.pile:
            if card.is_number or card.shields or card.plus > 0 or card.times > 1:
                continue
            if card.picks == 2:
                after = now + BUST_BY_SWAP * (worth[bust] - now) * (rival.hand.size > 1)
            elif card.picks or card.kind == "modifier":
                change = -TOP_CARD if card.picks else card.plus
                floor = bust + card.plus if rules.below_zero else 0
                after = worth.over((max(floor, n // card.over + change), p) for n, p in scores)
            else:
                after = worth.over(spread(rules, _given(rival, card)).lumps)
            self.gains[card.text] = after - now


class _Onward(dict[Line, float]):
    """The value of each line that the seat may come to hold, beside one hand's modifiers."""

    def __init__(self, turn: TurnForecast, hand: HandFigures) -> None:
        self.turn, self.modifiers = turn, hand[2:5]
        self.bust = turn.worth[hand.bust_points(turn.rules)]
        self.attacks = sum(turn.rules.copies[text] * gain for text, gain in turn.gains.items())
        self.attacks /= len(turn.rules.deck)

    def __missing__(self, line: Line) -> float:
        turn = self.turn
        total, size, kind = line
        points = HandFigures(total, size, *self.modifiers, False, kind == VOID).points(turn.rules)
        if size >= FLIP7_COUNT:
            self[line] = turn.worth[points]
            return self[line]
        self[line] = stay = turn.banked[points]
        if kind == PLAIN and total > BOLDEST and points >= turn.goals[0] and size < FLIP7_COUNT - 1:
            return stay
        step, gifts = draw(turn.rules, line), turn.rates
        value = step.spoiled * self.bust + sum([self[to] * chance for to, chance in step.grown])
        # Whatever else turns up counts as the same choice over again, except for what it adds.
        hit = value + self.attacks
        if gifts.gain:
            hit += gifts.gain * (turn.banked[points + gifts.gained] - stay) / 2
        hit = min(hit / step.decisive, turn.ceiling)
        hit += turn.lingering * (self.bust - hit)
        self[line] = best = hit if kind == VOID else max(hit, stay)
        return best


def _given(prospect: Prospect, card: Card) -> Prospect:
    """A seat's prospect once it has been given an action. One of an unknown kind changes none."""
    if not (card.forces or card.freezes):
        return prospect
    if card.forces > 1:
        return prospect._replace(owed=prospect.owed + card.forces)
    return prospect._replace(owed=card.forces, least=0, enough=NO_CHOICE)
