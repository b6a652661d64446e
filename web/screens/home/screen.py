"""The home screen."""

import asyncio
import json
from contextlib import suppress

from htpy import Node

from lucky7.formats.saves import AnyGame
from lucky7.games.record import SCORE
from lucky7.people.players import Player
from lucky7.people.roster import Roster
from lucky7.practice.daily import next_change
from web.backup import reminder
from web.device import File
from web.files.actions import hand_out
from web.game import climb as ladder
from web.host import Host, NotDownloaded
from web.screen import Screen, action
from web.screens.home import views
from web.store.glance import GLANCE
from web.store.practice import DAILY
from web.ui import league, practice
from web.words import _

SETTLED = 1  # seconds


class HomeScreen(Screen):
    remember = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.games: list[AnyGame] = []
        self.finished = app.store.last_count()

    def enter(self) -> None:
        self.catch_up()
        self.app.start(self._count(), draw=False)
        self.meanwhile(self._follow_the_day())

    async def _follow_the_day(self) -> None:
        while True:
            now = self.app.device.now()
            await asyncio.sleep((next_change(self.app.store.get(DAILY), now) - now) / 1000)
            self.app.run()

    async def _count(self) -> None:
        self.finished = await self.app.store.count()
        if self.finished:
            self.app.start(reminder.ask_to_keep(self.app), draw=False)
            self.app.run()
        if self.finished != self.app.store.get(GLANCE).games:
            self.meanwhile(self._read_league())

    async def _read_league(self) -> None:
        """Games came or went unseen. Wait, so that the first taps have the processor."""
        await asyncio.sleep(SETTLED)
        with suppress(NotDownloaded):
            await (await self.app.needs("web.records.reading")).read(self.app)

    def catch_up(self) -> None:
        self.games = self.app.store.under_way()

    def view(self) -> Node:
        app, store = self.app, self.app.store
        notes = views.DeviceNotes(
            disputed=[game.header.id for game in self.games if store.disputed(game)],
            offline=app.site.offline,
            update=app.site.update is not None,
            single_file=app.site.single_file,
            damaged=len(store.damaged()),
            newer=store.holds_newer,
            backup=reminder.view(app, self.finished, len(self.games)),
            installed=app.device.installed,
        )
        progress = self._progress()
        if (glance := store.get(GLANCE)).scorer:
            roster = store.roster()
            door = league.door(glance, roster, app.device.now())
            progress = progress._replace(scorer=True, league=door, table=self._table(roster))
        return views.view(self.games, notes, progress, app.settings)

    def _table(self, roster: Roster) -> list[Player]:
        """Return the regulars whom Keep score has seated."""
        from web.store.form import SetupForm

        form = self.app.store.setup(SCORE, SetupForm.from_json)
        seated = (roster.find(roster.today(row.regular)) for row in form.rows) if form else ()
        return list(filter(None, seated))

    def _progress(self) -> views.PracticeNotes:
        store, now = self.app.store, self.app.device.now()
        seasoned = self.games or self.finished or practice.has_learnt(store)
        rung = ladder.next_up(store)
        return views.PracticeNotes(
            newcomer=not seasoned,
            until=next_change(store.get(DAILY), now),
            daily=practice.daily_line(store, now),
            streak=practice.streak_line(store, now),
            ladder=ladder.line(store),
            opponent=rung[0] if rung else None,
            puzzles=practice.puzzles_line(store),
        )

    @action
    async def one_file(self) -> None:
        if not await self.app.device.download_from(views.ONE_FILE):
            self.app.say(_("That file is not kept on this device. Go online to download it."))

    @action
    def discard(self, game_id: str) -> None:
        bring_back = self.app.store.discard(game_id)

        def undo() -> None:
            bring_back()
            self.app.screen.catch_up()

        self.app.say(_("Game discarded."), undo)
        self.catch_up()

    @action
    def update(self) -> None:
        if self.app.site.update:
            self.app.site.update()

    @action
    def not_now(self) -> None:
        reminder.put_off(self.app, self.finished)

    @action
    def take_damaged(self) -> None:
        """Hand over the saves that could not be read; only then may they be cleared."""
        content = json.dumps(self.app.store.damaged(), indent=1).encode()
        hand_out(self.app, File("lucky7-damaged.json", content, "application/json"))

    @action
    def clear_damaged(self) -> None:
        self.app.say(_("Damaged saves deleted."), self.app.store.clear_damaged())


def screen(app: Host, words: list[str]) -> Screen:
    return HomeScreen(app)
