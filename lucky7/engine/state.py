"""A game at one moment, and the gate that every move goes through.

Seats are numbers here. The pile is known only as counts: its order is the dealer's secret.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lucky7.engine.cards import MOST_COPIES
from lucky7.engine.events import Event, Kind
from lucky7.engine.judge import Race, Terms
from lucky7.engine.notation import (
    BUST,
    HIT,
    IN,
    NEXT,
    RECEIVER,
    SEATS,
    SHARE_WIN,
    SHUFFLE,
    STAY,
    read_spots,
    read_terms,
)
from lucky7.engine.scoring import Score, reckon
from lucky7.engine.steps import BETWEEN_ROUNDS, FLIPS, GAME_OVER, TURNS, Step
from lucky7.errors import IllegalMove, MalformedMove, quoted
from lucky7.phrases import Phrase

if TYPE_CHECKING:
    from lucky7.engine.cards import Card
    from lucky7.engine.rules import Rules

# For each size of table and each seat: every seat in playing order, ending with that one.
_FROM_LEFT: list[list[tuple[int, ...]]] = [
    [(*range(seat + 1, seats), *range(seat + 1)) for seat in range(seats)]
    for seats in range(len(SEATS) + 1)
]
USUAL_TERMS = Terms()


class State:
    __slots__ = (
        "attacked", "cards", "dealer", "discards", "docked", "due", "flip7", "last_turn", "log",
        "pile", "pile_size", "real", "round", "rules", "seats", "shuffled", "shuffles", "stack",
        "status", "terms", "totals", "undealt", "winner",
    )  # fmt: skip

    def __init__(
        self,
        rules: Rules,
        seats: int,
        terms: Terms = USUAL_TERMS,
        totals: list[int] | None = None,
        real: bool = False,
        log: list[Event] | None = None,
    ) -> None:
        self.rules = rules
        self.seats = seats
        self.terms = terms
        self.real = real  # follows real cards, so the table may depart from the counts
        self.log = log  # events are added here, if anyone is listening
        self.totals = list(totals) if totals else [0] * seats
        self.winner: int | None = None  # the first of `winners`
        self.attacked: dict[int, tuple[int, int]] = {}  # a seat: who last attacked it, and when

        self.pile = dict(rules.copies)
        self.pile_size = len(rules.deck)
        self.discards: list[str] = []
        self.shuffles = 0
        self.shuffled = rules.deck  # the cards that were last shuffled, for the dealer

        self.round = 0
        self.dealer = self.last_turn = seats - 2
        self.cards: list[list[str]] = []
        self.flip7: int | None = None
        self.docked: int | None = None  # who a Brutal Flip 7 was turned on
        self.stack: list[Step] = []  # what is owed; the last comes first
        self.start_round()
        self.due: Step = self._advance()  # what the next move answers

    # The gate

    def legal(self) -> list[str]:
        return self.due.legal(self)

    def play(self, move: str) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        try:
            self.due = self.due.play(self, move) or self._advance()
        except IllegalMove:
            if not self._agree(move):
                self._refuse_nonsense(move)
                raise

    def after(self, *moves: str) -> State:
        """A copy with these moves made, whose log holds only what they set off."""
        state = self.copy()
        state.log = []
        for move in moves:
            state.play(move)
        return state

    def copy(self) -> State:
        """An independent copy that keeps no log."""
        new = State.__new__(State)
        new.rules, new.seats, new.terms, new.real = self.rules, self.seats, self.terms, self.real
        new.round, new.dealer, new.last_turn = self.round, self.dealer, self.last_turn
        new.flip7, new.docked, new.winner = self.flip7, self.docked, self.winner
        new.pile_size, new.shuffles, new.shuffled = self.pile_size, self.shuffles, self.shuffled
        new.pile, new.discards, new.totals = self.pile.copy(), self.discards[:], self.totals[:]
        new.stack, new.status, new.undealt = self.stack[:], self.status[:], self.undealt[:]
        new.cards = [line[:] for line in self.cards]
        new.due, new.log, new.attacked = self.due, None, self.attacked
        return new

    # Questions

    @property
    def round_over(self) -> bool:
        return self.due.seat < 0

    @property
    def target(self) -> int:
        return self.terms.target

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else self.terms.winners(self.totals)

    @property
    def standing(self) -> list[int]:
        """Return the totals as they stand, with the points of a round under way."""
        if self.round_over:
            return self.totals[:]
        return [total + self.points(seat) for seat, total in enumerate(self.totals)]

    @property
    def race(self) -> Race:
        """Return the round as it stands. A hand that is still in counts with what it has so far."""
        still_in = (seat for seat, status in enumerate(self.status) if status == IN)
        to_come = () if self.round_over else tuple(still_in)
        return Race(self.terms, self.standing, to_come, self.rules.stay_is_safe or self.round_over)

    @property
    def banked(self) -> Race:
        """Return the race without the points that are still at stake."""
        race = self.race
        totals = [(self.totals if n in race.to_come else race.totals)[n] for n in range(self.seats)]
        return race._replace(totals=totals)

    def score(self, seat: int) -> Score:
        given = self.docked is not None and seat == self.flip7
        return Score(
            self.rules, self.cards[seat], self.status[seat] == BUST, given, seat == self.docked
        )

    def points(self, seat: int) -> int:
        if self.docked is None:  # bots ask this most, and need no working
            return reckon(self.rules, self.cards[seat], self.status[seat] == BUST)[0]
        return self.score(seat).points

    def in_reach(self) -> list[int]:
        reach, status = self.rules.reach, self.status
        return [seat for seat in range(self.seats) if status[seat] in reach]

    def may_stay(self, seat: int) -> bool:
        line = self.cards[seat]
        return self.rules.pins.isdisjoint(line) if line else False

    def from_left_of(self, seat: int) -> list[int]:
        """Every seat in playing order, ending with this one."""
        return list(_FROM_LEFT[self.seats][seat])

    # What cards and steps do to the table

    def tell(
        self, kind: Kind, seat: int = -1, card: str = "", other: int = -1, move: str = ""
    ) -> None:
        if self.log is not None:
            self.log.append(Event(kind, seat, card, other, move))

    def note_attack(self, attacker: int, seat: int) -> None:
        if attacker != seat:  # copies share the dict, so it is replaced and never changed
            self.attacked = {**self.attacked, seat: (attacker, self.round)}

    def draw(self, seat: int, move: str) -> Card:
        """Take the named card from the pile, for this seat."""
        if left := self.pile.get(move):
            self.pile[move] = left - 1
            self.pile_size -= 1
        else:
            move = self._draw_unexpected(seat, move)
        if seat in self.undealt:
            self.undealt.remove(seat)
        if self.log is not None:
            self.tell("flip", seat, move)
        return self.rules.cards[move]

    def flip_for(self, seat: int) -> Step:
        """The step that waits for this seat's next card."""
        if not self.pile_size:
            self.shuffle()
        return FLIPS[seat]

    def shuffle(self) -> None:
        pile = self.pile
        for card in self.discards:
            pile[card] += 1
        self.pile_size += len(self.discards)
        self.shuffled = tuple(self.discards)
        self.discards = []
        self.shuffles += 1
        self.tell("shuffle")

    def drop(self, step: Step) -> None:
        """Discard, unplayed, the cards that were waiting with a step."""
        for card in step.held:
            self.discards.append(card)
            self.tell("dropped", step.seat, card)

    def make_flip7(self, seat: int) -> None:
        self.flip7 = seat
        self.tell("flip7", seat)
        while self.stack:
            self.drop(self.stack.pop())
        if self.rules.bonus_choice:
            self.stack.append(self.rules.bonus_choice(seat))

    def start_round(self) -> None:
        for line in self.cards:
            self.discards += line
        self.round += 1
        self.dealer = self.last_turn = (self.dealer + 1) % self.seats
        self.cards = [[] for _ in range(self.seats)]
        self.status = [IN] * self.seats
        self.undealt = self.from_left_of(self.dealer)
        self.flip7 = self.docked = None
        self.tell("round", self.dealer, other=self.round)

    # The flow of a round

    def _advance(self) -> Step:
        """Run everything that needs no move, and return the next step that does."""
        stack, status = self.stack, self.status
        while stack:
            step = stack.pop()
            if step.begin(self):
                return step
        if self.flip7 is None:
            while self.undealt and IN in status:
                seat = self.undealt.pop(0)
                if status[seat] == IN:
                    return self.flip_for(seat)
                self.tell("skipped", seat)
            for seat in _FROM_LEFT[self.seats][self.last_turn]:
                if status[seat] == IN:
                    self.last_turn = seat
                    return TURNS[seat]
        for seat in range(self.seats):
            self.totals[seat] += self.points(seat)
        self.tell("scored")
        return self._judge()

    def _judge(self) -> Step:
        if not self.terms.reached(self.totals):
            return BETWEEN_ROUNDS
        if winners := self.terms.winners(self.totals):
            self.winner = winners[0]
            self.tell("won", self.winner)
            return GAME_OVER
        self.tell("tie")
        return BETWEEN_ROUNDS

    def _agree(self, move: str) -> bool:
        """Make a move that belongs to the whole table, and tell whether it was one."""
        if move == SHUFFLE and self.real and self.winner is None:
            self.shuffle()
        elif terms := read_terms(move):
            self.terms = terms
            self.tell("terms", move=move)
            if self.winner is not None:  # the table plays on
                self.winner, self.due = None, BETWEEN_ROUNDS
        elif move == SHARE_WIN and self.round_over and self.terms.tied(self.totals):
            self.terms = self.terms._replace(shared=True)
            self.due = self._judge()
        else:
            return False
        return True

    # Refusals

    def _draw_unexpected(self, seat: int, move: str) -> str:
        text = move.removeprefix("!")
        if text not in self.rules.cards:
            raise IllegalMove(Phrase("A card must be flipped for {seat} first.", seat=SEATS[seat]))
        name = self.rules.cards[text].name
        if text == move or not self.real:
            raise IllegalMove(Phrase("There is no {card} left in the pile.", card=name))
        if self.pile[text]:
            raise IllegalMove(
                Phrase('The pile still holds a {card}, so write it without the "!".', card=name)
            )
        in_view = sum(line.count(text) for line in self.cards)
        if self.rules.cards[text].kind == "modifier" and in_view >= MOST_COPIES:
            raise IllegalMove(Phrase("There is no {card} left in the pile.", card=name))
        if text in self.discards:
            self.discards.remove(text)
        return text

    def _refuse_nonsense(self, move: str) -> None:
        """Raise a better error if the move could never be legal in this game."""
        cards = self.rules.cards
        if move == SHUFFLE or (move[:1] == "!" and move[1:] in cards):
            if not self.real:
                why = Phrase("{move} is only for games that follow real cards.", move=quoted(move))
                raise IllegalMove(why) from None
        elif not (
            move in (HIT, STAY, NEXT, SHARE_WIN)
            or move in cards
            or move in RECEIVER
            or ((spots := read_spots(move)) and all(spot.card in cards for spot in spots))
        ):
            why = Phrase(
                "{move} is not a move, or a card in the {deck} deck.",
                move=quoted(move),
                deck=self.rules.title,
            )
            raise MalformedMove(why) from None
