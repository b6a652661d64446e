"""The 108-card Vengeance deck, and Brutal Mode."""

from __future__ import annotations

from itertools import combinations, product
from typing import TYPE_CHECKING

from lucky7.engine.cards import Action, Card, Modifier, Number
from lucky7.engine.notation import (
    BUST,
    GIVE_TO,
    IN,
    RECEIVER,
    SEATS,
    STAYED,
    Spot,
    read_spots,
    write_spots,
)
from lucky7.engine.rules import Rules
from lucky7.engine.steps import Flip, ForcedFlips, Give, Step, read_receiver
from lucky7.errors import IllegalMove
from lucky7.phrases import Phrase, counted, in_context, joined

if TYPE_CHECKING:
    from lucky7.engine.state import State


class TheZero(Number):
    pins = True
    voids = True


class UnluckySeven(Number):
    wipes = True

    def land(self, state: State, seat: int) -> None:
        if state.cards[seat]:
            state.discards += state.cards[seat]
            state.tell("wiped", seat, self.text)
        state.cards[seat] = [self.text]

    flipped = land


class Penalty(Modifier):
    """A modifier that is given out, not kept."""

    def flipped(self, state: State, seat: int) -> None:
        state.stack.append(Give(seat, self.text))

    def targets(self, state: State) -> list[int]:
        return list(range(state.seats)) if state.rules.below_zero else state.in_reach()


class JustOneMore(Action):
    forces = 1

    def act(self, state: State, receiver: int) -> None:
        state.stack += (Stop(receiver, self.text), Flip(receiver, self.text))


class Stop(Step):
    """The stay that follows a Just One More."""

    __slots__ = ()

    def begin(self, state: State) -> bool:
        if state.status[self.seat] == IN:
            state.status[self.seat] = STAYED
            state.tell("stopped", self.seat, self.card)
        return False


class FlipFour(Action):
    forces = 4

    def act(self, state: State, receiver: int) -> None:
        state.stack.append(ForcedFlips(receiver, self.text, self.forces))


class Meddle(Action):
    """An action whose receiver points at cards on the table."""

    picks = 1

    def choices(self, state: State, actor: int) -> list[tuple[Spot, ...]]:
        return [(spot,) for seat in state.in_reach() for spot in _line(state, seat)]

    def possible(self, state: State, actor: int) -> bool:
        return sum(bool(state.cards[seat]) for seat in state.in_reach()) >= self.picks

    def why_not(self, actor: int, spots: list[Spot]) -> str:
        return ""

    def carry_out(self, state: State, actor: int, spots: list[Spot]) -> None:
        """Do something with the cards, which have just left their lines."""
        raise NotImplementedError

    def targets(self, state: State) -> list[int]:
        seats = state.in_reach()
        return seats if any(self.possible(state, seat) for seat in seats) else []

    def act(self, state: State, receiver: int) -> None:
        if self.possible(state, receiver):
            state.stack.append(Pick(receiver, self))
        else:
            state.tell("idle", receiver, self.text)


class Discard(Meddle):
    def carry_out(self, state: State, actor: int, spots: list[Spot]) -> None:
        state.discards.append(spots[0].card)

    def why_wasted(self) -> str:
        return Phrase("The {card} is discarded: there is no card to discard.", card=self.name)


class Steal(Meddle):
    steals = True

    def choices(self, state: State, actor: int) -> list[tuple[Spot, ...]]:
        return [spots for spots in super().choices(state, actor) if spots[0].seat != actor]

    def possible(self, state: State, actor: int) -> bool:
        return any(state.cards[seat] for seat in state.in_reach() if seat != actor)

    def why_not(self, actor: int, spots: list[Spot]) -> str:
        return Phrase("A Steal takes a card from another seat.") if spots[0].seat == actor else ""

    def carry_out(self, state: State, actor: int, spots: list[Spot]) -> None:
        state.rules.cards[spots[0].card].land(state, actor)

    def why_wasted(self) -> str:
        return Phrase(
            "The {card} is discarded: nobody has a card that someone else could take.",
            card=self.name,
        )


class Swap(Meddle):
    picks = 2

    def choices(self, state: State, actor: int) -> list[tuple[Spot, ...]]:
        lines = [_line(state, seat) for seat in state.in_reach()]
        return [pair for one, other in combinations(lines, 2) for pair in product(one, other)]

    def why_not(self, actor: int, spots: list[Spot]) -> str:
        if spots[0].seat == spots[1].seat:
            return Phrase("A Swap needs cards from two different seats.")
        if spots[0].seat > spots[1].seat:
            return Phrase(
                "Write a Swap's seats in alphabetical order: {move}.", move=write_spots(*spots)
            )
        return ""

    def carry_out(self, state: State, actor: int, spots: list[Spot]) -> None:
        one, other = spots
        state.rules.cards[other.card].land(state, one.seat)
        state.rules.cards[one.card].land(state, other.seat)

    def why_wasted(self) -> str:
        return Phrase("The {card} is discarded: it needs two players with cards.", card=self.name)


