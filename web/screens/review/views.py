"""The review: what decided the game, and then the rest."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.games.played import PlayedGame
from lucky7.strategy.review import Point, SeatReview
from web.screens.review import lessons, replay
from web.ui import parts
from web.ui.parts import button
from web.words import _


def waiting(game: PlayedGame, progress: float) -> Node:
    return parts.page(_("Review"), h.div(".calm")[_progress(progress)], back=_back(game))


def view(
    game: PlayedGame,
    seat: int,
    found: SeatReview,
    listed: int,
    points: Sequence[Point],
    progress: float,
) -> Node:
    """`points` is empty while the chart is being worked out."""
    people = [n for n, player in enumerate(game.players) if not player.bot]
    course = replay.overview(game, points, found) if points else _progress(progress)
    # Where luck decided a well-played game, the chart tells the story, and no slip does.
    unlucky = found.verdict == "unlucky"
    worst = found.mistakes[0] if found.mistakes else None
    return parts.page(
        _("Review"),
        len(people) > 1 and _people(game, people, seat),
        lessons.verdict(found),
        unlucky and h.div(".the-story")[course],
        worst
        and h.section(".costliest")[
            h.h3[
                h.span[_("The costliest choice")], h.small[_("Round {number}", number=worst.round)]
            ],
            lessons.on_the_table(game, worst),
        ],
        h.div(".the-detail")[
            lessons.mistakes(game, found, listed),
            not unlucky and course,
        ],
        h.p(".about")[
            _("A choice is judged on what could be known at the time, not on the card that came.")
        ],
        foot=worst and lessons.try_again(worst),
        back=_back(game),
        style="review",
    )


def _back(game: PlayedGame) -> str:
    return f"game/{game.header.id}"


def _progress(progress: float) -> Node:
    return h.label(".working")[_("Going through every move…"), h.progress(value=f"{progress:.2f}")]


def _people(game: PlayedGame, people: Sequence[int], chosen: int) -> Node:
    return h.div(".whose", role="group", aria_label=_("Players"))[
        (
            button(f"person {seat}", "button small", aria_pressed=str(seat == chosen).lower())[
                parts.name_tag(game.players[seat])
            ]
            for seat in people
        )
    ]
