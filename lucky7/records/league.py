"""The leagues on a device: each group's, everyone's, and that of the games with bots."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date

from lucky7.games.record import Record
from lucky7.pauses import pause
from lucky7.people import groups
from lucky7.people.groups import EVERYONE, NO_GROUP, Group
from lucky7.people.identity import everyone
from lucky7.people.players import Player, is_guest
from lucky7.people.roster import Roster
from lucky7.records.counting import BOTS, FRIENDS, SOLO, counts, head_start, kind_of
from lucky7.records.spans import NIGHT, SEASON, Span, night_of, seasons_in, span_of
from lucky7.records.tally import TalliedGame, Tally, TallyRow


def group_of(record: Record, roster: Roster) -> str:
    return groups.of_game(record.header.group, record.players, roster)


class League:
    def __init__(self, book: Book, group: Group) -> None:
        self.book, self.group = book, group
        self.games: list[TalliedGame] = []  # those that count, oldest first
        self.nights: list[date] = []  # of each of them

    def add(self, game: TalliedGame, night: date) -> None:
        if not head_start(game.record) or seasons_in(self.group, night).head_starts:
            self.games.append(game)
            self.nights.append(night)

    def span(self, kind: str, night: date | None = None) -> Span:
        return span_of(kind, night or self.book.tonight, self.group)

    def is_over(self, span: Span) -> bool:
        return span.end <= self.book.tonight

    def tally(self, span: Span, upto: int | None = None) -> Tally:
        """Guests have a row only for a night. `upto` leaves out the games from that one on."""
        book, end = self.book, bisect_left(self.nights, span.end) if upto is None else upto
        without = () if span.kind == NIGHT else book.guests
        return Tally(self.games[bisect_left(self.nights, span.first) : end], book.names, without)

    def before(self, span: Span) -> Span | None:
        """Return the latest earlier span with a game in it."""
        n = bisect_left(self.nights, span.first)
        return self.span(span.kind, self.nights[n - 1]) if n else None

    def after(self, span: Span) -> Span | None:
        """Return the next span with a game in it, or failing that the one under way."""
        if (n := bisect_left(self.nights, span.end)) < len(self.nights):
            return self.span(span.kind, self.nights[n])
        return self.span(span.kind) if self.is_over(span) else None

    def latest(self, kind: str) -> Span:
        """Return the span of the last game, so that a new season does not open on nothing."""
        return self.span(kind, min([*self.nights[-1:], self.book.tonight]))

    def finished(self, kind: str = SEASON) -> Iterator[tuple[Span, list[TallyRow]]]:
        """Yield each span that is over, from the latest, with whoever won it."""
        span: Span | None = self.span(kind)
        while span and (span := self.before(span)):
            yield span, self.tally(span).leaders


class Book:
    """Every finished game, sorted into leagues under today's roster."""

    def __init__(self, roster: Roster, now: int) -> None:
        self.roster, self.tonight = roster, night_of(now)
        self.names = everyone(roster)
        self.guests: set[str] = set()
        self.forgotten = roster.former.keys() - {regular.id for regular in roster.regulars}
        # Each kind's games, newest first. Those that do not count are here too.
        self.records: dict[str, list[Record]] = {FRIENDS: [], BOTS: [], SOLO: []}
        kept = {key: Group(key, "") for key in (EVERYONE, BOTS, SOLO)} | roster.groups
        self.leagues = {key: League(self, group) for key, group in kept.items()}
        self._keys: dict[object, str] = {}  # the same few tables come up again and again

    @classmethod
    async def of(cls, records: Sequence[Record], roster: Roster, now: int) -> Book:
        """`records` are newest first."""
        book = cls(roster, now)
        for record in reversed(records):
            if record.result.played:
                book._add(record)
                await pause()
        for listed in book.records.values():
            listed.reverse()
        return book

    def holds_for(self, roster: Roster, now: int) -> bool:
        """Whether the same games would make the same book with this roster, at this moment."""
        return self.tonight == night_of(now) and vars(self.roster) == vars(roster)

    def _add(self, record: Record) -> None:
        self.records[kind := kind_of(record)].append(record)
        if not counts(record):
            return
        game, night = TalliedGame.of(record, self.roster), night_of(record.header.started)
        self.guests.update(
            who for who, placing in game.placings.items() if is_guest(record.players[placing.seat])
        )
        for key in {EVERYONE, self._key(record)} if kind == FRIENDS else (kind,):
            self.leagues[key].add(game, night)

    def _key(self, record: Record) -> str:
        if not self.roster.groups:
            return EVERYONE
        table = record.header.group, frozenset(record.players)
        if table not in self._keys:
            group = group_of(record, self.roster)
            self._keys[table] = EVERYONE if group == NO_GROUP else group
        return self._keys[table]

    def league_of(self, record: Record) -> League:
        """Return the narrowest league to which a game belongs."""
        kind = kind_of(record)
        return self.leagues[self._key(record) if kind == FRIENDS else kind]

    def table_that_keeps_meeting(self) -> list[Player]:
        """Return the regulars to whom to offer a group, from the latest games that have none."""
        latest = self.records[FRIENDS][: groups.LATELY]
        loose = [record.players for record in latest if self._key(record) == EVERYONE]
        return groups.keep_meeting(loose, self.roster)
