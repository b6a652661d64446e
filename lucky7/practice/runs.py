"""Someone's run through a day's deck, as friends compare it: a name and each round's score."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from lucky7.games.played import PlayedGame
from lucky7.games.record import mark

LONGEST_NAME = 20
MOST_FRIENDS = 20  # on one day


class RunRound(NamedTuple):
    points: int
    mark: str  # PLAIN, BUSTED or FLIPPED7


class Run(NamedTuple):
    name: str  # "" if none was given
    rounds: tuple[RunRound, ...]

    @classmethod
    def of(cls, game: PlayedGame, name: str = "") -> Run:
        scores = (ended.scores[0] for ended in game.rounds)
        return cls(name, tuple(RunRound(score.points, mark(score)) for score in scores))

    def total_after(self, rounds: int) -> int:
        return sum(each.points for each in self.rounds[:rounds])


Friends = Mapping[date, tuple[Run, ...]]


def ranked(runs: Iterable[Run]) -> tuple[Run, ...]:
    """Return each run once, the fewest rounds first. Every device keeps the same ones."""
    return tuple(sorted(set(runs), key=lambda run: (len(run.rounds), run))[:MOST_FRIENDS])


def merged(ours: Friends, theirs: Friends) -> Friends:
    return {day: ranked(ours.get(day, ()) + theirs.get(day, ())) for day in {*ours, *theirs}}
