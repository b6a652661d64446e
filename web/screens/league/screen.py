"""A league's table, at `league/ID`, `league/ID/SPAN`, `league/ID/SPAN/DATE` or `night/GAME`."""

from collections.abc import Awaitable
from contextlib import suppress
from datetime import date

from htpy import Node

from lucky7.games.record import Record
from lucky7.people.groups import EVERYONE
from lucky7.records.counting import SOLO
from lucky7.records.league import Book
from lucky7.records.spans import ALL_TIME, NIGHT, night_of
from lucky7.records.tally import Order
from web.host import Host
from web.records import rows, words
from web.records.reading import BookScreen
from web.screen import Screen, action
from web.screens.league import picture, views
from web.screens.league.shown import ORDERS, LeagueTable
from web.share.actions import offer_picture
from web.ui import parts
from web.words import _

FEW = 5  # games listed under the table at first


class LeagueScreen(BookScreen):
    def __init__(self, app: Host, league: str | Record, kind: str, night: date | None) -> None:
        """A game stands for its own league. Without a `night`, the span is the one under way."""
        super().__init__(app)
        self.title = _("The league")
        self.wanted, self.kind, self.night = league, kind, night
        self.order: Order = "points"
        self.listed = FEW
        self.shown: LeagueTable | None = None

    async def take(self, book: Book) -> None:
        if isinstance(self.wanted, str):
            league = book.leagues.get(book.roster.today(self.wanted))
        else:
            league = book.league_of(self.wanted)
        if not league or league.group.id == SOLO:
            league = book.leagues[EVERYONE]
        self.wanted, self.remember = league.group.id, True
        self.shown = LeagueTable(league, league.span(self.kind, self.night), self.order)

    def view(self) -> Node:
        if not (shown := self.shown):
            return parts.page(self.title, self.reading(), back="history")
        roster, now = shown.league.book.roster, self.app.device.now()
        games = bool(shown.records) and rows.by_day(shown.records, self.listed, roster, now)
        return views.view(shown, games)

    def fill(self, name: str, value: str) -> None:
        if name == "order":
            self.order = next((order for order in ORDERS if order == value), "points")
            self._turn("select-order")
        elif name == "span" and value in views.SPANS:
            self.kind, self.night = value, None
            self._turn(f"span-{value}")
        elif name == "league":
            self.wanted = value
            self._turn("select-league")

    @action
    def step(self, night: str) -> None:
        self.night = date.fromisoformat(night)
        back = self.shown and self.night < self.shown.span.first
        self._turn("chevron-left" if back else "chevron-right")

    def _turn(self, control: str) -> None:
        """Show another table of the same book, under an address that a reload will find."""
        if self.book and (league := self.book.leagues.get(str(self.wanted))):
            self.shown, self.listed = (
                LeagueTable(league, league.span(self.kind, self.night), self.order),
                FEW,
            )
            self.app.route = words.route_of(league, self.shown.span)
            self.app.device.focus(control)

    @action
    def more(self) -> None:
        self.listed += rows.LISTED

    @action
    def share(self) -> None:
        if shown := self.shown:
            moment = shown.records[0].header.started
            drawing = picture.view(shown, moment)
            ids = [record.header.id for record in shown.records]
            offer_picture(
                self.app, drawing, picture.as_text(shown), moment, ids, views.share_title(shown)
            )


async def _night(app: Host, game_id: str) -> Screen:
    if game := await app.store.record(game_id):
        return LeagueScreen(app, game, NIGHT, night_of(game.header.started))
    app.go("history", replace=True)
    app.say(_("That game is not in this device’s history."))
    return app.screen


def screen(app: Host, words: list[str]) -> Screen | Awaitable[Screen]:
    route, key, kind, when, *_rest = *words, "", "", ""
    if route == "night":
        return _night(app, key)
    night = None
    with suppress(ValueError):
        night = min(max(date.fromisoformat(when), date(1970, 1, 1)), date(3000, 1, 1))
    return LeagueScreen(app, key, kind if kind in views.SPANS else ALL_TIME, night)
