"""The few moves that are weighed in full. A Swap can have some 1,500."""

from __future__ import annotations

from lucky7.engine.notation import GIVE_TO
from lucky7.engine.state import State
from lucky7.pauses import Work
from lucky7.strategy import thumb
from lucky7.strategy.aim import best_picks
from lucky7.strategy.finish.search import contenders, searched_share

PLENTY, FEW = 8, 4  # by the rule of thumb: far from the finish, and near it
RECEIVERS, PICKERS = 6, 4  # near the finish; keeping a card that picks is a search of its own
IN_SIGHT = 100  # points: no pick adds more to a hand


def shortlist(state: State) -> Work[list[str]]:
    if state.due.wants == "pick":
        return (yield from _picks(state))
    legal = state.legal()
    meddles = state.due.wants == "target" and state.rules.cards[state.due.card].picks
    most = PICKERS if meddles else RECEIVERS
    if len(legal) <= most or not searched_share(state):
        return legal
    threats = (GIVE_TO[seat] for seat in contenders(state))
    likely = dict.fromkeys([thumb.decide(state), GIVE_TO[state.due.seat], *threats])
    return [move for move in likely if move in legal][:most]


def _picks(state: State) -> Work[list[str]]:
    """Return the rule of thumb's favourites, and the picks that change who wins."""
    seat, terms = state.due.seat, state.terms
    if max(state.standing) + IN_SIGHT < state.target:
        return best_picks(state, PLENTY)
    # Picks are alike if the round ends or goes on with the same seats winning as things stand.
    best: dict[tuple[bool, tuple[int, ...]], tuple[int, str]] = {}
    for count, move in enumerate(state.legal()):
        after = state.after(move)
        standing = after.standing
        outcome = after.round_over, terms.winners(standing)
        lead = standing.pop(seat) - max(standing, default=0)
        best[outcome] = max(best.get(outcome, (lead, move)), (lead, move))
        if count % 100 == 99:
            yield
    telling = [move for (_, winners), (_, move) in best.items() if seat in winners or not winners]
    moves = telling or [max(best.values())[1]]
    near = any(winners for _, winners in best)
    return list(dict.fromkeys([*best_picks(state, FEW if near else PLENTY), *moves]))
