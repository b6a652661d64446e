"""A day whose deck has been played."""

from datetime import date

import htpy as h
from htpy import Node

from lucky7.formats.daily import signature, write_run
from lucky7.games.played import Options, PlayedGame
from lucky7.people.players import new_id
from lucky7.practice.daily import seed_of, streak
from lucky7.practice.runs import Run
from web.coach.grades import review_of
from web.host import Host
from web.screen import action
from web.screens.daily import friends, views
from web.screens.daily.day import DayScreen, finished_game
from web.screens.daily.memos import MOST_SHARED, SHARED, SIGNATURE
from web.store.practice import DAILY
from web.ui import parts
from web.words import _


class ResultScreen(DayScreen):
    def __init__(self, app: Host, day: date, sent: Run | None) -> None:
        super().__init__(app, day, sent)
        self.game = finished_game(day, self.attempts[day])
        self.choices: views.Choices | None = None
        self.asks_name = not app.store.get(SIGNATURE)
        self._share_when_graded = False

    def enter(self) -> None:
        self.meanwhile(self._grade())

    async def _grade(self) -> None:
        [seat] = await review_of(self.game).grade()
        self.choices = views.Choices(seat.decisions, seat.decisions - len(seat.mistakes), seat.cost)
        if self._share_when_graded:
            self.share()

    @property
    def outcome(self) -> views.DayResult:
        app, day = self.app, self.day
        run = Run.of(self.game, app.store.get(SIGNATURE))
        address = "" if app.site.single_file else app.device.home_address()
        link = address and f"{address}#/daily/{day}/{write_run(day, run)}"
        latest = max(each for each, attempt in self.attempts.items() if attempt.rounds)
        in_streak = day == latest and self.attempts[day].on_time
        running = streak(self.attempts, app.device.now()) if in_streak else 0
        return views.DayResult(day, run, self.par, self.choices, running, link)

    def view(self) -> Node:
        outcome, rival = self.outcome, self.rival
        contest = rival and (
            friends.table(outcome.run, self.friends, rival, self.par),
            friends.side_by_side(outcome.run, rival),
        )
        days = self._onward(), self.calendar(), self.expiry()
        return views.result(outcome, contest, days, self.asks_name)

    def _onward(self) -> Node:
        today = self.today
        if self.day == today:
            return h.p(".lede")[_("A new deck comes at midnight.")]
        done = today in self.attempts and self.attempts[today].rounds > 0
        return not done and parts.button(f"go daily/{today}")[_("Play today’s deck")]

    def dialog(self, name: str, *words: str) -> Node:
        if name == "text":
            return views.by_hand(views.shared_text(self.outcome))
        return super().dialog(name, *words)

    def fill(self, name: str, value: str) -> None:
        self.app.store.put(SIGNATURE, signature(value))

    def catch_up(self) -> None:
        if self.app.store.get(DAILY) != self.attempts:
            self.app.go(self.app.route, replace=True)
        else:
            self.read_friends()

    @action
    def compare(self, friend: str) -> None:
        self.rival = self.friends[int(friend)]

    @action
    def share(self) -> None:
        self._share_when_graded = not self.choices
        if not self.choices:
            return
        device, text = self.app.device, views.shared_text(self.outcome)
        self.app.store.put(
            SHARED,
            (write_run(self.day, self.outcome.run), *self.app.store.get(SHARED))[:MOST_SHARED],
        )
        # A browser allows either only within the tap.
        on_a_sheet = device.can_share("")
        sending = device.share(text, None) if on_a_sheet else device.copy(text)

        async def tell() -> None:
            sent = await sending
            if on_a_sheet and sent is not False:
                return
            if sent or (on_a_sheet and await device.copy(text)):
                self.app.say(_("Copied. Paste it into a message."))
            else:
                self.app.dialog = "text"

        self.meanwhile(tell())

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
