"""Any position, laid out on the table. It needs no game: only the players and a state."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.notation import IN
from lucky7.engine.state import State
from lucky7.people.players import Player
from web.table import dock, middle, moments, seats
from web.table.scene import Scene
from web.ui.track import track
from web.words import _

CROWD = 7  # from so many others, each keeps to one side, since a seat that moves is styled anew


class Layout(NamedTuple):
    style: str
    parts: Node


def view(
    scene: Scene, bar: Node, *, caption: Node = None, centre: Node = None, buttons: Node = None
) -> Node:
    """A whole screen. `centre` replaces the pile and the stake, and `buttons` the moves."""
    return frame(scene, upright(scene, bar, caption, buttons, centre))


def frame(
    scene: Scene, layout: Layout, big: bool = False, attrs: Mapping[str, str] | None = None
) -> Node:
    looks = {"big": big, "real": scene.state.real, "picking": scene.picking}
    looks[f"beat-{scene.kind}"] = bool(scene.beat)
    # Cards that were enlarged for a person to pick stay so while they travel.
    travelling = scene.kind == "picked" and not scene.is_bot(scene.on_stage)
    looks["close-up"] = scene.picking or travelling
    looks["playing-on"] = scene.choice is None
    looks["all-picked"] = bool(scene.choice and scene.choice.move)
    return h.main(attrs or {}, class_=["table", layout.style, scene.style, looks])[layout.parts]


def upright(scene: Scene, bar: Node, caption: Node, buttons: Node, centre: Node = None) -> Layout:
    described = seats.describe(scene)
    hand = described.pop(scene.on_stage)
    others = [seats.view(seat) for seat in described]
    parts = (
        bar,
        moments.wash(scene),
        race(scene),
        _others(others, scene.on_stage) if others else None,
        middle.view(scene, centre),
        caption and h.div("#caption.caption")[caption],
        h.div("#stage.stage")[seats.view(hand)],
        dock.view(scene, buttons),
    )
    return Layout(f"upright others-{len(others)}", parts)


def _others(others: Sequence[Markup], on_stage: int) -> Node:
    """On a wide screen they sit to either side of the stage, and an odd one across from it."""
    left = len(others) // 2
    right = len(others) - left
    if len(others) >= CROWD:
        half = (len(others) + 1) // 2
        left = right = half - (on_stage < half)
    return h.div("#others.others", role="group", aria_label=_("Players"), tabindex=0)[
        h.div("#wing-left.wing.wing-left")[others[:left]],
        h.div("#wing-top.wing.wing-top")[others[left:right]],
        h.div("#wing-right.wing.wing-right")[others[right:]],
    ]


def between_rounds(scene: Scene, bar: Node, ranked: Node, caption: Node, buttons: Node) -> Layout:
    parts = (
        bar,
        race(scene),
        h.div("#scores.scores")[ranked],
        caption and h.div("#caption.caption")[caption],
        dock.view(scene, buttons),
    )
    return Layout("between", parts)


def reach(scene: Scene) -> int | None:
    """Where staying would take the hand on the stage."""
    state, seat = scene.state, scene.on_stage
    if scene.scored:
        return None
    points = state.points(seat)
    return scene.totals[seat] + points if points or state.status[seat] == IN else None


def race(scene: Scene) -> Node:
    goes_to = reach(scene)
    active = None if goes_to is None else scene.on_stage
    rail = track(scene.players, scene.totals, scene.state.target, active, goes_to)
    return h.div("#race.race")[rail]


def still(players: Sequence[Player], state: State, labels: Sequence[str] = ()) -> Node:
    """Every seat as a compact picture, for a page or a dialog. A label goes under each name."""
    scene = Scene(players, state)
    pictured = []
    for seat in seats.describe(scene):
        label = labels[seat.seat] if labels else ""
        to_play = seat.seat == state.due.seat
        seat = seat._replace(large=False, live=False, mood="", label=label, to_play=to_play)
        pictured.append(seats.view(seat))
    return h.div(".still", role="group", aria_label=_("Players"))[pictured]
