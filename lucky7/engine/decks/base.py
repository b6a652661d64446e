"""The 94-card base deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lucky7.engine.cards import Action, Card, Modifier, Number
from lucky7.engine.notation import FROZEN, IN
from lucky7.engine.rules import Rules
from lucky7.engine.steps import ForcedFlips, Give
from lucky7.phrases import Phrase, in_context

if TYPE_CHECKING:
    from lucky7.engine.state import State


class Freeze(Action):
    freezes = True

    def act(self, state: State, receiver: int) -> None:
        state.status[receiver] = FROZEN
        state.tell("frozen", receiver, self.text)


class FlipThree(Action):
    forces = 3

    def act(self, state: State, receiver: int) -> None:
        state.stack.append(ForcedFlips(receiver, self.text, self.forces))


class SecondChance(Card):
    shields = True

    def flipped(self, state: State, seat: int) -> None:
        if self.text in state.cards[seat]:
            state.stack.append(Give(seat, self.text))
        else:
            self.land(state, seat)

    def targets(self, state: State) -> list[int]:
        return [seat for seat in state.in_reach() if self.text not in state.cards[seat]]

    def why_wasted(self) -> str:
        return Phrase("The {card} is discarded: everyone still in already has one.", card=self.name)


def _deck(actions_wait: bool) -> list[Card]:
    return [
        *(Number(value, max(value, 1)) for value in range(13)),
        *(
            Modifier(f"+{n}", Phrase("Adds {points} to your round, after any ×2.", points=n))
            for n in (2, 4, 6, 8, 10)
        ),
        Modifier(
            "x2", Phrase("Doubles your number cards, but not your plus cards or a Flip 7 bonus.")
        ),
        Freeze(
            "freeze",
            3,
            in_context("card", "Freeze"),
            Phrase("Give it to anyone still in. Their round ends and they keep their points."),
            waits=actions_wait,
        ),
        FlipThree(
            "flip3",
            3,
            in_context("card", "Flip Three"),
            Phrase("Give it to anyone still in. They must flip three cards, one at a time."),
            waits=actions_wait,
        ),
        SecondChance(
            "chance",
            3,
            in_context("card", "Second Chance"),
            Phrase("Saves you from one duplicate. You can hold one: a spare goes to someone else."),
        ),
    ]


LUCKY7 = Rules("lucky7", "Lucky Seven", _deck(actions_wait=False), reach=(IN,))
BOX = Rules("box", "Lucky Seven", _deck(actions_wait=True), reach=(IN,))
