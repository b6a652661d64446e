"""Win rates of the bots, with seats rotated. The seed is not one that they were tuned on.

`expert` takes far longer to play, and has a benchmark of its own.
"""

from math import sqrt
from statistics import mean, stdev

from lucky7.simulate import simulate, wilson
from tools.bench import _ladder

SEED = 770_001

# The rule set, the bot that is measured, its rivals, how many, and the games.
MATCHES = (
    ("box", "steady", "stay25", 1, 5000),
    ("box", "steady", "stay25", 3, 5000),
    ("vengeance", "steady", "stay25", 3, 5000),
    ("brutal", "steady", "stay25", 3, 5000),
    ("lucky7", "casual", "stay25", 1, 5000),
    ("vengeance", "casual", "stay25", 1, 5000),
)
SOLO_GAMES = 1000


def wins(rules: str, bot: str, rival: str, rivals: int, count: int) -> str:
    games = simulate(rules, [bot] + [rival] * rivals, count, SEED)
    won = sum(game.entrants.index(0) == game.state.winner for game in games)
    low, high = wilson(won, count)
    match = f"{rules:9} {bot:6} against {rivals} {rival}"
    return f"  {match}  {count:6,} games  {won / count:.1%} ({low:.1%} to {high:.1%})"


def run() -> None:
    _ladder.run()
    print(f"Seats rotated, seed {SEED}, with 95% intervals")
    for rules, bot, rival, rivals, count in MATCHES:
        print(wins(rules, bot, rival, rivals, count), flush=True)
    print(f"Solo under box, rounds to 200 over {SOLO_GAMES:,} games")
    for bot in ("stay25", "steady", "expert"):
        rounds = [game.state.round for game in simulate("box", [bot], SOLO_GAMES, SEED)]
        margin = 1.96 * stdev(rounds) / sqrt(SOLO_GAMES)
        print(f"  {bot:6} {mean(rounds):5.2f} ±{margin:.2f}", flush=True)
