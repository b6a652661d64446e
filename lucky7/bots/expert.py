"""Makes the move with the best chance to win; alone, the one that finishes soonest."""

from random import Random

from lucky7.engine.notation import GIVE_TO, HIT, STAY
from lucky7.engine.state import State
from lucky7.pauses import Work, at_once
from lucky7.strategy import thumb
from lucky7.strategy.model import known_fates
from lucky7.strategy.options import weigh

CLEAR_GAIN = 3.5  # points from one more card that no score outweighs, far from the finish
FAR = 60
# The coach takes every seat to play its best. This bot expects its rivals to ignore the totals
# this share of the time, and so gambles less.
EDGE = 0.3


def choose(state: State, rng: Random) -> str:
    return at_once(think(state))


def think(state: State) -> Work[str]:
    return _plain_move(state) or (yield from weigh(state, edge=EDGE))[0].move


def _plain_move(state: State) -> str:
    """Return the move if it needs no weighing."""
    due, legal = state.due, state.legal()
    if due.wants == "pick":
        return ""
    if len(legal) == 1:
        return legal[0]
    if due.wants == "turn":
        if max(state.totals) + FAR < state.target and thumb.hit_gain(state) > CLEAR_GAIN:
            return HIT
        wins = known_fates(state.after(STAY))[due.seat]
        return "" if wins is None else STAY if wins else HIT
    # A Steal, Swap or Discard with a good use is worth more in one's own hands.
    meddles = due.wants == "target" and state.rules.cards[due.card].picks
    return GIVE_TO[due.seat] if meddles and thumb.decide(state) == GIVE_TO[due.seat] else ""
