"""How long a game against two bots lasts at normal speed, in virtual time, and in the release."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from tools import release

ROOT = Path(__file__).parents[2]
GAMES = 40


def _games(checkout: Path, *flags: str) -> list[tuple[float, str]]:
    script = ROOT / "tools" / "bench" / "_pace.py"
    command = [sys.executable, "-P", str(script), str(GAMES), *flags]
    environment = {**os.environ, "PYTHONPATH": str(checkout)}
    games: list[tuple[float, str]] = json.loads(subprocess.check_output(command, env=environment))
    return games


def run() -> None:
    with TemporaryDirectory() as folder:
        before = _games(release.check_out(Path(folder)), "known")
    print(f"{release.COMMIT}: {mean(seconds for seconds, _ in before):.0f} s a game")
    for title, flags in ("Today", ["known"]), ("Today, with every card explained", []):
        now = _games(ROOT, *flags)
        pairs = [(new[0], old[0]) for new, old in zip(now, before, strict=True) if new[1] == old[1]]
        ratio = sum(new for new, _ in pairs) / sum(old for _, old in pairs)
        print(
            f"{title}: {mean(seconds for seconds, _ in now):.0f} s a game. Over the {len(pairs)} "
            f"games with the same moves, {ratio:.2f} times as long, "
            f"and at worst {max(new / old for new, old in pairs):.2f}",
            flush=True,
        )
