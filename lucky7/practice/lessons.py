"""The lessons: short games on a stacked deck, written as the moves that may be made."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from lucky7.engine.decks import RULES
from lucky7.engine.events import Event
from lucky7.engine.notation import read_spots
from lucky7.errors import IllegalMove
from lucky7.games.played import APP, Options, PlayedGame
from lucky7.games.record import PLAY, Header
from lucky7.people.players import Player
from lucky7.phrases import Phrase


class TaughtMove(NamedTuple):
    """One move of the learner's."""

    topic: str  # what is said before it
    moves: str  # the move, then the cards and the other seat's moves up to the learner's next


class Lesson(NamedTuple):
    name: str
    rules: str
    target: int
    deal: str
    lines: tuple[tuple[TaughtMove, ...], ...]  # every way through it


_FIRST_CARDS = (TaughtMove("hit", "hit 12 hit 6"), TaughtMove("duplicate", "hit 9 stay"))
_FLIP7 = (
    TaughtMove("round three", "hit chance hit flip3 @A 10 8 11"),
    TaughtMove("shielded", "hit 12 hit 3"),
    TaughtMove("saved", "hit freeze"),
    TaughtMove("freeze", "@B"),
    TaughtMove("frozen", "hit +4"),
    TaughtMove("plus", "hit x2"),
    TaughtMove("double", "hit 9"),
    TaughtMove("two to go", "hit 5"),
    TaughtMove("one to go", "hit 7"),
)
# The third choice is free. Whichever of a stay and a bust it passes up, round two has.
BASE = Lesson(
    "base",
    "lucky7",
    100,
    "7 10",
    (
        (
            *_FIRST_CARDS,
            TaughtMove("your call", "stay"),
            TaughtMove("banked", "next 11 12 hit 8"),
            TaughtMove("round two", "hit 11 stay"),
            TaughtMove("push", "hit 11"),
            TaughtMove("bust", "next 12 4"),
            *_FLIP7,
        ),
        (
            *_FIRST_CARDS,
            TaughtMove("your call", "hit 9"),
            TaughtMove("bust", "next 11 12 hit 8"),
            TaughtMove("round two", "hit 11 stay"),
            TaughtMove("stay", "stay"),
            TaughtMove("banked", "next 12 4"),
            *_FLIP7,
        ),
    ),
)
VENGEANCE = Lesson(
    "vengeance",
    "vengeance",
    50,
    "13 12",
    (
        (
            TaughtMove("thirteen", "hit l13 hit u7"),
            TaughtMove("lucky", "hit -8"),
            TaughtMove("minus", "@B hit 12"),
            TaughtMove("more", "hit steal"),
            TaughtMove("steal", "@A B:12 hit 11"),
            TaughtMove("stolen", "hit 0 hit 10"),
            TaughtMove("zero", "hit 4 stay"),
            TaughtMove("not safe", "hit swap"),
            TaughtMove("swap", "@A A:0~B:11"),
            TaughtMove("swapped", "stay"),
        ),
    ),
)
LESSONS = {lesson.name: lesson for lesson in (BASE, VENGEANCE)}


def script(lesson: Lesson, line: Sequence[TaughtMove]) -> list[str]:
    return " ".join([lesson.deal, *(beat.moves for beat in line)]).split()


class LessonGame(PlayedGame):
    """A real game whose cards, and whose second seat, follow the lesson."""

    def __init__(self, lesson: Lesson, players: Sequence[Player]) -> None:
        self.lesson = lesson
        header = Header(f"lesson-{lesson.name}", PLAY, 0, RULES[lesson.rules], lesson.target)
        super().__init__(header, players, Options(coach=False), seed=0)

    def _ahead(self) -> list[list[str]]:
        """What is left of each line that the game is still on."""
        made = len(self.moves)
        scripts = (script(self.lesson, line) for line in self.lesson.lines)
        return [moves[made:] for moves in scripts if moves[:made] == self.moves and moves[made:]]

    @property
    def offered(self) -> list[str]:
        return list(dict.fromkeys(moves[0] for moves in self._ahead()))

    @property
    def pick(self) -> str:
        """The cards of the Steal or Swap that is in play, which is kept and used in one tap."""
        moves = next(iter(self._ahead()), [])
        return moves[1] if len(moves) > 1 and read_spots(moves[1]) else ""

    @property
    def topic(self) -> str:
        """What to say before the learner's move; nothing while the table plays itself."""
        for line in self.lesson.lines:
            for place, beat in enumerate(line):
                if script(self.lesson, line[:place]) == self.moves:
                    return beat.topic
        return ""

    @property
    def progress(self) -> float:
        left = max(map(len, self._ahead()), default=0)
        return len(self.moves) / (len(self.moves) + left)

    @property
    def bot_to_choose(self) -> str:
        """Nobody has to think, since the second seat follows the script."""
        return ""

    def own_move(self) -> str:
        return self.offered[0]

    def play(self, move: str, by: str = APP) -> list[Event]:
        if move not in self.offered:
            raise IllegalMove(Phrase("The lesson asks for a different move."))
        return super().play(move, by)
