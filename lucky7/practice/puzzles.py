"""A puzzle: one position, a few answers, and one of them clearly the best."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from lucky7.engine.notation import BUST, GIVE_TO, HIT, STAY, read_spots
from lucky7.engine.state import State
from lucky7.pauses import Work
from lucky7.strategy import thumb
from lucky7.strategy.options import CHOICES, Option, weigh

# How far the answer must be ahead of every other, for the model to be trusted with it.
CLEAR_CHANCE = 0.05
CLEAR_WHEN_ROUGH = 0.07  # with three seats or more, or in Vengeance
CLEAR_ROUNDS = 0.2
PICKS_OFFERED = 3
ENOUGH = 23  # the round score at which most people stay


class Puzzle(NamedTuple):
    state: State
    options: list[Option]  # best first

    @property
    def answer(self) -> str:
        return self.options[0].move

    @property
    def margin(self) -> float:
        return abs(self.options[0].value - self.options[1].value)

    @property
    def moves(self) -> list[str]:
        """The answers on offer, in an order that says nothing about them."""
        offered = {option.move for option in self.options}
        return [move for move in self.state.legal() if move in offered]

    @property
    def surprising(self) -> bool:
        return instinct(self.state) != self.answer


class Turned(NamedTuple):
    """The cards that would have come next."""

    seat: int  # who flips them
    cards: list[str]
    before: State
    after: State


def turn_the_card(puzzle: Puzzle, rng: Random) -> Turned | None:
    """Play a hit, or else the right answer, as far as the next cards. None if the round ends."""
    state = puzzle.state.after(HIT if puzzle.state.due.wants == "turn" else puzzle.answer)
    while state.due.wants in CHOICES:
        state.play(HIT if state.due.wants == "turn" else thumb.decide(state))
    if state.round_over:
        return None
    turned = Turned(state.due.seat, [], state.copy(), state)
    while state.due.wants == "card" and state.due.seat == turned.seat:
        turned.cards.extend(rng.choices(list(state.pile), list(state.pile.values())))
        state.play(turned.cards[-1])
    return turned


def puzzle_at(state: State, tempting: str = "") -> Work[Puzzle | None]:
    """The puzzle here, if there is a clear one. `tempting` must be among its wrong answers."""
    if state.due.wants not in CHOICES or len(state.legal()) < 2:
        return None
    if state.due.wants == "target" and state.rules.cards[state.due.card].picks:
        return None  # its worth rests on a guess at the pick that follows
    if state.due.wants == "pick":
        likely = tempting or instinct(state)
        options = _few_picks(state, (yield from weigh(state, also=likely)), likely)
    else:
        options = yield from weigh(state)
    if len(options) < 2 or not all(_clear(state, options[0], other) for other in options[1:]):
        return None
    if tempting and tempting not in [option.move for option in options[1:]]:
        return None
    return Puzzle(state, options)


def _clear(state: State, best: Option, other: Option) -> bool:
    if state.seats == 1:
        return other.value - best.value >= CLEAR_ROUNDS
    clear = CLEAR_CHANCE if state.seats == 2 and state.rules.stay_is_safe else CLEAR_WHEN_ROUGH
    return best.value - other.value >= clear


def _few_picks(state: State, ranked: Sequence[Option], tempting: str) -> list[Option]:
    """Of up to 1,500 picks: the best, the tempting one, and the best of the clearly worse."""
    best = ranked[0]
    others = sorted(ranked[1:], key=lambda option: option.move != tempting)
    wrong = [option for option in others if _clear(state, best, option)][: PICKS_OFFERED - 1]
    return [best, *sorted(wrong, key=lambda option: abs(option.value - best.value))]


def instinct(state: State) -> str:
    """What a player does at a glance: bank a fair hand, hit the leader, grab the big card."""
    seat, legal = state.due.seat, state.legal()
    if state.due.wants == "turn":
        shielded = any(card in state.cards[seat] for card in state.rules.shields)
        finishes = state.terms.reached([state.standing[seat]])
        content = finishes or (state.points(seat) >= ENOUGH and not shielded)
        return STAY if content and STAY in legal else HIT
    if state.due.wants == "pick":
        return max(legal, key=lambda move: _grab(state, move))
    rivals = [other for other in state.from_left_of(seat)[:-1] if GIVE_TO[other] in legal]
    card = state.rules.cards.get(state.due.card)
    if not rivals or card is None or card.picks or card.shields:
        return thumb.decide(state)
    return GIVE_TO[max(rivals, key=state.totals.__getitem__)]


def _grab(state: State, move: str) -> int:
    """The face value that a pick takes from rivals, less what it takes from the chooser."""
    seat, after = state.due.seat, state.after(move)
    if after.status[seat] == BUST:
        return -state.target
    faces, spots = state.rules.cards, read_spots(move)
    mine = [faces[spot.card].value for spot in spots if spot.seat == seat]
    theirs = [faces[spot.card].value for spot in spots if spot.seat != seat]
    return theirs[0] - sum(mine) if len(theirs) == 1 else 0
