"""The race track: everyone's way to the target, on one line."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from lucky7.people.players import Player
from web.ui.faces import face
from web.ui.templates import filled, joined
from web.words import _

ONE_LANE, ROOMY = 5, 10  # the most players in one lane, and in two at full spacing
WIDEST_GAP = 12  # between two pegs, in hundredths of the narrowest track


def track(
    players: Sequence[Player],
    totals: Sequence[int],
    target: int,
    active: int | None = None,
    reach: int | None = None,
) -> Markup:
    """`reach` is the total that the `active` seat would have by staying."""
    # The scale grows only when totals pass the target, as they do in a tie-break.
    end = max(target, *totals)
    ahead: tuple[float, float] | None = None
    if active is not None and reach is not None and reach != totals[active]:
        ahead = _along(totals[active], end), _along(reach, end)
    return filled(
        '<div class="track{}" role="img" aria-label="{}"><div class="rail" style="--lead:{}">'
        "{}{}</div><b>{}</b></div>",
        "" if len(players) <= ONE_LANE else " lanes" if len(players) <= ROOMY else " lanes packed",
        _("First to {target}", target=target),
        f"{_along(max(totals), end) / 100:g}",
        _pegs(tuple(players), tuple(totals), end, active),
        _reach(*ahead) if ahead else "",
        target,
    )


def _along(total: int, end: int) -> float:
    return round(100 * min(max(total, 0), end) / end, 1)


def _reach(start: float, end: float) -> Markup:
    style = f"left:{min(start, end):g}%;width:{abs(end - start):.1f}%"
    look = " back" if end < start else " home" if end == 100 else ""
    return filled('<i class="reach{}" style="{}"></i>', look, style)


@lru_cache(maxsize=32)
def _pegs(
    players: tuple[Player, ...], totals: tuple[int, ...], end: int, active: int | None
) -> Markup:
    """In seat order, so that each peg stays the same element and slides."""
    order = sorted(range(len(players)), key=lambda seat: (totals[seat], -seat))
    spots = [_along(totals[seat], end) for seat in order]
    ranks = {seat: rank for rank, seat in enumerate(order)}
    return joined(
        filled(
            '<span class="peg{}{}" style="--at:{}">{}</span>',
            " low" if ranks[seat] % 2 else "",
            " mine" if seat == active else "",
            _queued(spots, ranks[seat]),
            face(player),
        )
        for seat, player in enumerate(players)
    )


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
