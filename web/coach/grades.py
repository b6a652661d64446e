"""How well the latest games were played: worked out when first wanted, and then remembered."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Iterable
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from lucky7.formats.fields import LARGEST, Fields, Json
from lucky7.games.played import PERSON, SAME_TAP, PlayedGame
from lucky7.games.record import SCORE, Record
from web.host import Host
from web.store.memos import Memo

if TYPE_CHECKING:
    from lucky7.strategy.review import Review

LATEST = 60  # games that are graded
FOR_PUZZLES = 10
WORST_KEPT = 3
MODEL = 2  # raise it when the model changes its figures, and stored grades are worked out again
PARTS = 10_000  # a cost is stored in whole parts of this many


class Miss(NamedTuple):
    position: int  # how many moves were made before it
    move: str
    better: str
    cost: int  # in PARTS


class Grade(NamedTuple):
    """One seat's game."""

    choices: int
    mistakes: int
    worst: list[Miss]


class Graded(NamedTuple):
    ending: str  # names the model and the result: if either changes, the game is graded again
    seats: list[Grade]  # none if its moves no longer replay


def _read(fields: Fields) -> dict[str, Graded]:
    games = {}
    for game_id in fields.data:
        stored = fields.inner(game_id)
        seats = [_read_grade(Fields(item, "grade")) for item in stored.items("seats", 0, 10)]
        games[game_id] = Graded(stored.text("ending", 200), seats)
    return games


def _read_grade(fields: Fields) -> Grade:
    worst = [
        Miss(
            (miss := Fields(item, "mistake")).whole("position", 0, LARGEST),
            miss.text("move", 20),
            miss.text("better", 20),
            miss.whole("cost", 0, LARGEST),
        )
        for item in fields.items("worst", 0, WORST_KEPT)
    ]
    choices = fields.whole("choices", 0, LARGEST)
    return Grade(choices, fields.whole("mistakes", 0, choices), worst)


def _write(games: dict[str, Graded]) -> Json:
    return {
        game_id: {
            "ending": ending,
            "seats": [{**g._asdict(), "worst": [m._asdict() for m in g.worst]} for g in seats],
        }
        for game_id, (ending, seats) in games.items()
    }


# It can be worked out again from the games, so it stays out of backups.
GRADES = Memo("grades", _read, _write)


def review_of(game: PlayedGame) -> Review:
    from lucky7.strategy.review import Review  # the model is slow to import

    return Review(game.position(0), game.moves, [by in (PERSON, SAME_TAP) for by in game.by])


def gradable(records: Iterable[Record]) -> list[Record]:
    """The latest games in which a person made choices, from all of them, newest first."""
    played = (
        record
        for record in records
        if record.header.mode != SCORE
        and record.result.played
        and not all(player.bot for player in record.players)
    )
    return list(islice(played, LATEST))


async def graded(
    app: Host, records: list[Record], wait: float = 0
) -> AsyncIterator[tuple[Record, list[Grade]]]:
    """Each of the `gradable` games with its seats' grades. Those that are known come at once,
    and the first that is not waits for so many seconds."""
    wanted, known = {record.header.id for record in records}, app.store.get(GRADES)
    for record in records:
        game_id, ending = record.header.id, _ending(record)
        if game_id not in known or known[game_id].ending != ending:
            await asyncio.sleep(wait)
            wait = 0
            await app.store.give_way()
            game = await app.store.find(game_id)
            seats = await _grade(app, game) if isinstance(game, PlayedGame) else []
            known = {i: each for i, each in known.items() if i in wanted}
            known[game_id] = Graded(ending, seats)
            if game:
                app.store.put(GRADES, known)
        yield record, known[game_id].seats


async def costliest(app: Host) -> list[tuple[str, str, int, str, str, float]]:
    """People's worst recent mistakes: (game, player, position, move, better move, cost)."""
    found, games = [], 0
    async for record, seats in graded(app, gradable(await app.store.finished())):
        for player, grade in zip(record.players, seats, strict=False):
            found += [
                (record.header.id, player.id, position, move, better, cost / PARTS)
                for position, move, better, cost in grade.worst
            ]
        if (games := games + 1) == FOR_PUZZLES:
            break
    return sorted(found, key=lambda mistake: -mistake[-1])


def _ending(record: Record) -> str:
    return " ".join(map(str, [f"model {MODEL}:", len(record.result.rounds), *record.result.totals]))


async def _grade(app: Host, game: PlayedGame) -> list[Grade]:
    return [
        Grade(
            seat.decisions,
            len(seat.mistakes),
            [
                Miss(mistake.position, mistake.move, mistake.better, round(mistake.cost * PARTS))
                for mistake in seat.mistakes[:WORST_KEPT]
            ],
        )
        for seat in await review_of(game).grade(app.store.give_way)
    ]
