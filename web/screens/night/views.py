"""A night's wins, awards and games."""

from __future__ import annotations

from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.games.awards import Award, awards
from lucky7.games.record import Record
from lucky7.people.players import Player
from lucky7.people.roster import Roster
from lucky7.records.series import Standing, standing
from web.records.rows import game_row
from web.ui import honours, parts
from web.ui.faces import face
from web.ui.voice import BRIEF, about, name_of, shortened
from web.words import N_, _, date, labelled, ngettext


class Night(NamedTuple):
    games: list[Record]  # oldest first
    standing: Standing
    awards: list[Award]

    @classmethod
    def of(cls, games: list[Record], roster: Roster) -> Night:
        return cls(games, standing(games, roster), awards(games, roster))

    @property
    def started(self) -> int:
        return self.games[0].header.started

    @property
    def leaders(self) -> list[Player]:
        wins = self.standing.wins
        return [player for player, count in wins if count == wins[0][1] > 0]

    @property
    def headline(self) -> str:
        if len(self.leaders) == 1:
            # Cut here, a long name leaves room for the verb.
            leader = self.leaders[0]._replace(name=shortened(self.leaders[0].name, BRIEF))
            return about(leader, N_("You take the night"), N_("{name} takes the night"))
        # Translators: nobody won the most games of the night.
        return _("Honours even")

    @property
    def size(self) -> str:
        rounds = sum(len(game.result.rounds) for game in self.games)
        games = ngettext("{count} game", "{count} games", self.standing.played)
        return " · ".join((games, ngettext("{count} round", "{count} rounds", rounds)))


def view(night: Night) -> Node:
    return parts.page(
        date(night.started),
        h.div(".night-honours")[
            h.div(".verdict")[
                h.div(".night-leaders")[(face(player, "pleased") for player in night.leaders)],
                h.h2[night.headline],
                h.p[night.size],
            ],
            honours.wins(night.standing),
            honours.awards(night.awards),
        ],
        h.ul(".past-games")[map(game_row, reversed(night.games))],
        foot=parts.big_button("share", _("Share the night"), "", "primary"),
        back="history",
        style="night",
    )


def as_text(night: Night) -> str:
    wins = (labelled(name_of(p), honours.wins_text(count)) for p, count in night.standing.wins)
    earned = (
        labelled(title, f"{name_of(award.player)} ({detail})")
        for award in night.awards
        for title, detail in [honours.award_words(award)]
    )
    return "\n".join((f"Lucky Seven · {date(night.started)}", night.headline, *wins, *earned))
