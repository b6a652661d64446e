"""Today's `expert` beside the last release's. Each deal is played both ways, to cancel luck."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from lucky7 import Game
from tools.release import COMMIT
from tools.site.workshop import ROOT

FIRST = 880_000  # the first seed
HEAD_TO_HEAD = (("lucky7", 700), ("vengeance", 250))  # rules, deals
YARDSTICK = (("box", 2, 1000), ("box", 4, 500))  # rules, seats, deals

# Runs in the release's own checkout, and uses only the public API.
ANSWERING = """
import sys
from lucky7 import Game
for line in sys.stdin:
    rules, seats, moves = line.split(" ", 2)
    game = Game(int(seats), rules=rules)
    game.play(moves)
    print(game.suggest("expert"), flush=True)
"""

Seat = Callable[[Game, str], str]


@contextmanager
def last_release() -> Iterator[Seat]:
    with TemporaryDirectory() as folder:
        source = Path(folder, "source.zip")
        subprocess.run(["git", "archive", "-o", source, COMMIT, "lucky7"], cwd=ROOT, check=True)
        shutil.unpack_archive(source, folder)
        command, pipe = [sys.executable, "-c", ANSWERING], subprocess.PIPE
        with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True) as child:

            def ask(game: Game, rules: str) -> str:
                assert child.stdin and child.stdout
                print(rules, len(game.totals), *game.moves, file=child.stdin, flush=True)
                return child.stdout.readline().strip()

            yield ask


def bot(name: str) -> Seat:
    return lambda game, rules: game.suggest(name)


def wins(rules: str, seed: int, place: int, player: Seat, rivals: Sequence[Seat]) -> bool:
    seats = [*rivals[:place], player, *rivals[place:]]
    game = Game(len(seats), rules=rules, seed=seed)
    game.deal()
    while not game.winner:
        game.play(seats[ord(game.turn) - ord("A")](game, rules) if game.turn else "next")
        game.deal()
    return ord(game.winner) - ord("A") == place


def interval(results: Sequence[float], sign: str = "") -> str:
    mean, margin = 100 * fmean(results), 196 * stdev(results) / sqrt(len(results))
    return f"{mean:{sign}.1f} ({mean - margin:{sign}.1f} to {mean + margin:{sign}.1f})"


def run() -> None:
    print(f"Wins in 100 games to 200, with 95% intervals; the release is {COMMIT}")
    new = bot("expert")
    with last_release() as old:
        for rules, deals in HEAD_TO_HEAD:
            seeds = range(FIRST, FIRST + deals)
            won = [fmean(wins(rules, seed, n, new, [old]) for n in (0, 1)) for seed in seeds]
            print(f"  {rules}, head to head, {2 * deals:,} games: {interval(won)}", flush=True)
        for rules, seats, deals in YARDSTICK:
            rivals, seeds = [bot("stay25")] * (seats - 1), range(FIRST, FIRST + deals)
            now, then = ([wins(rules, s, s % seats, e, rivals) for s in seeds] for e in (new, old))
            gain = interval([a - b for a, b in zip(now, then, strict=True)], "+")
            print(f"  {rules}, against {seats - 1} stay25, {deals:,} games: {interval(now)}")
            print(f"    and {gain} on the release", flush=True)
