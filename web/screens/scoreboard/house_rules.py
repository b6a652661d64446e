"""The table's own rules: where the game ends, and what a tie means."""

from lucky7.engine.judge import Terms
from lucky7.games import house_rules
from lucky7.games.hand import Hand
from web.game.terms import PlayOn, TargetAndTies
from web.screen import action
from web.screens.scoreboard.base import SheetScreen


class HouseRules(SheetScreen):
    @action
    def open_terms(self) -> None:
        def agreed(terms: Terms, note: str) -> None:
            self.change(house_rules.play_to(self.game.sheet, *terms), note)

        game = self.game
        totals = game.race.totals
        self.app.dialog = TargetAndTies(self.app, game.players, totals, game.sheet.terms, agreed)

    @action
    def share_win(self) -> None:
        if house_rules.tied(self.game.sheet):
            self.change(house_rules.share_win(self.game.sheet))

    @action
    def open_play_on(self) -> None:
        def agreed(terms: Terms, note: str) -> None:
            self.change(house_rules.play_on(self.game.sheet, terms.target), note)

        game, sheet = self.game, self.game.sheet
        if sheet.standing.win:
            self.app.dialog = PlayOn(self.app, game.players, sheet.totals, sheet.terms, agreed)
        else:  # it was ended by hand
            self.close()
            self.change(sheet._replace(ended_early=False))

    @action
    def end_now(self) -> None:
        self.close()
        sheet = self.game.sheet.taken()
        self.change(sheet._replace(ended_early=True))
        if self.game.over:
            begun = any(hand != Hand() for hand in sheet.rounds[-1].values())
            self.say_ended(begun, lambda: self.change(sheet))
