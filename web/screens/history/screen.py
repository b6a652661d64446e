"""History: the finished games, and one of them in full."""

import asyncio
from collections.abc import Awaitable
from functools import cache

from htpy import Node

from lucky7.formats.copies import Copy
from lucky7.games import stats
from lucky7.games.record import Record, as_today, family
from lucky7.games.stats import Summary
from lucky7.people import regulars
from web.backup.restore import status_of
from web.coach.trends import Trends
from web.device import StorageError
from web.host import Host
from web.people import questions
from web.screen import Screen, action
from web.screens.history import past_game, views
from web.store.store import History
from web.words import _

LISTED = 20  # games shown at first, and added by each "Show more"
RETRY = 5  # seconds before games that were out of reach are asked for again


class Overview:
    """It outlives the screen, so that coming back to History shows something at once."""

    def __init__(self) -> None:
        self.history = History([], {}, 0, True)
        self.summaries: dict[str, Summary] | None = None  # by kind of game, once they are read
        self.kind = ""  # the one that was last looked at


@cache
def overview_of(app: Host) -> Overview:
    return Overview()


class HistoryScreen(Screen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.title = _("History")
        self.overview, self.restore = overview_of(app), status_of(app)
        self.listed, self.everyone_shown = LISTED, False
        self.trends = Trends(self)
        self.unclaimed: list[regulars.Unclaimed] = []
        self._read = self._total = 0
        self._reading = self._stale = False

    def enter(self) -> None:
        self.catch_up()

    def leave(self) -> None:
        self.restore.report = None

    def catch_up(self) -> None:
        self._stale = True
        if not self._reading:
            self._reading = True
            self.meanwhile(self._refresh(), progress=self.overview.summaries is None)

    async def _refresh(self) -> None:
        store, overview = self.app.store, self.overview

        async def count() -> None:
            self._total = await store.count()

        def progress() -> None:
            self._read += 1

        self.app.start(count(), draw=False)
        with store.foreground():
            while self._stale:
                self._stale = False
                history, kinds = await store.history(progress), dict[str, list[Record]]()
                for record in history.records:
                    kinds.setdefault(stats.kind_of(record), []).append(record)
                roster, now = store.roster(), self.app.device.now()
                summaries = {
                    kind: await stats.summarise(kinds[kind], roster, now) for kind in kinds
                }
                overview.history, overview.summaries = history, summaries
                self.unclaimed = regulars.unclaimed(roster, [r.players for r in history.records])
        self._reading = False
        if not overview.history.whole:
            self.meanwhile(self._try_again())
        if overview.summaries:
            self.app.device.keep_storage()
        self.trends.follow(overview.history.records)

    async def _try_again(self) -> None:
        await asyncio.sleep(RETRY)
        self.catch_up()

    def view(self) -> Node:
        app, history, summaries = self.app, self.overview.history, self.overview.summaries
        if summaries is None:
            games = views.progress(_("Reading your games"), self._read, self._total)
        else:
            shown = views.Shown(self.overview.kind, self.listed, self.everyone_shown)
            roster, trends = app.store.roster(), self.trends.view()
            games = views.games(summaries, history, shown, roster, app.device.now(), trends)
        notes = views.troubles(history), questions.claim(self.unclaimed)
        return views.view((notes, games), self.restore, bool(summaries))

    def fill(self, name: str, value: str) -> None:
        if name == "kind":
            self.overview.kind, self.listed = value, LISTED

    @action
    def more(self) -> None:
        self.listed += LISTED

    @action
    def everyone(self) -> None:
        self.everyone_shown = not self.everyone_shown

    @action
    def dismiss(self) -> None:
        self.restore.report = None


class PastGameScreen(Screen):
    def __init__(self, app: Host, record: Record, replays: bool) -> None:
        super().__init__(app)
        self.title = _("A finished game")
        self.record, self.replays = record, replays
        self.copies: list[Record] = []  # all that went different ways, the counted one first

    def enter(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        self.meanwhile(self._refresh())

    async def _refresh(self) -> None:
        store, game_id = self.app.store, self.record.header.id
        self.record = await store.record(game_id) or self.record
        history = await store.history()
        counted = [r for r in history.records if family(r.header.id) == family(game_id)]
        others = history.others.get(counted[0].header.id) if counted else None
        self.copies = [*counted, *others] if others else []

    @action
    def close(self) -> None:
        super().close()
        self.catch_up()  # the dialog may have changed the note

    def view(self) -> Node:
        roster = self.app.store.roster()
        copies = [as_today(copy, roster) for copy in self.copies]
        return past_game.view(as_today(self.record, roster), self.replays, copies)

    @action
    def count_this(self) -> None:
        self.app.store.count_copy(self.record.header.id)
        self.copies.sort(key=lambda copy: copy.header.id != self.record.header.id)

    @action
    async def delete(self) -> None:
        app, game_id = self.app, self.record.header.id
        try:
            bring_back = await app.store.delete(game_id)
        except StorageError:
            app.say(_("This browser would not delete that game. Try again."))
            return

        def undo() -> None:
            bring_back()
            app.screen.catch_up()

        for summary in (overview_of(app).summaries or {}).values():
            summary.games[:] = [game for game in summary.games if game.header.id != game_id]
        if app.screen is self:
            app.go("history", replace=True)
            app.say(_("Game deleted."), undo)


async def _past_game(app: Host, game_id: str) -> Screen:
    record, text = await app.store.record(game_id), await app.store.text(game_id)
    if record and text:
        return PastGameScreen(app, record, Copy.loads(text).game is not None)
    app.go("history", replace=True)
    app.say(_("That game is not in this device’s history."))
    return app.screen


def screen(app: Host, words: list[str]) -> Screen | Awaitable[Screen]:
    return _past_game(app, words[1]) if "".join(words[1:2]) else HistoryScreen(app)
