"""The night on which a game was played."""

from htpy import Node

from lucky7.games.record import Record, as_today
from lucky7.games.stats import night_of
from web.host import Host
from web.screen import Screen, action
from web.screens.night import picture, views
from web.share.actions import offer_picture
from web.words import _


class NightScreen(Screen):
    def __init__(self, app: Host, games: list[Record]) -> None:
        super().__init__(app)
        self.title = _("The night")
        self.night = views.Night.of(games, app.store.roster())

    def view(self) -> Node:
        return views.view(self.night)

    @action
    def share(self) -> None:
        night = self.night
        offer_picture(self.app, picture.view(night), views.as_text(night), night.started)


def _together(game: Record, other: Record) -> bool:
    """What one person played against bots is kept apart from the table's games."""

    def at_a_table(record: Record) -> bool:
        return sum(not player.bot for player in record.players) > 1

    counts = other.result.played and len(other.players) > 1
    same_night = night_of(game.header.started) == night_of(other.header.started)
    return counts and same_night and at_a_table(game) == at_a_table(other)


async def screen(app: Host, words: list[str]) -> Screen:
    """`night/ID` is the night of that game."""
    game, roster = await app.store.record("".join(words[1:2])), app.store.roster()
    games = [
        as_today(record, roster)
        for record in reversed(await app.store.finished())
        if game and _together(game, record)
    ]
    if games:
        return NightScreen(app, games)
    app.go("history", replace=True)
    app.say(_("That game is not in this device’s history."))
    return app.screen
