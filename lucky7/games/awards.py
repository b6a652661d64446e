"""Awards, earned from the scores of one game or of a night. A feat that two share earns none."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from operator import add
from typing import Literal, NamedTuple

from lucky7.games.record import BUSTED, FLIPPED7, Record, Result
from lucky7.people.identity import person
from lucky7.people.players import Player
from lucky7.people.roster import Roster

Kind = Literal["comeback", "flip7s", "best round", "never bust", "busts"]
Feats = Iterator[tuple[Player, int]]

COMEBACK = 0.15  # of the target: how far behind a winner must have been
CLEAN_ROUNDS = 5
MANY = 2  # doing a thing once makes nobody its champion


class Award(NamedTuple):
    kind: Kind
    player: Player
    figure: int


def awards(games: Sequence[Record], roster: Roster | None = None) -> list[Award]:
    """Return the rarest first. The roster tells who is the same person from game to game."""
    roster, first = roster or Roster(), dict[str, Player]()
    games = [
        game._replace(players=[first.setdefault(person(p, roster), p) for p in game.players])
        for game in games
        if len(game.players) > 1 and game.has_rounds
    ]
    found = (
        _best("comeback", comebacks(games), max),
        _best("flip7s", _marked(games, FLIPPED7), add, MANY),
        _best("best round", _best_rounds(games), max),
        _never_bust(games),
        _best("busts", _marked(games, BUSTED), add, MANY),
    )
    return [award for award in found if award]


def _best(
    kind: Kind, feats: Feats, join: Callable[[int, int], int], least: int = 1
) -> Award | None:
    best: dict[Player, Award] = {}
    for player, figure in feats:
        before = best.get(player)
        best[player] = Award(kind, player, join(before.figure, figure) if before else figure)
    top = max((award.figure for award in best.values()), default=0)
    holders = [award for award in best.values() if award.figure == top]
    return holders[0] if len(holders) == 1 and top >= least else None


def _rounds(games: Sequence[Record]) -> Feats:
    for game in games:
        for scores in game.result.rounds:
            yield from ((game.players[n], s) for n, s in enumerate(scores) if s is not None)


def _best_rounds(games: Sequence[Record]) -> Feats:
    for game in games:
        yield from zip(game.players, game.best_rounds, strict=False)


def _marked(games: Sequence[Record], wanted: str) -> Feats:
    for game in games:
        for marks in game.result.marks:
            yield from ((game.players[n], 1) for n, mark in enumerate(marks) if mark == wanted)


def comebacks(games: Sequence[Record]) -> Feats:
    """The furthest that a winner trailed after a round, before the game was decided."""
    for game in games:
        result, finish = game.result, game.finish
        race = result.race[1:][: finish.round if finish else None]
        stays = [_stay(result, seat) for seat in range(len(game.players))]
        for seat in result.winners:
            gaps = (
                total - totals[seat]
                for round_, totals in enumerate(race)
                for total, stay in zip(totals, stays, strict=True)
                if round_ in stay and round_ in stays[seat]
            )
            if (gap := max(gaps, default=0)) >= COMEBACK * (finish or game.header).target:
                yield game.players[seat], gap


def _stay(result: Result, seat: int) -> range:
    """The rounds for which someone was in the race: not before they joined, or after they left."""
    played = [n for n, scores in enumerate(result.rounds) if scores[seat] is not None]
    if not played:
        return range(0)
    return range(played[0], played[-1] + 1 if seat in result.left else len(result.rounds))


def _never_bust(games: Sequence[Record]) -> Award | None:
    """A typed 0 may have been a bust, so it spoils the run too."""
    spoilt = {player for player, _once in _marked(games, BUSTED)}
    spoilt |= {player for player, score in _rounds(games) if score == 0}
    rounds = Counter(player for player, _score in _rounds(games))
    clean = ((p, rounds[p]) for game in games for p in game.players if p not in spoilt)
    return _best("never bust", clean, max, CLEAN_ROUNDS)
