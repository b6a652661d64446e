"""What every change to the sheet goes through: it is saved, and said."""

from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import Sheet
from web.game.screen import GameScreen
from web.host import Host
from web.screen import action
from web.screens.scoreboard import spoken
from web.words import _, language


class SheetScreen(GameScreen[ScoredGame]):
    def __init__(self, app: Host, game: ScoredGame, big: bool) -> None:
        super().__init__(app, game, big)
        self.fields: dict[str, str] = {}  # what is typed in a dialog
        self.note = ""  # what the last tap did
        self.problem = ""  # why it did nothing

    def refused(self, why: str) -> None:
        self.problem = why
        self.app.device.announce([why])

    def change(self, sheet: Sheet, note: str = "") -> None:
        game = self.game
        scored, was_closed = sheet.scored > game.sheet.scored, game.closed
        was_over = game.over
        game.change(sheet)
        if scored:
            note = f"{note} {_('Round {number} is scored.', number=sheet.scored)}".strip()
        news = spoken.standings(game) if scored or (game.over and not was_over) else ""
        if game.closed and not was_closed:
            self.close()
        self.changed(note, news)
        if news:
            self.app.cue("won" if game.over else "scored")
            if self.app.settings.aloud:
                self.app.device.speak(news, language())

    def changed(self, note: str, news: str = "") -> None:
        self.note, self.problem, self.app.toast = note, "", None
        self.save()
        self.app.device.announce([line for line in (note, news, spoken.hand(self.game)) if line])

    @action
    def open(self, *words: str) -> None:
        super().open(*words)
        self.fields, self.problem = {}, ""

    @action
    def close(self) -> None:
        super().close()
        self.problem = ""
