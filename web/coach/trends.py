"""History's section on whether each regular's choices are getting better."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.games.record import Record
from lucky7.people.identity import person
from lucky7.people.players import YOU, Player
from lucky7.strategy.trend import FEWEST, Direction, trend
from web.coach import grades
from web.host import Host
from web.screen import Screen
from web.ui import parts
from web.words import N_, _, ngettext, percent

GAMES = 20  # of each person's
IN_VIEW = 3  # people; the rest fold away, so that the games stay within reach
FEWEST_CHOICES = 5  # for a game to say anything about a person
HEAD_START = 0.3  # seconds in which History is drawn before any grading begins

DIRECTIONS: dict[Direction, tuple[str, str]] = {
    "better": (N_("Getting better"), "gain"),
    "level": (N_("Holding steady"), ""),
    "worse": (N_("Slipping"), "bad"),
}


class SoundShares(NamedTuple):
    player: Player
    shares: list[float]  # of sound choices, in each game from the newest


class Trends:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.forms: list[SoundShares] = []
        self.working = False
        self._waiting: list[Record] | None = None

    def follow(self, records: list[Record]) -> None:
        """`records` are all the finished games, newest first."""
        self._waiting = grades.gradable(records)
        if not self.working and (self._waiting or self.forms):
            self.working = True
            self.screen.meanwhile(self._work())

    async def _work(self) -> None:
        while (played := self._waiting) is not None:
            self._waiting = None
            self.forms = await _forms(self.screen.app, played)
        self.working = False

    def view(self) -> Node:
        if not self.forms and not self.working:
            return None
        first, rest = self.forms[:IN_VIEW], self.forms[IN_VIEW:]
        return h.section("#trends.trends")[
            h.h2[_("Sound choices"), " ", h.small[_("Game by game")]],
            h.ul[map(_row, first)] if first else h.p[_("Going through every move…")],
            bool(rest) and h.details[h.summary[_("Show more")], h.ul[map(_row, rest)]],
        ]


async def _forms(app: Host, played: list[Record]) -> list[SoundShares]:
    """Whoever played last comes first."""
    roster, forms = app.store.roster(), dict[str, SoundShares]()
    regulars = {player.id: player for player in (YOU, *roster.regulars)}
    async for record, seats in grades.graded(app, played, HEAD_START):
        for seated, grade in zip(record.players, seats, strict=False):
            player = regulars.get(person(seated, roster))
            if player and grade.choices >= FEWEST_CHOICES:
                form = forms.setdefault(player.id, SoundShares(player, []))
                form.shares.append(1 - grade.mistakes / grade.choices)
    return list(forms.values())


def _row(form: SoundShares) -> Node:
    shares = form.shares[:GAMES][::-1]
    found = trend(shares)
    if found.direction == "too soon":
        missing = FEWEST - len(shares)
        word = h.small[
            ngettext("{count} more game for a trend", "{count} more games for a trend", missing)
        ]
        figure = percent(found.lately)
    else:
        label, style = DIRECTIONS[found.direction]
        word = h.span(class_=["pill", style])[_(label)]
        figure = f"{percent(found.before)} → {percent(found.lately)}"
    return h.li(class_=parts.colour(form.player))[
        parts.name_tag(form.player),
        word,
        h.span(".bars", role="img", aria_label=", ".join(map(percent, shares)))[
            (h.i(style=f"--part:{share:.2f}") for share in shares),
            (h.i(".to-come") for _game in range(len(shares), FEWEST)),
        ],
        h.b[figure],
    ]
