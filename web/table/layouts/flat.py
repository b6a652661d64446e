"""A tablet lying between the players: each seat at the rim, facing its owner."""

import re
from collections.abc import Mapping

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.games.record import Record, Result
from web.result.views import verdict
from web.table import board, dock, middle, moments, seats
from web.table.board import LaidOut, Surroundings
from web.table.layouts import tray
from web.table.scene import Scene
from web.ui import parts
from web.ui.podium import confetti, podium, standing_on_it
from web.ui.standings import final, standings
from web.words import _

EDGES = ("near", "left", "far", "right")  # clockwise, as the turn passes
# How many sit at each edge. The long ones, near and far, fill first.
SEATING = {
    2: (1, 0, 1, 0),
    3: (1, 1, 0, 1),
    4: (1, 1, 1, 1),
    5: (2, 1, 1, 1),
    6: (2, 1, 2, 1),
    7: (2, 2, 2, 1),
    8: (2, 2, 2, 2),
    9: (3, 2, 2, 2),
    10: (3, 2, 3, 2),
}


def _edges(count: int, turned: int) -> list[str]:
    """Return where each seat is, as the classes that turn something to face it."""
    shared = " shared" if count > len(EDGES) else ""
    seated = zip(EDGES, SEATING[count], strict=True)
    places = [f"at-{edge}{shared}" for edge, n in seated for _n in range(n)]
    return [places[(seat + turned) % count] for seat in range(count)]


def facing(scene: Scene) -> str:
    return _edges(len(scene.players), scene.turned)[scene.on_stage]


def in_play(scene: Scene, around: Surroundings) -> LaidOut:
    playing, described = scene.on_stage, seats.describe(scene, None)
    brought = tray.targets(scene, described) or tray.cards(scene, described)
    rims: dict[str, list[Node]] = {}
    edges = _edges(len(described), scene.turned)
    for seat in sorted(described, key=lambda each: (each.seat + scene.turned) % len(edges)):
        plays, edge = seat.seat == playing, edges[seat.seat]
        shown = seat._replace(on_tray=True, shape="at-rim" if plays else "compact")
        rims.setdefault(edge, []).append(
            h.div(
                id=f"place-{seat.seat}",
                class_=["berth", parts.colour(seat.player), {"playing": plays}],
            )[seats.view(shown), plays and (brought, dock.view(scene))]
        )
    # A bot's turn is shown to the person who plays next.
    order = playing, *scene.state.from_left_of(playing)
    watching = next((seat for seat in order if not scene.players[seat].bot), playing)
    centre = h.div(id="centre", class_=f"centre {edges[watching]}")[
        h.div(".facing")[
            middle.view(scene, around.centre, playing),
            h.div(".beneath")[board.race(scene, around), board.countdown(scene)],
        ]
    ]
    style = f"flat seats-{len(described)} {facing(scene)}{' with-tray' if brought else ''}"
    laid = _round_the_rim(rims, facing(scene))
    return LaidOut(style, (board.bar(around), moments.wash(scene), laid, centre))


def between_rounds(scene: Scene, around: Surroundings, result: Result) -> LaidOut:
    """Every edge gets the standings. The way on is with whoever deals next."""
    state, edges = scene.state, _edges(len(scene.players), scene.turned)
    order = state.from_left_of(state.dealer)
    host = edges[next((seat for seat in order if not scene.is_bot(seat)), order[0])]
    ranked = Markup(h.div(".scores")[standings(scene.players, result, state.terms)])
    rims: dict[str, Node] = dict.fromkeys(edges, _echo(ranked))
    rims[host] = ranked, board.caption(around), dock.view(scene)
    return LaidOut("flat ranked", (board.bar(around), _round_the_rim(rims, host)))


def ending(record: Record, around: Surroundings, turned: int) -> Node:
    """The winner, the podium and the other places, at every edge."""
    skip, edges = standing_on_it(record.result), _edges(len(record.players), turned)
    host = next(edge for edge, player in zip(edges, record.players, strict=True) if not player.bot)
    # Outside scripts look for "wins" in the heading, and some verdicts lack the word.
    rule = parts.unseen(_("First to {target} wins", target=record.header.target))
    honours = h.div[
        h.h2[verdict(record), bool(skip) and (" ", rule)], bool(skip) and podium(record)
    ]
    rest = skip < len(record.players) and final(record, skip, fitted=True)
    shown = Markup(h.div(".placings")[honours, rest])
    rims: dict[str, Node] = dict.fromkeys(edges, _echo(shown))
    rims[host] = shown, h.div("#dock.dock")[h.div(".buttons")[around.buttons]]
    return h.main(".ending.table.flat.ranked")[
        board.bar(around), bool(skip) and confetti(), _round_the_rim(rims, host)
    ]


def _echo(shown: Markup) -> Node:
    """The same again for another edge. Scripts and screen readers get only the first."""
    unnamed = re.sub(r' (?:id|tabindex|data-(?:seat|total|moment))="[^"]*"', "", shown)
    return h.div(".echo", inert=True)[Markup(re.sub(r"(</?)h2\b", r"\1h3", unnamed))]


def _round_the_rim(rims: Mapping[str, Node], playing: str) -> Node:
    return [
        h.div(id=f"edge-{edge.split()[0]}", class_=["edge", edge, {"playing": edge == playing}])[
            h.div(".rim")[inside]
        ]
        for edge, inside in rims.items()
    ]
