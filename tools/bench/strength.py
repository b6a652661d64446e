"""Win rates of the bots, with seats rotated. The seed is not one that they were tuned on."""

from math import sqrt
from statistics import mean, stdev

from lucky7.simulate import simulate, wilson

SEED = 770_001
GAMES = 5000

# The rule set, the bot that is measured, its rivals, how many of them, and the goal.
MATCHES = (
    ("box", "expert", "stay25", 1, "64%"),
    ("box", "expert", "stay25", 3, "44%"),
    ("box", "expert", "steady", 1, "54%"),
    ("vengeance", "expert", "steady", 1, "over 50%"),
    ("brutal", "expert", "steady", 1, "over 50%"),
    ("box", "steady", "stay25", 1, ""),
    ("box", "steady", "stay25", 3, ""),
    ("vengeance", "steady", "stay25", 3, "33%"),
    ("brutal", "steady", "stay25", 3, "33%"),
    ("lucky7", "casual", "stay25", 1, ""),
    ("vengeance", "casual", "stay25", 1, ""),
)
SOLO_GAMES = 1000


def run() -> None:
    print(f"{GAMES:,} games each to 200, seats rotated, seed {SEED}, with 95% intervals")
    for rules, bot, rival, rivals, goal in MATCHES:
        games = simulate(rules, [bot] + [rival] * rivals, GAMES, SEED)
        wins = sum(game.entrants.index(0) == game.state.winner for game in games)
        low, high = wilson(wins, GAMES)
        match = f"{rules:9} {bot:6} against {rivals} {rival}"
        rate = f"{wins / GAMES:.1%} ({low:.1%} to {high:.1%})"
        print(f"  {match}  {rate}" + (f"  goal: {goal}" if goal else ""), flush=True)
    print(f"Solo under box, rounds to 200 over {SOLO_GAMES:,} games")
    for bot in ("stay25", "steady", "expert"):
        rounds = [game.state.round for game in simulate("box", [bot], SOLO_GAMES, SEED)]
        margin = 1.96 * stdev(rounds) / sqrt(SOLO_GAMES)
        print(f"  {bot:6} {mean(rounds):5.2f} ±{margin:.2f}", flush=True)
