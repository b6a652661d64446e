"""What the table and the scoreboard share, and finding a game by its id."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from htpy import Node

from lucky7.formats import saves
from lucky7.formats.saves import AnyGame
from lucky7.games.played import PlayedGame
from lucky7.games.record import ONE_GAME, Record, as_today
from lucky7.games.scored import ScoredGame
from lucky7.records.series import SeriesScore
from web.game.handed_over import is_waiting
from web.game.league import LeagueNews
from web.host import Host
from web.result import counting, series
from web.result import views as result
from web.screen import Screen, action
from web.words import _

G = TypeVar("G", PlayedGame, ScoredGame)

_warned: set[Host] = set()  # once a visit, that the screen may dim


def _route(game: AnyGame, big: bool) -> str:
    return f"game/{game.header.id}{'/big' if big else ''}"


class GameScreen(Screen, Generic[G]):
    remember = True

    def __init__(self, app: Host, game: G, big: bool) -> None:
        super().__init__(app)
        self.game: G = game
        self.big = big
        self._was_over = game.over
        self._was_early = game.over and game.result.early
        self._news = LeagueNews(self)
        # By its number of rounds, when the game ended.
        self._endings = {len(game.result.rounds): game.header.ended} if game.over else {}
        self._series: list[Record] | None = None  # its finished games, once they are found
        if game.header.series.best_of != ONE_GAME:
            self.meanwhile(self._find_series())

    async def _find_series(self) -> None:
        self._series = await series.finished_games(self.app, self.game.header)

    @property
    def series(self) -> SeriesScore | None:
        """The score of the game's series, once the game is over."""
        return None if self._series is None else series.score(self.app, self.game, self._series)

    @property
    def record(self) -> Record:
        """Return the game under today's names."""
        return as_today(self.game.record, self.app.store.roster())

    def result(self, undo: Node, news: Node = None, onward: Node = None) -> Node:
        record, revision = self.record, self.game.revision
        news = counting.view(record), news, self._news.view()
        return result.view(record, revision, undo, self.big, self.series, news, onward)

    @property
    def shows_result(self) -> bool:
        return self.game.over and not self.animating

    @property
    def position(self) -> str:
        return str(self.game.revision)

    @property
    def report(self) -> str:
        return saves.dumps(self.game)

    def leave(self) -> None:
        super().leave()
        if self.big:
            self.app.device.full_screen(False)

    def settle(self) -> None:
        super().settle()
        game, self.keep_awake = self.game, not self.game.over
        if self.keep_awake and self.app not in _warned:
            _warned.add(self.app)
            if self.app.device.may_dim:
                self.app.say(_("Before iOS 18.4, this app cannot keep the screen awake."))
        if game.over:
            self._news.game_over(game.record, game.revision)
        elif not self.animating:
            rounds = game.sheet.scored if isinstance(game, ScoredGame) else len(game.rounds)
            if self._news.is_new_round(rounds):
                self._news.round_scored(self.record)

    @property
    def animating(self) -> bool:
        """Whether the screen is behind the game, so that news would give something away."""
        return False

    def save(self) -> bool:
        """False if another tab got there first, in which case this one catches up."""
        if self.game.over != self._was_over:
            self._was_over = self.game.over
            self.game.header = self.game.header._replace(ended=self._ended())
            if self._was_early:  # whether it counts was asked of that ending only
                self.game.header = self.game.header._replace(counted=None)
            self._was_early = self.game.result.early
        if self.app.store.save(self.game):
            return True
        self.app.say(_("This game moved on in another tab, so this one has caught up."))
        self.meanwhile(self._follow(refused=True))
        return False

    def _ended(self) -> int:
        """Putting the last hand right, however much later, does not move the end."""
        if not self.game.over:
            return 0
        return self._endings.setdefault(len(self.game.result.rounds), self.app.device.now())

    def say_ended(self, unfinished: bool, undo: Callable[[], object]) -> None:
        """Say what "End game now" did, and offer to undo it."""

        def take_back() -> None:
            if self.app.screen is self and self.game.over:
                undo()

        self.app.say(result.ended_early(self.game.record, unfinished), take_back)

    def catch_up(self) -> None:
        super().catch_up()
        self.meanwhile(self._follow(refused=False))

    async def _follow(self, refused: bool) -> None:
        app, game = self.app, await self.app.store.find(self.game.header.id)
        if game is None:
            if refused:
                app.store.save(self.game, if_gone=True)
        elif refused or game is not self.game or is_waiting(app, game):
            self.change_to(game)

    def change_to(self, game: AnyGame) -> None:
        big, self.big = self.big, False  # so that leaving does not end full screen
        self.app.go(_route(game, big), replace=True)

    def dialog(self, name: str, *words: str) -> Node:
        if name == "rules":
            from web.rules import views as rules

            return rules.dialog(self.game.header.rules, self.game.header.target)
        return super().dialog(name, *words)

    @action
    def big_screen(self) -> None:
        on = not self.big
        self.app.go(_route(self.game, on), replace=True)
        self.app.device.full_screen(on)

    @action
    async def rematch(self) -> None:
        if self.game.over:
            game = await series.rematch_of(self.app, self.game)
            if self.app.screen is self:  # or an earlier tap has dealt it already
                if begun := series.begun_already(self.app, game, self.game):
                    game = begun
                else:
                    self.app.store.save(game)
                self.change_to(game)

    @action
    def count(self, answer: str) -> None:
        self.game.header = self.game.header._replace(counted=answer == "yes")
        self.save()

    @action
    def end_series(self) -> None:
        def mark(last: bool) -> None:
            header = self.game.header
            self.game.header = header._replace(series=header.series._replace(last=last))
            self.save()

        mark(True)
        self.app.cue("won")
        self.app.say(_("The series is over."), lambda: mark(False))


def when_found(app: Host, game_id: str, opened: Callable[[AnyGame], Screen | None]) -> Screen:
    """The screen for a game, or one that waits while the store looks for it."""
    if (game := app.store.game(game_id)) and (found := opened(game)):
        return found

    async def look() -> None:
        if (game := await app.store.find(game_id)) and (found := opened(game)):
            app.show(found)
        else:
            app.go("", replace=True)
            app.say(_("That game is not on this device, or cannot be opened."))

    waiting = Screen(app)
    waiting.meanwhile(look())
    return waiting
