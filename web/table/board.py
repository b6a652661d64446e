"""What every layout is given, and the pieces that they share."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

import htpy as h
from htpy import Node

from lucky7.engine.notation import Spot
from lucky7.engine.state import State
from lucky7.games.record import Result
from lucky7.people.players import Player
from web.table import seats
from web.table.pace import LATE
from web.table.scene import Scene
from web.ui.icons import icon
from web.ui.parts import button, top_bar, unseen
from web.ui.track import track
from web.words import _


class Surroundings(NamedTuple):
    """What a screen puts on and round its table."""

    title: Node
    tools: Node = None  # at the end of the top bar
    back: str = ""  # the route that the top bar leads back to
    caption: Node = None  # stands above the hand
    centre: Node = None  # takes the place of the pile and the stake
    buttons: Node = None  # take the place of the moves
    marked: Collection[Spot] = ()  # cards to draw the eye to
    ghosts: Sequence[tuple[Player, int]] = ()  # more tokens on the track, each with its total
    style: str = ""  # a class for the whole table
    position: str = ""  # as `Screen.position`, where that is not the game's revision


class LaidOut(NamedTuple):
    style: str
    parts: Node


class Layout(Protocol):
    def in_play(self, scene: Scene, around: Surroundings) -> LaidOut: ...

    def between_rounds(self, scene: Scene, around: Surroundings, result: Result) -> LaidOut: ...

    def facing(self, scene: Scene) -> str:
        """The classes that turn a dialog towards whoever is choosing."""


def frame(scene: Scene, laid: LaidOut, style: str, position: str) -> Node:
    looks = {"real": scene.state.real, "picking": scene.picking}
    looks[f"beat-{scene.kind}"] = bool(scene.beat)
    # Cards that were enlarged for a person to pick stay so while they travel.
    travelling = scene.kind == "picked" and not scene.is_bot(scene.on_stage)
    looks["close-up"] = scene.picking or travelling
    looks["playing-on"] = scene.choice is None
    looks["last-round"] = scene.last_round
    looks["simple"] = scene.simple
    looks["all-picked"] = bool(scene.choice and scene.choice.move)
    attrs = {"data-at": position, "data-act": "tap_through"}
    return h.main(attrs, class_=["table", laid.style, style, looks])[laid.parts]


def bar(around: Surroundings, clock: Node = None) -> Node:
    return top_bar(around.title, clock, around.tools, back=around.back)


def caption(around: Surroundings) -> Node:
    return around.caption and h.div("#caption.caption")[around.caption]


def countdown(scene: Scene) -> Node:
    if not (clock := scene.clock):
        return None
    style = "countdown late" if clock.shown <= LATE else "countdown"
    return button("open paused", style, title=_("Pause"))[
        h.span(".dial", style=f"--left:{min(clock.left / clock.full, 1):.2f}")[icon("pause")],
        unseen(_("Pause. Seconds left:")),
        h.span(role="timer")[clock.shown],
    ]


def race(scene: Scene, around: Surroundings) -> Node:
    """The track, with a mark where staying would take the hand in play."""
    state, seat = scene.state, scene.on_stage
    active = None if scene.scored else seat
    players = [*scene.players, *(player for player, _total in around.ghosts)]
    totals = [*scene.totals, *(total for _player, total in around.ghosts)]
    rail = track(players, totals, state.target, active, state.standing[seat])
    return h.div("#race.race")[rail]


def still(players: Sequence[Player], state: State, labels: Sequence[str] = ()) -> Node:
    """Every seat as a compact picture, for a page or a dialog. A label goes under each name."""
    scene = Scene(players, state)
    pictured = []
    for seat in seats.describe(scene, None):
        label = labels[seat.seat] if labels else ""
        to_play = seat.seat == state.due.seat
        seat = seat._replace(live=False, opens=False, mood="", label=label, to_play=to_play)
        pictured.append(seats.view(seat))
    return h.div(".still", role="group", aria_label=_("Players"))[pictured]
