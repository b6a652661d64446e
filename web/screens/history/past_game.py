"""One finished game, and what can be put right about it without opening it."""

from datetime import timedelta

from htpy import Node

from lucky7.formats.copies import Copy
from lucky7.games.record import Record, as_today
from lucky7.people.groups import NO_GROUP
from lucky7.records.spans import dawn_of, night_of
from web.device import StorageError
from web.host import Host
from web.records import dates
from web.records.reading import forget
from web.screen import Screen, action
from web.screens.history import past_game_views as views
from web.share.finding import still_there
from web.words import _


class PastGameScreen(Screen):
    def __init__(self, app: Host, record: Record, copy: Copy) -> None:
        super().__init__(app)
        self.title = _("A finished game")
        self.record, self.replays = record, copy.game is not None
        self.disputed = bool(copy.trail.disputed)  # it has another version
        self.date = self.problem = ""  # of the dialog that mends the date

    def enter(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        self.meanwhile(self._refresh())

    async def _refresh(self) -> None:
        store, game_id = self.app.store, self.record.header.id
        self.record = await store.record(game_id) or self.record
        self.disputed = bool((copy := await store.copy(game_id)) and copy.trail.disputed)

    @action
    def close(self) -> None:
        super().close()
        self.catch_up()  # the dialog may have changed the note

    def view(self) -> Node:
        roster = self.app.store.roster()
        return views.view(as_today(self.record, roster), roster, self.replays, self.disputed)

    def dialog(self, name: str, *words: str) -> Node:
        if name == "date" and words:
            return views.date_dialog(
                self.record.header.started, self.app.device.now(), self.problem
            )
        return super().dialog(name, *words)

    def fill(self, name: str, value: str) -> None:
        if name == "date":
            self.date, self.problem = value[:20], ""
        elif name == "counted":
            self._amend(counted=bool(value))
        elif name == "group" and (value == NO_GROUP or value in self.app.store.roster().groups):
            self._amend(group=value)

    def refused(self, why: str) -> None:
        if self.app.dialog:
            self.problem = why
        else:
            super().refused(why)

    def _amend(self, **changes: object) -> None:
        header = self.record.header._replace(**changes)  # type: ignore[arg-type]
        self.record = self.record._replace(header=header)
        forget(self.app)
        self.app.start(still_there(self.app.store.amend(header.id, **changes)))

    @action
    def open_date(self) -> None:
        self.date, self.problem = str(night_of(self.record.header.started)), ""
        self.open("date", self.record.header.id)

    @action
    def mend_date(self) -> None:
        """Keep the time of day and the length of the game."""
        header, now = self.record.header, self.app.device.now()
        since_dawn = header.started - dawn_of(night_of(header.started))
        day = dates.read(self.date, now)
        started = min(now, dawn_of(day) + since_dawn, dawn_of(day + timedelta(1)) - 1)
        self._amend(
            started=started, ended=header.ended and max(0, header.ended - header.started) + started
        )
        self.app.dialog = ""

    @action
    async def delete(self) -> None:
        app = self.app
        try:
            bring_back = await app.store.delete(self.record.header.id)
        except StorageError:
            app.say(_("This browser would not delete that game. Try again."))
            return

        def undo() -> None:
            bring_back()
            app.screen.catch_up()

        forget(app)
        if app.screen is self:
            app.go("history", replace=True)
            app.say(_("Game deleted."), undo)


async def screen(app: Host, game_id: str) -> Screen:
    if (record := await app.store.record(game_id)) and (copy := await app.store.copy(game_id)):
        return PastGameScreen(app, record, copy)
    app.go("history", replace=True)
    app.say(_("That game is not in this device’s history."))
    return app.screen
