"""Counts the pile, and hits when one more card is worth more than staying."""

from random import Random

from lucky7.bots import stay25
from lucky7.notation import HIT, STAY
from lucky7.odds import busting_cards, next_cards
from lucky7.scoring import Score
from lucky7.state import State


def choose(state: State, rng: Random) -> str:
    seat = state.due.seat
    if state.due.wants != "turn":
        return stay25.choose(state, rng)
    line, counts, busts = state.cards[seat], next_cards(state), busting_cards(state, seat)
    worth = sum(
        left * Score(state.rules, line if card in line else [*line, card], card in busts).points
        for card, left in counts.items()
    )
    return (
        STAY if state.may_stay(seat) and worth < state.points(seat) * sum(counts.values()) else HIT
    )
