"""Keeps what was undone, so that Redo outlasts a reload. It belongs to the device, not the game."""

from contextlib import suppress

from lucky7.errors import BadSave
from lucky7.formats import sheets
from lucky7.formats.fields import LARGEST, Fields, Json
from lucky7.formats.saves import AnyGame
from lucky7.games.played import MAKERS, PlayedGame
from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import MAX_ROUNDS, Sheet
from web.store.memos import Memo, Memos

STEPS = 60
GAMES = 3

# By game id: the revision that the steps lead on from, and the steps, the nearest last.
REDO = Memo[Json]("redo", lambda fields: fields.data, dict)


def keep_redo(store: Memos, game: AnyGame) -> None:
    if not game.undone:
        return
    steps: list[Json]
    if isinstance(game, PlayedGame):
        steps = [
            {"moves": " ".join(moves), "by": "".join(by)} for moves, by in game.undone[-STEPS:]
        ]
    else:
        steps = [_step(game.sheet, sheet) for sheet in game.undone[-STEPS:]]
    others = [item for item in store.get(REDO).items() if item[0] != game.header.id]
    entry = {"revision": game.revision, "steps": steps}
    store.put(REDO, dict(others[1 - GAMES :]) | {game.header.id: entry})


def recall_redo(store: Memos, game: AnyGame) -> None:
    with suppress(BadSave):
        entry = Fields(store.get(REDO).get(game.header.id), "redo")
        if entry.whole("revision", 0, LARGEST) == game.revision:
            steps = [Fields(step, "redo") for step in entry.items("steps", 0, STEPS)]
            if isinstance(game, PlayedGame):
                game.undone = list(map(_moves, steps))
            else:
                game.undone = [_sheet(game, step) for step in steps]


def _moves(step: Fields) -> tuple[list[str], list[str]]:
    moves, by = step.text("moves", LARGEST).split(), step.text("by", LARGEST)
    if len(moves) != len(by) or by.strip(MAKERS):
        raise step.bad("by")
    return moves, list(by)


def _step(now: Sheet, then: Sheet) -> Json:
    """Write a sheet without the first rounds, which the game itself has."""
    pairs = enumerate(zip(now.rounds, then.rounds, strict=False))
    same = next((n for n, (a, b) in pairs if a is not b and a != b), min(now.scored, then.scored))
    data = sheets.to_json(then) | {"target": then.target, "same": same}
    return data | {"rounds": sheets.rounds_json(then.rounds[same:])}


def _sheet(game: ScoredGame, step: Fields) -> Sheet:
    same, rest = step.whole("same", 0, game.sheet.scored), step.items("rounds", 1, MAX_ROUNDS)
    header = game.header._replace(target=step.whole("target", 1, LARGEST))
    sheet = sheets.read(Fields(step.data | {"rounds": [{}] * same + rest}, "redo"), header)
    return sheet._replace(rounds=game.sheet.rounds[:same] + sheet.rounds[same:])
