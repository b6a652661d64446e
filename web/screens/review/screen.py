"""The review of a played game."""

from copy import copy
from functools import lru_cache

from htpy import Node

from lucky7.formats.saves import AnyGame
from lucky7.games.played import PlayedGame
from lucky7.games.record import as_today
from lucky7.strategy.review import Point, SeatReview
from web.coach import grades
from web.game.screen import when_found
from web.host import Host
from web.screen import Screen, action
from web.screens.review import again, lessons, replay, views
from web.words import _

LISTED = 4  # mistakes shown at first, and added by each "Show more"


class Findings:
    """They outlive the screen, so that coming back from another try takes no time."""

    def __init__(self) -> None:
        self.seats: list[SeatReview] = []
        self.points: list[Point] = []
        self.seat: int | None = None  # whose choices were last looked at


@lru_cache(maxsize=1)
def findings_of(game_id: str, moves: str) -> Findings:
    return Findings()


class ReviewScreen(Screen):
    def __init__(self, app: Host, game: PlayedGame) -> None:
        super().__init__(app)
        self.title = _("Review")
        self.game, self.review = copy(game), grades.review_of(game)
        self.game.players = as_today(game.record, app.store.roster()).players
        self.found = findings_of(game.header.id, " ".join(game.moves))
        self.listed = LISTED
        self._step: int | None = None

    def enter(self) -> None:
        self.meanwhile(self._work(), progress=True)

    async def _work(self) -> None:
        found = self.found
        if not found.seats:
            found.seats = await self.review.grade()
            self.app.device.announce([_("The review is ready.")])
            self.app.run()
        found.points = found.points or await self.review.plot()

    @property
    def seat(self) -> int:
        people = (seat for seat, player in enumerate(self.game.players) if not player.bot)
        return next(people, 0) if self.found.seat is None else self.found.seat

    @property
    def step(self) -> int:
        """The replay opens at the end."""
        return len(self.found.points) - 1 if self._step is None else self._step

    def view(self) -> Node:
        found, progress = self.found, self.review.progress
        if not found.seats:
            return views.waiting(self.game, progress)
        graded = found.seats[self.seat]
        return views.view(self.game, self.seat, graded, self.listed, found.points, progress)

    def dialog(self, name: str, *words: str) -> Node:
        if name == "replay" and self.found.points:
            return replay.dialog(self.game, self.found.points, self.step)
        if name == "mistake":
            for mistake in (mistake for seat in self.found.seats for mistake in seat.mistakes):
                if (str(mistake.position),) == words:
                    return lessons.dialog(self.game, mistake)
        return super().dialog(name, *words)

    def fill(self, name: str, value: str) -> None:
        if name == "step" and value.isdecimal():
            self.show(value)

    @action
    def person(self, seat: str) -> None:
        self.found.seat, self.listed = int(seat), LISTED

    @action
    def more(self) -> None:
        self.listed += LISTED

    @action
    def show(self, step: str) -> None:
        if points := self.found.points:
            self._step, self.app.dialog = max(0, min(int(step), len(points) - 1)), "replay"
            self.app.device.announce(replay.spoken(self.game, points[self._step]))

    @action
    def turn(self, by: str) -> None:
        self.show(str(self.step + int(by)))

    @action
    def again(self, position: str) -> None:
        self.app.go(f"review/{self.game.header.id}/{position}")


def screen(app: Host, words: list[str]) -> Screen:
    def opened(game: AnyGame) -> Screen | None:
        # Reviewing a game under way would be a coach that set-up cannot switch off.
        if not (isinstance(game, PlayedGame) and game.over):
            return None
        return again.screen(app, game, "".join(words[2:3])) or ReviewScreen(app, game)

    return when_found(app, "".join(words[1:2]), opened)
