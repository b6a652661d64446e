"""Awards, and the wins of a series or a night."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.games.awards import Award
from lucky7.records.series import SeriesScore
from web.ui.faces import face
from web.ui.league import page_link
from web.ui.parts import unseen
from web.ui.voice import name_of
from web.words import _, gain, ngettext, number


def award_words(award: Award) -> tuple[str, str]:
    """Its title, and the feat."""
    n = award.figure
    match award.kind:
        case "comeback":
            return _("The comeback"), _("From {points} behind", points=n)
        case "flip7s":
            return _("Most Flip 7s"), _times(n)
        case "best round":
            return _("Best round"), gain(n)
        case "never bust":
            return _("Never bust"), ngettext("{count} round", "{count} rounds", n)
        case "busts":
            return _("Most busts"), _times(n)


def _times(count: int) -> str:
    return ngettext("{count} time", "{count} times", count)


def awards(earned: Sequence[Award], back: str) -> Node:
    listed = [_award(award, back) for award in earned]
    return bool(listed) and h.ul(".awards", aria_label=_("Awards"))[listed]


def _award(award: Award, back: str) -> Node:
    title, feat = award_words(award)
    player = award.player
    return h.li[
        face(player), h.b[title], h.bdi[name_of(player)], h.span[feat], page_link(player, back)
    ]


def wins_text(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count)


def wins(standing: SeriesScore) -> Node:
    """In a crowd, only those who have won a game."""
    shown = [(p, count) for p, count in standing.wins if count or len(standing.wins) <= 4]
    return h.ul(".series-wins")[
        (
            h.li(class_={"ahead": count == standing.wins[0][1] > 0})[
                face(player),
                h.bdi[name_of(player)],
                h.b(aria_hidden="true")[number(count)],
                unseen(wins_text(count)),
            ]
            for player, count in shown
        )
    ]
