"""What one game changed in its league: who went up, and which records fell."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from lucky7.games.record import Record
from lucky7.people.players import Player
from lucky7.records.counting import head_start
from lucky7.records.league import League
from lucky7.records.spans import SEASON, Span
from lucky7.records.tally import Ranked, TalliedGame, Tally

ESTABLISHED = 5  # games, before which every other figure would be a record

Feat = Literal["round", "margin", "streak"]


class BrokenRecord(NamedTuple):
    feat: Feat
    player: Player
    figure: int
    before: int


class News(NamedTuple):
    league: League
    season: Span
    tally: Tally  # of the season, as the game left it
    risers: list[Ranked]
    broken: list[BrokenRecord]


def news_of(league: League, game_id: str) -> News | None:
    """None if the game does not count in this league. Later games change nothing here."""
    found = (n for n, game in enumerate(league.games) if game.record.header.id == game_id)
    if (n := next(found, None)) is None:
        return None
    season = league.span(SEASON, league.nights[n])
    tally = league.tally(season, upto=n + 1)
    before = tally.before_last_game().places()
    risers = [row for row in tally.ranked() if (row.place or 0) < before.get(row.line.who, 0)]
    earlier, game = league.games[:n], league.games[n]
    broken = best_round(earlier, game.record), _margin(earlier, game.record), _streak(earlier, game)
    today = league.book.roster.current
    fallen = [each._replace(player=today(each.player)) for each in broken if each]
    return News(league, season, tally, risers, fallen)


def best_round(earlier: Sequence[TalliedGame], record: Record) -> BrokenRecord | None:
    """Return the round, if any, that beats all before it. The game may still be under way."""

    def rounds(of: Record) -> Iterator[tuple[int, int]]:
        return ((points, seat) for seat, points in enumerate(of.best_rounds))

    return _beaten("round", rounds, earlier, record)


def _margin(earlier: Sequence[TalliedGame], record: Record) -> BrokenRecord | None:
    def margin(of: Record) -> Iterator[tuple[int, int]]:
        result = of.result
        fair = not (result.early or result.left or head_start(of))
        if fair and of.header.target == record.header.target and len(totals := result.totals) > 1:
            first, second, *_rest = sorted(totals, reverse=True)
            yield from ((first - second, seat) for seat in result.winners if totals[seat] == first)

    return _beaten("margin", margin, earlier, record)


def _beaten(
    feat: Feat,
    feats: Callable[[Record], Iterator[tuple[int, int]]],
    earlier: Sequence[TalliedGame],
    record: Record,
) -> BrokenRecord | None:
    """`feats` yields a game's figures, each with its seat."""
    figure, seat = max(feats(record), default=(0, 0))
    bests = []
    for game in earlier:
        if best := max(feats(game.record), default=None):
            if best[0] >= figure:
                return None
            bests.append(best[0])
    if len(bests) < ESTABLISHED:
        return None
    return BrokenRecord(feat, record.players[seat], figure, max(bests))


def _streak(earlier: Sequence[TalliedGame], game: TalliedGame) -> BrokenRecord | None:
    runs, longest = Counter[str](), 0
    for past in earlier:
        for who, placing in past.placings.items():
            runs[who] = runs[who] + 1 if placing.won else 0
            longest = max(longest, runs[who])
    for who, placing in game.placings.items():
        if placing.won and runs[who] == longest > 1 and len(earlier) >= ESTABLISHED:
            return BrokenRecord("streak", game.record.players[placing.seat], longest + 1, longest)
    return None
