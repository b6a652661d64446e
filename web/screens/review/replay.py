"""How the chance to win moved, and the table at any moment of the game."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.games.played import PlayedGame
from lucky7.strategy.review import Point, SeatReview
from web.coach.views import measure, worth
from web.screens.review import lessons
from web.table import board, narration
from web.ui import chart, parts
from web.ui.parts import icon_button
from web.ui.voice import name_of
from web.words import _, clauses, gain, labelled, number, percent


def overview(game: PlayedGame, points: Sequence[Point], found: SeatReview) -> Node:
    return h.section(".course")[
        h.h3[measure(found.solo)],
        _chart(game, points, None),
        _split(found),
        parts.labelled("open replay", "chart-line", _("Step through the game")),
    ]


def dialog(game: PlayedGame, points: Sequence[Point], step: int) -> Node:
    point, last, solo = points[step], len(points) - 1, len(game.players) == 1
    labels = [worth(value, solo) for value in point.values]
    return parts.dialog(
        measure(solo),
        _chart(game, points, step),
        h.p(".happened")[h.b[_("Round {number}", number=point.round)], " ", _happened(game, point)],
        board.still(game.players, game.position(point.position), labels),
        foot=h.div(".stepper")[
            icon_button("turn -1", "chevron-left", _("Step back"), disabled=step == 0),
            h.input(
                type="range", name="step", max=last, value=step, aria_label=_("Moment in the game")
            ),
            icon_button("turn 1", "chevron-right", _("Step forward"), disabled=step == last),
        ],
        style="replay",
    )


def spoken(game: PlayedGame, point: Point) -> list[str]:
    solo = len(game.players) == 1
    values = zip(game.players, point.values, strict=True)
    each = [labelled(name_of(player), worth(value, solo)) for player, value in values]
    return [_("Round {number}", number=point.round), _happened(game, point), *each]


def _chart(game: PlayedGame, points: Sequence[Point], step: int | None) -> Node:
    rows, solo = [point.values for point in points], len(game.players) == 1
    starts: dict[int, int] = {}
    for n, point in enumerate(points):
        starts.setdefault(point.round, n)
    if solo:
        low, high = int(min(rows)[0]), int(max(rows)[0]) + 1
        levels = {float(low): number(low), float(high): number(high)}
    else:
        levels = {level: percent(level) for level in (0.0, 0.5, 1.0)}
    each = clauses(
        labelled(name_of(player), ", ".join(worth(rows[n][seat], solo) for n in starts.values()))
        for seat, player in enumerate(game.players)
    )
    marks = chart.thinned({n: str(round_) for round_, n in starts.items()})
    summary = f"{_('At the start of each round.')} {each}"
    return chart.pane(chart.lines(game.players, rows, levels, marks, summary, step, "show"))


def _happened(game: PlayedGame, point: Point) -> str:
    if not point.position:
        return _("Before the first card.")
    ends = [*game.log_at, len(game.log)]
    return narration.headline(game, game.log[ends[point.position - 1] : ends[point.position]])


def _split(found: SeatReview) -> Node:
    """Show the way from the start to the end, by luck and by choice."""
    first, luck, choices, last = lessons.shares(found)

    def figure(amount: float, change: bool = False) -> str:
        if found.solo:
            return _("{rounds} rounds", rounds=(gain if change else number)(amount, 1))
        return f"+{percent(amount)}" if change and amount > 0 else percent(amount)

    cells = {
        _("At the start"): figure(first),
        _("Luck"): figure(luck, change=True),
        _("Your choices"): figure(choices, change=True),
        _("At the end"): figure(last),
    }
    return h.dl(class_=["split", {"in-rounds": found.solo}])[
        (h.div[h.dt[name], h.dd[text]] for name, text in cells.items())
    ]
