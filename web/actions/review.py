"""The review of a played game, worked out a slice at a time."""

from htpy import Node

from lucky7.insight import Review
from lucky7.kept.match import PERSON, SAME_TAP, Match
from lucky7.kept.saves import Kept
from web.actions.game import nothing, when_found
from web.app import App
from web.device import Cancel
from web.screen import Screen, action
from web.views import review

SLICE = 40  # milliseconds of work between two frames


class ReviewScreen(Screen):
    title = "Review"

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        header = match.header
        graded = [by in (PERSON, SAME_TAP) for by in match.by]
        seats = len(match.players)
        self.match = match
        self.review = Review(header.rules, seats, header.target, match.moves, graded, match.real)
        self.step = 0
        self._stop: Cancel = nothing

    def enter(self) -> None:
        self._stop = self.app.later(0, self._work)

    def leave(self) -> None:
        self._stop()

    def _work(self) -> None:
        now = self.app.device.now
        deadline = now() + SLICE
        while not self.review.done and now() < deadline:
            self.review.step()
        if self.review.done:
            self.step = len(self.review.points) - 1
            self.app.device.announce(["The review is ready."])
        else:
            self.enter()

    def view(self) -> Node:
        return review.view(self.match, self.review, self.step)

    def dialog(self, name: str, *words: str) -> Node:
        if name == "mistake" and words:
            mistake = self.review.seats[int(words[0])].mistakes[int(words[1])]
            return review.mistake_dialog(self.match, self.review, mistake)
        return super().dialog(name, *words)

    @action
    def show(self, step: str) -> None:
        self.step = max(0, min(int(step), len(self.review.points) - 1))
        self.app.device.announce([review.spoken(self.match, self.review, self.step)])

    @action
    def turn(self, by: str) -> None:
        self.show(str(self.step + int(by)))

    def fill(self, name: str, value: str) -> None:
        self.show(value)


def screen(app: App, words: list[str]) -> Screen:
    def opened(game: Kept) -> Screen | None:
        # Reviewing a game under way would be a coach that set-up cannot switch off.
        return ReviewScreen(app, game) if isinstance(game, Match) and game.over else None

    return when_found(app, "".join(words[1:2]), opened)
