"""The table: a move is made and kept at once, shown beat by beat, and then the next is due."""

import json
from collections.abc import Callable, Sequence

from htpy import Node

from lucky7.engine.notation import HIT, IN, NEXT, read_spots, write_terms
from lucky7.engine.odds import next_cards
from lucky7.games.played import APP, CLOCK, PERSON, SAME_TAP, PlayedGame
from web.device import Cancel, nothing
from web.host import Host
from web.screen import Part, action
from web.store.settings import PACES
from web.table import beats, board, narration, pace
from web.table.beats import Beat
from web.table.board import Layout, Surroundings
from web.table.choice import Choice
from web.table.clock import TurnClock
from web.table.layouts import upright
from web.table.playback import Playback
from web.table.playing import Playing
from web.table.scene import Scene
from web.table.thinking import Thinking
from web.words import worded

FRAME = 120  # milliseconds between two pictures of the table, while skipping ahead
SETTLED = 300  # milliseconds after which a table that has just opened is still
DEFERRING = 2500  # milliseconds for which the window that moved last has the next move
TOO_LATE = 900  # milliseconds after a time-out in which a tap was meant for the move
AIDS = ("pile", "seat", "card", "paused")  # dialogs that are for whoever is choosing


class Table(Part):
    def __init__(self, app: Host, playing: Playing, layout: Layout = upright) -> None:
        self.app, self.playing, self.layout = app, playing, layout
        self.playback = Playback(app, playing)
        self.clock = TurnClock(app.store, playing.game.header.id)
        self.skipping = False
        self.advice: Callable[[], Node] | None = None  # the coach's dialog, as last opened
        self._thinking = Thinking(app, self._thought)
        self._overdue = False  # a bot's pause is over, and it is still thinking
        self._timer: Cancel = nothing
        self._timed: tuple[object, ...] = ()  # the situation that the timer was set for
        self._drawn = 0  # when the table last was
        self._silent: set[int] = set()  # those whose time has run out since the last touch
        self._deserted = False  # the table is to pause, once its moment has been shown
        self._following = False  # the last move was made in another window
        self._arrive()
        self.clock.recall(app.device.now())

    @property
    def game(self) -> PlayedGame:
        return self.playing.game

    @property
    def beats(self) -> Sequence[Beat]:
        """What is still to be shown of the last move."""
        return self.playback.beats

    @property
    def finished(self) -> bool:
        """The game is over, and its last moment has been shown."""
        return self.game.over and not self.beats

    @property
    def busy(self) -> bool:
        """A beat is holding up play. Real cards never wait for ours."""
        return bool(self.beats) and (not self.game.real or self.game.state.round_over)

    @property
    def on_stage(self) -> int:
        if self.busy:
            return self.beats[0].seat
        state = self.game.state
        return beats.first_up(self.game, state) if beats.dealing(state) else max(state.due.seat, 0)

    # The page

    def scene(self) -> Scene:
        game, playback, offered = self.game, self.playback, self.playing.offered()
        beat = self.beats[0] if self.beats else None
        paused = self.clock.paused_elsewhere
        on_show_only = offered is not None and not offered
        return Scene(
            game.players,
            beat.state if beat and self.busy else game.state,
            None if self.busy or paused or on_show_only else self.choice,
            self.on_stage,
            offered,
            odds=game.options.odds,
            turned=game.options.turned,
            coach=game.options.coach,
            beat=beat,
            events=playback.events,
            lone=game.people[0] if len(game.people) == 1 else None,
            away=game.away,
            tip="" if beat and beat.kind == "held" else playback.tip,
            talk=playback.talk,
            paused=paused,
            clock=self.clock if self._on_the_clock else None,
        )

    def view(self, around: Surroundings) -> Node:
        scene = self.scene()._replace(marked=around.marked)
        if scene.scored:
            laid = self.layout.between_rounds(scene, around, self.game.result)
        else:
            laid = self.layout.in_play(scene, around)
        return board.frame(scene, laid, around.style, around.position or str(self.game.revision))

    def dialog(self, name: str, *words: str) -> Node:
        from web.table import dialogs

        if name == "deserted":
            return dialogs.deserted(self.playback.timed_out)
        return dialogs.view(self.game, self.scene(), name, *words)

    @property
    def dialog_faces(self) -> str:
        """What a person opens in order to choose is turned towards them."""
        dialog = self.app.dialog
        aids = dialog.split(" ")[0] in AIDS if isinstance(dialog, str) else dialog is self.advice
        return self.layout.facing(self.scene()) if aids and self.choice else ""

    @property
    def meaning(self) -> str:
        game, choice = self.game, self.choice
        giving = choice is not None and choice.giving
        return f"{len(game.moves)} {self.on_stage} {giving} {self.busy and game.state.round_over}"

    @property
    def holder(self) -> str:
        game, seat = self.game, self.game.state.due.seat
        passed_round = len(game.people) > 1 and not game.real
        return str(seat) if passed_round and seat in game.people else ""

    @property
    def report(self) -> str:
        """The game as a line for `lucky7 replay`."""
        game, terms = self.game, self.game.opening
        setup = {"rules": game.state.rules.name, "seats": len(game.players), "target": terms.target}
        starts = {"totals": game.starts} if any(game.starts) else {}
        how = {"seed": game.dealer.seed} if game.dealer else {"real": True}
        moves = [write_terms(terms)] * terms.shared + game.moves
        return json.dumps({**setup, **starts, **how, "moves": " ".join(moves)})

    # Changes to the game

    def play(self, moves: Sequence[str], by: str = PERSON) -> None:
        game = self.game
        before, start, logged = game.state.copy(), len(game.moves), len(game.log)
        before.after(*moves)  # all of them are legal, or none is made
        for n, move in enumerate(moves):
            game.play(move, SAME_TAP if n else by)
        # A hit's card comes at once, so that a reload cannot dodge it.
        while not (game.needs_a_person or game.bot_to_choose or game.state.round_over):
            if not (game.real or self.skipping or game.moves[-1] == HIT):
                break
            game.play(game.own_move())
        if not self.playing.keep():
            return
        self._following = False
        if by == PERSON:
            self._touched()
        if self.skipping:
            self.skipping = not (game.needs_a_person or game.state.round_over)
            self.playback.pass_over(game.log[logged:])
        else:
            self.playback.stage(beats.since(game, start, before))
        self._arrive()

    def changed(self, same_turn: bool = False) -> None:
        """Keep and show a change to the game that was not a move, such as an undo."""
        if self.playing.keep():
            self.skipping, left = False, self.clock.left
            self._touched()
            self.playback.clear()
            self._arrive()
            if same_turn:
                self.clock.left = min(left, self.clock.left)
            if self.game.options.clock:
                self.clock.keep()

    def follow(self, game: PlayedGame) -> None:
        """Take up a later copy of the game from another window, and show its new moves."""
        shown = self.game
        self.playing = self.playback.playing = self.playing._replace(game=game)
        self._following, self.skipping = True, False
        self._touched()
        self.playback.stage(beats.since(game, len(shown.moves), shown.state))
        self._arrive()

    def _arrive(self) -> None:
        """Forget whatever belonged to the last position."""
        game, tip = self.game, self.playback.tip
        choosing = game.needs_a_person and not game.over
        self.choice = Choice(game.state, game.draft, self.playing.offered()) if choosing else None
        time = 0 if game.players[game.state.due.seat].child else 1000 * game.options.clock
        if time and tip:
            time += pace.reading(worded(game.state.rules.cards[tip].about))
        self.clock.wind(len(game.moves), time)
        self._overdue = self.skipping
        self._thinking.start(game)
        self._retime()

    # The one timer

    @property
    def _on_the_clock(self) -> bool:
        waiting = self.choice is not None and not self.busy and not self.game.state.round_over
        return waiting and self.clock.full > 0

    def enter(self) -> None:
        app = self.app
        if not self.game.moves and not app.waking:
            app.cue("round")
        else:  # starting the speaker takes a long frame, which no moment should pay for
            app.device.later(SETTLED, lambda: app.cue(""))

    def leave(self) -> None:
        self._timer()
        self._thinking.stop()
        self.clock.pause(False, self.app.device.now())

    def settle(self) -> None:
        app, game, clock = self.app, self.game, self.clock
        self._drawn = app.device.now()
        if self._deserted and not self.beats:
            app.dialog = "" if game.over else "deserted"
        if app.dialog:
            self._touched()
        # Another window would play on while a dialog is open in this one.
        plays_on = game.options.clock > 0 or len(game.people) < len(game.players)
        shared = self.playing.in_other_windows and plays_on and not game.over
        clock.pause(bool(app.dialog) and shared, self._drawn)
        running = not (app.hidden or app.dialog or clock.paused)
        clock.read(self._drawn, running and self._on_the_clock)
        situation = len(game.moves), len(self.beats), running, self.skipping
        if situation == self._timed:
            return
        self._timer()
        self._timed = situation
        if not running:
            self._overdue = False
        elif self.beats or not game.needs_a_person:
            self._timer = app.later(self._wait(), self._go_on)
        elif self._on_the_clock:
            self._timer = app.later((clock.left - 1) % 1000 + 1, self._tick)

    def _touched(self) -> None:
        self._silent, self._deserted = set(), False

    def catch_up(self) -> None:
        was = self.clock.shown
        self.clock.recall(self.app.device.now())
        if self.clock.shown != was and self._on_the_clock:
            self._retime()

    def _wait(self) -> float:
        if self.skipping:
            return 0
        if self.beats:
            return self.beats[0].length
        game = self.game
        quick = game.bot_to_choose or beats.is_brisk(game, game.state)
        wait = pace.THINKING if quick else pace.FORCED
        if game.state.round_over:
            wait = pace.BETWEEN_ROUNDS
        return wait * PACES[self.app.settings.speed] + (DEFERRING if self._following else 0)

    def _retime(self) -> None:
        self._timed = ()

    def _tick(self) -> None:
        self._retime()
        self.clock.read(self.app.device.now(), running=True)
        if self.clock.left > 0:
            self.clock.keep()
            if self.clock.shown <= pace.LATE:
                self.app.cue("tick")
        elif choice := self.choice:
            self._run_out(choice)

    def _run_out(self, choice: Choice) -> None:
        """Choose for whoever is out of time, unless nobody at all is there."""
        game, seat = self.game, self.game.state.due.seat
        clocked = {n for n in game.people if not game.players[n].child}
        yet_to_ask = {n for n in clocked if game.state.status[n] == IN} - self._silent - {seat}
        if self._silent and not yet_to_ask:
            self._deserted = True
            self.clock.wind(len(game.moves), self.clock.full)
        else:
            self._deserted = len(game.people) == 1  # one person's turn is a whole go round
            self.play(game.clock_moves(choice.spots if choice.picking else ()), CLOCK)
            self._silent.add(seat)

    def _go_on(self) -> None:
        """The pause is over, or was tapped through."""
        game = self.game
        if self.beats:
            self.playback.advance()
            self._retime()
            if self.beats or self._following or not (beats.dealing(game.state) or self.skipping):
                return
        if game.needs_a_person:
            return
        if move := self._thinking.move if game.bot_to_choose else game.own_move():
            self.play([move], APP)
        else:
            self._overdue = True

    def _thought(self) -> None:
        app = self.app
        if self._overdue:
            app.run(self._go_on, draw=False)
            if not self.skipping or app.device.now() >= self._drawn + FRAME:
                app.run()

    # Taps

    @action
    def tap_through(self) -> None:
        self._touched()
        timed_out = self.beats and self.beats[0].kind == "timeout"
        meant_a_move = timed_out and self.app.device.now() < self.playback.began + TOO_LATE
        if not (self.clock.paused or meant_a_move):
            self._go_on()

    @action
    def skip(self) -> None:
        """On to the next choice that a person has, or to the round's scores."""
        if self.clock.paused:
            return
        if self.beats:
            self.playback.cut()
            self._retime()
            if self.game.state.round_over:
                return
        self.skipping = not self.game.needs_a_person
        self._go_on()

    @action
    def resume(self) -> None:
        self.clock.paused = False
        self.clock.keep()

    @action
    def move(self, move: str) -> None:
        offered, choice = self.playing.offered(), self.choice
        if offered is not None and move not in offered:
            return
        may_move = choice is not None and not self.busy and not self.clock.paused
        if may_move or (move == NEXT and not self.beats and not self.game.over):
            keeps = choice.first if choice and read_spots(move) else []
            self.play([*keeps, move])

    @action
    def card(self, card: str) -> None:
        """A real card was flipped. On a turn, that says the player hit."""
        state = self.game.state
        if self.game.real and state.due.wants in ("turn", "card"):
            flip = card if next_cards(state).get(card) else f"!{card}"
            self.play([HIT, flip] if state.due.wants == "turn" else [flip])

    @action
    def pick(self, text: str) -> None:
        self.app.dialog = ""
        if choice := self.choice:
            for spot in read_spots(text):
                choice.tap(spot)
            self._keep(choice)
            rules, voice = self.game.state.rules, self.scene().voice
            self.app.device.announce([narration.spot_named(s, rules, voice) for s in choice.spots])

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
        self._touched()
        self.game.draft = choice.draft
        self.playing.keep()

    @action
    def hand_over(self, seat: str) -> None:
        """Give a person's seat to a bot, or take it back."""
        self.game.away ^= {int(seat)}
        self.changed(same_turn=True)
