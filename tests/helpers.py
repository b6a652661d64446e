import json
from pathlib import Path

from lucky7.start import new_state

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def json_lines(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def position(rules, seats, moves="", **setup):
    state = new_state(rules, seats, log=[], **setup)
    for move in moves.split():
        state.play(move)
    return state


def random_move(state, rng):
    """Any legal move, with everything but plain numbers made frequent."""
    legal = state.legal()
    if state.due.wants == "turn":
        return "stay" if "stay" in legal and rng.random() < 0.2 else "hit"
    if state.due.wants == "card":
        return rng.choices(legal, [1 if card.isdigit() and card != "0" else 4 for card in legal])[0]
    return rng.choice(legal)
