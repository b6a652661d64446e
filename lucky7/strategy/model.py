"""The chance to win at any position."""

from __future__ import annotations

from collections.abc import Sequence

from lucky7.engine.judge import Terms
from lucky7.engine.notation import SEATS
from lucky7.engine.rules import Rules
from lucky7.engine.state import State
from lucky7.strategy import thumb
from lucky7.strategy.calibration import Calibration
from lucky7.strategy.forecast import Table
from lucky7.strategy.race import Race
from lucky7.strategy.solo import pace_of, solo_worth

MAX_TARGET = 500


def chances(state: State) -> list[float]:
    """Each seat's chance to win."""
    if state.seats == 1:
        return [1.0]
    state = _settled(state)
    raced = race_chances(state)
    return raced if state.winner is not None else Calibration(state).every(raced)


def race_chances(state: State) -> list[float]:
    """The same before calibration, which is enough for comparing moves."""
    state = _settled(state)
    if state.winner is not None:
        return [float(seat in state.winners) for seat in range(state.seats)]
    if state.round_over:
        state = State(state.rules, state.seats, state.terms, state.totals)
    return Race(state.rules, state.totals, state.target, Table(state).spreads).chances()


def standing_chances(rules: Rules, totals: Sequence[int], terms: Terms) -> list[float] | None:
    """Each player's chance to win with a round still to play; None past the measured limits."""
    if not 2 <= len(totals) <= len(SEATS) or terms.target > MAX_TARGET:
        return None
    return chances(State(rules, len(totals), terms, list(totals)))


def expected_rounds(state: State) -> float:
    """How many rounds a solo game will have taken by its end."""
    state = _settled(state)
    if state.winner is not None:
        return float(state.round)
    if state.round_over:
        return state.round + pace_of(state.rules).rounds(state.target - state.totals[0])
    return -solo_worth(state).over(Table(state).spreads[0])


def values(state: State) -> list[float]:
    """What the review's chart shows: chances to win, or rounds when solo."""
    return [expected_rounds(state)] if state.seats == 1 else chances(state)


def _settled(state: State) -> State:
    """The position once any card in play has been used by the rule of thumb."""
    while state.due.wants in ("target", "pick", "bonus"):
        state = state.after(thumb.decide(state))
    return state
