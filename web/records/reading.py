"""Reading the finished games into leagues, for every screen that shows figures."""

import asyncio
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from htpy import Node

from lucky7.games.record import PLAY
from lucky7.records.counting import FRIENDS
from lucky7.records.league import Book
from lucky7.records.spans import SEASON, dawn_of
from web.host import Host
from web.screen import Screen
from web.store.glance import GLANCE, SHOWN, Glance
from web.store.history import History
from web.ui import parts
from web.words import _

RETRY = 5  # seconds before games that were out of reach are asked for again
HABIT = 10  # the latest games, which tell whether someone mostly keeps score


class LatestBook:
    """The last reading. It outlives a screen, so that the next can show something at once."""

    book: Book | None = None
    history: History | None = None


@cache
def latest(app: Host) -> LatestBook:
    return LatestBook()


def forget(app: Host) -> None:
    """A finished game has changed, so no screen may show the last reading."""
    latest(app).book = None
    app.store.put(GLANCE, app.store.get(GLANCE)._replace(games=0))


@contextmanager
def _no_collecting() -> Iterator[None]:
    """All that is read is kept, so the collector would only go over it again and again."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


async def read(app: Host, progress: Callable[[], object] = lambda: None) -> Book:
    store, last = app.store, latest(app)
    with _no_collecting():
        history = await store.history(progress)
        book, roster, now = last.book, store.roster(), app.device.now()
        same_games = last.history and last.history.records == history.records
        if not (book and same_games and book.holds_for(roster, now)):
            book = await Book.of(history.records, roster, now)
    last.book, last.history = book, history
    glance = _glance(book, history)._replace(games=store.last_count())
    if history.whole and glance != store.get(GLANCE):
        store.put(GLANCE, glance)
    return book


def _glance(book: Book, history: History) -> Glance:
    """Take the league of the latest game between friends, in its latest season."""
    lately = history.records[:HABIT]
    scorer = 2 * sum(record.header.mode != PLAY for record in lately) > len(lately)
    if not book.records[FRIENDS]:
        return Glance(scorer=scorer)
    league = book.league_of(book.records[FRIENDS][0])
    season = league.latest(SEASON)
    rows = league.tally(season).ranked()[:SHOWN]
    return Glance(
        league.group.id,
        tuple((place or 1, line.player, line.points) for place, line in rows),
        str(season.first),
        max(0, dawn_of(season.end)),
        scorer=scorer,
    )


class BookScreen(Screen):
    """A screen of figures. It reads the games when it opens, and again whenever they change."""

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.book: Book | None = None
        self._read = self._total = 0
        self._reading = self._stale = False

    async def take(self, book: Book) -> None:
        """Work out what the screen shows from a new reading."""

    @property
    def loading(self) -> bool:
        return self.book is None

    def enter(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        self._stale = True
        if not self._reading:
            self._reading = True
            self.meanwhile(self._refresh(), progress=self.book is None)

    async def _refresh(self) -> None:
        async def count() -> None:
            self._total = await self.app.store.count()

        def progress() -> None:
            self._read += 1

        self.app.start(count(), draw=False)
        with self.app.store.foreground():
            while self._stale:
                self._stale = False
                book = await read(self.app, progress)
                await self.take(book)
                self.book = book
        self._reading = False
        if (history := latest(self.app).history) and not history.whole:
            self.meanwhile(self._try_again())

    async def _try_again(self) -> None:
        await asyncio.sleep(RETRY)
        self.catch_up()

    def reading(self) -> Node:
        return parts.progress(_("Reading your games"), self._read, self._total)
