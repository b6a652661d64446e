"""What a day's table and its result have in common: the date, its par, friends and the calendar."""

from datetime import date

import htpy as h
from htpy import Node

from lucky7.games.played import PlayedGame
from lucky7.practice.daily import Attempt, day_at, deal, next_change, run_to_a_choice
from lucky7.practice.par import par
from lucky7.practice.runs import Run
from web.host import Host
from web.screen import Screen, action
from web.screens.daily import calendar, friends
from web.store.practice import DAILY, FRIENDS
from web.words import _


class DayScreen(Screen):
    remember = True

    def __init__(self, app: Host, day: date, sent: Run | None) -> None:
        """`sent` is the run in the link that was opened."""
        super().__init__(app)
        self.title = _("Daily deck")
        self.day, self.month, self.par = day, day.replace(day=1), par(day)
        self.attempts = app.store.get(DAILY)
        self.sent = sent
        self.read_friends()

    def read_friends(self) -> None:
        """The rival is the sender of the link, or else the best of the day's friends."""
        kept = self.app.store.get(FRIENDS).get(self.day, ())
        # A day that is full may have had no room for the sender.
        self.friends = friends.named([*dict.fromkeys(filter(None, (self.sent, *kept)))])
        self.rival = self.friends[0] if self.friends else None

    @property
    def today(self) -> date:
        return day_at(self.app.device.now())

    def settle(self) -> None:
        super().settle()
        if self.app.route == "daily" and self.day != self.today:  # so that a reload finds it
            self.app.route = f"daily/{self.day}"

    def expiry(self) -> Node:
        """Mark when the picture of `#/daily` becomes that of another day's deck."""
        moment = next_change(self.attempts, self.app.device.now())
        return self.app.route == "daily" and h.i(hidden=True, data_picture_until=moment)

    def calendar(self) -> Node:
        return calendar.view(self.attempts, self.month, self.app.device.now(), self.day)

    @action
    def turn(self, months: str) -> None:
        self.month = calendar.month_after(self.month, int(months))


def finished_game(day: date, attempt: Attempt) -> PlayedGame:
    """As History keeps it. Every device makes the same game of the same attempt."""
    game = deal(day, attempt.choices, attempt.started)
    run_to_a_choice(game)
    game.header = game.header._replace(ended=attempt.latest)
    return game
