"""The table: a game run by the engine, with the app's cards or real ones."""

import json
from collections.abc import Callable, Collection

from htpy import Node
from markupsafe import Markup

from lucky7.engine.notation import HIT, NEXT, SHUFFLE, read_spots
from lucky7.engine.odds import next_cards
from lucky7.games.played import PERSON, PlayedGame
from lucky7.games.scored import ScoredGame
from web.game import climb as progress
from web.host import Host
from web.screen import action
from web.screens.ladder import outcome
from web.store.form import CLOCKS
from web.store.settings import PACES
from web.table import board, narration, views
from web.table.choice import Choice
from web.table.playback import Playback
from web.table.scene import Scene
from web.ui.standings import standings
from web.words import _, listed

ONE_AN_EDGE = 4  # players at a flat table; more must share its long edges
AIDS = ("pile", "seat", "card")  # dialogs that help with a choice


class TableScreen(Playback):
    def __init__(self, app: Host, game: PlayedGame, big: bool) -> None:
        super().__init__(app, game, big)
        self.title = _("At the table")
        self.advice: Callable[[], Node] | None = None  # the coach's dialog, as last opened

    # What a table with a purpose of its own may change

    def bar(self) -> Node:
        clock = None if self.lies_flat else self.countdown()
        return views.bar(self.game, clock, self.app.settings, self.big, self.could_lie_flat)

    def caption(self) -> Node:
        """Words that stand above the hand."""
        return None

    def offered(self) -> Collection[str] | None:
        """The moves that can be tapped, if not every legal one."""
        return None

    def buttons(self) -> Node:
        """In place of the moves."""
        return None

    def ended(self) -> Node:
        news, onward = outcome.view(self.app.store, self.game)
        return views.ended(self.game, self.big, self.series, news, onward)

    def save(self) -> bool:
        if (saved := super().save()) and self.game.over:
            progress.note(self.app.store, self.game)
        return saved

    # The page

    @property
    def could_lie_flat(self) -> bool:
        people = sum(not player.bot for player in self.game.players)
        wanted = people > 1 and not self.game.real and not self.big
        return wanted and self.app.device.is_roomy(long=len(self.game.players) > ONE_AN_EDGE)

    @property
    def lies_flat(self) -> bool:
        return self.app.settings.flat and self.could_lie_flat

    def countdown(self) -> Markup | None:
        return views.countdown(self.clock) if self.on_the_clock else None

    def scene(self) -> Scene:
        game, beat = self.game, self.beats[0] if self.beats else None
        return Scene(
            game.players,
            beat.state if beat and self.busy else game.state,
            None if self.busy or self.paused_elsewhere else self.choice,
            self.on_stage,
            self.offered(),
            odds=game.options.odds,
            coach=game.options.coach,
            beat=beat,
            events=self.events,
            away=game.away,
            tip="" if beat and beat.kind == "held" else self.tip,
            talk=self.talk,
            paused=self.paused_elsewhere,
            flat=self.lies_flat,
            under_way=True,
        )

    def view(self) -> Node:
        game = self.game
        if game.over and not self.beats:
            return self.ended()
        scene, bar = self.scene(), self.bar()
        attrs = {"data-at": str(game.revision), "data-act": "tap_through"}
        if scene.flat:
            from web.table import flat

            if scene.scored:
                page = flat.scores(scene, bar, game.result)
            else:
                page = flat.view(scene, bar, self.countdown())
        elif scene.scored:
            ranked = standings(game.players, game.result, game.header.target)
            page = board.between_rounds(scene, bar, ranked, self.caption(), self.buttons())
        else:
            page = board.upright(scene, bar, self.caption(), self.buttons())
        return board.frame(scene, page, self.big, attrs)

    def dialog(self, name: str, *words: str) -> Node:
        from web.table import dialogs

        if name == "menu":
            return dialogs.menu(self.game, self.app.settings, self.big, self.could_lie_flat)
        return dialogs.view(self.game, self.scene(), name, *words) or super().dialog(name, *words)

    @property
    def dialog_faces(self) -> str:
        """What a person opens in order to choose is turned towards them."""
        dialog = self.app.dialog
        for_a_choice = (
            dialog.split(" ")[0] in AIDS if isinstance(dialog, str) else dialog is self.advice
        )
        if not (for_a_choice and self.choice and self.lies_flat):
            return ""
        from web.table import flat

        return flat.edges(self.scene())[self.on_stage]

    @property
    def meaning(self) -> str:
        game, choice = self.game, self.choice
        giving = choice is not None and choice.giving
        return f"{len(game.moves)} {self.on_stage} {giving} {self.busy and game.state.round_over}"

    @property
    def report(self) -> str:
        game, header = self.game, self.game.header
        setup = {"rules": header.rules.name, "seats": len(game.players), "target": header.target}
        how = {"seed": game.dealer.seed} if game.dealer else {"real": True}
        return json.dumps({**setup, **how, "moves": " ".join(game.moves)})

    # Moves

    @action
    def move(self, move: str) -> None:
        offered, choice = self.offered(), self.choice
        if offered is not None and move not in offered:
            return
        if self.may_move or (move == NEXT and not self.beats and not self.game.over):
            keeps = choice.first if choice and read_spots(move) else []
            self.play([*keeps, move], PERSON)

    @action
    def card(self, card: str) -> None:
        """A real card was flipped. On a turn, that says the player hit."""
        state = self.game.state
        if self.game.real and state.due.wants in ("turn", "card"):
            flip = card if next_cards(state).get(card) else f"!{card}"
            self.play([HIT, flip] if state.due.wants == "turn" else [flip], PERSON)

    @action
    def shuffle(self) -> None:
        self.app.dialog = ""
        self.play([SHUFFLE], PERSON)

    @action
    def pick(self, text: str) -> None:
        self.app.dialog = ""
        if self.choice:
            for spot in read_spots(text):
                self.choice.tap(spot)
            self._keep(self.choice)
            scene = self.scene()
            spots = (
                narration.spot_named(s, scene.state.rules, scene.voice) for s in self.choice.spots
            )
            self.app.device.announce(list(spots))

    @action
    def look_at(self, seat: str) -> None:
        if self.choice:
            self.choice.look_at(int(seat))

    @action
    def give_away(self) -> None:
        if self.choice and self.choice.first:
            self.choice.giving = not self.choice.giving
            self._keep(self.choice)

    @action
    def start_again(self) -> None:
        if self.choice:
            self.choice.spots = []
            self._keep(self.choice)

    def _keep(self, choice: Choice) -> None:
        self.game.draft = choice.draft
        self.save()

    @action
    def undo(self) -> None:
        game = self.game
        taken_back = len(game.take_backs)
        game.undo()
        self.changed()
        if len(game.take_backs) > taken_back:
            self.app.say(_("Taken back. The cards stay in the same order."))
        else:
            self.app.device.announce([_("Undone.")])

    @action
    def redo(self) -> None:
        self.game.redo()
        self.changed()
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
            self.changed()

    @action
    def lie_flat(self) -> None:
        self.app.dialog = ""
        self.app.change_settings(flat=not self.app.settings.flat)

    @action
    def hand_over(self, seat: str) -> None:
        """Give a person's seat to a bot, or take it back."""
        self.game.away ^= {int(seat)}
        self.changed(same_turn=True)

    @action
    def end_now(self) -> None:
        self.app.dialog = ""
        self.game.ended_early = not self.game.over or self.game.ended_early
        self.changed()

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
