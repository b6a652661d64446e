"""Today's `expert` beside the last release's.

They differ on less than one choice a game, so win rates alone cannot tell them apart. Wherever
they differ, both moves are played out by the release. Summed over a game, those differences are an
unbiased estimate of how much more often today's wins.
"""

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

FIRST = 990_000  # the first seed
# The rules, the seats, the rivals (`expert` is the release's), and the games.
MATCHES = (
    ("lucky7", 2, "expert", 4000),
    ("vengeance", 2, "expert", 1000),
    ("box", 2, "stay25", 3000),
    ("box", 4, "stay25", 2000),
)

Ask = Callable[..., list[str]]


@contextmanager
def last_release() -> Iterator[Ask]:
    with TemporaryDirectory() as folder:
        source = Path(folder, "source.zip")
        subprocess.run(["git", "archive", "-o", source, COMMIT, "lucky7"], cwd=ROOT, check=True)
        shutil.unpack_archive(source, folder)
        script = shutil.copy(Path(__file__).with_name("_last_expert.py"), folder)
        pipe = subprocess.PIPE
        with subprocess.Popen(
            [sys.executable, script], stdin=pipe, stdout=pipe, text=True
        ) as child:

            def ask(*words: object) -> list[str]:
                assert child.stdin and child.stdout
                print(*words, file=child.stdin, flush=True)
                return child.stdout.readline().split()

            yield ask


def play(ask: Ask, rules: str, seats: int, rival: str, seed: int) -> tuple[bool, float]:
    """Return whether today's expert won, and what its choices gained on the release's."""
    game, own, gain = Game(seats, rules=rules, seed=seed), "ABCD"[seed % seats], 0.0
    game.deal()
    while not game.winner:
        if len(game.legal) == 1:
            move = game.legal[0]
        elif game.turn == own:
            move = game.suggest("expert")
            gain += float(ask(rules, seats, rival, move, *game.moves)[1])
        elif rival == "expert":
            move = ask(rules, seats, rival, "-", *game.moves)[0]
        else:
            move = game.suggest(rival)
        game.play(move)
        game.deal()
    return game.winner == own, gain


def interval(results: Sequence[float], form: str) -> str:
    mean, margin = 100 * fmean(results), 196 * stdev(results) / sqrt(len(results))
    return f"{mean:{form}} ({mean - margin:{form}} to {mean + margin:{form}})"


def run() -> None:
    print(f"Wins in 100 games to 200, seats rotated, with 95% intervals. The release is {COMMIT}")
    with last_release() as ask:
        for rules, seats, rival, games in MATCHES:
            played = [play(ask, rules, seats, rival, FIRST + n) for n in range(games)]
            won, gains = zip(*played, strict=True)
            print(f"  {rules} against {seats - 1} {rival}, {games:,} games: {interval(won, '.1f')}")
            print(f"    gain on the release: {interval(gains, '+.2f')}", flush=True)
