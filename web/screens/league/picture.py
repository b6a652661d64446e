"""A table as one drawing, over a night's awards, and as text."""

import htpy as h
from htpy import Node

from lucky7.games.awards import Award
from web.records.words import league_name
from web.screens.league.shown import ORDERS, LeagueTable, figure
from web.share.drawing import INSIDE, MARGIN, ROW, TOP, face, fitted, frame, row
from web.ui.honours import award_words
from web.ui.voice import name_of
from web.words import _, labelled

AWARD = 46
MOST_ROWS = 24


def view(shown: LeagueTable, moment: int) -> Node:
    ranked = [(place, line) for place, line in shown.ranked[:MOST_ROWS] if place]
    top = TOP + ROW * len(ranked) + 26
    return frame(
        moment,
        shown.headline,
        " · ".join(filter(None, (fitted(_name(shown), 12), shown.size))),
        as_text(shown),
        top + AWARD * len(shown.awards),
        (
            row(n, place, line.player, figure(line, shown.order), place == 1)
            for n, (place, line) in enumerate(ranked)
        ),
        h.text(".small-print", x=MARGIN + INSIDE - 12, y=top - 12, text_anchor="end")[
            _(ORDERS[shown.order])
        ],
        (_award(award, top + AWARD * n) for n, award in enumerate(shown.awards)),
    )


def _name(shown: LeagueTable) -> str:
    return league_name(shown.league) if shown.league.group.name else ""


def _award(award: Award, y: int) -> Node:
    title, feat = award_words(award)
    return h.g(transform=f"translate({MARGIN} {y})")[
        face(award.player, 32, 6, 29),
        h.text(".brand", x=70, y=18)[title],
        h.text(x=70, y=35, font_size=13)[fitted(name_of(award.player), 13)],
        h.text(x=INSIDE - 12, y=27, font_size=14, text_anchor="end")[feat],
    ]


def as_text(shown: LeagueTable) -> str:
    title = " · ".join(filter(None, ("Lucky Seven", _name(shown), shown.size)))
    lines = (
        labelled(f"{place}. {name_of(line.player)}", figure(line, shown.order))
        for place, line in shown.ranked
        if place
    )
    earned = (
        labelled(name, f"{name_of(award.player)} ({feat})")
        for award in shown.awards
        for name, feat in [award_words(award)]
    )
    return "\n".join((title, shown.headline, _(ORDERS[shown.order]), *lines, *earned))
