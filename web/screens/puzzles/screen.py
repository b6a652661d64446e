"""Puzzles, one after another."""

from collections.abc import Collection
from random import Random

from htpy import Node

from lucky7.games.retry import Position
from lucky7.practice.progress import Progress
from lucky7.practice.puzzles import Turned, turn_the_card
from web.coach.reasons import why
from web.host import Host
from web.screen import Screen, action
from web.screens.puzzles import views
from web.screens.puzzles.sources import PosedPuzzle, next_puzzle
from web.store.practice import PUZZLES
from web.table.playing import Playing
from web.table.table import Table
from web.words import _


class PuzzleScreen(Screen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.title = _("Puzzles")
        self.progress: Progress = app.store.get(PUZZLES)
        self.posed: PosedPuzzle | None = None
        self.answer = ""  # the player's, once it is given
        self._reason = ""
        self._turned: Turned | None = None
        self._coming: PosedPuzzle | None = None  # found while the last answer is being read
        self._unclear: set[str] = set()

    def enter(self) -> None:
        self.meanwhile(self._find())

    async def _find(self) -> None:
        self._coming = await next_puzzle(self.app, self.progress, self._unclear)

    def settle(self) -> None:
        if self.posed is None and self._coming:
            self.posed, self._coming = self._coming, None
            game = Position(self.posed.puzzle.state, self.posed.players)
            self.part.leave()
            self.table = self.part = Table(self.app, Playing(game, offered=self._offered))
            self.app.device.announce([views.question(self.posed)])
        super().settle()

    def _offered(self) -> Collection[str]:
        """The answers that are tapped on the table. A choice of cards has its own buttons."""
        posed = self.posed
        asking = posed and not self.answer and posed.puzzle.state.due.wants != "pick"
        return posed.puzzle.moves if posed and asking else ()

    def view(self) -> Node:
        posed, progress = self.posed, self.progress
        if posed is None:
            return views.searching(progress)
        if self.answer:
            answered = views.answered(posed, self.answer, self._reason, self._turned, progress)
            return self.table.view(answered)
        return self.table.view(views.asking(posed, progress))

    @property
    def meaning(self) -> str:
        return f"{self.progress.answered} {self.answer} {self.posed is None}"

    def catch_up(self) -> None:
        """A puzzle that another tab has answered is not asked again here."""
        stored = self.app.store.get(PUZZLES)
        if stored.answered > self.progress.answered:
            self.app.go("puzzles", replace=True)

    @action
    def move(self, move: str) -> None:
        app, posed = self.app, self.posed
        if posed is None or self.answer or move not in posed.puzzle.moves:
            return
        self.answer, right = move, move == posed.puzzle.answer
        self.progress = app.store.put(PUZZLES, self.progress.after(right, posed.mistake))
        app.cue("saved" if right else "bust")
        self._reason = why(posed.puzzle.state, posed.puzzle.answer, posed.players)
        self._turned = turn_the_card(posed.puzzle, Random(self.progress.answered))
        said = [views.verdict(right), views.best_move(posed), self._reason]
        app.device.announce([*said, *views.what_came(posed, self._turned)])
        self.meanwhile(self._find())

    @action
    def next(self) -> None:
        if self.answer:
            self.posed, self.answer = None, ""


def screen(app: Host, words: list[str]) -> Screen:
    return PuzzleScreen(app)
