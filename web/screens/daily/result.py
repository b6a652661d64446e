"""A day whose deck has been played."""

from collections.abc import Awaitable
from datetime import date

from htpy import Node

from lucky7.games.played import Options, PlayedGame
from lucky7.people.players import new_id
from lucky7.practice.daily import seed_of, streak
from web.host import Host
from web.screen import action
from web.screens.daily import views
from web.screens.daily.day import DayScreen, finished_game
from web.store.practice import DAILY
from web.words import _


class ResultScreen(DayScreen):
    def __init__(self, app: Host, day: date) -> None:
        super().__init__(app)
        self.open_day(day)
        self.game = finished_game(day, self.attempts[day])

    @property
    def outcome(self) -> views.Outcome:
        today, attempts = self.today, self.attempts
        today_done = today in attempts and attempts[today].rounds > 0
        on_time, running = attempts[self.day].on_time, streak(attempts, today)
        return views.Outcome(self.day, today, self.game, self.par, on_time, running, today_done)

    @property
    def text(self) -> str:
        app = self.app
        address = "" if app.site.single_file else app.device.home_address()
        return views.shared_text(self.outcome, address)

    def view(self) -> Node:
        return views.result(self.outcome, self.calendar())

    def dialog(self, name: str, *words: str) -> Node:
        return views.by_hand(self.text) if name == "text" else super().dialog(name, *words)

    def catch_up(self) -> None:
        if self.app.store.get(DAILY) != self.attempts:
            self.app.go(self.app.route, replace=True)

    @action
    def share(self) -> None:
        device = self.app.device
        if device.can_share(""):
            self.meanwhile(self._sent(device.share(self.text, None), ""))
        else:
            self.meanwhile(self._sent(device.copy(self.text), _("Copied.")))

    async def _sent(self, sending: Awaitable[bool | None], done: str) -> None:
        if await sending is False:
            self.app.dialog = "text"
        elif done:
            self.app.say(done)

    @action
    async def review(self) -> None:
        store, game = self.app.store, self.game
        if await store.find(game.header.id) is None:
            store.save(game, if_gone=True)
        self.app.go(f"review/{game.header.id}")

    @action
    def again(self) -> None:
        """The same cards as an ordinary game, which counts for nothing here."""
        header = self.game.header._replace(id=new_id(), started=self.app.device.now(), ended=0)
        game = PlayedGame(header, self.game.players, Options(), seed_of(self.day))
        game.known_deck = True
        self.app.store.save(game)
        self.app.go(f"game/{header.id}")
        self.app.say(_("Only your first attempt counts."))
