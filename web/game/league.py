"""The league at the table: a record as it falls, and afterwards what the game changed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from htpy import Node

from lucky7.games.record import Record
from web.host import NotDownloaded
from web.screen import Screen

NEWS = "web.result.news"  # it reads every game, so it comes late


class LeagueNews:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.app = screen, screen.app
        self._rounds: int | None = None
        self._ending: int | None = None  # the revision of the finished game that `_view` is of
        self._view: Callable[[], Node] | None = None

    def is_new_round(self, rounds: int) -> bool:
        before, self._rounds, self._ending, self._view = self._rounds, rounds, None, None
        return before is not None and rounds > before

    def round_scored(self, record: Record) -> None:
        async def tell() -> None:
            with suppress(NotDownloaded):
                said = await (await self.app.needs(NEWS)).after_round(self.app, record)
                if said and self._rounds == len(record.result.rounds):
                    self.app.say(said)
                    self.app.cue("flip7")

        self.screen.meanwhile(tell())

    def game_over(self, record: Record, revision: int) -> None:
        """Look for the news again whenever the finished game has changed."""

        async def look() -> None:
            with suppress(NotDownloaded):
                module = await self.app.needs(NEWS)
                found = await module.after_game(self.app, record)
                if self._ending == revision:
                    self._view = found and partial(module.view, self.app, found)

        if self._ending != revision:
            self._ending, self._rounds = revision, None
            self.screen.meanwhile(look())

    def view(self) -> Node:
        return self._view() if self._view else None
