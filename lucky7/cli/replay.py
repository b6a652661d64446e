"""`lucky7 replay`: games in, positions out, one JSON line each."""

import argparse
import json
import sys
from collections.abc import Generator, Iterable, Iterator
from io import BufferedReader, TextIOWrapper
from typing import cast

from lucky7.cli.options import Commands
from lucky7.errors import BadSave, BadSetup, IllegalMove, Lucky7Error
from lucky7.formats.text import read_json
from lucky7.game import Game

KEYS = "round", "turn", "legal", "cards", "status", "points", "totals", "pile", "bust", "winner"
MOST_LINES = 500  # that one game may be spread over


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="replay games written as JSON lines")
    parser.add_argument("file", nargs="?", default="-", help="default: standard input")
    parser.add_argument(
        "--advice", action="store_true", help="add the chooser's chance to win after each move"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.file == "-" and sys.stdin is None:
        raise Lucky7Error("Standard input is closed. Name a file to read.")
    failed = False
    with (
        cast(BufferedReader, sys.stdin.buffer)
        if args.file == "-"
        else open(args.file, "rb") as file
    ):
        lines = TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
        for line in _games(lines):
            answer = replay(line, args.advice)
            failed |= "error" in answer
            print(json.dumps(answer), flush=True)
    return int(failed)


def replay(line: str, advice: bool = False) -> dict[str, object]:
    position = 0
    try:
        game, moves = _read(line)
        for move in moves:
            position += 1
            game.play(move)
    except BadSave as error:
        return {"error": f"This line cannot be read. {error}", "move": 0}
    except (BadSetup, IllegalMove) as error:
        return {"error": str(error), "move": position}
    answer = {key: getattr(game, key) for key in KEYS}
    return {**answer, "advice": game.advice()} if advice else answer


def _read(line: str) -> tuple[Game, list[str]]:
    data = read_json(line)
    if not isinstance(data, dict):
        raise BadSetup('Each game must be a JSON object, such as {"seats": 2, "moves": "12 5"}.')
    moves = data.get("moves", "")
    if not isinstance(moves, str):
        raise BadSetup('"moves" must be text, with spaces between the moves.')
    for key in ("seats", "target"):
        if isinstance(data.get(key), str):
            raise BadSetup(f'"{key}" must be a number, written without quotes.')
    given = {key: data[key] for key in ("rules", "target", "totals", "real") if key in data}
    return Game(cast(int, data.get("seats")), **given), moves.split()


def _games(lines: Iterable[str]) -> Iterator[str]:
    """Yield the text of each game as soon as it has arrived, however many lines it takes."""
    begun: list[str] = []
    for line in lines:
        if not (line := line.rstrip().lstrip("\ufeff")):  # files that were joined have a mark each
            continue
        # A game that is cut short must not swallow the one after it.
        if begun and (line[0] == "{" or len(begun) == MOST_LINES):
            yield "\n".join(begun)
            begun = []
        begun.append(line)
        if len(begun) == 1 or not line[0].isspace():
            begun = yield from _decoded("\n".join(begun))
    if begun:
        yield "\n".join(begun)


def _decoded(text: str) -> Generator[str, None, list[str]]:
    """Yield each whole value, or else what is wrong. Return the lines of an unfinished one."""
    while text:
        end = len(text)
        try:
            after = json.JSONDecoder().raw_decode(text, end - len(text.lstrip()))[1]
            end = after if text.startswith("{", after) else end  # files joined without a line end
        except json.JSONDecodeError as error:
            if error.pos == end:
                return text.split("\n")
            if error.pos and error.colno == 1 and text[error.pos] not in "}]":
                end = error.pos  # that line is no part of the game before it
        except (ValueError, RecursionError):
            pass  # `read_json` names the limit that it is past
        yield text[:end]
        text = text[end:]
    return []
