"""What several of the ladder's opponents have in common."""

from collections.abc import Callable
from random import Random

from lucky7.bots import casual
from lucky7.engine.notation import GIVE_TO, HIT, RECEIVER, STAY
from lucky7.engine.state import State


def stay_if(content: bool, state: State) -> str:
    return STAY if content and state.may_stay(state.due.seat) else HIT


def rivals(state: State) -> list[int]:
    """From the chooser's left."""
    return state.from_left_of(state.due.seat)[:-1]


def has_enough(state: State) -> bool:
    """Staying would win, as things stand."""
    return state.due.seat in state.terms.winners(state.standing)


def must_chase(state: State) -> bool:
    """A rival stands to win unless the chooser goes on."""
    need = state.terms.need(state.standing, state.due.seat)
    return need.rival is not None and need.points > 0


def aim_at(state: State, rng: Random, appeal: Callable[[int], float]) -> str:
    """Attack the rival who appeals most, the nearest on the left in a tie. The rest is by feel."""
    due = state.due
    card = state.rules.cards[due.card] if due.wants == "target" else None
    if card and not (card.picks or card.shields):
        targets = {RECEIVER[move] for move in state.legal()}
        if open_to_it := [rival for rival in rivals(state) if rival in targets]:
            return GIVE_TO[max(open_to_it, key=appeal)]
    return casual.choose(state, rng)
