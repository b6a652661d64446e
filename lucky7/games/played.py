"""A game run by the engine, with the app's own dealer or following real cards."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from lucky7.bots import thinking
from lucky7.engine.dealer import Dealer, new_seed
from lucky7.engine.events import Event
from lucky7.engine.judge import Race, Terms
from lucky7.engine.notation import GIVE_TO, HIT, SHARE_WIN, STAY, Spot, read_spots, write_terms
from lucky7.engine.scoring import Score
from lucky7.engine.start import new_state
from lucky7.engine.state import State
from lucky7.errors import IllegalMove
from lucky7.games.record import FOLLOW, Finish, Header, Record, Result, mark
from lucky7.pauses import Work, at_once, in_slices
from lucky7.people.players import Player
from lucky7.phrases import Phrase

# Who made a move. Undo stops at the first three.
PERSON = "p"  # a person's real choice
CLOCK = "c"  # the turn clock, for a person
TAP = "t"  # a tap that chose nothing, such as a real card
SAME_TAP = "s"  # a person's further choice, made with the same tap as the move before
APP = "."
MAKERS = PERSON + CLOCK + TAP + SAME_TAP + APP
STAND_IN = "steady"


class Options(NamedTuple):
    odds: bool = True
    coach: bool = True
    clock: int = 0  # seconds for each choice; 0 is off
    take_backs: bool = False
    turned: int = 0  # how many places round a flat table seat A sits


class RoundEnd(NamedTuple):
    """How a round ended."""

    cards: list[list[str]]
    scores: list[Score]
    flip7: int | None
    docked: int | None
    terms: Terms


def _lead(state: State, seat: int) -> int:
    """How far a seat's round is ahead of the average one, times the number of seats."""
    return state.points(seat) * state.seats - sum(map(state.points, range(state.seats)))


