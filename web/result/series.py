"""A game's series, and the game that follows it."""

from lucky7.formats.saves import AnyGame
from lucky7.games.played import PlayedGame
from lucky7.games.record import MAX_SERIES, ONE_GAME, Header, Record, Series, as_today
from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import Entrant
from lucky7.records.series import SeriesScore, series_standing
from web.host import Host


async def earlier_games(app: Host, game: AnyGame) -> list[Record]:
    found = [await app.store.record(game_id) for game_id in game.header.series.earlier]
    return [record for record in found if record]


def standing_after(app: Host, game: AnyGame, earlier: list[Record]) -> SeriesScore | None:
    if game.header.series.best_of == ONE_GAME or not game.over or len(game.record.players) < 2:
        return None
    return series_standing(game.record, earlier, app.store.roster())


def _first(header: Header) -> str:
    """Return the id of the game that began the series, by which all its games are known."""
    return (*header.series.earlier, header.id)[0]


async def finished_games(app: Host, header: Header) -> list[Record]:
    """Return those of this game's series that the device has, in their order."""
    if header.series.best_of == ONE_GAME:
        return []
    found = [game for game in await app.store.finished() if _first(game.header) == _first(header)]
    return sorted(found, key=lambda game: (len(game.header.series.earlier), game.header.started))


async def rematch_of(app: Host, game: AnyGame) -> AnyGame:
    """Return the game after the latest of its series, under today's names.

    It begins a new series if this one has its champion.
    """
    ids = [record.header.id for record in await finished_games(app, game.header)]
    if ids and ids[-1] != game.header.id:
        game = await app.store.find(ids[-1]) or game
    # Two devices may each have played a game after the same one. Both count.
    earlier = dict.fromkeys(i for i in (*game.header.series.earlier, *ids) if i != game.header.id)
    found = [record for game_id in earlier if (record := await app.store.record(game_id))]
    standing, new = standing_after(app, game, found), game.rematch(app.device.now())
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
