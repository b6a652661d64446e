"""What a day's table and its result have in common: the date, its par and the calendar."""

from datetime import date

from htpy import Node

from lucky7.games.played import PlayedGame
from lucky7.practice.daily import Attempt, day_at, deal, run_to_a_choice
from lucky7.practice.par import par
from web.screen import Screen, action
from web.screens.daily import calendar
from web.store.practice import DAILY
from web.words import _


class DayScreen(Screen):
    def open_day(self, day: date) -> None:
        self.title = _("Daily deck")
        self.day, self.month, self.par = day, day.replace(day=1), par(day)
        self.attempts = self.app.store.get(DAILY)

    @property
    def today(self) -> date:
        return day_at(self.app.device.now())

    def calendar(self) -> Node:
        return calendar.view(self.attempts, self.month, self.today, self.day)

    @action
    def turn(self, months: str) -> None:
        self.month = calendar.month_after(self.month, int(months))


def finished_game(day: date, attempt: Attempt) -> PlayedGame:
    """As History keeps it. Every device makes the same game of the same attempt."""
    game = deal(day, attempt.choices, attempt.started)
    run_to_a_choice(game)
    game.header = game.header._replace(ended=attempt.latest)
    return game
