"""A game of which only the final totals are known."""

from collections.abc import Sequence

from lucky7.errors import BadSetup
from lucky7.games.record import Header
from lucky7.games.scored import ScoredGame
from lucky7.people.players import Player
from lucky7.phrases import Phrase

USUAL_TARGET = 200


def from_totals(header: Header, players: list[Player], totals: Sequence[int]) -> ScoredGame:
    """Make a sheet of one round, which the highest total wins. Raises BadSetup."""
    if max(totals) < 1:
        raise BadSetup(Phrase("The winner’s total must be above 0."))
    header = header._replace(target=min(USUAL_TARGET, max(totals)), totals_only=True)
    game = ScoredGame.new(header, players)
    game.sheet = game.sheet._replace(shared=True)
    for total in totals:
        game.sheet = game.sheet.type_in(total).next()
    return game
