"""A tablet lying between the players: each seat at the rim, facing its owner."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.games.record import Result
from web.table import board, dock, middle, moments, seats
from web.table.board import Around, Laid
from web.table.layouts import tray
from web.table.scene import Scene
from web.ui.faces import face
from web.ui.standings import own_line, standings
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
LAP = 330  # degrees from the start of the ring to the target
APART = 10  # the least number of degrees between two faces in one lane of it
FEW = 3  # the most targets in one row of the tray
ONE_LANE = 4  # the most players who need no second


def edges(scene: Scene) -> list[str]:
    """Where each seat is, as the classes that turn something to face it."""
    seated = SEATING[len(scene.players)]
    return [edge for edge, n in zip(_edges(scene), seated, strict=True) for _n in range(n)]


def _edges(scene: Scene) -> list[str]:
    shared = " shared" if len(scene.players) > len(EDGES) else ""
    return [f"at-{edge}{shared}" for edge in EDGES]


def facing(scene: Scene) -> str:
    return edges(scene)[scene.on_stage]


def in_play(scene: Scene, around: Around) -> Laid:
    described = seats.describe(scene)
    targets, cards = tray.targets(scene, described), tray.cards(scene, described)
    berths = [
        _berth(
            seat.seat,
            seats.view(seat._replace(on_tray=True)),
            seat.large and (cards, dock.view(scene, above=targets)),
        )
        for seat in described
    ]
    turned = h.div(class_=["facing", {"momentous": scene.kind in moments.NAMED}])
    centre = _ring(scene), turned[middle.view(scene), board.countdown(scene)]
    deep = bool(cards) or sum(bool(seat.target) for seat in described) > FEW
    laid = _laid(scene, berths, centre, scene.on_stage, deep)
    return Laid("flat", (board.bar(around), moments.wash(scene), laid))


def between_rounds(scene: Scene, around: Around, result: Result) -> Laid:
    """Everyone gets their own line. The whole list, and the way on, face whoever deals next."""
    players, state = scene.players, scene.state
    order = state.from_left_of(state.dealer)
    host = next((seat for seat in order if not scene.is_bot(seat)), order[0])
    berths = [
        _berth(n, own_line(players, result, state.terms, n), n == host and dock.view(scene))
        for n in range(state.seats)
    ]
    centre = h.div("#scores.facing")[board.race(scene), standings(players, result, state.terms)]
    return Laid("flat ranked", (board.bar(around), _laid(scene, berths, centre, host)))


def _berth(seat: int, shown: Node, buttons: Node) -> Node:
    return h.div(id=f"place-{seat}", class_=["berth", {"playing": bool(buttons)}])[shown, buttons]


def _laid(
    scene: Scene, berths: Sequence[Node], centre: Node, facing: int, deep: bool = False
) -> Node:
    at = edges(scene)
    return (
        [
            h.div(id=f"edge-{name}", class_=["edge", edge, {"deep": deep and edge == at[facing]}])[
                h.div(".rim")[[berth for n, berth in enumerate(berths) if at[n] == edge]]
            ]
            for name, edge in zip(EDGES, _edges(scene), strict=True)
        ],
        h.div(id="centre", class_=f"centre {at[facing]}")[centre],
    )


def _ring(scene: Scene) -> Node:
    """The race, as a lap round the pile."""
    totals, target = scene.totals, scene.state.target
    end = max(target, *totals)

    def angle(total: int) -> float:
        return LAP * min(max(total, 0), end) / end

    # From the leader back, each face stands on its spot or queues behind the one in front.
    lanes = 1 if len(totals) <= ONE_LANE else 2
    spots: dict[int, str] = {}
    limit, gap = float(LAP), APART / lanes
    for rank, seat in enumerate(sorted(range(len(totals)), key=lambda n: -totals[n])):
        at = max(min(angle(totals[seat]), limit), gap * (len(totals) - 1 - rank))
        spots[seat] = f"--at:{at:.0f}deg;--lane:{(lanes - 1) * (-1) ** rank}"
        limit = at - gap
    now, reach = totals[scene.on_stage], board.reach(scene)
    start, stop = sorted((angle(now), angle(now if reach is None else reach)))
    return h.div(
        ".ring",
        role="img",
        aria_label=_("First to {target}", target=target),
        style=f"--from:{start:.0f}deg;--to:{stop:.0f}deg;--lap:{LAP}deg",
    )[
        h.b(style=f"--at:{(LAP + 360) // 2}deg")[target],
        (
            h.span(class_={"mine": seat == scene.on_stage}, style=spots[seat])[face(player)]
            for seat, player in enumerate(scene.players)
        ),
    ]
