"""Whether each rung of the ladder is harder than the one before."""

from lucky7.bots import LADDER
from lucky7.simulate import simulate, wilson

SEED = 770_015  # not one that the opponents were tuned on
GAMES = 5000
NEIGHBOURLY = 1000  # games against the rung below
SEARCHING = 400  # games of either kind for the top rung, which searches every finish
YARDSTICK = "stay25"


def report(rules: str, bot: str, rival: str, count: int) -> tuple[float, float]:
    count = SEARCHING if bot == LADDER[-1] else count
    games = simulate(rules, [bot, rival], count, SEED)
    won = sum(game.entrants.index(0) == game.state.winner for game in games)
    low, high = wilson(won, count)
    print(f"  {rules:9} {bot:5} against {rival:6}  {won / count:5.1%} ({low:.1%} to {high:.1%})")
    return low, high


def run() -> None:
    print(f"The ladder: seats rotated, seed {SEED}, with 95% intervals")
    print(f"{GAMES:,} games against {YARDSTICK}, and {NEIGHBOURLY:,} against the rung below")
    print(f"The top rung plays {SEARCHING} of each")
    for rules in ("lucky7", "vengeance"):
        below = 0.0
        for rung, bot in enumerate(LADDER):
            low, high = report(rules, bot, YARDSTICK, GAMES)
            if low <= below and bot != LADDER[-1]:
                print(f"  {bot} is NOT clearly harder than the rung below")
            below = high
            if rung:
                report(rules, bot, LADDER[rung - 1], NEIGHBOURLY)
