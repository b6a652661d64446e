"""A played game, graded by the chance to win."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from lucky7.engine.notation import HIT, is_agreed
from lucky7.engine.state import State
from lucky7.pauses import pause
from lucky7.strategy.model import values
from lucky7.strategy.options import is_close, rank

Gravity = Literal["slip", "mistake", "blunder"]
Verdict = Literal["no choices", "flawless", "sound", "one choice", "added up"]

# What a mistake and a blunder cost at least: in the chance to win, and solo in rounds.
GRAVE = {False: (0.02, 0.06), True: (0.1, 0.3)}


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
    def __init__(self, solo: bool) -> None:
        self.solo = solo
        self.decisions = 0
        self.cost = 0.0  # what they all gave away against the best ones, close calls too
        self.mistakes: list[Mistake] = []  # costliest first

    def gravity(self, mistake: Mistake) -> Gravity:
        serious, grave = GRAVE[self.solo]
        if mistake.cost >= grave:
            return "blunder"
        return "mistake" if mistake.cost >= serious else "slip"

    @property
    def verdict(self) -> Verdict:
        if not self.mistakes:
            return "flawless" if self.decisions else "no choices"
        worst, lost = self.mistakes[0], sum(mistake.cost for mistake in self.mistakes)
        if self.gravity(worst) == "slip" and lost < GRAVE[self.solo][1]:
            return "sound"
        return "one choice" if worst.cost > lost / 2 else "added up"


class Review:
    """Grading is the quicker half, and needs no chart."""

    def __init__(self, opening: State, moves: Sequence[str], graded: Sequence[bool]) -> None:
        self.solo = opening.seats == 1
        self.progress = 0.0  # of the half that is being worked on
        self._opening, self._moves, self._graded = opening, list(moves), list(graded)

    async def grade(self, rest: Callable[[], Awaitable[None]] = pause) -> list[SeatReview]:
        seats = [SeatReview(self.solo) for _ in range(self._opening.seats)]
        for position, state in self._positions():
            choosing = state.due.wants in ("turn", "target", "pick", "bonus")
            if choosing and position < len(self._moves) and self._graded[position]:
                self._grade(seats[state.due.seat], state, position)
                await rest()
        for seat in seats:
            seat.mistakes.sort(key=lambda mistake: -mistake.cost)
        return seats

    async def plot(self) -> list[Point]:
        points = []
        for position, state in self._positions():
            # A hit changes nothing on the table until its card is flipped.
            if position in (0, len(self._moves)) or self._moves[position - 1] != HIT:
                points.append(Point(position, state.round, values(state)))
                await pause()
        return points

    def _positions(self) -> Iterator[tuple[int, State]]:
        state = self._opening.copy()
        for position, move in enumerate(self._moves):
            self.progress = position / len(self._moves)
            yield position, state
            state.play(move)
        self.progress = 1.0
        yield len(self._moves), state

    def _grade(self, seat: SeatReview, state: State, position: int) -> None:
        move = self._moves[position]
        if is_agreed(move) or len(options := rank(state, also=move)) == 1:
            return
        best, made = options[0], next(option for option in options if option.move == move)
        mistake = Mistake(position, state.round, move, best.move, made.value, best.value)
        seat.decisions += 1
        seat.cost += mistake.cost
        if not is_close(state, made, best):
            seat.mistakes.append(mistake)
