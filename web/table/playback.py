"""Shows moves that have already been made, beat by beat, with their sounds and words."""

from collections.abc import Sequence

from lucky7.engine.events import Event
from lucky7.games.ladder import Rivalry
from web.host import Host
from web.store.settings import PACES
from web.table import beats, moments, narration, tips
from web.table.beats import TWISTS, Beat, Move
from web.table.playing import Playing
from web.table.scene import Scene, Talk
from web.ui import opponents
from web.ui.voice import Voice
from web.words import worded

TALK = 2800  # milliseconds for which a bot's remark outlasts its beat


class Playback:
    def __init__(self, app: Host, playing: Playing) -> None:
        self._app, self.playing = app, playing
        game = playing.game
        self.beats: list[Beat] = []  # the first is on show
        self.began = 0  # when it came on
        self.events: Sequence[Event] = game.log[game.log_at[-1] :] if game.moves else []
        self.tip = ""  # a card that is being explained
        self.timed_out = ""  # what the table last did for someone who was out of time
        self.talk: Talk | None = None
        self.rivalry = Rivalry()  # in a duel, how the earlier ones went

    def clear(self) -> None:
        """The game was changed by something other than a move."""
        self.beats, self.events, self.tip = [], [], ""

    def stage(self, made: Sequence[Move]) -> None:
        game, speed = self.playing.game, PACES[self._app.settings.speed]
        self._tell_the_rest()
        self.events = [event for move in made for event in move.events]
        self.tip = self._new_card()
        # Beside a question about the card, or a keypad that will not wait, its line is enough.
        beside = game.real or self._asks_about_the_tip
        shown = beats.of(made, "" if beside else self.tip, self.playing.stages_the_finish)
        self.beats = [beat.at_speed(speed) for beat in shown]
        if self.beats and self._app.settings.talk:
            remark = opponents.remark(game.players, game.state, self.events, self.rivalry)
            self.beats[-1] = self.beats[-1]._replace(remark=remark)
        self.beats += self._finish()
        self._begin()

    def pass_over(self, events: Sequence[Event]) -> None:
        """These are skipped, so only a screen reader gets them."""
        self.events, self.tip = events, ""
        self._tell([event for event in events if beats.is_play(event)])
        self.beats = self._finish()
        self._begin()

    def advance(self) -> None:
        del self.beats[0]
        self._begin()

    def cut(self) -> None:
        """Drop every beat but the count of the last round."""
        self._tell_the_rest()
        self.beats = [beat for beat in self.beats[1:] if beat.kind == "finish"]
        if not self._asks_about_the_tip:
            self.tip = ""
        self._begin()

    def _finish(self) -> list[Beat]:
        return beats.finish(self.playing.game.state) if self.playing.stages_the_finish else []

    def _new_card(self) -> str:
        if not self.playing.explains_cards:
            return ""
        cards = self.playing.game.state.rules.cards
        flipped = (event.card for event in self.events if event.kind == "flip")
        return next((card for card in flipped if tips.is_new(self._app.store, cards[card])), "")

    @property
    def _asks_about_the_tip(self) -> bool:
        game = self.playing.game
        asked = game.needs_a_person and not game.over
        return asked and bool(self.tip) and game.state.due.card == self.tip

    def _begin(self) -> None:
        """Start the next beat. If there is none, say whose move it is."""
        app, game = self._app, self.playing.game
        if self.tip and (game.real or not self.beats):
            tips.note(app.store, game.state.rules.cards[self.tip])
        if not self.beats:
            self._hand_over()
            return
        beat, self.began = self.beats[0], app.device.now()
        app.flights += beat.flights
        app.cue("oops" if beat.kind == "bust" and game.players[beat.seat].child else beat.kind)
        self._tell(beat.told)
        if beat.kind in ("new", "timeout", *TWISTS):
            said = moments.words(Scene(game.players, beat.state), beat) or ()
            if beat.kind == "timeout":
                self.timed_out = "".join(said[1:])
            app.device.announce([line for line in said[beat.kind == "timeout" :] if line])
        if beat.remark:
            self._say(Talk(*beat.remark, self.began), beat.length + TALK)
        if not beat.length:
            self.advance()

    def _hand_over(self) -> None:
        app, game = self._app, self.playing.game
        lines = narration.handing_over(game, self.events)
        if self._asks_about_the_tip:
            lines.append(worded(game.state.rules.cards[self.tip].about))
        app.device.announce(lines)
        if any(event.kind == "scored" for event in self.events):
            app.cue("won" if game.over else "scored")

    def _tell_the_rest(self) -> None:
        self._tell([event for beat in self.beats[1:] for event in beat.told])

    def _tell(self, events: Sequence[Event]) -> None:
        game = self.playing.game
        if events:
            rules, voice = game.state.rules, Voice(game.players)
            self._app.device.announce([narration.sentence(e, rules, voice) for e in events])

    def _say(self, talk: Talk, milliseconds: int) -> None:
        def fade() -> None:
            if self.talk is talk:
                self.talk = None

        self.talk = talk
        self._app.later(milliseconds, fade)
