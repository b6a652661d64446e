"""Line charts in plain SVG. Each line is named at its end, so colour is never the only sign."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import htpy as h
from htpy import Node

from lucky7.engine.notation import signed
from lucky7.games.record import Record
from lucky7.people.players import Player
from web.ui.faces import badge
from web.ui.parts import colour
from web.ui.voice import name_of
from web.words import _, clauses, labelled

WIDTH, LEFT, TOP, BOTTOM, LINE = 360, 34, 10, 22, 15
LONGEST, LETTER = 18, 6.8  # the letters of a name that are shown, and the width of one
FEW, LEADERS = 5, 3
DASHES = ("none", "7 4", "2 4", "10 3 2 3")


def lines(
    players: Sequence[Player],
    rows: Sequence[Sequence[float]],
    levels: Mapping[float, str],
    marks: Mapping[int, str],
    summary: str,
    cursor: int | None = None,
    taps: str = "",
) -> Node:
    """`rows` holds every player's value at each step; `levels` and `marks` label the two axes.

    With `taps`, a tap on the chart sends that action with the nearest step.
    """
    height = height_for(len(players))
    names = [name_of(player, LONGEST) for player in players]
    right = round(WIDTH - 26 - LETTER * max(9, *map(len, names)))
    values = [*levels, *(value for row in rows for value in row)]
    low, high, steps = min(values), max(values), max(1, len(rows) - 1)

    def x(step: float) -> str:
        return f"{LEFT + (right - LEFT) * step / steps:.1f}"

    def y(value: float) -> float:
        return round(TOP + (height - TOP - BOTTOM) * (high - value) / (high - low or 1), 1)

    ends = _spread([y(value) for value in rows[-1]], height - BOTTOM)
    # In a crowd only the leaders' lines stand out.
    ranked = sorted(range(len(players)), key=lambda n: -rows[-1][n])
    behind = ranked[LEADERS:] if len(players) > FEW else []
    floor, stride = str(height - BOTTOM), max(1, steps // 84)
    return h.svg(".chart", viewBox=f"0 0 {WIDTH} {height}", role="img", aria_label=summary)[
        (
            (
                h.line(".grid", x1=LEFT, x2=right, y1=str(y(level)), y2=str(y(level))),
                h.text(".axis", x=LEFT - 5, y=str(y(level) + 4), text_anchor="end")[label],
            )
            for level, label in levels.items()
        ),
        (
            h.text(".axis", x=x(step), y=height - 5, text_anchor="middle")[label]
            for step, label in marks.items()
        ),
        (
            h.g(class_=[colour(player), {"behind": n in behind}])[
                h.polyline(
                    points=" ".join(f"{x(step)},{y(row[n])}" for step, row in enumerate(rows)),
                    stroke_dasharray=None if behind else DASHES[n % len(DASHES)],
                ),
                h.line(".lead", x1=right, y1=str(y(rows[-1][n])), x2=right + 8, y2=str(ends[n])),
                h.svg(x=right + 7, y=f"{ends[n] - 7:.1f}", width=14, height=14)[badge(player)],
                h.text(x=right + 24, y=str(ends[n] + 4))[names[n]],
            ]
            for n, player in enumerate(players)
        ),
        cursor is not None and h.line(".cursor", x1=x(cursor), x2=x(cursor), y1=TOP, y2=floor),
        taps
        and [
            h.rect(
                x=x(step - stride / 2),
                width=f"{(right - LEFT) * stride / steps + 0.2:.1f}",
                height=height,
                data_act=f"{taps} {step}",
            )
            for step in range(0, len(rows), stride)
        ],
    ]


def pane(chart: Node) -> Node:
    """On a page a chart grows with the text, and then scrolls sideways from its named end."""
    return chart and h.div(".chart-pane", tabindex="0")[chart]


def height_for(players: int) -> int:
    """Room for every line's name."""
    return max(170, LINE * players + TOP + BOTTOM)


def thinned(marks: Mapping[int, str]) -> dict[int, str]:
    """No more labels than fit along the bottom."""
    return dict(list(marks.items())[:: -(-len(marks) // 12) or 1])


def race(record: Record) -> Node:
    rows, target = record.result.race, record.header.target
    if len(rows) < 2:
        return None
    each = clauses(
        labelled(name_of(player), ", ".join(signed(row[n]) for row in rows[1:]))
        for n, player in enumerate(record.players)
    )
    return lines(
        record.players,
        rows,
        {level: str(level) for level in (0, target // 2, target)},
        thinned({step: str(step) for step in range(1, len(rows))}),
        _("Totals after each round. {totals}.", totals=each),
    )


def _spread(wanted: list[float], lowest: float) -> list[float]:
    """Label heights as near as can be to those wanted, without touching."""
    order, placed = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted)
    for above, below in pairwise(order):
        placed[below] = max(placed[below], placed[above] + LINE)
    for n in reversed(order):
        placed[n] = min(placed[n], lowest)
        lowest = placed[n] - LINE
    return placed
