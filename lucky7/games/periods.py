"""A score sheet's terms can change, so each round is judged on those it was played under."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from lucky7.engine.judge import Terms
from lucky7.games.hand import Hands


class Period(NamedTuple):
    """A run of rounds with the same terms and the same leavers."""

    until: int  # the number of its last round
    terms: Terms
    gone: frozenset[str] = frozenset()  # who had left the table
    played_on: bool = False  # it ended in a win that the table put aside


class Win(NamedTuple):
    winners: tuple[str, ...]
    round: int
    target: int


class SheetTotals(NamedTuple):
    totals: dict[str, int]
    win: Win | None


def cut_short(periods: tuple[Period, ...], rounds: int) -> tuple[Period, ...]:
    """Return the periods as far as they cover the first few rounds."""
    kept = tuple(period for period in periods if period.until <= rounds)
    covered = kept[-1].until if kept else 0
    if len(kept) < len(periods) and covered < rounds:
        return (*kept, periods[len(kept)]._replace(until=rounds, played_on=False))
    return kept


def played_on_after(periods: tuple[Period, ...]) -> int:
    """Return the last round whose win was put aside. No round up to it decides the game."""
    return max((period.until for period in periods if period.played_on), default=0)


def _winners(terms: Terms, totals: Mapping[str, int], gone: Collection[str]) -> tuple[str, ...]:
    running = [who for who in totals if who not in gone]
    return tuple(running[seat] for seat in terms.winners([totals[who] for who in running]))


@lru_cache(maxsize=8)  # every tap asks again, and few taps change a scored round
def standing_after(
    starts: tuple[tuple[str, int], ...], rounds: tuple[Hands, ...], periods: tuple[Period, ...]
) -> SheetTotals:
    """Return the totals and the first win, which a correction may put before the last round.

    The periods must cover every round.
    """
    totals, win, put_aside = dict(starts), None, played_on_after(periods)
    joined: dict[str, int] = {}  # a late player's starting score cannot win an earlier round
    ahead = iter(periods)
    period = next(ahead)
    for number, hands in enumerate(rounds, 1):
        for who, points in hands.points.items():
            joined[who] = totals[who] = totals[who] + points
        while period.until < number:
            period = next(ahead)
        if not win and number > put_aside and (won := _winners(period.terms, joined, period.gone)):
            win = Win(won, number, period.terms.target)
    return SheetTotals(totals, win)
