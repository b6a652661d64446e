"""The table's main buttons, under the thumb."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.notation import BUST, HIT, NEXT, STAY
from lucky7.engine.odds import next_cards
from web.table import consequences, middle, pace, pictures
from web.table.choice import Choice
from web.table.scene import Scene
from web.ui import keypad
from web.ui.parts import big_button, button, unseen
from web.words import _, colon, language, pgettext, worded

STAY_SIGN, HIT_SIGN = "piggy-bank", "copy-plus"


def view(scene: Scene, instead: Node = None) -> Node:
    """`instead` takes the place of the buttons."""
    state = scene.state
    flipping = state.real and state.due.wants in ("turn", "card") and not scene.paused
    left = next_cards(state) if flipping and scene.odds else None
    return h.div("#dock.dock", tabindex="-1", role="group", aria_label=_("Moves"))[
        flipping and keypad.for_flips(state.rules, left),
        h.div("#buttons.buttons")[instead or _buttons(scene)],
    ]


def _hit_and_stay(scene: Scene) -> Node:
    state = scene.state
    risk = pace.risk(state, state.due.seat) if scene.odds else 0
    stays = state.may_stay(state.due.seat)
    keeps = consequences.of_staying(state)
    busts = consequences.of_hitting(risk) if scene.odds else ""
    stay, hit = pgettext("button", "Stay"), pgettext("button", "Hit")
    if scene.simple:
        keeps, busts, risk = "", busts and pictures.risk(risk, busts), 0
    return (
        _move(scene, STAY, stay, keeps, "s", STAY_SIGN, stays, primary=False),
        _move(scene, HIT, hit, busts, "h", HIT_SIGN, risk=risk),
    )


def _move(
    scene: Scene,
    move: str,
    title: str,
    detail: str,
    key: str,
    sign: str,
    legal: bool = True,
    primary: bool = True,
    risk: float = 0,
) -> Node:
    """`sign` is the picture that a child gets."""
    children = scene.simple or (scene.scored and any(player.child for player in scene.players))
    allowed, sign = legal and scene.offers(move), sign if children else ""
    return _button(language(), move, title, detail, key, sign, allowed, primary, risk)


@lru_cache(maxsize=128)
def _button(
    language: str,
    move: str,
    title: str,
    detail: str,
    key: str,
    sign: str,
    allowed: bool,
    primary: bool,
    risk: float,
) -> Markup:
    control = button(
        f"move {move}",
        "button main primary" if primary else "button main",
        id=f"move-{key}",
        data_move=move if allowed else None,
        data_key=key,
        disabled=not allowed,
    )
    filled = bool(risk) and h.i(".risk", style=f"--risked:{risk:.3f}")
    named = h.b[sign and pictures.sign(sign), title]
    return Markup(control[filled, named, detail and (unseen(colon()), h.small[detail])])


def _hint(scene: Scene, text: str) -> Node:
    return h.p(".dock-hint")[pictures.pointing(text) if scene.simple else text]


def _buttons(scene: Scene) -> Node:
    state, choice = scene.state, scene.choice
    if scene.paused:
        return big_button("resume", _("Resume"), _("Paused"), "primary", data_key="n")
    if state.round_over and not scene.beat:
        title = _("Round {round}", round=state.round + 1)
        deals = middle.deals(scene, (state.dealer + 1) % state.seats) if state.seats > 1 else ""
        return _move(scene, NEXT, title, deals, "n", "play")
    if choice is None:
        return _waiting(scene)
    if state.due.wants == "turn":
        return _hit_and_stay(scene)
    if state.due.wants == "card":
        return _hint(scene, _("Tap the card that was flipped"))
    if choice.picking:
        return _picking(scene, choice)
    # Translators: a button: use the card yourself.
    keep = bool(choice.first) and big_button("give_away", _("Keep it"), "", "minor")
    return keep, _hint(scene, _("Tap a player"))


def _waiting(scene: Scene) -> Node:
    """A person's own moment is tapped through beat by beat; the bots are skipped all at once."""
    if scene.is_bot(scene.on_stage) or scene.scored:
        return big_button("skip", _("Skip ahead"), "", "quiet", id="skip", data_key="n")
    child = scene.players[scene.on_stage].child
    return _resting(_("Skip ahead"), pgettext("button", "Stay"), pgettext("button", "Hit"), child)


@lru_cache(maxsize=2)
def _resting(name: str, stay: str, hit: str, child: bool) -> Markup:
    resting = button("tap_through", "resting", id="skip", data_key="n", aria_label=name)
    ghosts = (stay, STAY_SIGN), (hit, HIT_SIGN)
    return Markup(
        resting[(h.i(data_label=word)[child and pictures.sign(sign)] for word, sign in ghosts)]
    )


def _picking(scene: Scene, choice: Choice) -> Node:
    state = scene.state
    other: Node = None
    free = scene.offered is None
    free &= not scene.simple  # a child taps a card again to take it back, and keeps the action
    if free and choice.spots and (choice.picks > 1 or not choice.first):
        # Translators: a button: undo the last choice.
        other = big_button("start_again", _("Take back"), "", "minor")
    elif free and choice.first:
        other = big_button("give_away", _("Give it away"), "", "minor")
    if preview := choice.preview:
        name = worded(state.rules.cards[state.due.card].name)
        result = consequences.of_picking(state, preview, scene.voice)
        warns = scene.simple and preview.status[state.due.seat] == BUST
        sign = "triangle-alert" if warns else "check"
        return other, _move(scene, choice.move, name, result, "n", sign, primary=not warns)
    if choice.spots:
        return other, _hint(scene, _("Tap another card"))
    return other, _hint(scene, _("Tap a card") if choice.picks == 1 else _("Tap two cards"))
