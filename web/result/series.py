"""A game's series, and the game that follows it."""

from collections.abc import Sequence

from lucky7.formats.saves import AnyGame
from lucky7.games.played import PlayedGame
from lucky7.games.record import MAX_SERIES, ONE_GAME, Header, Record, Series, as_today
from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import Entrant
from lucky7.records.series import SeriesScore, series_standing
from web.host import Host


def score(app: Host, game: AnyGame, others: Sequence[Record]) -> SeriesScore | None:
    """Return the series as it stands, given this game and its `finished_games`."""
    if game.header.series.best_of == ONE_GAME or not game.over or len(game.record.players) < 2:
        return None
    games = {record.header.id: record for record in (*others, game.record)}
    *earlier, latest = sorted(games.values(), key=_in_order)
    return series_standing(latest, earlier, app.store.roster())


def _in_order(game: Record) -> tuple[int, int]:
    return len(game.header.series.earlier), game.header.started


def _first(header: Header) -> str:
    """Return the id of the game that began the series, by which all its games are known."""
    return (*header.series.earlier, header.id)[0]


async def finished_games(app: Host, header: Header) -> list[Record]:
    """Return those of this game's series that the device has, in their order."""
    if header.series.best_of == ONE_GAME:
        return []
    found = [game for game in await app.store.finished() if _first(game.header) == _first(header)]
    return sorted(found, key=_in_order)


async def rematch_of(app: Host, game: AnyGame) -> AnyGame:
    """Return the game after the latest of its series, under today's names.

    It begins a new series if this one has its champion.
    """
    found = await finished_games(app, game.header)
    ids = [record.header.id for record in found]
    if ids and ids[-1] != game.header.id:
        game = await app.store.find(ids[-1]) or game
    # Two devices may each have played a game after the same one. Both count.
    earlier = dict.fromkeys(i for i in (*game.header.series.earlier, *ids) if i != game.header.id)
    standing, new = score(app, game, found), game.rematch(app.device.now())
    if new.header.series.earlier:
        ended = (standing and standing.champion) or len(earlier) >= MAX_SERIES - 1
        series = Series(game.header.series.best_of, () if ended else (*earlier, game.header.id))
        new.header = new.header._replace(series=series)
    today = as_today(new.record, app.store.roster()).players
    if isinstance(new, PlayedGame):
        new.players = today
    else:
        new.sheet = new.sheet._replace(entrants=tuple(map(Entrant, today)))
    return new


def begun_already(app: Host, new: AnyGame, after: AnyGame) -> AnyGame | None:
    """The same rematch, if another window or an earlier visit has started it."""

    def table(game: AnyGame) -> tuple[object, ...]:
        header = game.header
        return header.mode, header.rules, header.target, header.series, game.players

    def is_it(game: AnyGame) -> bool:
        if new.header.series.earlier:
            return _first(game.header) == _first(new.header)
        fresh = isinstance(game, ScoredGame) and not game.sheet.scored
        later = game.header.started >= max(after.header.started, after.header.ended)
        return fresh and later and table(game) == table(new)

    return next(filter(is_it, app.store.under_way()), None)
