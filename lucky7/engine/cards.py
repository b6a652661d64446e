"""The kinds of card. A deck subclasses these to give a card an effect of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lucky7.engine.notation import BUST
from lucky7.engine.steps import Give
from lucky7.phrases import Phrase

if TYPE_CHECKING:
    from lucky7.engine.state import State

FLIP7_COUNT = 7
FLIP7_BONUS = 15
MOST_COPIES = 4  # of one modifier in view, where real decks have been mixed


class Card:
    """One face in a deck. Unless a subclass says otherwise, it stays with whoever flips it."""

    kind = "action"
    is_number = False
    value = 0  # a number's worth
    plus = 0  # added to the numbers' sum, after `times` and `over`
    times = 1
    over = 1
    clashes: tuple[str, ...] = ()  # arriving beside one of these is a bust
    shields = False  # is discarded with the next duplicate, in place of a bust
    pins = False  # its holder may not choose to stay
    voids = False  # its holder scores nothing without a Flip 7
    wipes = False  # discards the rest of the line that it arrives in
    freezes = False  # ends its receiver's round
    forces = 0  # flips that its receiver must make
    picks = 0  # cards on the table that its receiver must choose
    steals = False  # the card that is picked joins its receiver's line

    def __init__(
        self, text: str, copies: int, name: str = "", about: str = "", *, waits: bool = False
    ) -> None:
        self.text = text
        self.copies = copies
        self.name = name or text
        self.about = about
        self.waits = waits  # is set aside when it turns up among forced flips

    def flipped(self, state: State, seat: int) -> None:
        self.land(state, seat)

    def land(self, state: State, seat: int) -> None:
        state.cards[seat].append(self.text)

    def targets(self, state: State) -> list[int]:
        """The seats that may be given this card."""
        return state.in_reach()

    def given(self, state: State, receiver: int) -> None:
        self.land(state, receiver)

    def report(self) -> str:
        """The words for an "effect" event, which a card tells when no other kind fits."""
        return Phrase("The {card} takes effect.", card=self.name)

    def why_wasted(self) -> str:
        return Phrase("The {card} is discarded: nobody can be given it.", card=self.name)


class Number(Card):
    kind = "number"
    is_number = True

    def __init__(self, value: int, copies: int, text: str = "", name: str = "", about: str = ""):
        super().__init__(text or str(value), copies, name, about)
        self.value = value
        self.clashes = (self.text,)

    def land(self, state: State, seat: int) -> None:
        line = state.cards[seat]
        for twin in self.clashes:
            if twin in line:
                self._duplicate(state, seat)
                return
        line.append(self.text)
        if len(line) >= FLIP7_COUNT and state.rules.count_numbers(line) >= FLIP7_COUNT:
            state.make_flip7(seat)

    flipped = land

    def _duplicate(self, state: State, seat: int) -> None:
        line = state.cards[seat]
        for shield in state.rules.shields:
            if shield in line:
                line.remove(shield)
                state.discards += (shield, self.text)
                state.tell("saved", seat, self.text, move=shield)
                return
        line.append(self.text)
        state.status[seat] = BUST
        state.tell("bust", seat, self.text)


class Modifier(Card):
    kind = "modifier"

    def __init__(self, text: str, about: str, *, waits: bool = False) -> None:
        sign, amount = text[0], int(text[1:])
        shown = {"x": "×", "/": "÷", "-": "−"}.get(sign, sign)
        super().__init__(text, 1, f"{shown}{amount}", about, waits=waits)
        if sign == "x":
            self.times = amount
        elif sign == "/":
            self.over = amount
        else:
            self.plus = int(text)


class Action(Card):
    """A card that is given to a seat, takes effect there and goes to the discards."""

    def flipped(self, state: State, seat: int) -> None:
        state.stack.append(Give(seat, self.text))

    def given(self, state: State, receiver: int) -> None:
        state.discards.append(self.text)
        self.act(state, receiver)

    def act(self, state: State, receiver: int) -> None:
        raise NotImplementedError
