"""Rules of thumb for where a card does most good: my points, less my rivals' by threat."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from math import exp

from lucky7.engine.cards import FLIP7_COUNT, Card
from lucky7.engine.notation import BUST, GIVE_TO, IN, SEATS
from lucky7.engine.odds import bust_odds
from lucky7.engine.rules import Rules
from lucky7.engine.state import State
from lucky7.strategy.hand import HandFigures, hand_of, owed_flips

FRESH_LINE = 17.0  # about what a seat with no cards goes on to score
HEAD_START = 0.36  # how much of each point already held adds to that
SHIELD = 9.0  # what a Second Chance adds
NEW_CARD = 6  # what a flip that does not bust adds
NEW_RISK = 0.06  # and how much likelier it makes the next one to bust
THREAT_GAP = 45.0  # a rival this far behind another matters e times less
KNOCKOUT = 12.0  # a bust is certain, where the rest is guesswork, and ends that seat's attacks


def worth(rules: Rules, hand: HandFigures, playing: bool) -> float:
    """Roughly what a hand that is not bust will score; `playing` if it may still hit."""
    points = hand.points(rules)
    if not playing or hand.size >= FLIP7_COUNT:
        return points
    if hand.void:
        short = FLIP7_COUNT - hand.size
        flip7 = hand._replace(total=hand.total + NEW_CARD * short, size=FLIP7_COUNT)
        return 2 + flip7.points(rules) * 0.6**short
    numbers = FRESH_LINE + HEAD_START * hand.total
    return max(points, numbers * hand.times / hand.over + 0.7 * hand.plus) + SHIELD * hand.shield


def outlook(state: State, seat: int, flips: int = 0, stops: bool = False) -> float:
    """Roughly what a seat will score, if it must first flip so many cards."""
    rules, status = state.rules, state.status[seat]
    if status == BUST or state.flip7 is not None:
        return state.points(seat)
    hand, safe = hand_of(rules, state.cards[seat]), 1.0
    if flips:
        busting, cards = bust_odds(state, seat)
        risk = busting / max(cards, 1)
        for flip in range(flips):
            safe *= max(0.0, 1 - risk - NEW_RISK * flip)
        size = min(hand.size + flips, FLIP7_COUNT)
        hand = hand._replace(total=hand.total + NEW_CARD * flips, size=size, shield=False)
    kept = worth(rules, hand, status == IN and not stops)
    return safe * kept + (1 - safe) * hand.bust_points(rules)


def stakes(state: State, seat: int) -> list[float]:
    """What one point for each seat is worth to this one."""
    heading = [total + outlook(state, other) for other, total in enumerate(state.totals)]
    front = max((to for other, to in enumerate(heading) if other != seat), default=0.0)
    # Once a rival is set to finish, hardly anyone else matters.
    gap = THREAT_GAP if front < state.target else THREAT_GAP / 4
    threats = [0.0 if n == seat else exp((to - front) / gap) for n, to in enumerate(heading)]
    scale = sum(threats) ** 0.5 / (1 if front < state.target else 2)
    return [1.0 if n == seat else -threat / scale for n, threat in enumerate(threats)]


def best_receiver(state: State) -> str:
    """Who should get the card in play, or a Brutal Flip 7."""
    seat, legal = state.due.seat, state.legal()
    if len(legal) == 1:
        return legal[0]
    stake = stakes(state, seat)
    if state.due.wants == "bonus":
        return max(legal, key=lambda move: _standing(state.after(move), seat, stake))
    card = state.rules.cards[state.due.card]
    if card.picks:
        return _best_meddler(state, card, stake)
    flips, stopping = owed_flips(state)

    def gain(other: int) -> float:
        after = state.after(GIVE_TO[other])
        then_flips, then_stopping = owed_flips(after)
        # A seat's forced flips are the only ones that tell the choices apart.
        more = then_flips[other] if card.forces else flips[other]
        now = outlook(state, other, flips[other], other in stopping)
        return stake[other] * (outlook(after, other, more, other in then_stopping) - now)

    targets = card.targets(state)
    return GIVE_TO[max((n for n in state.from_left_of(seat) if n in targets), key=gain)]


def best_picks(state: State, count: int = 1) -> list[str]:
    """The most promising cards to Steal, Swap or Discard, best first."""
    seat = state.due.seat
    picks = _picks(state, state.rules.cards[state.due.card], seat, stakes(state, seat))
    return [
        "~".join(f"{SEATS[owner]}:{card}" for owner, card in spots)
        for _, *spots in (sorted(picks, reverse=True)[:count] if count > 1 else [max(picks)])
    ]


def _standing(state: State, seat: int, stake: list[float]) -> float:
    if state.winner is not None:
        return float("inf") if state.winner == seat else float("-inf")
    return sum(weight * total for weight, total in zip(stake, state.totals, strict=True))


def _best_meddler(state: State, card: Card, stake: list[float]) -> str:
    """Keep the choice, unless every way to use it hurts."""
    seat, targets = state.due.seat, card.targets(state)
    picks = _picks(state, card, seat, stake) if seat in targets else []
    if seat in targets and (not picks or max(picks)[0] >= 0):
        return GIVE_TO[seat]
    rivals = [other for other in targets if other != seat]
    return GIVE_TO[max(rivals, key=stake.__getitem__)]


Scored = tuple[float, *tuple[tuple[int, str], ...]]


def _picks(state: State, card: Card, actor: int, stake: list[float]) -> list[Scored]:
    rules = state.rules
    lines = {n: (tuple(state.cards[n]), state.status[n] == IN) for n in state.in_reach()}
    # gains[seat][card that leaves][card that lands]
    gains = {n: {out: _trades(rules, *lines[n], out) for out in lines[n][0]} for n in lines}
    if card.picks == 2:
        return [
            (stake[one] * gives[b] + stake[other] * takes[a], (one, a), (other, b))
            for one, other in combinations(gains, 2)
            for a, gives in gains[one].items()
            for b, takes in gains[other].items()
        ]
    steals = card.steals
    mine = _trades(rules, *lines[actor], "")
    return [
        (stake[n] * trades[""] + (mine[out] if steals else 0), (n, out))
        for n in gains
        if not (steals and n == actor)
        for out, trades in gains[n].items()
    ]


class _Trades(dict[str, float]):
    """What a line gains when one card leaves it and each other lands; "" is no card."""

    def __init__(self, rules: Rules, line: tuple[str, ...], playing: bool, leaving: str) -> None:
        self.rules, self.playing, self.rest = rules, playing, list(line)
        if leaving:
            self.rest.remove(leaving)
        self.before = worth(rules, hand_of(rules, line), playing)
        self.hand = hand_of(rules, self.rest)
        self[""] = worth(rules, self.hand, playing) - self.before

    def __missing__(self, landing: str) -> float:
        card = self.rules.cards[landing]
        if any(twin in self.rest for twin in card.clashes):
            after = self.hand.bust_points(self.rules) - KNOCKOUT
        else:
            hand = self.hand.with_card(card)
            after = worth(self.rules, hand, self.playing) + KNOCKOUT * (hand.size >= FLIP7_COUNT)
        self[landing] = after - self.before
        return after - self.before


_trades = lru_cache(maxsize=256)(_Trades)
