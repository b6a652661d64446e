"""Makes the move with the best chance to win; alone, the one that finishes soonest."""

from random import Random

from lucky7.bots import steady
from lucky7.insight.options import rank
from lucky7.notation import GIVE_TO, HIT
from lucky7.state import State

CLEAR_GAIN = 3.5  # points from one more card that no score outweighs, far from the finish
FAR = 60
EDGE = 0.1  # points it expects to gain on its rivals, for each point that the leader has to go
LONG_GAME = 300


def choose(state: State, rng: Random) -> str:
    due = state.due
    if due.wants == "turn":
        if not state.may_stay(due.seat):
            return HIT
        if max(state.totals) + FAR < state.target and steady.hit_gain(state) > CLEAR_GAIN:
            return HIT
    elif due.wants == "target":
        legal = state.legal()
        if len(legal) == 1:
            return legal[0]
        # A Steal, Swap or Discard with a good use is worth more in one's own hands.
        if state.rules.cards[due.card].picks and steady.decide(state) == GIVE_TO[due.seat]:
            return GIVE_TO[due.seat]
    return rank(_with_edge(state))[0].move


def _with_edge(state: State) -> State:
    """The model takes all seats to play alike. Expecting to do better, it gambles a little less."""
    seat = state.due.seat
    to_go = state.target - max(state.totals) - FAR
    if state.seats == 1 or to_go <= 0:
        return state
    state = state.copy()
    state.totals[seat] += round(EDGE * min(to_go, LONG_GAME))
    return state
