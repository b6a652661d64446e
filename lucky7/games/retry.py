"""Games that begin at a choice, and are never stored: a retry, and a puzzle's position."""

from collections.abc import Sequence
from random import Random

from lucky7.engine.events import Event
from lucky7.engine.state import State
from lucky7.games.played import Options, PlayedGame
from lucky7.games.record import PLAY, Header, Series
from lucky7.people.players import Player, new_id


class Retry(PlayedGame):
    """One choice of a finished game, played again. Bots stand in for the other people."""

    def __init__(self, game: PlayedGame, position: int, seed: int | None = None) -> None:
        options = Options(odds=game.options.odds, coach=False)
        header = game.header._replace(id=new_id(), series=Series())
        super().__init__(header, game.players, options, None, game.starts, game.opening)
        self.replay(game.moves[:position], game.by[:position])
        # Real cards had to be replayed as such. From here the app deals.
        self.header = self.header._replace(mode=PLAY)
        self.real = self.state.real = False
        self.away = set(self.people) - {self.state.due.seat}
        self._cards = Random(seed)

    def own_move(self) -> str:
        """The pile is drawn from afresh, so that knowing what came last time is no help."""
        if self.state.due.wants == "card":
            return self._cards.choices(list(self.state.pile), list(self.state.pile.values()))[0]
        return super().own_move()


class Position(PlayedGame):
    """One choice, to look at and answer. Nobody plays on from there."""

    def __init__(self, state: State, players: Sequence[Player]) -> None:
        self._start = state
        header = Header(new_id(), PLAY, 0, state.rules, state.target)
        super().__init__(header, players, Options(coach=False), 0, state.totals, state.terms)

    def _first_position(self, log: list[Event] | None) -> State:
        state = self._start.copy()
        state.real, state.log = False, log
        return state

    @property
    def needs_a_person(self) -> bool:
        return True
