"""One person against one bot, which sits across the table, large."""

import htpy as h

from web.table import board, dock, middle, moments, seats
from web.table.board import LaidOut, Surroundings
from web.table.layouts.upright import between_rounds, facing
from web.table.scene import Scene

__all__ = ["between_rounds", "facing", "in_play"]


def in_play(scene: Scene, around: Surroundings) -> LaidOut:
    person = next(n for n, player in enumerate(scene.players) if not player.bot)
    described = seats.describe(scene, person)
    talk = scene.talk
    parts = (
        board.bar(around, board.countdown(scene)),
        moments.wash(scene),
        board.race(scene, around),
        h.div("#opponent.opponent")[
            seats.view(described[1 - person]._replace(shape="across")),
            talk and h.p(".speech", id=f"says-{talk.at}")[talk.line],
        ],
        middle.view(scene._replace(talk=None), around.centre, person),
        board.caption(around),
        h.div("#stage.stage")[seats.view(described[person])],
        dock.view(scene, around.buttons),
    )
    return LaidOut("duel", parts)
