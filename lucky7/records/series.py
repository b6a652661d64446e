"""A series: the tally of its games, decided by wins."""

from collections.abc import Sequence
from typing import NamedTuple

from lucky7.games.record import OPEN_ENDED, Record
from lucky7.people.identity import everyone
from lucky7.people.players import Player
from lucky7.people.roster import Roster
from lucky7.records.counting import counts
from lucky7.records.tally import TalliedGame, Tally


class SeriesScore(NamedTuple):
    best_of: int
    played: int
    wins: list[tuple[Player, int]]  # most first
    missing: int = 0  # games of the series that were not at hand

    @property
    def lead(self) -> int:
        """How many games the leader is ahead."""
        first, second, *_ = [count for _player, count in self.wins] + [0, 0]
        return first - second

    @property
    def champion(self) -> Player | None:
        """Whoever can no longer be caught. A series that ends level goes on until someone leads."""
        decided = self.best_of != OPEN_ENDED and self.lead > max(0, self.best_of - self.played)
        return self.wins[0][0] if decided else None


def standing(games: Sequence[Record], roster: Roster, best_of: int = OPEN_ENDED) -> SeriesScore:
    """`games` are oldest first. A shared win is a win for each."""
    tally = Tally(
        (TalliedGame.of(game, roster) for game in games if counts(game)), everyone(roster)
    )
    wins = [(line.player, line.wins) for _place, line in tally.ranked("wins")]
    return SeriesScore(best_of, len(tally.games), wins)


def series_standing(game: Record, earlier: Sequence[Record], roster: Roster) -> SeriesScore:
    """The score of its series after a finished game, given those earlier ones that were found."""
    series = game.header.series
    score = standing([*earlier, game], roster, series.best_of)
    # A correction can level a series that was ended, which opens it again.
    best_of = score.played if series.last and score.lead else series.best_of
    missing = {*series.earlier} - {record.header.id for record in earlier}
    return score._replace(best_of=best_of, missing=len(missing))
