"""The race track: everyone's way to the target, on one line."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.people.players import Player
from web.ui.faces import face
from web.words import _

ONE_LANE, ROOMY = 5, 10  # the most players in one lane, and in two at full spacing
WIDEST_GAP = 12  # between two pegs, in hundredths of the narrowest track


def track(
    players: Sequence[Player],
    totals: Sequence[int],
    target: int,
    active: int | None = None,
    reach: int | None = None,
) -> Node:
    """`reach` is the total that the `active` seat would have by staying."""
    # Once someone is past the target, the line is the total to beat.
    end = max(target, *totals)
    ahead: tuple[float, float] | None = None
    if active is not None and reach is not None and reach != totals[active]:
        ahead = _along(totals[active], end), _along(reach, end)
    looks = {"lanes": len(players) > ONE_LANE, "packed": len(players) > ROOMY}
    label = _("First to {target}", target=target)
    return h.div(class_=["track", looks], role="img", aria_label=label)[
        h.div(".rail", style=f"--lead:{_along(max(totals), end) / 100:g}")[
            _pegs(tuple(players), tuple(totals), end, active), ahead and _reach(*ahead)
        ],
        h.b[end],
    ]


def _along(total: int, end: int) -> float:
    return round(100 * min(max(total, 0), end) / end, 1)


def _reach(start: float, end: float) -> Node:
    style = f"left:{min(start, end):g}%;width:{abs(end - start):.1f}%"
    look = " back" if end < start else " home" if end == 100 else ""
    return h.i(class_=f"reach{look}", style=style)


@lru_cache(maxsize=32)
def _pegs(
    players: tuple[Player, ...], totals: tuple[int, ...], end: int, active: int | None
) -> Node:
    """Draw them in seat order, so that each peg stays the same element and slides."""
    steps = sorted(set(totals))
    spots, lanes = [_along(total, end) for total in steps], len(players) > ONE_LANE

    def peg(seat: int) -> Node:
        rank, level = steps.index(totals[seat]), totals.count(totals[seat])
        if level > 1:  # they stand abreast, across the rail
            lane = 2 * totals[:seat].count(totals[seat]) / (level - 1) - 1
        else:
            lane = (1 if rank % 2 else -1) * lanes
        style = f"--at:{_queued(spots, rank)};--lane:{lane:.2g}"
        return h.span(class_=["peg", {"mine": seat == active}], style=style)[face(players[seat])]

    return Markup(h.fragment[map(peg, range(len(players)))])


def _queued(spots: Sequence[float], rank: int) -> str:
    """A peg stands on its spot, or else queues 1em behind the next, so none hides another.

    It is left to CSS to work out, because only the browser knows how wide the track is.
    """
    limits = [
        f"{spot:g}cqw - {gaps}em"
        for gaps, spot in enumerate(spots[rank:])
        if spot - spots[rank] <= gaps * WIDEST_GAP
    ]
    return f"max({rank}em,min({','.join(limits)}))"
