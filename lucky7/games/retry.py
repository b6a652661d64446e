"""One choice of a finished game, played again to the end of its round."""

from random import Random

from lucky7.games.played import Options, PlayedGame
from lucky7.games.record import PLAY, Series
from lucky7.people.players import new_id


class Retry(PlayedGame):
    """It is never stored. Bots stand in for the other people."""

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
        pile = self.state.pile
        if self.state.due.wants == "card":
            return self._cards.choices(list(pile), list(pile.values()))[0]
        return super().own_move()
