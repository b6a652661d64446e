"""Trying a choice again, on the table, to the end of its round."""

import htpy as h
from htpy import Node

from lucky7.engine.notation import is_agreed
from lucky7.games.played import PERSON, SAME_TAP, PlayedGame
from lucky7.games.retry import Retry
from lucky7.pauses import in_slices
from lucky7.strategy.options import is_close, weigh
from web.host import Host
from web.screen import Screen, action
from web.table import consequences
from web.table.board import Surroundings
from web.table.playing import Playing
from web.table.scene import CHOICES
from web.table.table import Table
from web.ui import parts
from web.ui.icons import icon
from web.words import _


class AgainScreen(Screen):
    keep_awake = True

    def __init__(self, app: Host, original: PlayedGame, position: int) -> None:
        super().__init__(app)
        self.title = _("Try it again")
        self.original, self.start = original, position
        self.game = Retry(original, position)
        self.table = self.part = Table(app, Playing(self.game, explains_cards=False))
        self.before = self.game.state.copy()
        self._chosen = ""
        self.better: str | None = None  # once the choice is judged; "" if it was sound

    def settle(self) -> None:
        super().settle()
        if not self._chosen and len(self.game.moves) > self.start:
            self._chosen = self.game.moves[self.start]
            self.meanwhile(self._judge(self._chosen))

    async def _judge(self, move: str) -> None:
        options = await in_slices(weigh(self.before, also=move))
        made = next(option for option in options if option.move == move)
        self.better = "" if is_close(self.before, made, options[0]) else options[0].move
        self.app.device.announce([self._judged()])

    def view(self) -> Node:
        sound = parts.sound_button(self.app.settings.sound)
        return self.table.view(
            Surroundings(self.title, sound, self._review, self._caption(), buttons=self._buttons())
        )

    def _caption(self) -> Node:
        if self.better is None:
            last_time = self._named(self.original.moves[self.start])
            return h.p(".second-try")[_("Last time: {move}", move=last_time)]
        look, sign = ("wrong", "x") if self.better else ("right", "check")
        return h.p(class_=["second-try", look])[icon(sign), self._judged()]

    def _buttons(self) -> Node:
        if self.table.beats or not self.game.state.round_over:
            return None
        return (
            parts.big_button("once_more", _("Once more"), ""),
            parts.big_button(f"go {self._review}", _("Review"), "", "primary"),
        )

    @action
    def once_more(self) -> None:
        self.app.show(AgainScreen(self.app, self.original, self.start))

    @property
    def _review(self) -> str:
        return f"review/{self.original.header.id}"

    def _named(self, move: str) -> str:
        return consequences.named(self.game.players, self.before, move)

    def _judged(self) -> str:
        if self.better:
            return _("Better: {move}", move=self._named(self.better))
        return _("A sound choice, whatever the cards do.")


def screen(app: Host, game: PlayedGame, position: str) -> Screen | None:
    """None unless a person made a choice there."""
    at = int(position) if position.isdecimal() and len(position) < 10 else len(game.moves)
    if at < len(game.moves) and game.by[at] in (PERSON, SAME_TAP):
        due = game.position(at).due
        if (
            due.wants in CHOICES
            and not is_agreed(game.moves[at])
            and not game.players[due.seat].bot
        ):
            return AgainScreen(app, game, at)
    return None
