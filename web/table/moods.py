"""How each face looks. It knows only the table on show, so it cannot hint at the next card."""

from lucky7.engine.notation import BUST, FROZEN, IN
from web.table import pace
from web.table.beats import TWISTS
from web.table.scene import Scene

# Of the seat that a beat is about.
OWN = {
    "held": "worried",
    "safe": "pleased",
    "saved": "pleased",
    "flip7": "pleased",
    "stay": "pleased",
    "picked": "pleased",
    "wiped": "worried",
    "given": "worried",
    **dict.fromkeys(TWISTS, "pleased"),
}
# Of everyone else, and of a lone opponent, who takes a closer interest.
OTHERS = dict.fromkeys(("flip7", *TWISTS), "worried")
OPPONENT = OTHERS | {"held": "eager", "bust": "pleased", "safe": "worried", "saved": "worried"}


def of(scene: Scene, seat: int) -> str:
    state, playing = scene.state, scene.on_stage
    status = state.status[seat]
    preview = scene.choice and scene.choice.preview
    if scene.players[seat].child and BUST in (status, preview and preview.status[seat]):
        return "oops"
    opponent = state.seats == 2 and seat != playing and scene.is_bot(seat)
    if opponent and scene.players[playing].child:  # it is on a child's side
        return "worried" if scene.kind in ("held", "bust") else "pleased" * bool(scene.beat)
    if opponent and scene.kind in OPPONENT:
        return OPPONENT[scene.kind]
    if status in (BUST, FROZEN):
        return status
    # With the odds off, a face must not tell them.
    at_risk = scene.odds and state.status[playing] == IN and pace.is_risky(state, playing)
    if seat != playing:
        return "eager" if opponent and at_risk else OTHERS.get(scene.kind, "")
    return OWN.get(scene.kind) or ("worried" if at_risk else "" if scene.beat else "thinking")
