"""What every game has, whichever way it was played."""

from __future__ import annotations

from typing import NamedTuple

from lucky7.engine.judge import Race, Terms
from lucky7.engine.rules import Rules
from lucky7.engine.scoring import Score, TypedScore
from lucky7.people.emblems import emblem_of
from lucky7.people.players import SOMEONE, YOU, Player, likeness, new_id
from lucky7.people.roster import Roster

PLAY, FOLLOW, SCORE = "play", "follow", "score"
SETUP_KEYS = {mode: f"setup:{mode}" for mode in (PLAY, SCORE, FOLLOW)}  # where each is stored
PLAIN, BUSTED, FLIPPED7 = ".", "b", "7"


ONE_GAME, OPEN_ENDED = 1, 0
LENGTHS = (ONE_GAME, 3, 5, OPEN_ENDED)
MAX_SERIES = 100
MAX_NOTE = 500
BEST_HAND = 171  # 6 to 12, doubled, with every plus card and the Flip 7
LIKELY_A_TOTAL = 100


class Series(NamedTuple):
    """Names its games and keeps no score, so that correcting one of them corrects the series."""

    best_of: int = ONE_GAME
    earlier: tuple[str, ...] = ()  # the ids of the games before this one
    last: bool = False  # an open-ended series was ended with this game


class Note(NamedTuple):
    text: str = ""
    written: int = 0  # when


class Header(NamedTuple):
    id: str
    mode: str
    started: int  # milliseconds since 1970
    rules: Rules
    target: int
    series: Series = Series()
    ended: int = 0  # 0 while it is under way, or if it is not known
    note: Note = Note()
    group: str = ""  # its id; "none" if the game was said to be in no group
    counted: bool | None = None  # whether it is in the figures, if someone has said
    totals_only: bool = False  # a past game, entered as one round of final totals

    def rematch(self, now: int) -> Header:
        """The next game of the same series."""
        earlier = (*self.series.earlier, self.id)
        goes_on = self.series.best_of != ONE_GAME and len(earlier) < MAX_SERIES
        series = Series(self.series.best_of, earlier if goes_on else ())
        return Header(new_id(), self.mode, now, self.rules, self.target, series, group=self.group)


class Finish(NamedTuple):
    """The round that won the game, and the target that it was played to."""

    round: int
    target: int


class Result(NamedTuple):
    """The scores of the completed rounds. Every inner list has one entry for each player."""

    starts: list[int]
    rounds: list[list[int | None]]  # None where a player sat out
    marks: list[str]  # for each round, a character a player: PLAIN, BUSTED or FLIPPED7
    winner: int | None = None  # the first of `winners`
    early: bool = False  # ended by hand, before anyone had won
    counts: bool = True  # False if it can set no record
    shared: tuple[int, ...] = ()  # all the winners, where there are several
    left: tuple[int, ...] = ()  # those who left the game; they come after everyone else
    finish: Finish | None = None  # `Record.finish` works it out for older results

    @property
    def winners(self) -> list[int]:
        return list(self.shared) or ([] if self.winner is None else [self.winner])

    @property
    def played(self) -> bool:
        """A game that was ended before its first round was scored counts nowhere."""
        return bool(self.rounds)

    @property
    def race(self) -> list[list[int]]:
        """Everyone's totals at the start and after each round."""
        rows = [self.starts]
        for scores in self.rounds:
            rows.append([t + (s or 0) for t, s in zip(rows[-1], scores, strict=True)])
        return rows

    @property
    def totals(self) -> list[int]:
        return [sum(filter(None, scores)) for scores in zip(self.starts, *self.rounds, strict=True)]

    @property
    def places(self) -> list[tuple[int, int, int]]:
        """Each player's place, seat and total, from the winners down to those who left."""
        totals, winners = self.totals, self.winners
        ranks = [
            (0, 0) if seat in winners else (2 if seat in self.left else 1, -total)
            for seat, total in enumerate(totals)
        ]
        in_order = sorted(ranks)
        return sorted([(1 + in_order.index(ranks[n]), n, t) for n, t in enumerate(totals)])


class Record(NamedTuple):
    """A finished game as the history shows it. It needs no rules engine to be read."""

    header: Header
    players: list[Player]
    result: Result

    def as_it_stands(self, race: Race) -> Record:
        """Return a game under way as bare totals, which count the hands that are in."""
        totals = [*race.totals, *self.result.totals[len(race.totals) :]]
        return self._replace(result=self.result._replace(starts=totals, rounds=[], marks=[]))

    @property
    def has_rounds(self) -> bool:
        """False for final totals, also where they were typed into a score sheet as one round."""
        result, header = self.result, self.header
        if header.mode != SCORE or len(result.rounds) != 1:
            return not header.totals_only
        most = max(filter(None, result.rounds[0]), default=0)
        ends_it = most >= max(header.target, LIKELY_A_TOTAL) and FLIPPED7 not in result.marks[0]
        return not (header.totals_only or ends_it or most > BEST_HAND)

    @property
    def best_rounds(self) -> list[int]:
        """Each seat's best round that a hand could score; none if the game sets no record."""
        if not (self.result.counts and self.has_rounds):
            return []
        columns = zip(*self.result.rounds, strict=True)
        return [max([0, *(n for n in scores if n and n <= BEST_HAND)]) for scores in columns]

    @property
    def finish(self) -> Finish | None:
        """None unless someone won by reaching the target."""
        result, target = self.result, self.header.target
        if result.finish or result.early or result.winner is None:
            return result.finish
        won = (n for n, row in enumerate(result.race) if n and Terms(target).winners(row))
        return Finish(next(won, len(result.rounds)), target)


def mark(score: Score | TypedScore) -> str:
    return BUSTED if score.bust else FLIPPED7 if score.flip7 else PLAIN


def with_owner(record: Record, roster: Roster) -> Record:
    """Seat the person in a game that was played as "You" on another device."""
    if not (owner := roster.owners.get(record.header.id)):
        return record
    owner = roster.today(owner)
    name = (roster.find(owner) or roster.former.get(owner) or SOMEONE).name
    players = [p._replace(id=owner, name=name) if p.id == YOU.id else p for p in record.players]
    return record._replace(players=players)


def as_today(record: Record, roster: Roster) -> Record:
    """The game under today's names and colours, except where two seats would look alike."""
    record = with_owner(record, roster)
    then, now = record.players, [roster.current(player) for player in record.players]
    names = now if len({likeness(player.name) for player in now}) == len(now) else then
    emblems = [emblem_of(player) for player in now if not player.bot]
    apart = len({player.colour for player in now}) == len(now) and len(set(emblems)) == len(emblems)
    colours = now if apart else then
    players = [
        player._replace(name=named.name, colour=coloured.colour, emblem=coloured.emblem)
        for player, named, coloured in zip(then, names, colours, strict=True)
    ]
    return record._replace(players=players)
