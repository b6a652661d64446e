"""A night as one drawing: everyone's wins over the awards."""

import htpy as h
from htpy import Node

from lucky7.games.awards import Award
from web.screens.night.views import Night, as_text
from web.share.drawing import INSIDE, MARGIN, ROW, TOP, face, fitted, frame, row
from web.ui.honours import award_words, wins_text
from web.ui.voice import name_of

AWARD = 46


def view(night: Night) -> Node:
    wins = night.standing.wins
    counts = [count for _player, count in wins]
    top = TOP + ROW * len(wins) + 10
    return frame(
        night.started,
        night.headline,
        night.size,
        as_text(night),
        top + AWARD * len(night.awards),
        (
            row(n, counts.index(count) + 1, player, wins_text(count), player in night.leaders)
            for n, (player, count) in enumerate(wins)
        ),
        (_award(award, top + AWARD * n) for n, award in enumerate(night.awards)),
    )


def _award(award: Award, y: int) -> Node:
    title, feat = award_words(award)
    return h.g(transform=f"translate({MARGIN} {y})")[
        face(award.player, 32, 6, 29),
        h.text(".brand", x=70, y=18)[title],
        h.text(x=70, y=35, font_size=13)[fitted(name_of(award.player), 13)],
        h.text(x=INSIDE - 12, y=27, font_size=14, text_anchor="end")[feat],
    ]
