"""The public face of the engine: a game in the notation's own letters and words."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from zlib import crc32

from lucky7.bots import bot_named
from lucky7.engine.dealer import Dealer, new_seed
from lucky7.engine.notation import SEATS
from lucky7.engine.odds import bust_odds
from lucky7.engine.start import new_state
from lucky7.errors import BadSetup, IllegalMove, MalformedMove


class Game:
    """A set-up plus a list of moves. Flipping a card is a move too."""

    def __init__(
        self,
        seats: int = 2,
        *,
        rules: str = "lucky7",
        target: int = 200,
        totals: Sequence[int] | None = None,
        seed: int | None = None,
        real: bool = False,
    ) -> None:
        self._state = new_state(rules, seats, target, totals, real)
        if seed is not None and (real or type(seed) is not int):
            raise BadSetup("A seed is a whole number, and a game of real cards has none.")
        self._dealer = None if real else Dealer(new_seed() if seed is None else seed)
        self._moves: list[str] = []
        self._checksum = 0  # of the moves: it seeds a bot, which so never changes its mind

    def play(self, moves: str) -> None:
        """Make one move, or several with spaces between. If any is illegal, none is made."""
        if not isinstance(moves, str):
            raise MalformedMove('Moves are text, such as "12 5 hit".')
        state, words = self._state.copy(), moves.split()
        for move in words:
            state.play(move)
        self._state = state
        self._moves += words
        self._checksum = crc32("".join(f"{move} " for move in words).encode(), self._checksum)

    def deal(self) -> list[str]:
        """Flip from the seeded pile until someone must choose. Returns the cards flipped."""
        if self._dealer is None:
            raise IllegalMove("This game follows real cards: play each one as it is flipped.")
        start = len(self._moves)
        while self._state.due.wants == "card":
            self.play(self._dealer.next_card(self._state))
        return self._moves[start:]

    def suggest(self, bot: str = "steady") -> str:
        """The choice that a bot would make now."""
        choose, wants = bot_named(bot), self._state.due.wants
        if wants in ("card", "nothing"):
            raise IllegalMove(
                "A card must be flipped first." if self.legal else "The game is over."
            )
        if wants == "next":
            return self.legal[0]
        return choose(self._state, Random(self._checksum))

    def advice(self) -> dict[str, float] | None:
        """The chooser's chance to win after each move that the coach weighs, best first."""
        from lucky7.strategy.options import CHOICES, rank  # the model is slow to import

        if self._state.due.wants not in CHOICES:
            return None
        solo = self._state.seats == 1
        return {move: 1.0 if solo else round(value, 4) for move, value in rank(self._state)}

    def copy(self) -> Game:
        new = Game.__new__(Game)
        new._state, new._dealer, new._moves = self._state.copy(), self._dealer, self._moves[:]
        new._checksum = self._checksum
        return new

    @property
    def seed(self) -> int | None:
        return self._dealer.seed if self._dealer else None

    @property
    def moves(self) -> list[str]:
        return self._moves[:]

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def turn(self) -> str | None:
        """The seat that chooses, or that flips the next card; None once the round is over."""
        return None if self._state.round_over else SEATS[self._state.due.seat]

    @property
    def legal(self) -> list[str]:
        return self._state.legal()

    @property
    def cards(self) -> list[list[str]]:
        return [line[:] for line in self._state.cards]

    @property
    def status(self) -> list[str]:
        return self._state.status[:]

    @property
    def points(self) -> list[int]:
        return [self._state.points(seat) for seat in range(self._state.seats)]

    @property
    def totals(self) -> list[int]:
        return self._state.totals[:]

    @property
    def pile(self) -> int:
        return self._state.pile_size

    @property
    def bust(self) -> tuple[int, int] | None:
        """Where `hit` is legal: (cards that would bust, cards that the next one comes from)."""
        due = self._state.due
        return bust_odds(self._state, due.seat) if due.wants == "turn" else None

    @property
    def winner(self) -> str | None:
        return None if self._state.winner is None else SEATS[self._state.winner]
