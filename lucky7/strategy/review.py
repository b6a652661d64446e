"""A played game, graded by the chance to win."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from lucky7.engine.notation import HIT, is_agreed
from lucky7.engine.state import State
from lucky7.pauses import Work, in_slices, pause
from lucky7.strategy.finish.search import searched_share
from lucky7.strategy.model import with_fixed
from lucky7.strategy.options import CHOICES, is_close, weigh, worth

Gravity = Literal["slip", "mistake", "blunder"]
Verdict = Literal[
    "no choices", "flawless", "sound",
    "unlucky",  # luck decided it, against good play
    "mostly luck",  # luck cost more than the mistakes did
    "lucky",  # solo, luck saved more than the mistakes cost
    "won anyway", "one choice", "added up",
]  # fmt: skip

# What a mistake and a blunder cost at least: in the chance to win, and solo in rounds.
GRAVE = {False: (0.02, 0.06), True: (0.1, 0.3)}
MOSTLY = 0.9  # with this share of sound choices and no blunder, a game was well played
OFTEN = 0.75  # the same, where all the mistakes together are less than a blunder


class Point(NamedTuple):
    position: int  # how many moves have been made
    round: int
    values: list[float]  # each seat's chance to win; solo, the rounds the game will take


class Mistake(NamedTuple):
    position: int  # how many moves were made before it
    round: int
    move: str
    better: str
    value: float
    better_value: float

    @property
    def cost(self) -> float:
        return abs(self.better_value - self.value)


class SeatReview:
    def __init__(self, solo: bool, start: float) -> None:
        self.solo = solo
        self.start = self.end = start  # the chance to win; solo, the rounds the game will take
        self.decisions = 0
        self.cost = 0.0  # what they all gave away against the best ones, close calls too
        self.mistakes: list[Mistake] = []  # costliest first

    def gravity(self, mistake: Mistake) -> Gravity:
        serious, grave = GRAVE[self.solo]
        if mistake.cost >= grave:
            return "blunder"
        return "mistake" if mistake.cost >= serious else "slip"

    @property
    def bad_luck(self) -> float:
        """How much of the fall from the start to the end was not the seat's own doing."""
        return (self.end - self.start if self.solo else self.start - self.end) - self.cost

    @property
    def well_played(self) -> bool:
        costs, grave = [mistake.cost for mistake in self.mistakes], GRAVE[self.solo][1]
        if sum(costs) < grave:
            return self.sound_share >= OFTEN
        return self.sound_share >= MOSTLY and max(costs) < grave

    @property
    def sound_share(self) -> float:
        return 1 - len(self.mistakes) / max(1, self.decisions)

    @property
    def verdict(self) -> Verdict:
        """What decided the game."""
        if not self.decisions:
            return "no choices"
        if self.bad_luck > max(self.cost, GRAVE[self.solo][0]):
            return "unlucky" if self.well_played else "mostly luck"
        if self.well_played:
            return "sound" if self.mistakes else "flawless"
        if self.end == 1 and not self.solo:
            return "won anyway"
        if self.solo and -self.bad_luck > self.cost:
            return "lucky"
        return "one choice" if self.mistakes[0].cost > self.cost / 2 else "added up"


class Review:
    """Grading is the quicker half, and needs no chart."""

    def __init__(self, opening: State, moves: Sequence[str], graded: Sequence[bool]) -> None:
        self.solo = opening.seats == 1
        self.progress = 0.0  # of the half that is being worked on
        self._opening, self._moves, self._graded = opening, list(moves), list(graded)

    async def grade(self, rest: Callable[[], Awaitable[None]] = pause) -> list[SeatReview]:
        starts = await in_slices(worth(self._opening), rest)
        seats = [SeatReview(self.solo, start) for start in starts]
        for position, state in self._positions():
            if position < len(self._moves) and self._graded[position]:
                await in_slices(self._grade(seats, state, position), rest)
                await rest()
        for seat, end in zip(seats, await in_slices(worth(state), rest), strict=True):
            seat.end = end
            seat.mistakes.sort(key=lambda mistake: -mistake.cost)
        return seats

    async def plot(self) -> list[Point]:
        points, carried = [], dict[int, float]()
        for position, state in self._positions():
            # A hit changes nothing on the table until its card is flipped.
            if position in (0, len(self._moves)) or self._moves[position - 1] != HIT:
                values = await in_slices(worth(state))
                if carried and not state.round_over:
                    choosing = state.due.wants in CHOICES
                    own = {state.due.seat: values[state.due.seat]} if choosing else {}
                    values = with_fixed(values, carried | own)
                points.append(Point(position, state.round, values))
                await pause()
            carried = await in_slices(self._carried(state, position))
        return points

    def _carried(self, state: State, position: int) -> Work[dict[int, float]]:
        """Return the coach's figure for the move that was made, which its chooser keeps on the
        chart. At a full table the search values only two seats well, and it may not be one."""
        move = "".join(self._moves[position : position + 1])
        crowded = state.seats > 2 and not state.terms.shared and searched_share(state)
        if not (crowded and state.due.wants in CHOICES and move != HIT and move in state.legal()):
            return {}
        return {state.due.seat: dict((yield from weigh(state, also=move)))[move]}

    def _positions(self) -> Iterator[tuple[int, State]]:
        state = self._opening.copy()
        for position, move in enumerate(self._moves):
            self.progress = position / len(self._moves)
            yield position, state
            state.play(move)
        self.progress = 1.0
        yield len(self._moves), state

    def _grade(self, seats: list[SeatReview], state: State, position: int) -> Work[None]:
        move = self._moves[position]
        if state.due.wants not in CHOICES or is_agreed(move) or len(state.legal()) == 1:
            return
        seat, options = seats[state.due.seat], (yield from weigh(state, also=move))
        best, made = options[0], next(option for option in options if option.move == move)
        mistake = Mistake(position, state.round, move, best.move, made.value, best.value)
        seat.decisions += 1
        seat.cost += mistake.cost
        if not is_close(state, made, best):
            seat.mistakes.append(mistake)
