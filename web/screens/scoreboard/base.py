"""What every change to the sheet goes through: it is saved, said and staged."""

from functools import partial

from lucky7.engine.judge import Twist
from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import Sheet
from web.device import Cancel, nothing
from web.game.screen import GameScreen
from web.host import Host
from web.screen import action
from web.screens.scoreboard import spoken, stage
from web.screens.scoreboard.doubt import Doubt, unlikely
from web.words import _, language


class SheetScreen(GameScreen[ScoredGame]):
    def __init__(self, app: Host, game: ScoredGame, big: bool) -> None:
        super().__init__(app, game, big)
        self.fields: dict[str, str] = {}  # what is typed in a dialog
        self.note = ""  # what the last tap did
        self.problem = ""  # why it did nothing
        self.opened = game.sheet  # as it was when the keypad came to its hand
        self.twist: Twist | None = None
        self._unstage: Cancel = nothing

    def refused(self, why: str) -> None:
        self.problem = why
        self.app.device.announce([why])

    def change(self, sheet: Sheet, note: str = "", sure: bool = False) -> str:
        """Return the sound that the change has made, if any. A score that looks wrong must wait
        until the table is `sure` of it."""
        game, was = self.game, self.game.sheet
        if not sure and (hand := unlikely(was, sheet)):
            count = partial(self.change, sheet, note, sure=True)
            self.app.dialog = Doubt(self.app, hand, count, partial(self.change, was.draft("")))
            return "question"
        scored, was_closed, was_over = sheet.scored > was.scored, game.closed, game.over
        game.change(sheet)
        if scored:
            note = f"{note} {_('Round {number} is scored.', number=sheet.scored)}".strip()
        # A reopened hand changes as it is tapped, so its news dates from when it was opened.
        if sheet.turn != was.turn and self.opened.turn == was.turn and was.hand.done:
            was = self.opened if self.opened.scored == was.scored else was
        if sheet.turn != self.opened.turn or not sheet.hand.done:
            self.opened = sheet
        twist, news, cue = stage.twist(was, sheet), "", ""
        if scored or (game.over and not was_over):
            news, cue = spoken.standings(game), "won" if game.over else twist or "scored"
        elif twist or (stage.entered(was, sheet) and sheet.race.decisive):
            news, cue = spoken.last_hands(sheet, twist), twist or ""
        if game.closed and not was_closed:
            self.close()
        self.changed(note, news)
        self.stage(twist)
        if cue:
            self.app.cue(cue)
        reopened = was_over and not game.over  # the winner must not be read on
        if (news or reopened) and self.app.settings.reads_aloud(self.app.device.speaks_privately):
            self.app.device.speak(news, language())
        return cue

    def changed(self, note: str, news: str = "") -> None:
        self.note, self.problem, self.app.toast = note, "", None
        self.stage(None)
        self.save()
        self.app.device.announce([line for line in (note, news, spoken.hand(self.game)) if line])

    def stage(self, twist: Twist | None) -> None:
        self._unstage()
        self.twist = twist
        self._unstage = self.app.later(stage.LENGTH, lambda: self.stage(None)) if twist else nothing

    @action
    def open(self, *words: str) -> None:
        super().open(*words)
        self.fields, self.problem = {}, ""

    @action
    def close(self) -> None:
        super().close()
        self.problem = ""
