"""The device is held up: the hand in play lies above the buttons, and everyone else is smaller."""

from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.games.record import Result
from web.table import board, dock, middle, moments, seats
from web.table.board import LaidOut, Surroundings
from web.table.scene import Scene
from web.ui.standings import standings
from web.words import _

CROWD = 7  # from so many others, each keeps to one side, since a seat that moves is styled anew


def in_play(scene: Scene, around: Surroundings) -> LaidOut:
    # The hand of someone who plays alone stays where it is while the bots play.
    near = scene.on_stage if scene.lone is None else scene.lone
    described = seats.describe(scene, near)
    hand = described.pop(near)
    others = [seats.view(seat) for seat in described]
    parts = (
        board.bar(around, board.countdown(scene)),
        moments.wash(scene),
        board.race(scene, around),
        _others(others, near) if others else None,
        middle.view(scene, around.centre, near),
        board.caption(around),
        h.div("#stage.stage")[seats.view(hand)],
        dock.view(scene, around.buttons),
    )
    return LaidOut(f"upright others-{len(others)}", parts)


def _others(others: Sequence[Markup], near: int) -> Node:
    """On a wide screen they sit to either side of the stage, and an odd one across from it."""
    left = len(others) // 2
    right = len(others) - left
    if len(others) >= CROWD:
        half = (len(others) + 1) // 2
        left = right = half - (near < half)
    return h.div("#others.others", role="group", aria_label=_("Players"), tabindex=0)[
        h.div("#wing-left.wing.wing-left")[others[:left]],
        h.div("#wing-top.wing.wing-top")[others[left:right]],
        h.div("#wing-right.wing.wing-right")[others[right:]],
    ]


def between_rounds(scene: Scene, around: Surroundings, result: Result) -> LaidOut:
    parts = (
        board.bar(around),
        board.race(scene, around),
        h.div("#scores.scores")[standings(scene.players, result, scene.state.terms)],
        board.caption(around),
        dock.view(scene, around.buttons),
    )
    return LaidOut("between", parts)


def facing(scene: Scene) -> str:
    return ""
