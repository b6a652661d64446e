"""Puzzles, one after another."""

from htpy import Node

from lucky7.practice.progress import Progress
from web.coach.reasons import why
from web.host import Host
from web.screen import Screen, action
from web.screens.puzzles import views
from web.screens.puzzles.sources import Posed, next_puzzle
from web.store.practice import PUZZLES
from web.words import _


class PuzzleScreen(Screen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.title = _("Puzzles")
        self.progress: Progress = app.store.get(PUZZLES)
        self.posed: Posed | None = None
        self.answer = ""  # the player's, once it is given
        self._coming: Posed | None = None  # found while the last answer is being read
        self._unclear: set[str] = set()

    def enter(self) -> None:
        self.meanwhile(self._find())

    async def _find(self) -> None:
        self._coming = await next_puzzle(self.app, self.progress, self._unclear)

    def settle(self) -> None:
        if self.posed is None and self._coming:
            self.posed, self._coming = self._coming, None
            self.app.device.announce([views.question(self.posed)])

    def view(self) -> Node:
        if self.posed is None:
            return views.searching(self.progress)
        if self.answer:
            return views.answered(self.posed, self.answer, self._reason(self.posed), self.progress)
        return views.asking(self.posed, self.progress)

    @staticmethod
    def _reason(posed: Posed) -> str:
        return why(posed.puzzle.state, posed.puzzle.answer, posed.players)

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
        app.device.announce([views.verdict(right), views.best_move(posed), self._reason(posed)])
        self.meanwhile(self._find())

    @action
    def next(self) -> None:
        if self.answer:
            self.posed, self.answer = None, ""


def screen(app: Host, words: list[str]) -> Screen:
    return PuzzleScreen(app)
