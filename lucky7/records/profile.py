"""One person's games, added up for their page."""

from __future__ import annotations

from itertools import groupby
from math import sqrt
from typing import Literal, NamedTuple

from lucky7.games.awards import comebacks
from lucky7.games.record import BUSTED, FLIPPED7, Record
from lucky7.pauses import pause
from lucky7.people.groups import EVERYONE
from lucky7.people.identity import name_order
from lucky7.people.players import Player
from lucky7.records.counting import BOTS, SOLO, busts_known
from lucky7.records.league import Book, League
from lucky7.records.spans import Span
from lucky7.records.tally import Placing, TalliedGame

FEWEST_ROUNDS = 20  # for a rate or an average
BEYOND_CHANCE = 2  # standard errors


class RoundFigures:
    """The rounds of one person, or of everyone they played against."""

    def __init__(self) -> None:
        self.played = self.points = self.flip7s = 0
        self.known = self.busts = 0  # `known` rounds are those that tell of busts

    @property
    def average(self) -> float | None:
        return self.points / self.played if self.played >= FEWEST_ROUNDS else None

    @property
    def bust_rate(self) -> float | None:
        return self.busts / self.known if self.known >= FEWEST_ROUNDS else None


class HeadToHead:
    def __init__(self, who: str, player: Player) -> None:
        self.who, self.player = who, player
        self.ahead = self.behind = self.met = 0

    @property
    def lopsided(self) -> bool:
        """Whether the gap is wider than luck would leave between equals."""
        return abs(self.ahead - self.behind) > BEYOND_CHANCE * sqrt(self.ahead + self.behind)


class BestRound(NamedTuple):
    points: int
    record: Record
    round: int  # counted from 0
    seat: int


class Profile:
    def __init__(self, who: str, league: League) -> None:
        self.who, self.league = who, league
        self.games: list[TalliedGame] = []  # oldest first
        self.placings: list[Placing] = []
        self.own, self.table = RoundFigures(), RoundFigures()
        self.best_rounds: list[BestRound] = []  # of each game
        self.comeback = 0
        self._rivals: dict[str, HeadToHead] = {}

    @classmethod
    async def of(cls, who: str, league: League) -> Profile:
        profile = cls(who, league)
        for game in league.games:
            if placing := game.placings.get(who):
                profile.games.append(game)
                profile.placings.append(placing)
                profile._meet(game, placing)
                if game.record.has_rounds:
                    profile._add_rounds(game.record, placing)
                await pause()
        return profile

    def _meet(self, game: TalliedGame, own: Placing) -> None:
        for who, other in game.placings.items():
            if not (rivalry := self._rivals.get(who)):
                player = self.league.book.names.get(who) or game.record.players[other.seat]
                rivalry = self._rivals[who] = HeadToHead(who, player)
            rivalry.met += 1
            rivalry.ahead += own.place < other.place
            rivalry.behind += own.place > other.place

    def _add_rounds(self, record: Record, own: Placing) -> None:
        result = record.result
        columns, marks = list(zip(*result.rounds, strict=True)), "".join(result.marks)
        for seat, known in enumerate(busts_known(record)):
            rounds, scores = self.own if seat == own.seat else self.table, columns[seat]
            rounds.played += len(scores) - scores.count(None)
            rounds.points += sum(filter(None, scores))
            rounds.known += known
            rounds.busts += marks[seat :: len(columns)].count(BUSTED)
            rounds.flip7s += marks[seat :: len(columns)].count(FLIPPED7)
        if (bests := record.best_rounds) and (best := bests[own.seat]):
            at = columns[own.seat].index(best)
            self.best_rounds.append(BestRound(best, record, at, own.seat))
        # Few wins come from further behind than the best so far, and this is quicker to tell.
        if own.won and any(max(row) - row[own.seat] > self.comeback for row in result.race):
            player = record.players[own.seat]
            gaps = (gap for winner, gap in comebacks([record]) if winner == player)
            self.comeback = max([self.comeback, *gaps])

    @property
    def wins(self) -> int:
        return sum(placing.won for placing in self.placings)

    @property
    def rivals(self) -> list[HeadToHead]:
        """Those met most come first. Guests and the forgotten are left out."""
        book = self.league.book
        unlisted = {self.who} | book.guests | book.forgotten
        rivals = (rivalry for who, rivalry in self._rivals.items() if who not in unlisted)
        return sorted(rivals, key=lambda rival: (-rival.met, name_order(rival.player.name)))

    @property
    def nemesis(self) -> HeadToHead | None:
        beaten_by = (r for r in self.rivals if r.lopsided and r.behind > r.ahead)
        return max(beaten_by, key=lambda rival: rival.behind - rival.ahead, default=None)

    @property
    def streaks(self) -> tuple[int, int]:
        """The wins in a row up to the last game, and the most there have ever been."""
        runs = [sum(run) for _won, run in groupby(placing.won for placing in self.placings)]
        return runs[-1] if runs else 0, max(runs, default=0)

    @property
    def style(self) -> Literal["bold", "careful", "usual"] | None:
        """How often they bust, beside the table. None until both have a rate."""
        own, table = self.own, self.table
        if own.bust_rate is None or table.bust_rate is None:
            return None
        rate = (own.busts + table.busts) / (own.known + table.known)
        error = sqrt(rate * (1 - rate) * (1 / own.known + 1 / table.known))
        if abs(own.bust_rate - table.bust_rate) <= BEYOND_CHANCE * error:
            return "usual"
        return "bold" if own.bust_rate > table.bust_rate else "careful"


async def titles(who: str, book: Book) -> list[tuple[League, Span]]:
    """Return the seasons that they won, latest first. A group's title stands for everyone's."""
    won: list[tuple[League, Span]] = []
    for key in sorted(book.leagues.keys() - {BOTS, SOLO}, key=lambda key: (key == EVERYONE, key)):
        league, in_groups = book.leagues[key], {span for _league, span in won}
        for span, champions in league.finished():
            again = key == EVERYONE and span in in_groups
            if not again and any(line.who == who for line in champions):
                won.append((league, span))
            await pause()
    return sorted(won, key=lambda title: title[1].first, reverse=True)


def solo_bests(book: Book) -> list[Record]:
    """Return each person's best under each set of rules and target: fewest rounds, most points."""
    bests: dict[tuple[str, int, str], Record] = {}
    for record, placings in book.leagues[SOLO].games:
        header, result = record.header, record.result
        fair = result.counts and not result.early and result.starts == [0] and record.has_rounds
        if fair and result.winner == 0:
            challenge = header.rules.name, header.target, next(iter(placings))
            bests[challenge] = min(bests.get(challenge, record), record, key=_solo_rank)
    return [bests[challenge] for challenge in sorted(bests)]


def _solo_rank(record: Record) -> tuple[int, int]:
    return len(record.result.rounds), -record.result.totals[0]