class PlayedGame:
    def __init__(
        self,
        header: Header,
        players: Sequence[Player],
        options: Options,
        seed: int | None = None,
        starts: Sequence[int] = (),
        opening: Terms | None = None,
    ) -> None:
        self.header = header  # its target is the one in force
        self.opening = opening or Terms(header.target)  # the terms that it began on
        self.starts = list(starts) or [0] * len(players)
        self.revision = 0
        self.players = list(players)
        self.options = options
        self.real = header.mode == FOLLOW
        self.dealer = None if self.real else Dealer(new_seed() if seed is None else seed)
        self.away: set[int] = set()  # people who have handed their seat to a bot
        self.helped = False  # a bot has chosen for a person
        self.known_deck = False  # these cards were dealt on this device before
        self.take_backs: list[int] = []  # the positions that play was taken back to
        self.ended_early = False
        self.stored_result: Result | None = None  # it outranks today's rules
        self.undone: list[tuple[list[str], list[str]]] = []  # moves and makers, for redo
        self.replay([], "")

    def replay(self, moves: Sequence[str], by: Sequence[str]) -> None:
        self.log: list[Event] = []
        self.state: State = self._first_position(self.log)
        self.header = self.header._replace(target=self.state.target)
        self.moves: list[str] = []
        self.by: list[str] = []
        self.log_at: list[int] = []  # for each move, where its events start in the log
        self.rounds: list[RoundEnd] = []
        self.draft = ""  # a half-made choice of cards, which the next move ends
        for move, maker in zip(moves, by, strict=True):
            self._make(move, maker)

    def position(self, moves: int) -> State:
        """The table after that many moves."""
        state = self._first_position(None)
        for move in self.moves[:moves]:
            state.play(move)
        return state

    def _first_position(self, log: list[Event] | None) -> State:
        rules, (target, shared) = self.header.rules.name, self.opening
        return new_state(rules, len(self.players), target, self.starts, self.real, log, shared)

    # Moves

    def play(self, move: str, by: str = APP) -> list[Event]:
        """Make a move and return what it set off."""
        if self.ended_early:
            raise IllegalMove(Phrase("The game is over."))
        due = self.state.due
        chooses = due.wants != "card" and len(self.state.legal()) > 1
        if by not in (APP, CLOCK) and not chooses:
            by = TAP if self.real and by != SAME_TAP else APP
        self._make(move, by)
        self.undone.clear()
        self.helped |= chooses and due.seat in self.away
        return self.log[self.log_at[-1] :]

    def play_to(self, terms: Terms) -> None:
        """Set new terms from this round on. After a win, the table plays on."""
        self._agree(write_terms(terms))

    def share_win(self) -> None:
        """End a game whose last round was tied at the top."""
        self._agree(SHARE_WIN)

    def _agree(self, move: str) -> None:
        self._make(move, PERSON)
        self.undone.clear()
        self.stored_result, self.ended_early = None, False

    def _make(self, move: str, by: str) -> None:
        state, start = self.state, len(self.log)
        seat = state.due.seat
        state.play(move)
        if by == CLOCK:
            self.log.insert(start, Event("timeout", seat))
        if state.target != self.header.target:
            self.header = self.header._replace(target=state.target)
        self.draft = ""
        self.moves.append(move)
        self.by.append(by)
        self.log_at.append(start)
        if state.round_over and len(self.rounds) < state.round:
            scores = [state.score(seat) for seat in range(state.seats)]
            self.rounds.append(
                RoundEnd(state.cards, scores, state.flip7, state.docked, state.terms)
            )

    def bot_at(self, seat: int) -> str:
        return STAND_IN if seat in self.away else self.players[seat].bot

    @property
    def people(self) -> list[int]:
        """The seats that people are playing now."""
        return [seat for seat in range(len(self.players)) if not self.bot_at(seat)]

    @property
    def needs_a_person(self) -> bool:
        """False when the next move plays itself: a dealt card, a bot's move or a lone option."""
        due = self.state.due
        if self.over or due.wants == "card":
            return self.over or self.real
        if due.wants == "next":
            return bool(self.people)
        return not self.bot_at(due.seat) and (due.wants == "turn" or len(self.state.legal()) > 1)

    @property
    def bot_to_choose(self) -> str:
        """The bot that has a real choice to make now, if any."""
        state = self.state
        chooses = not self.needs_a_person and state.due.wants != "card" and len(state.legal()) > 1
        return self.bot_at(state.due.seat) if chooses else ""

    async def bots_move(self) -> str:
        """Return what `own_move` would, letting the page draw while a bot thinks."""
        return await in_slices(self._thinking(self.bot_to_choose, self.state))

    def own_move(self) -> str:
        """The move that plays itself, when no person is needed."""
        state = self.state
        if state.due.wants == "card" and self.dealer:
            return self.dealer.next_card(state)
        legal = state.legal()
        return legal[0] if len(legal) == 1 else self._ask(self.bot_at(state.due.seat), state)

    def clock_moves(self, picked: Collection[Spot] = ()) -> list[str]:
        """The whole of a person's choice when their time runs out. Cards they `picked` stand."""
        state, moves = self.state, []
        due = state.due
        if due.wants == "turn":
            return [STAY if state.may_stay(due.seat) else HIT]
        if due.wants != "pick":
            moves.append(GIVE_TO[due.seat] if picked else self._ask(STAND_IN, state))
            state = state.after(*moves)
            if state.due.wants != "pick" or state.due.seat != due.seat:
                return moves
        if not picked:
            return [*moves, self._ask(STAND_IN, state)]
        fitting = (move for move in state.legal() if set(picked) <= set(read_spots(move)))
        return [*moves, max(fitting, key=lambda move: _lead(state.after(move), due.seat))]

    def _ask(self, bot: str, state: State) -> str:
        return at_once(self._thinking(bot, state))

    def _thinking(self, bot: str, state: State) -> Work[str]:
        # Seeded by the position, so that a reload cannot change a bot's mind.
        return thinking(bot, state.copy(), Random(f"{self.header.id} {len(self.moves)}"))

    # Undo

    def _last_choice(self) -> tuple[int | None, bool]:
        """Where undo would go, and whether a card has been seen since."""
        seen = False
        for position in range(len(self.moves) - 1, -1, -1):
            if self.by[position] in (PERSON, CLOCK, TAP):
                return position, seen and not self.real
            seen = seen or self.moves[position] in self.state.rules.cards
        return None, False

    @property
    def why_no_undo(self) -> str:
        """Empty when there is something to undo."""
        position, seen = self._last_choice()
        if self.ended_early:
            return ""
        if position is None:
            return Phrase("There is nothing to undo yet.")
        if seen and not self.options.take_backs:
            return Phrase("A card has been seen since the last choice, and take-backs are off.")
        return ""

    def undo(self) -> None:
        if why := self.why_no_undo:
            raise IllegalMove(why)
        self.stored_result = None
        position, seen = self._last_choice()
        if self.ended_early or position is None:
            self.ended_early = False
            return
        self.take_backs = [min(at, position) for at in self.take_backs] + [position] * seen
        self.undone.append((self.moves[position:], self.by[position:]))
        self.replay(self.moves[:position], self.by[:position])

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and not self.over

    def redo(self) -> None:
        """Make again what the last undo took back. Any move since has ended the chance."""
        if self.can_redo:
            for move, by in zip(*self.undone.pop(), strict=True):
                self._make(move, by)

    # The end

    @property
    def over(self) -> bool:
        return self.ended_early or self.stored_result is not None or self.state.winner is not None

    @property
    def result(self) -> Result:
        """The completed rounds; there is a winner only once the game is over."""
        if self.stored_result:
            return self.stored_result
        state = self.state
        ranked = self.ended_early and self.rounds and state.seats > 1
        winners = state.terms.ahead(state.totals) if ranked else state.winners
        eased = state.seats == 1 and not self.on_even_terms
        return Result(
            self.starts,
            [[score.points for score in ended.scores] for ended in self.rounds],
            ["".join(map(mark, ended.scores)) for ended in self.rounds],
            winners[0] if winners else None,
            self.ended_early,
            not (self.take_backs or self.helped or self.known_deck or eased),
            shared=winners if len(winners) > 1 else (),
            finish=Finish(state.round, state.target) if state.winners else None,
        )

    @property
    def on_even_terms(self) -> bool:
        """Tell whether everyone started from 0, and the terms never changed."""
        return not any(self.starts) and not any(event.kind == "terms" for event in self.log)

    @property
    def race(self) -> Race:
        return self.state.banked

    @property
    def record(self) -> Record:
        return Record(self.header, self.players, self.result)

    def rematch(self, now: int) -> PlayedGame:
        """The same table again. Seat A always starts, so moving the deal on turns the seats."""
        # Playing on lengthens one game, not every game after it.
        judged = zip(self.rounds, self.result.race[1:], strict=False)
        won_on = (ended.terms for ended, totals in judged if ended.terms.winners(totals))
        terms = self.state.terms._replace(target=next(won_on, self.state.terms).target)
        players, starts = self.players[1:] + self.players[:1], self.starts[1:] + self.starts[:1]
        options = self.options._replace(turned=(self.options.turned + 1) % len(players))
        return PlayedGame(self.header.rematch(now), players, options, None, starts, terms)
