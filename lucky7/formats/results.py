"""A finished game's scores as JSON and back."""

from itertools import chain
from types import NoneType

from lucky7.engine.start import MAX_TARGET, MAX_TOTAL
from lucky7.formats.fields import Fields, Json
from lucky7.games.record import BUSTED, FLIPPED7, PLAIN, Finish, Result
from lucky7.games.sheet import MAX_ROUNDS

MOST = 2 * MAX_TOTAL  # in one round: any typed score, with room for a bonus or a penalty


def to_json(result: Result) -> Json:
    data: Json = result._asdict()
    rare = {
        "shared": list(result.shared),
        "left": list(result.left),
        "finish": result.finish and result.finish._asdict(),
    }
    return {key: value for key, value in (data | rare).items() if value or key not in rare}


def read(fields: Fields, seated: int, left: int = 0) -> Result:
    seats = seated + left
    starts = fields.wholes("starts", -MAX_TOTAL, MAX_TOTAL, seats)
    if len(starts) != seats:
        raise fields.bad("starts")
    rounds = []
    for row in fields.items("rounds", 0, MAX_ROUNDS):
        if not isinstance(row, list) or len(row) != seats:
            raise fields.bad("rounds")
        rounds.append(row)
    scores = list(chain.from_iterable(rounds))  # checked in bulk, since History reads every game
    numbers = set(map(type, scores)) <= {int, NoneType}
    if not numbers or max(map(abs, filter(None, scores)), default=0) > MOST:
        raise fields.bad("rounds")
    marks = []
    for row in fields.items("marks", len(rounds), len(rounds)):
        if not isinstance(row, str) or len(row) != seats or row.strip(PLAIN + BUSTED + FLIPPED7):
            raise fields.bad("marks")
        marks.append(row)
    winner = fields.whole("winner", 0, seats - 1) if fields.has("winner") else None
    shared = tuple(fields.wholes("shared", 0, seats - 1, seats))
    if shared and (len(shared) < 2 or shared[0] != winner or list(shared) != sorted({*shared})):
        raise fields.bad("shared")
    if fields.wholes("left", 0, seats - 1, seats) != list(range(seated, seats)):
        raise fields.bad("left")
    return Result(
        starts,
        rounds,
        marks,
        winner,
        early=fields.flag("early"),
        counts=fields.flag("counts", True),
        shared=shared,
        left=tuple(range(seated, seats)),
        finish=_finish(fields.inner("finish"), len(rounds)) if fields.has("finish") else None,
    )


def _finish(fields: Fields, rounds: int) -> Finish:
    return Finish(fields.whole("round", 1, rounds), fields.whole("target", 1, MAX_TARGET))
