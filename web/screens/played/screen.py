"""A stored game at the table: its menu, undo, other windows on it, and its result."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.judge import Terms
from lucky7.engine.notation import SHUFFLE
from lucky7.games.ladder import Duel, duel_in
from lucky7.games.played import PlayedGame
from lucky7.games.scored import ScoredGame
from web.game import climb
from web.game.screen import GameScreen
from web.game.terms import PlayOn, TargetAndTies
from web.host import Host
from web.result import views as result
from web.screen import action
from web.screens.played import ladder, views
from web.store.form import CLOCKS
from web.store.settings import PACES
from web.table.board import Layout, Surroundings
from web.table.layouts import duel, flat, upright
from web.table.playing import Playing
from web.table.table import Table
from web.ui.parts import html
from web.words import _, listed

ONE_AN_EDGE = 4  # players at a flat table; more must share its long edges
TRIUMPH = 7000  # milliseconds for which a first win over an opponent is celebrated
COUNTED = 1600  # milliseconds after which the final count has stopped moving
FOLLOWED = 3  # the most moves that one tap makes


class PlayedScreen(GameScreen[PlayedGame]):
    def __init__(self, app: Host, game: PlayedGame, big: bool) -> None:
        super().__init__(app, game, big)
        self.title = _("At the table")
        playing = Playing(game, self._keep, stages_the_finish=True, in_other_windows=True)
        self.table = self.part = Table(app, playing)
        self._duel = duel_in(game)
        self._climbed = False  # the win has opened a new rung, which is yet to be celebrated
        self._celebrating = False
        self._all_round = True  # a flat table's result faces every edge
        self._counting = False  # the last round is being counted
        self._ahead: Markup | None = None
        self._recalled_at: bool | None = None  # whether the game had finished by then

    async def _recall_duels(self, duel: Duel) -> None:
        person = self.game.players[duel.seat]
        self.table.playback.rivalry = await climb.rivalry(self.app.store, person, duel.bot)

    def _keep(self) -> bool:
        self._ahead = None
        if (saved := self.save()) and self.game.over:
            self._climbed = climb.note(self.app.store, self.game)
        return saved

    @property
    def _could_lie_flat(self) -> bool:
        people = sum(not player.bot for player in self.game.players)
        wanted = people > 1 and not self.game.real and not self.big
        return wanted and self.app.device.is_roomy(long=len(self.game.players) > ONE_AN_EDGE)

    @property
    def _lies_flat(self) -> bool:
        return self.app.settings.flat and self._could_lie_flat

    def _layout(self) -> Layout:
        if self._lies_flat:
            return flat
        one_against_one = sorted(bool(player.bot) for player in self.game.players) == [False, True]
        return duel if one_against_one else upright

    def settle(self) -> None:
        self.table.layout = self._layout()
        super().settle()
        # Not before the last card has been shown, or the new record would give it away.
        if self._duel and self._recalled_at != self.table.finished:
            self._recalled_at = self.table.finished
            self.meanwhile(self._recall_duels(self._duel))
        counting = [beat.kind for beat in self.table.beats] == ["finish"]
        if counting and not self._counting:
            self.app.device.later(COUNTED, self._draw_ahead)
        self._counting = counting
        if self._climbed and self.table.finished:
            self._climbed, self._celebrating = False, True
            self.app.later(TRIUMPH, self.see_result)

    def _draw_ahead(self) -> None:
        """Write the result during the final count, so that the podium's first frame is short."""

        def draw() -> None:
            if self._counting and not self._climbed:
                self._ahead = Markup(html(self._ending()))

        self.app.run(draw, draw=False)

    @property
    def meaning(self) -> str:
        return f"{self.table.meaning} {self._celebrating}"

    @property
    def animating(self) -> bool:
        return self.table.busy

    def view(self) -> Node:
        game, rivalry = self.game, self.table.playback.rivalry
        if self.table.finished:
            ahead, self._ahead = self._ahead, None
            if ahead:  # any news since then is drawn in before it comes into view
                self.app.later(COUNTED / 2, lambda: None)
            return ahead or self._ending()
        about = views.head_start(game) or climb.score(rivalry)
        title = _("Round {round}", round=game.state.round), about and h.small[about]
        tools = views.tools(game, self.app.settings, self.big, self._could_lie_flat)
        tie = not self.table.beats and views.share_the_win(game)
        return self.table.view(
            Surroundings(title, tools, caption=tie, style="big" if self.big else "")
        )

    def _ending(self) -> Node:
        store, game = self.app.store, self.game
        if self._celebrating:
            return ladder.triumph(store, game)
        if self._lies_flat and self._all_round:
            return flat.ending(self.record, views.round_the_podium(game), game.options.turned)
        news, onward = ladder.view(store, game, self.table.playback.rivalry)
        return self.result(views.undo_button(game), news, onward)

    @action
    def see_result(self) -> None:
        self._celebrating = self._all_round = False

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
        elif name == "talk":
            self.app.change_settings(talk=bool(value))
            self.table.playback.talk = None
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
    def open_terms(self) -> None:
        game, state = self.game, self.game.state
        self.app.dialog = TargetAndTies(
            self.app, game.players, game.race.totals, state.terms, self._agree
        )

    @action
    def open_play_on(self) -> None:
        game, state = self.game, self.game.state
        self.app.dialog = ""
        if state.winners:
            self.app.dialog = PlayOn(self.app, game.players, state.totals, state.terms, self._agree)
        elif game.ended_early:
            self.undo()

    def _agree(self, terms: Terms, note: str) -> None:
        game = self.game
        if game.over or terms != game.state.terms:
            game.play_to(terms)
            self._all_round = True
            self.table.changed(same_turn=True)
            if note:
                self.app.say(note)

    @action
    def share_win(self) -> None:
        if views.is_tied(self.game):
            self.game.share_win()
            self.table.changed()
            self.app.cue("won")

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
