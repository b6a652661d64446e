"""A game's series, and the game that follows it."""

from lucky7.formats.saves import AnyGame
from lucky7.games.played import PlayedGame
from lucky7.games.record import ONE_GAME, Record, Series, as_today
from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import Entrant
from lucky7.records.series import Standing, series_standing
from web.host import Host


async def earlier_games(app: Host, game: AnyGame) -> list[Record]:
    found = [await app.store.record(game_id) for game_id in game.header.series.earlier]
    return [record for record in found if record]


def standing_after(app: Host, game: AnyGame, earlier: list[Record]) -> Standing | None:
    if game.header.series.best_of == ONE_GAME or not game.over or len(game.record.players) < 2:
        return None
    return series_standing(game.record, earlier, app.store.roster())


async def rematch_of(app: Host, game: AnyGame) -> AnyGame:
    """Under today's names. It begins a new series if this one has its champion."""
    standing = standing_after(app, game, await earlier_games(app, game))
    new = game.rematch(app.device.now())
    if standing and standing.champion:
        new.header = new.header._replace(series=Series(game.header.series.best_of))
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
            return game.header.series.earlier == new.header.series.earlier
        fresh = isinstance(game, ScoredGame) and not game.sheet.scored
        later = game.header.started >= max(after.header.started, after.header.ended)
        return fresh and later and table(game) == table(new)

    return next(filter(is_it, app.store.under_way()), None)
