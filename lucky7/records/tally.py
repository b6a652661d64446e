"""The one table. A series, a night, a season and all time differ only in the games it is given."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Literal, NamedTuple

from lucky7.games.record import Record
from lucky7.people.identity import name_order, person
from lucky7.people.players import Player
from lucky7.people.roster import Roster

Order = Literal["points", "wins", "share", "average"]

FEWEST, ENOUGH = 3, 10  # games that a ranking by rate asks for: a third of the most, within these


class Placing(NamedTuple):
    """How one person did in one game."""

    seat: int
    place: int
    points: float
    won: bool


class TalliedGame(NamedTuple):
    record: Record
    placings: dict[str, Placing]  # by person

    @classmethod
    def of(cls, record: Record, roster: Roster) -> TalliedGame:
        """Give a point for each player beaten, and half for each tied with."""
        ranked, winners = record.result.places, record.result.winners
        places = [place for place, _seat, _total in ranked]
        placings: dict[str, Placing] = {}
        for place, seat, _total in ranked:
            level = places.count(place) - 1
            points = len(places) - place - level / 2
            # Old rosters can merge two who sat together. The game then counts once.
            who = person(record.players[seat], roster)
            placings.setdefault(who, Placing(seat, place, points, seat in winners))
        return cls(record, placings)


class TallyRow:
    """One person's row."""

    def __init__(self, who: str, player: Player) -> None:
        self.who, self.player = who, player
        self.points, self.wins = 0.0, 0
        self.placings: list[Placing] = []  # oldest first

    @property
    def games(self) -> int:
        return len(self.placings)

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def average(self) -> float:
        return self.points / self.games


class Ranked(NamedTuple):
    place: int | None  # None with too few games for a ranking by rate
    line: TallyRow


_MERIT: dict[Order, Callable[[TallyRow], tuple[float, float]]] = {
    "points": lambda line: (line.points, line.wins),
    "wins": lambda line: (line.wins, line.points),
    "share": lambda line: (line.share, line.average),
    "average": lambda line: (line.average, line.share),
}


class Tally:
    def __init__(
        self,
        games: Iterable[TalliedGame],
        names: Mapping[str, Player],
        without: Collection[str] = (),
    ) -> None:
        """`games` are oldest first. Those `without` a row still count as players beaten."""
        self.games, self._names, self._without = list(games), names, without
        lines: dict[str, TallyRow] = {}
        for game in self.games:
            for who, placing in game.placings.items():
                if not (line := lines.get(who)):
                    player = names.get(who) or game.record.players[placing.seat]
                    line = lines[who] = TallyRow(who, player)
                line.points += placing.points
                line.wins += placing.won
                line.placings.append(placing)
        self.lines = {who: line for who, line in lines.items() if who not in without}

    @property
    def needed(self) -> int:
        """How many games it takes to be ranked by a rate."""
        most = max((line.games for line in self.lines.values()), default=0)
        return min(most, max(FEWEST, min(ENOUGH, -(-most // 3))))

    def ranked(self, order: Order = "points") -> list[Ranked]:
        """Return the rows from the top. Those who are level share a place."""
        merit, needed = _MERIT[order], self.needed if order in ("share", "average") else 0
        lines = sorted(self.lines.values(), key=lambda line: name_order(line.player.name))
        lines.sort(key=lambda line: (line.games >= needed, merit(line)), reverse=True)
        places: dict[tuple[float, float], int] = {}
        return [
            Ranked(places.setdefault(merit(line), n) if line.games >= needed else None, line)
            for n, line in enumerate(lines, 1)
        ]

    def places(self, order: Order = "points") -> dict[str, int]:
        return {line.who: place for place, line in self.ranked(order) if place}

    @property
    def leaders(self) -> list[TallyRow]:
        return [line for place, line in self.ranked() if place == 1]

    def before_last_game(self) -> Tally:
        return Tally(self.games[:-1], self._names, self._without)
