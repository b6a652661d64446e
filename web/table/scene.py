"""Everything that the table's views are told."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from lucky7.engine.events import Event
from lucky7.engine.notation import Spot
from lucky7.engine.state import State
from lucky7.people.players import Player
from web.table.beats import Beat
from web.table.choice import Choice
from web.table.clock import TurnClock
from web.ui.voice import Voice

CHOICES = ("turn", "target", "pick", "bonus")


class Talk(NamedTuple):
    seat: int
    line: str
    at: int  # when it was said, which tells it from the line before


class Scene(NamedTuple):
    players: Sequence[Player]
    state: State
    choice: Choice | None = None  # present whenever a person is to move
    seat: int | None = None  # whose hand is on the stage, if not that of the seat to move
    offered: Collection[str] | None = None  # the moves that can be tapped, if not all legal ones
    marked: Collection[Spot] = ()  # cards to draw the eye to
    odds: bool = True
    coach: bool = False
    beat: Beat | None = None  # what is being shown, while play waits for it
    events: Sequence[Event] = ()  # what happened last
    lone: int | None = None  # the seat of the only person who is playing
    away: Collection[int] = ()  # people for whom a bot is playing
    tip: str = ""  # a card that is new to this device
    talk: Talk | None = None
    paused: bool = False
    clock: TurnClock | None = None  # present while it counts down
    turned: int = 0  # as in the game's options

    @property
    def voice(self) -> Voice:
        return Voice(self.players, brief=True)

    @property
    def on_stage(self) -> int:
        if self.seat is not None:
            return self.seat
        return max(self.state.due.seat, 0)

    @property
    def kind(self) -> str:
        return self.beat.kind if self.beat else ""

    @property
    def scored(self) -> bool:
        """The round's last card has had its moment, and the standings are due."""
        return self.state.round_over and self.kind in ("", "finish")

    @property
    def totals(self) -> list[int]:
        """A hand joins its total as soon as it is in."""
        return list(self.state.banked.totals)

    @property
    def last_round(self) -> bool:
        return self.state.seats > 1 and self.state.terms.reached(self.totals) and not self.scored

    @property
    def simple(self) -> bool:
        """The seat in play is a child's, and gets pictures."""
        return self.players[self.on_stage].child and not self.is_bot(self.on_stage)

    @property
    def picking(self) -> bool:
        return self.choice is not None and self.choice.picking

    @property
    def choosing(self) -> bool:
        return self.choice is not None and self.state.due.wants in CHOICES

    @property
    def coached(self) -> bool:
        return self.choosing and self.coach and self.odds

    @property
    def targeting(self) -> bool:
        asked = self.choice is not None and self.state.due.wants in ("target", "bonus")
        return asked and not self.picking

    def offers(self, move: str) -> bool:
        return self.offered is None or move in self.offered

    def is_bot(self, seat: int) -> bool:
        return bool(self.players[seat].bot) or seat in self.away
