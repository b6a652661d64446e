"""History: the way to the league, and the finished games."""

from collections.abc import Awaitable
from functools import cache

from htpy import Node

from lucky7.games.record import Record
from lucky7.people import regulars
from lucky7.records.counting import FRIENDS, SOLO
from lucky7.records.league import Book
from lucky7.records.profile import solo_bests
from web.backup import reminder
from web.backup import views as backup
from web.backup.restore import status_of
from web.coach.trends import Trends
from web.host import Host
from web.people import questions
from web.records import offer, rows
from web.records.reading import BookScreen, latest
from web.screen import Screen, action
from web.screens.history import past_game, views
from web.store.glance import GLANCE, Glance
from web.ui import league, parts
from web.words import _


@cache
def _remembered(app: Host) -> dict[str, str]:
    """The kind of game that was last looked at, which outlives the screen."""
    return {}


class HistoryScreen(BookScreen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.title = _("History")
        self.book, self.listed = latest(app).book, rows.LISTED
        self.trends = Trends(self)
        self.unclaimed: list[regulars.Unclaimed] = []
        self.bests: list[Record] = []
        self._said: tuple[object, ...] = ()

    async def take(self, book: Book) -> None:
        records = history.records if (history := latest(self.app).history) else []
        self.unclaimed = regulars.unclaimed(book.roster, [record.players for record in records])
        self.bests = solo_bests(book)
        self.trends.follow(records)
        if records:
            self.app.start(reminder.ask_to_keep(self.app), draw=False)

    def leave(self) -> None:
        status_of(self.app).report = None

    def settle(self) -> None:
        """Close the menu once one of its jobs has something to say."""
        status = status_of(self.app)
        before, self._said = self._said, (status.running, status.report, self.app.toast)
        if self.app.dialog == "menu" and any(said and said not in before for said in self._said):
            self.close()

    @property
    def _any_games(self) -> bool:
        return bool(self.book and any(self.book.records.values()))

    def dialog(self, name: str, *words: str) -> Node:
        return views.menu(self._any_games) if name == "menu" else super().dialog(name, *words)

    def view(self) -> Node:
        app, book, history = self.app, self.book, latest(self.app).history
        if not (book and history):
            return views.view(self.reading(), backup.status(app))
        notes = views.troubles(history), questions.claim(self.unclaimed)
        if not self._any_games:
            return views.view((notes, history.whole and views.nothing_yet()), backup.status(app))
        newest = {kind: games[0].header.started for kind, games in book.records.items() if games}
        kind = _remembered(app).get("kind") or max(newest, key=newest.__getitem__)
        if games := book.records[kind]:
            listed = rows.by_day(games, self.listed, book.roster, app.device.now(), history.others)
            content = views.halves(self._figures(book, kind), listed)
        else:
            content = parts.waiting(_(views.NONE_YET[kind]))
        return views.view((notes, views.kinds(kind), content), backup.status(app))

    @action
    def not_now(self) -> None:
        reminder.put_off(self.app, self.app.store.last_count())

    def _figures(self, book: Book, kind: str) -> Node:
        app, store = self.app, self.app.store
        figures: Node
        if kind == SOLO:
            figures = views.soloists(book), views.bests(self.bests, book.roster)
        else:
            glance = store.get(GLANCE) if kind == FRIENDS else Glance()
            figures = (
                league.door(glance, book.roster, app.device.now()),
                views.doors(book, kind, glance.league if glance.top else ""),
                kind == FRIENDS and offer.view(app, book),
            )
        return figures, reminder.view(app, store.last_count(), 0), self.trends.view()

    def fill(self, name: str, value: str) -> None:
        if name == "kind" and value in views.KINDS:
            _remembered(self.app)["kind"], self.listed = value, rows.LISTED

    @action
    def more(self) -> None:
        self.listed += rows.LISTED


def screen(app: Host, words: list[str]) -> Screen | Awaitable[Screen]:
    return past_game.screen(app, words[1]) if "".join(words[1:2]) else HistoryScreen(app)
