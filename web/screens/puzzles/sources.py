"""Where the next puzzle comes from: the player's own mistakes, turn about with the supply."""

from collections.abc import Sequence
from typing import NamedTuple

from lucky7.games.played import PlayedGame
from lucky7.pauses import in_slices, pause
from lucky7.people.players import YOU, Player
from lucky7.practice import supply
from lucky7.practice.progress import Progress
from lucky7.practice.puzzles import CLEAR_CHANCE, Puzzle, puzzle_at
from web.coach import grades
from web.host import Host

# Not the ladder's opponents, whose habits would change the answer.
NAMES = ("Ada", "Ben", "Cy")  # not translated
RIVALS = [Player(name, name, colour) for colour, name in enumerate(NAMES, 1)]
MOST_SEATS = 6  # more leave no room on a phone for the answer
TRIES = 6  # own mistakes that are weighed before the supply is asked


class PosedPuzzle(NamedTuple):
    puzzle: Puzzle
    players: Sequence[Player]
    mistake: str = ""  # names the player's own mistake, if it is one
    played: str = ""  # the move that they made then


async def next_puzzle(app: Host, progress: Progress, unclear: set[str]) -> PosedPuzzle:
    """`unclear` gathers the mistakes that were found to make no puzzle."""
    if progress.answered % 2 == 0 and (own := await _own_mistake(app, progress, unclear)):
        return own
    puzzle = await supply.find(progress.answered - len(progress.revisited), progress.level)
    players = RIVALS[: puzzle.state.seats - 1]
    players.insert(puzzle.state.due.seat, YOU)
    return PosedPuzzle(puzzle, players)


async def _own_mistake(app: Host, progress: Progress, unclear: set[str]) -> PosedPuzzle | None:
    tries = 0
    for game_id, _player, position, move, _better, cost in await grades.costliest(app):
        name = f"{game_id} {position}"
        if cost < CLEAR_CHANCE or name in progress.revisited or name in unclear:
            continue
        game = await app.store.find(game_id)
        if isinstance(game, PlayedGame) and (posed := await _posed(game, position, move)):
            return posed._replace(mistake=name)
        unclear.add(name)
        if (tries := tries + 1) == TRIES:
            break
        await pause()
    return None


async def _posed(game: PlayedGame, position: int, move: str) -> PosedPuzzle | None:
    if game.moves[position : position + 1] != [move]:
        return None  # the game has been taken back since it was graded
    if len(game.players) > MOST_SEATS:
        return None
    state = game.position(position)
    state.real = False  # so that the table asks for a choice, not for a real card
    puzzle = await in_slices(puzzle_at(state, tempting=move))
    return PosedPuzzle(puzzle, game.players, played=move) if puzzle else None
