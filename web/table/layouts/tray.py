"""On a flat table, the players or cards to choose from come to the chooser's own edge."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from web.table import seats
from web.table.scene import Scene
from web.ui.faces import face
from web.ui.parts import button, unseen
from web.words import _

NAMED = 3  # the most rivals who have room for a name beside their face
ABREAST = 4  # the most targets in one row


def targets(scene: Scene, described: Sequence[seats.Seat]) -> Node:
    if not (scene.targeting and scene.choice):
        return None
    keeps = scene.choice.first  # which has a button of its own
    buttons = [
        button(f"move {seat.target[0]}", data_move=seat.target[0], title=seat.target[1])[
            face(seat.player),
            h.span[
                h.bdi[scene.voice.names[seat.seat]],
                " ",
                unseen(seat.label) if scene.simple else h.small[seat.label],
            ],
        ]
        for seat in described
        if seat.target and seat.target[0] not in keeps
    ]
    abreast = len(buttons) if len(buttons) <= ABREAST else (len(buttons) + 1) // 2
    return h.div("#targets.targets", style=f"--abreast:{abreast}")[buttons]


def cards(scene: Scene, described: Sequence[seats.Seat]) -> Node:
    """One rival's line at a time. The chooser's own cards are at hand already."""
    choice = scene.choice
    if not (choice and choice.rivals):
        return None
    names, rivals = scene.voice.names, choice.rivals
    picked_from = {spot.seat for spot in choice.spots}
    tabs = (
        button(
            f"look_at {n}",
            "tray-tab picked-from" if n in picked_from else "tray-tab",
            aria_pressed="true" if n == choice.in_view else "false",
            title=names[n],
        )[face(scene.players[n]), h.bdi[names[n]] if len(rivals) <= NAMED else unseen(names[n])]
        for n in rivals
    )
    shown = described[choice.in_view]
    return h.div("#tray.tray")[
        h.div(".tray-tabs")[tabs],
        h.div(
            id=f"on-tray-{shown.seat}",
            class_="on-tray",
            role="group",
            aria_label=_("Cards: {name}", name=names[shown.seat]),
        )[seats.enlarged(shown)],
    ]
