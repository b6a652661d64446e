"""Who has won or lost for certain, whatever the cards. A seat that can take a sure win does."""

from __future__ import annotations

from collections.abc import Iterator

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.notation import BUST, IN, STAY
from lucky7.engine.odds import next_cards
from lucky7.engine.state import State
from lucky7.strategy.hand import hand_of

DOUBT = 0.001  # no chance that is not certain comes nearer than this to 0 or 1
CARDS_SEEN = 2  # how many flips ahead it looks
POSITIONS_SEEN = 120  # past so many, whatever is not proved stays open

Fates = list[bool | None]  # for each seat: it wins, it loses, or that is still open


def fates(state: State) -> Fates:
    return _fates(state, CARDS_SEEN, iter(range(POSITIONS_SEEN)))


def _fates(state: State, cards: int, budget: Iterator[int]) -> Fates:
    if state.winner is not None:
        return [seat in state.winners for seat in range(state.seats)]
    if state.round_over:
        return [None] * state.seats
    known, due = _by_bounds(state), state.due
    if None not in known:
        return known
    if due.wants == "card":
        return _by_every_card(state, known, cards - 1, budget) if cards else known
    moves = state.legal()
    if due.wants == "turn" and STAY in moves:
        after = state.after(STAY)
        stayed = _fates(after, 0, budget) if after.round_over else _by_bounds(after)
        return stayed if stayed[due.seat] else known
    for move, _ in zip(moves, budget, strict=False):
        chosen = _fates(state.after(move), cards, budget)
        if chosen[due.seat] or len(moves) == 1:
            return chosen
    return known


def within_doubt(chance: float, known: Fates, seat: int) -> float:
    """Return 0 or 1 for a seat whose fate is known, and else its chance, kept clear of both."""
    if known[seat] is not None:
        return float(bool(known[seat]))
    room = 1 - DOUBT * max(2, known.count(None))
    return DOUBT + room * max(0.0, min(1.0, chance))


def _by_every_card(state: State, known: Fates, cards: int, budget: Iterator[int]) -> Fates:
    agreed: Fates = []
    for card in state.legal():
        if next(budget, None) is None:
            return known
        then = _fates(state.after(card), cards, budget)
        agreed = [a if a == b else None for a, b in zip(agreed or then, then, strict=True)]
        if agreed.count(None) >= known.count(None):
            return known
    return agreed or known


def _by_bounds(state: State) -> Fates:
    """Judge each seat's best case and its worst."""
    seats, terms = range(state.seats), state.terms
    standing, fixed = state.standing, [not _can_change(state, seat) for seat in seats]
    low = [standing[n] if fixed[n] else state.totals[n] - _most_lost(state) for n in seats]
    if not terms.reached(low):
        return [None] * state.seats
    high = [standing[n] if fixed[n] else state.totals[n] + _most_won(state, n) for n in seats]
    known: Fates = []
    for seat in seats:
        rivals = [n for n in seats if n != seat]
        bar = max((low[n] for n in rivals), default=low[seat])
        # After a tie between two rivals, everyone plays another round.
        may_tie = not terms.shared and sum(high[n] >= max(low) for n in rivals) > 1
        if seat in terms.winners([low[n] if n == seat else high[n] for n in seats]):
            known.append(True)
        else:
            known.append(False if high[seat] < bar and not may_tie else None)
    return known


def _can_change(state: State, seat: int) -> bool:
    rules, status = state.rules, state.status[seat]
    if status == IN or rules.stay_is_safe:
        return status == IN
    if status == BUST and not rules.below_zero:
        return False
    if rules.below_zero or state.stack or state.due.card:
        return True
    # A seat that has stayed is safe only once no attack is left to play on it.
    return any(not rules.cards[card].is_number for card in _to_come(state))


def _to_come(state: State) -> set[str]:
    """Return the faces that can still be flipped this round."""
    faces = {card for card, left in next_cards(state).items() if left}
    others = sum(left for card, left in state.pile.items() if card not in state.rules.numbers)
    may_run_out = state.pile_size <= 2 * others + FLIP7_COUNT * len(state.in_reach())
    return faces.union(state.discards) if may_run_out else faces


def _most_lost(state: State) -> int:
    if not state.rules.below_zero:
        return 0
    return FLIP7_BONUS - sum(card.plus for card in state.rules.cards.values())


def _most_won(state: State, seat: int) -> int:
    rules, line = state.rules, state.cards[seat]
    if state.status[seat] == BUST:
        return 0
    faces = _to_come(state).difference(line)
    if not rules.stay_is_safe:  # cards change hands, so any of them may end up here
        line, faces = [], set(rules.cards)
    gifts = [card for card in faces if rules.cards[card].plus > 0 or rules.cards[card].times > 1]
    numbers = sorted(faces & rules.numbers, key=lambda card: -rules.cards[card].value)
    best = numbers[: FLIP7_COUNT - rules.count_numbers(line)]
    return hand_of(rules, [*line, *gifts, *best]).points(rules)
