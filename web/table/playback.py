"""Time at the table: moves are made at once, shown beat by beat, and then the next is due."""

from collections.abc import Sequence

from lucky7.engine.events import Event
from lucky7.engine.notation import HIT
from lucky7.games.played import APP, CLOCK, SAME_TAP, PlayedGame
from web.device import Cancel
from web.game.screen import GameScreen, nothing
from web.host import Host, NotDownloaded
from web.packs import is_extra
from web.screen import action
from web.store.settings import PACES
from web.table import beats, moments, narration, pace, tips
from web.table.beats import Beat, Move
from web.table.choice import Choice
from web.table.clock import TurnClock
from web.table.scene import Scene, Talk
from web.ui import opponents
from web.ui.voice import Voice
from web.words import worded

RETRY = 5000  # milliseconds before asking again for a bot that could not be downloaded
SLICE = 25  # milliseconds of skipping ahead between two frames
FOLLOWED = 3  # the most moves that one tap makes
DEFERRING = 2500  # milliseconds for which the window that moved last has the next move
TOO_LATE = 900  # milliseconds after a time-out in which a tap was meant for the move
TALK = 2800  # milliseconds for which a bot's remark outlasts its beat


class Playback(GameScreen[PlayedGame]):
    explains_cards = True
    counts_the_finish = True

    def __init__(self, app: Host, game: PlayedGame, big: bool) -> None:
        super().__init__(app, game, big)
        self.beats: list[Beat] = []  # the first is on show
        self.skipping = False
        self.talk: Talk | None = None
        self.clock = TurnClock(app.store, game.header.id)
        self._timer: Cancel = nothing
        self._timed: tuple[object, ...] = ()  # the situation that the timer was set for
        self._began = 0  # when the beat on show did
        self._pausing = False  # it is a dialog in this window that has paused the game
        self._following = False  # the last move was made in another window
        self._arrive(game.log[game.log_at[-1] :] if game.moves else [])
        self.clock.recall(app.device.now())

    def _arrive(self, events: Sequence[Event], tip: str = "") -> None:
        """Forget whatever belonged to the last position."""
        game = self.game
        self.events, self.tip = events, tip
        choosing = game.needs_a_person and not game.over
        self.choice = Choice(game.state, game.draft) if choosing else None
        self._wind()

    def _wind(self) -> None:
        game = self.game
        time = 1000 * game.options.clock
        if time and self.tip:
            time += pace.reading(worded(game.state.rules.cards[self.tip].about))
        self.clock.wind(len(game.moves), time)

    def changed(self, same_turn: bool = False) -> None:
        """The game was changed by something other than a move."""
        if self.save():
            self.skipping, self.beats, left = False, [], self.clock.left
            self._arrive([])
            if same_turn:
                self.clock.left = min(left, self.clock.left)
            self._retime()
            if self.game.options.clock:
                self.clock.keep()

    @property
    def busy(self) -> bool:
        """A beat is holding up play. Real cards never wait for ours."""
        return bool(self.beats) and (not self.game.real or self.game.state.round_over)

    @property
    def may_move(self) -> bool:
        return self.choice is not None and not self.busy and not self.clock.paused

    @property
    def on_stage(self) -> int:
        if self.busy:
            return self.beats[0].seat
        state = self.game.state
        return beats.first_up(self.game, state) if beats.dealing(state) else max(state.due.seat, 0)

    # The one timer

    @property
    def on_the_clock(self) -> bool:
        waiting = self.choice is not None and not self.busy and not self.game.state.round_over
        return waiting and self.clock.full > 0

    def settle(self) -> None:
        super().settle()
        app, game = self.app, self.game
        self._pause(bool(app.dialog))
        running = not (app.hidden or app.dialog or self.clock.paused)
        self.clock.read(app.device.now(), running and self.on_the_clock)
        situation = len(game.moves), len(self.beats), running, self.skipping
        if situation == self._timed:
            return
        self._timer()
        self._timed = situation
        if not running:
            return
        if self.beats or not game.needs_a_person:
            self._timer = app.later(self._wait(), self._go_on)
        elif self.on_the_clock:
            self._timer = app.later((self.clock.left - 1) % 1000 + 1, self._tick)

    @property
    def shares_pause(self) -> bool:
        """Whether another window would play on while a dialog is open in this one."""
        game = self.game
        return not game.over and (game.options.clock > 0 or len(game.people) < len(game.players))

    def _pause(self, paused: bool) -> None:
        if paused != self._pausing and (self._pausing or self.shares_pause):
            self._pausing = self.clock.paused = paused
            self.clock.read(self.app.device.now(), running=False)
            self.clock.keep()

    @property
    def paused_elsewhere(self) -> bool:
        return self.clock.paused and not self._pausing

    @action
    def resume(self) -> None:
        self.clock.paused = False
        self.clock.keep()

    def catch_up(self) -> None:
        self._follow_moves()
        super().catch_up()
        was = self.clock.shown
        self.clock.recall(self.app.device.now())
        if self.clock.shown != was and self.on_the_clock:
            self._retime()

    def _follow_moves(self) -> None:
        """Show what was just played in another window, such as the one that a TV mirrors."""
        shown, game = self.game, self.app.store.game(self.game.header.id)
        if not isinstance(game, PlayedGame) or game.over or self.app.hidden:
            return
        start = len(shown.moves)
        if 0 < len(game.moves) - start <= FOLLOWED and game.moves[:start] == shown.moves:
            self.game, self._following, self.skipping = game, True, False
            self.app.dialog = ""
            self._stage(beats.since(game, start, shown.state))

    def enter(self) -> None:
        super().enter()
        if not self.game.moves and not self.app.waking:
            self.app.cue("round")

    def leave(self) -> None:
        super().leave()
        self._timer()
        self._pause(False)

    def _wait(self) -> float:
        if self.skipping:
            return 0
        if self.beats:
            return self.beats[0].length
        wait = pace.BETWEEN_ROUNDS if self.game.state.round_over else pace.THINKING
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
            self.play(self.game.clock_moves(choice.spots if choice.picking else ()), CLOCK)

    def _go_on(self) -> None:
        """The pause is over, or was tapped through."""
        app, game = self.app, self.game
        if self.beats:
            del self.beats[0]
            self._begin()
            if self.beats or self._following or not (beats.dealing(game.state) or self.skipping):
                return
        if game.needs_a_person:
            return
        bots = (f"lucky7.bots.{player.bot}" for player in game.players if player.bot)
        if missing := [bot for bot in bots if is_extra(bot) and not app.extras_loaded]:
            self.meanwhile(self._fetch(missing[0]))
        else:
            self.play([game.own_move()], APP)

    async def _fetch(self, bot: str) -> None:
        try:
            await self.app.needs(bot)
        except NotDownloaded:
            self.app.later(RETRY, self._retime)
            raise
        self._retime()

    @action
    def tap_through(self) -> None:
        timed_out = self.beats and self.beats[0].kind == "timeout"
        if not self.clock.paused and not (
            timed_out and self.app.device.now() < self._began + TOO_LATE
        ):
            self._go_on()

    @action
    def skip(self) -> None:
        """On to the next choice that a person has, or to the round's scores."""
        if self.clock.paused:
            return
        if self.beats:
            self._tell([event for beat in self.beats[1:] for event in beat.told])
            self.beats = [beat for beat in self.beats[1:] if beat.kind == "finish"]
            self._begin()
            if self.game.state.round_over:
                return
        self.skipping = not self.game.needs_a_person
        self._go_on()

    # Moves

    def play(self, moves: Sequence[str], by: str) -> None:
        app, game = self.app, self.game
        before, start, logged = game.state.copy(), len(game.moves), len(game.log)
        before.after(*moves)  # all of them are legal, or none is made
        deadline = app.device.now() + SLICE
        for n, move in enumerate(moves):
            game.play(move, SAME_TAP if n else by)
        # A hit's card comes at once, so that a reload cannot dodge it.
        while not game.needs_a_person and not game.state.round_over:
            hurried = self.skipping and app.device.now() < deadline
            if not (game.real or hurried or game.moves[-1] == HIT):
                break
            game.play(game.own_move())
        if not self.save():
            return
        self._following = False
        if self.skipping:
            self._arrive(game.log[logged:])
            self._tell([event for event in self.events if beats.is_play(event)])
            self.skipping = not (game.needs_a_person or game.state.round_over)
            self.beats = self._finish()
            self._begin()
        else:
            self._stage(beats.since(game, start, before))

    def _stage(self, made: Sequence[Move]) -> None:
        game, speed = self.game, PACES[self.app.settings.speed]
        events = [event for move in made for event in move.events]
        self._tell([event for beat in self.beats[1:] for event in beat.told])
        self._arrive(events, self._new_card(events))
        # Beside a question about the card, or a keypad that will not wait, its line is enough.
        beside = game.real or (self.choice is not None and game.state.due.card == self.tip)
        self.beats = [beat.at_speed(speed) for beat in beats.of(made, "" if beside else self.tip)]
        if self.beats and (remark := opponents.remark(game.players, game.state, events)):
            self.beats[-1] = self.beats[-1]._replace(remark=remark)
        self.beats += self._finish()
        self._begin()

    def _finish(self) -> list[Beat]:
        return beats.finish(self.game.state) if self.counts_the_finish else []

    def _new_card(self, events: Sequence[Event]) -> str:
        cards = self.game.state.rules.cards
        flipped = (event.card for event in events if event.kind == "flip" and self.explains_cards)
        return next((card for card in flipped if tips.is_first(self.app.store, cards[card])), "")

    def _begin(self) -> None:
        """Start the next beat, or else hand the table to whoever is to move."""
        app, game = self.app, self.game
        self._retime()
        if self.beats:
            beat = self.beats[0]
            self._began = app.device.now()
            app.flights += beat.flights
            app.cue(beat.kind)
            self._tell(beat.told)
            if beat.kind in ("new", "chase"):
                app.device.announce(moments.words(Scene(game.players, beat.state), beat) or ())
            if beat.remark:
                self._say(Talk(*beat.remark), beat.length + TALK)
            if not beat.length:
                del self.beats[0]
                self._begin()
            return
        choice = self.choice
        picks = choice.picks if choice and choice.picking else 0
        lines = narration.handing_over(game, self.events, picks)
        if self.tip and game.state.due.card == self.tip and choice:
            lines.append(worded(game.state.rules.cards[self.tip].about))
        app.device.announce(lines)
        if any(event.kind == "scored" for event in self.events):
            app.cue("won" if game.over else "scored")

    def _tell(self, events: Sequence[Event]) -> None:
        rules, voice = self.game.state.rules, Voice(self.game.players)
        if events:
            self.app.device.announce([narration.sentence(e, rules, voice) for e in events])

    def _say(self, talk: Talk, milliseconds: int) -> None:
        def fade() -> None:
            if self.talk is talk:
                self.talk = None

        self.talk = talk
        self.app.later(milliseconds, fade)
