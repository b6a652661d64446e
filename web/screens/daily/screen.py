"""A day's deck on the table. Its choices are stored as they are made, and there is no undo."""

from datetime import date

import htpy as h
from htpy import Node

from lucky7.practice.daily import DAY, FIRST_DAY, attempt_after, choices_in, day_at, deal
from web.host import Host
from web.screen import Screen
from web.screens.daily import calendar, views
from web.screens.daily.day import DayScreen, finished_game
from web.screens.daily.result import ResultScreen
from web.store.practice import DAILY
from web.table.board import Around
from web.table.playing import Playing
from web.table.table import Table
from web.ui import parts
from web.ui.practice import par_line
from web.words import _

STILL_PLAYING = 15 * 60_000  # milliseconds for which a game that runs past midnight is "today's"


class DailyScreen(DayScreen):
    def __init__(self, app: Host, day: date) -> None:
        super().__init__(app)
        self.open_day(day)
        attempt = self.attempts.get(day)
        self.stored = attempt.choices if attempt else ""  # the choices, as last read or written
        self.game = deal(day, self.stored)
        self.table = self.part = Table(app, Playing(self.game, self._keep))

    def _keep(self) -> bool:
        app, day, choices = self.app, self.day, choices_in(self.game)
        if choices == self.stored and not self.game.over:
            return True
        if self._overtaken() or not choices.startswith(self.stored):
            app.go(app.route, replace=True)
            app.say(_("This game moved on in another tab, so this one has caught up."))
            return False
        attempt = attempt_after(self.attempts.get(day), day, self.game, app.device.now())
        self.attempts, self.stored = app.store.put(DAILY, {day: attempt}), choices
        if self.game.over:
            app.store.save(finished_game(day, self.attempts[day]))
        return True

    def _overtaken(self) -> bool:
        """Whether another tab, or a restore, has changed this day's attempt."""
        known = self.attempts.get(self.day)
        self.attempts = self.app.store.get(DAILY)
        return self.attempts.get(self.day) != known

    def catch_up(self) -> None:
        if self._overtaken():
            self.app.go(self.app.route, replace=True)

    def settle(self) -> None:
        super().settle()
        self.keep_awake = not self.game.over
        if self.table.finished and self.day in self.attempts:
            self.app.show(ResultScreen(self.app, self.day))

    def view(self) -> Node:
        game = self.game
        about = f"{calendar.written(self.day, 'short')} · {par_line(self.par)}"
        tools = (
            parts.sound_button(self.app.settings.sound),
            parts.icon_button("open calendar", "calendar-days", _("Calendar")),
        )
        # A round's score waits for its last card to be shown.
        scored = len(game.rounds) - (game.state.round_over and bool(self.table.beats))
        caption = views.caption(game, self.par, bool(self.stored), self.day < self.today, scored)
        return self.table.view(Around((self.title, h.small[about]), tools, caption=caption))

    def dialog(self, name: str, *words: str) -> Node:
        if name == "calendar":
            return parts.dialog(_("Calendar"), self.calendar())
        return super().dialog(name, *words)


def screen(app: Host, words: list[str]) -> Screen:
    now, attempts = app.device.now(), app.store.get(DAILY)
    day = today = day_at(now)
    if len(words) > 1:
        day = _day_named(words[1]) or today
        if str(day) != words[1] or day > today:
            app.go("daily", replace=True)
            app.say(_why_not(day, today))
            return app.screen
    elif today not in attempts:
        late = attempts.get(today - DAY)
        if late and not late.rounds and late.on_time and now - late.latest < STILL_PLAYING:
            day = today - DAY
    if day in attempts and attempts[day].rounds:
        return ResultScreen(app, day)
    return DailyScreen(app, day)


def _day_named(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day >= FIRST_DAY else None


def _why_not(day: date, today: date) -> str:
    if day > today:
        return _("That deck opens on {date}. Here is today’s.", date=calendar.written(day, "date"))
    return _("There is no deck for that day. Here is today’s.")