class Pick(Step):
    """The receiver of a Steal, Swap or Discard chooses the cards."""

    __slots__ = ("action",)
    wants = "pick"

    def __init__(self, seat: int, action: Meddle) -> None:
        super().__init__(seat, action.text)
        self.action = action

    def legal(self, state: State) -> list[str]:
        return [write_spots(*spots) for spots in self.action.choices(state, self.seat)]

    def play(self, state: State, move: str) -> None:
        action, spots = self.action, read_spots(move)
        if len(spots) != action.picks:
            raise IllegalMove(
                counted(
                    "{seat} must choose a card for the {card}.",
                    "{seat} must choose two cards for the {card}.",
                    action.picks,
                    seat=SEATS[self.seat],
                    card=action.name,
                )
            )
        for seat, card in spots:
            if seat >= state.seats:
                raise IllegalMove(Phrase("There is no seat {seat} in this game.", seat=SEATS[seat]))
            if state.status[seat] == BUST:
                raise IllegalMove(
                    Phrase("{seat} is bust, so those cards are out of reach.", seat=SEATS[seat])
                )
            if card not in state.cards[seat]:
                raise IllegalMove(Phrase("{seat} has no {card}.", seat=SEATS[seat], card=card))
        if why := action.why_not(self.seat, spots):
            raise IllegalMove(why)
        state.tell("picked", self.seat, self.card, move=move)
        for seat, card in spots:
            state.cards[seat].remove(card)
            state.note_attack(self.seat, seat)
        action.carry_out(state, self.seat, spots)


class Bonus(Step):
    """A Brutal Flip 7: take the 15, or take it off someone else."""

    __slots__ = ()
    wants = "bonus"

    def legal(self, state: State) -> list[str]:
        return list(GIVE_TO[: state.seats])

    def play(self, state: State, move: str) -> None:
        if move not in RECEIVER:
            seat = SEATS[self.seat]
            raise IllegalMove(Phrase("{seat} must give out the Flip 7 bonus first.", seat=seat))
        receiver = read_receiver(state, move)
        state.docked = None if receiver == self.seat else receiver
        state.note_attack(self.seat, receiver)
        state.tell("bonus", self.seat, other=receiver)


def _line(state: State, seat: int) -> list[Spot]:
    return [Spot(seat, card) for card in dict.fromkeys(state.cards[seat])]


def _deck() -> list[Card]:
    plain = [Number(value, value - (value in (7, 13))) for value in range(1, 14)]
    plain[6].clashes = ("7", "u7")
    unlucky = UnluckySeven(
        7,
        1,
        "u7",
        in_context("card", "Unlucky 7"),
        Phrase("Sweeps away every other card you have. After that it is a 7."),
    )
    unlucky.clashes = ()
    give = Phrase("Give it to anyone not bust, yourself too.")
    actions: list[tuple[type[Action], str, str, str]] = [
        (
            JustOneMore,
            "onemore",
            in_context("card", "Just One More"),
            Phrase("They flip one card, then must stay."),
        ),
        (
            FlipFour,
            "flip4",
            in_context("card", "Flip Four"),
            Phrase("They must flip four cards, even after staying."),
        ),
        (
            Swap,
            "swap",
            in_context("card", "Swap"),
            Phrase("They exchange one card each between any two players."),
        ),
        (
            Steal,
            "steal",
            in_context("card", "Steal"),
            Phrase("They take one card from another player."),
        ),
        (
            Discard,
            "discard",
            in_context("card", "Discard"),
            Phrase("They remove any one card from the table."),
        ),
    ]
    return [
        TheZero(
            0,
            1,
            "0",
            in_context("card", "The Zero"),
            Phrase("You cannot stay, and score 0 unless you make a Flip 7."),
        ),
        *plain,
        unlucky,
        Number(
            13,
            1,
            "l13",
            in_context("card", "Lucky 13"),
            Phrase("Can sit beside one other 13. A third 13 busts you."),
        ),
        *(
            Penalty(
                f"-{n}",
                Phrase(
                    "Give it to anyone. It takes {points} off their round, after any ÷2.", points=n
                ),
                waits=True,
            )
            for n in (2, 4, 6, 8, 10)
        ),
        Penalty(
            "/2", Phrase("Give it to anyone. It halves their numbers, rounding down."), waits=True
        ),
        *(
            action(text, 2, name, joined(give, " ", does), waits=True)
            for action, text, name, does in actions
        ),
    ]


VENGEANCE = Rules("vengeance", Phrase("Vengeance"), _deck(), reach=(IN, STAYED))
BRUTAL = Rules(
    "brutal",
    Phrase("Vengeance, Brutal Mode"),
    _deck(),
    reach=(IN, STAYED),
    below_zero=True,
    bonus_choice=Bonus,
)
