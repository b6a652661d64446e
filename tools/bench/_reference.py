"""A slow, plain search of a two-seat finish: every card in the pile, and both seats at their best.

Only two things are estimated, each by a normal curve on the lead: a round that is still open at
the last depth, and a game that needs another round.
"""

from statistics import NormalDist

from lucky7.engine.notation import STAY
from lucky7.engine.state import State
from lucky7.engine.steps import ForcedFlips

OPEN, ANOTHER_ROUND = NormalDist(0, 20), NormalDist(0, 26)


def searched(state: State, depth: int) -> dict[str, float]:
    """Return the chooser's chance to win after each move, looking so many cards ahead."""
    seen: dict[object, float] = {}

    def after(state: State, move: str, depth: int) -> float:
        state = state.copy()
        state.play(move)
        return first_seat(state, depth)

    def first_seat(state: State, depth: int) -> float:
        due = state.due
        if state.winner is not None:
            return float(state.winner == 0)
        if state.round_over or (due.wants == "card" and not depth):
            one, other = state.standing
            return (ANOTHER_ROUND if state.round_over else OPEN).cdf(one - other)
        if due.wants != "card":
            moves = sorted(state.legal(), key=lambda move: move != STAY)
            first = after(state, moves[0], depth)
            if first == 1 - due.seat:  # a certain win
                return first
            best = min if due.seat else max
            return best([first, *(after(state, move, depth) for move in moves[1:])])
        owed = [
            (step.seat, step.left) for step in (*state.stack, due) if isinstance(step, ForcedFlips)
        ]
        hands = [frozenset(line) for line in state.cards]
        key = depth, due.seat, state.last_turn, *hands, *state.status, *owed, *state.pile.values()
        if key not in seen:
            values = (n * after(state, card, depth - 1) for card, n in state.pile.items() if n)
            seen[key] = sum(values) / state.pile_size
        return seen[key]

    values = {move: after(state, move, depth) for move in state.legal()}
    return {move: 1 - value if state.due.seat else value for move, value in values.items()}
