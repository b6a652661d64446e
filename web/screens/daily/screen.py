"""A day's deck on the table. Its choices are stored as they are made, and there is no undo."""

from datetime import date

import htpy as h
from htpy import Node

from lucky7.formats.daily import read_run, write_run
from lucky7.practice import daily
from lucky7.practice.daily import FIRST_DAY, STILL_PLAYING, choices_in, day_at, deal
from lucky7.practice.runs import Friends, Run
from web.host import Host
from web.screen import Screen
from web.screens.daily import calendar, views
from web.screens.daily.day import DayScreen, finished_game
from web.screens.daily.friends import RACED
from web.screens.daily.memos import SHARED, SIGNATURE
from web.screens.daily.result import ResultScreen
from web.store.practice import DAILY, FRIENDS
from web.table.board import Surroundings
from web.table.playing import Playing
from web.table.table import Table
from web.ui import parts
from web.ui.practice import par_line
from web.words import _


class DailyScreen(DayScreen):
    def __init__(self, app: Host, day: date, sent: Run | None) -> None:
        super().__init__(app, day, sent)
        now = app.device.now()
        # The attempt as it was last read or written.
        self.attempt = daily.first_of(
            fresh := daily.opened(day, now), self.attempts.get(day, fresh)
        )
        if not self.attempt.choices and day_at(now) <= day < day_at(now + STILL_PLAYING):
            # The first choice may come after midnight, and after a reload.
            self.attempts = app.store.put(DAILY, {day: self.attempt})
        self.game = deal(day, self.attempt.choices)
        if app.waking and self.attempt.choices:  # to where its picture was, for any early tap
            daily.run_to_a_choice(self.game)
            self._keep()
        self.table = self.part = Table(app, Playing(self.game, self._keep))

    @property
    def position(self) -> str:
        return f"{self.day} {len(self.game.moves)}"

    def _keep(self) -> bool:
        app, day, choices = self.app, self.day, choices_in(self.game)
        if choices == self.attempt.choices and not self.game.over:
            return True
        if self._overtaken() or not choices.startswith(self.attempt.choices):
            app.go(app.route, replace=True)
            app.say(_("This game moved on in another tab, so this one has caught up."))
            return False
        self.attempt = daily.attempt_after(self.attempt, day, self.game, app.device.now())
        self.attempts = app.store.put(DAILY, {day: self.attempt})
        if self.game.over:
            app.store.save(finished_game(day, self.attempts[day]))
        return True

    def _overtaken(self) -> bool:
        """Whether another tab, or a restore, has changed this day's attempt."""
        self.attempts = self.app.store.get(DAILY)
        stored = self.attempts.get(self.day, self.attempt)
        return bool(stored.choices) and stored != self.attempt

    def catch_up(self) -> None:
        if self._overtaken():
            self.app.go(self.app.route, replace=True)
        else:
            self.read_friends()

    def settle(self) -> None:
        super().settle()
        self.keep_awake = not self.game.over
        if self.table.finished and self.day in self.attempts:
            self.app.show(ResultScreen(self.app, self.day, self.sent))

    def view(self) -> Node:
        game = self.game
        about = f"{calendar.written(self.day, 'short')} · {par_line(self.par)}"
        tools = (
            parts.sound_button(self.app.settings.sound),
            parts.icon_button("open calendar", "calendar-days", _("Calendar")),
        )
        # A round's score waits for its last card to be shown.
        scored = len(game.rounds) - (game.state.round_over and bool(self.table.beats))
        if self.attempt.choices:
            mine = Run("", Run.of(game).rounds[:scored])
            caption = views.so_far(mine, self.rival, self.par, game.state.round)
        else:
            caption = views.goal(self.rival, self.attempt.on_time)
        ghosts = [(each.player, each.run.total_after(scored)) for each in self.friends[:RACED]]
        title = self.title, h.small[about], self.expiry()
        around = Surroundings(title, tools, caption=caption, ghosts=ghosts, position=self.position)
        return self.table.view(around)

    def dialog(self, name: str, *words: str) -> Node:
        if name == "calendar":
            return parts.dialog(_("Calendar"), self.calendar())
        return super().dialog(name, *words)


def screen(app: Host, words: list[str]) -> Screen:
    """`daily`, `daily/DAY`, or `daily/DAY/RUN` from a friend."""
    now, attempts = app.device.now(), app.store.get(DAILY)
    day = _day_named(words[1]) if words[1:] else daily.day_to_open(attempts, now)
    if not day or day > daily.latest_day(now):
        app.go("daily", replace=True)
        app.say(_why_not(day))
        return app.screen
    sent = read_run(day, words[2]) if words[2:] else None
    if words[2:] and not sent:
        app.say(_("The result in that link was cut short or changed. The deck is the same."))
    finished = day in attempts and attempts[day].rounds > 0
    shared = sent and write_run(day, sent) in app.store.get(SHARED)
    if shared or (sent and finished and sent == _own_run(app, day)):
        sent = None
    if sent:
        arrived: Friends = {day: (sent,)}
        app.store.put(FRIENDS, arrived)
    return ResultScreen(app, day, sent) if finished else DailyScreen(app, day, sent)


def _own_run(app: Host, day: date) -> Run:
    return Run.of(finished_game(day, app.store.get(DAILY)[day]), app.store.get(SIGNATURE))


def _day_named(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day >= FIRST_DAY and str(day) == text else None


def _why_not(day: date | None) -> str:
    if day:
        return _("That deck opens on {date}. Here is today’s.", date=calendar.written(day, "date"))
    return _("There is no deck for that day. Here is today’s.")
