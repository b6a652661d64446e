"""What a game is waiting for, or still owes.

Steps never change once made, so copying a state only copies the list that holds them.
A step checks a move in full before it touches the state.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from lucky7.engine.notation import FROZEN, GIVE_TO, HIT, IN, NEXT, RECEIVER, SEATS, STAY, STAYED
from lucky7.errors import IllegalMove
from lucky7.phrases import Phrase

if TYPE_CHECKING:
    from lucky7.engine.state import State

Wants = Literal["card", "turn", "target", "pick", "bonus", "next", "nothing"]


class Step:
    __slots__ = ("card", "seat")

    wants: Wants = "nothing"

    def __init__(self, seat: int, card: str = "") -> None:
        self.seat = seat  # who chooses or flips
        self.card = card  # the card that brought this step about

    @property
    def held(self) -> tuple[str, ...]:
        """Cards that are with this step: not in the pile, the discards or a line."""
        return ()

    def begin(self, state: State) -> bool:
        """Reach the top of the stack. True if a move is now needed."""
        return True

    def legal(self, state: State) -> list[str]:
        return []

    def play(self, state: State, move: str) -> Step | None:
        """Make the move. Returns the step that is due next, if that is plain already."""
        raise IllegalMove(Phrase("The game is over."))


class Flip(Step):
    """One card is due."""

    __slots__ = ()
    wants = "card"

    def begin(self, state: State) -> bool:
        if not state.pile_size:
            state.shuffle()
        return True

    def legal(self, state: State) -> list[str]:
        return [card for card, left in state.pile.items() if left]

    def play(self, state: State, move: str) -> None:
        state.draw(self.seat, move).flipped(state, self.seat)


class ForcedFlips(Flip):
    """The forced flips of a Flip Three or the like, and the cards set aside during them."""

    __slots__ = ("left", "waiting")

    def __init__(self, seat: int, card: str, left: int, waiting: tuple[str, ...] = ()) -> None:
        super().__init__(seat, card)
        self.left = left
        self.waiting = waiting

    @property
    def held(self) -> tuple[str, ...]:
        return self.waiting

    def begin(self, state: State) -> bool:
        if state.status[self.seat] not in state.rules.reach:
            if self.left:
                state.tell("cut", self.seat, self.card, self.left)
            state.drop(self)
            return False
        if not self.left:
            state.stack += [Waiting(self.seat, card) for card in reversed(self.waiting)]
            return False
        return super().begin(state)

    def play(self, state: State, move: str) -> None:
        card = state.draw(self.seat, move)
        waiting = (*self.waiting, card.text) if card.waits else self.waiting
        state.stack.append(ForcedFlips(self.seat, self.card, self.left - 1, waiting))
        if card.waits:
            state.tell("waits", self.seat, card.text)
        else:
            card.flipped(state, self.seat)


class Waiting(Step):
    """A card that was set aside, and is played when its turn comes."""

    __slots__ = ()

    @property
    def held(self) -> tuple[str, ...]:
        return (self.card,)

    def begin(self, state: State) -> bool:
        state.rules.cards[self.card].flipped(state, self.seat)
        return False


class Give(Waiting):
    """The seat that flipped a card chooses who gets it."""

    __slots__ = ()
    wants = "target"

    def begin(self, state: State) -> bool:
        if state.rules.cards[self.card].targets(state):
            return True
        state.discards.append(self.card)
        state.tell("wasted", self.seat, self.card)
        return False

    def legal(self, state: State) -> list[str]:
        return [GIVE_TO[seat] for seat in state.rules.cards[self.card].targets(state)]

    def play(self, state: State, move: str) -> None:
        card = state.rules.cards[self.card]
        if move not in RECEIVER:
            seat = SEATS[self.seat]
            raise IllegalMove(
                Phrase("{seat} must give out {card} first.", seat=seat, card=card.name)
            )
        receiver = read_receiver(state, move)
        if receiver not in card.targets(state):
            raise IllegalMove(_why_not_given(state.status[receiver], SEATS[receiver], card.name))
        state.tell("give", self.seat, self.card, receiver)
        if not (card.shields or card.picks):
            state.note_attack(self.seat, receiver)
        card.given(state, receiver)


class Turn(Step):
    __slots__ = ()
    wants = "turn"

    def legal(self, state: State) -> list[str]:
        return [HIT, STAY] if state.may_stay(self.seat) else [HIT]

    def play(self, state: State, move: str) -> Step | None:
        seat = self.seat
        if move == HIT:
            return state.flip_for(seat)
        if move != STAY:
            raise IllegalMove(Phrase("It is {seat}'s turn to hit or stay.", seat=SEATS[seat]))
        if not state.may_stay(seat):
            raise IllegalMove(_why_not_stayed(SEATS[seat], _pin(state, seat)))
        state.status[seat] = STAYED
        state.tell("stay", seat)
        return None


class BetweenRounds(Step):
    __slots__ = ()
    wants = "next"

    def legal(self, state: State) -> list[str]:
        return [NEXT]

    def play(self, state: State, move: str) -> None:
        if move != NEXT:
            raise IllegalMove(Phrase("The round is over. Start the next one first."))
        state.start_round()


def why_no_stay(state: State, seat: int) -> str:
    """Said to the player whose turn it is."""
    if pin := _pin(state, seat):
        return Phrase("You cannot stay while holding {card}.", card=pin)
    return Phrase("You cannot stay without a card.")


def _pin(state: State, seat: int) -> str:
    """The name of a card that keeps this seat from staying, if it holds one."""
    rules = state.rules
    return next((rules.cards[card].name for card in state.cards[seat] if card in rules.pins), "")


def _why_not_stayed(seat: str, pin: str) -> str:
    if pin:
        return Phrase("{seat} cannot stay while holding {card}.", seat=seat, card=pin)
    return Phrase("{seat} cannot stay without a card.", seat=seat)


def _why_not_given(status: str, seat: str, card: str) -> str:
    if status == IN:
        return Phrase("{seat} already has one, so cannot be given {card}.", seat=seat, card=card)
    if status == STAYED:
        return Phrase("{seat} has stayed, so cannot be given {card}.", seat=seat, card=card)
    if status == FROZEN:
        return Phrase("{seat} is frozen, so cannot be given {card}.", seat=seat, card=card)
    return Phrase("{seat} is bust, so cannot be given {card}.", seat=seat, card=card)


def read_receiver(state: State, move: str) -> int:
    if RECEIVER[move] >= state.seats:
        raise IllegalMove(Phrase("There is no seat {seat} in this game.", seat=move[1]))
    return RECEIVER[move]


FLIPS = tuple(Flip(seat) for seat in range(len(SEATS)))
TURNS = tuple(Turn(seat) for seat in range(len(SEATS)))
BETWEEN_ROUNDS = BetweenRounds(-1)
GAME_OVER = Step(-1)
