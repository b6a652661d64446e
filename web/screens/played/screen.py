"""A stored game at the table: its menu, undo, other windows on it, and its result."""

from htpy import Node

from lucky7.engine.notation import SHUFFLE
from lucky7.games.played import PlayedGame
from lucky7.games.scored import ScoredGame
from web.game import climb
from web.game.screen import GameScreen
from web.host import Host
from web.result import views as result
from web.screen import action
from web.screens.played import ladder, views
from web.store.form import CLOCKS
from web.store.settings import PACES
from web.table.board import Around, Layout
from web.table.layouts import upright
from web.table.playing import Playing
from web.table.table import Table
from web.words import _, listed

ONE_AN_EDGE = 4  # players at a flat table; more must share its long edges
FOLLOWED = 3  # the most moves that one tap makes


class PlayedScreen(GameScreen[PlayedGame]):
    def __init__(self, app: Host, game: PlayedGame, big: bool) -> None:
        super().__init__(app, game, big)
        self.title = _("At the table")
        playing = Playing(game, self._keep, stages_the_finish=True, in_other_windows=True)
        self.table = self.part = Table(app, playing)

    def _keep(self) -> bool:
        if (saved := self.save()) and self.game.over:
            climb.note(self.app.store, self.game)
        return saved

    @property
    def _could_lie_flat(self) -> bool:
        people = sum(not player.bot for player in self.game.players)
        wanted = people > 1 and not self.game.real and not self.big
        return wanted and self.app.device.is_roomy(long=len(self.game.players) > ONE_AN_EDGE)

    def _layout(self) -> Layout:
        if self.app.settings.flat and self._could_lie_flat:
            from web.table.layouts import flat

            return flat
        return upright

    def settle(self) -> None:
        self.table.layout = self._layout()
        super().settle()

    @property
    def animating(self) -> bool:
        return self.table.busy

    def view(self) -> Node:
        game = self.game
        if self.table.finished:
            news, onward = ladder.view(self.app.store, game)
            return self.result(views.undo_button(game), news, onward)
        tools = views.tools(game, self.app.settings, self.big, self._could_lie_flat)
        title = _("Round {round}", round=game.state.round)
        return self.table.view(Around(title, tools, style="big" if self.big else ""))

    def dialog(self, name: str, *words: str) -> Node:
        if name == "menu" and self.table.finished:
            return result.menu(self.record, views.result_items(self.game))
        if name == "menu":
            return views.menu(self.game, self.app.settings, self.big, self._could_lie_flat)
        return super().dialog(name, *words)

    @property
    def report(self) -> str:
        return self.table.report

    def catch_up(self) -> None:
        """Show what was just played in another window, such as the one that a TV mirrors."""
        shown, game = self.game, self.app.store.game(self.game.header.id)
        if isinstance(game, PlayedGame) and not (game.over or self.app.hidden):
            start = len(shown.moves)
            if 0 < len(game.moves) - start <= FOLLOWED and game.moves[:start] == shown.moves:
                self.game, self.app.dialog = game, ""
                self.table.follow(game)
        super().catch_up()

    @action
    def undo(self) -> None:
        game = self.game
        taken_back = len(game.take_backs)
        game.undo()
        self.table.changed()
        if len(game.take_backs) > taken_back:
            self.app.say(_("Taken back. The cards stay in the same order."))
        else:
            self.app.device.announce([_("Undone.")])

    @action
    def redo(self) -> None:
        self.game.redo()
        self.table.changed()
        self.app.device.announce([_("Redone.")])

    # The menu

    def fill(self, name: str, value: str) -> None:
        game = self.game
        if name == "speed" and value in PACES:
            self.app.change_settings(speed=value)
        elif name == "odds":
            game.options = game.options._replace(odds=bool(value))
            self.save()
        elif name == "clock" and value in CLOCKS:
            game.options = game.options._replace(clock=int(value))
            self.table.changed()

    @action
    def lie_flat(self) -> None:
        self.app.dialog = ""
        self.app.change_settings(flat=not self.app.settings.flat)

    @action
    def shuffle(self) -> None:
        self.app.dialog = ""
        self.table.play([SHUFFLE])

    @action
    def end_now(self) -> None:
        self.app.dialog = ""
        if not (game := self.game).over:
            game.ended_early = True
            self.table.changed()
            self.say_ended(not game.state.round_over, self.undo)

    @action
    def plain_scoring(self) -> None:
        app, game = self.app, self.game

        def follow_again() -> None:
            if app.store.game(game.header.id) is scored and scored.sheet is sheet:
                game.revision = scored.revision
                app.store.save(game)
                app.go(app.route, replace=True)

        scored = ScoredGame.taking_over(game)
        sheet = scored.sheet
        if app.store.save(scored):
            app.dialog = ""
            app.go(f"game/{scored.header.id}", replace=True)
            said = _("Now keeping plain scores, with the totals kept.")
            if lost := ScoredGame.left_behind(game):
                names = listed(game.state.rules.cards[card].name for card in lost)
                said = _(
                    "Now keeping plain scores. Still to be played at the table: {cards}.",
                    cards=names,
                )
            app.say(said, follow_again)
        else:
            self.catch_up()
