"""Whether seats that are given a chance to win go on to win that often, at each size of table."""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from random import Random

from lucky7.engine.start import new_state
from lucky7.engine.state import State
from lucky7.pauses import at_once
from lucky7.simulate import simulate
from lucky7.strategy.options import worth

# The model was fitted on none of these.
SEEDS = {"vengeance": 770_100, "lucky7": 770_100, "brutal": 770_200}
SIZES = range(2, 11)
GAMES = 2000  # at each table
DUELS = 6000  # at two seats, where one forecast mirrors the other and a game tells less
ENOUGH = 800  # games in a band; a thinner one is joined to its neighbour


class Band:
    """Forecasts in a range of chances, summed by game, since a game's forecasts share its end."""

    def __init__(self, tenth: int) -> None:
        self.low, self.high = 10 * tenth, 10 * tenth + 10
        self.weights: defaultdict[int, float] = defaultdict(float)
        self.errors: defaultdict[int, float] = defaultdict(float)

    def add(self, game: int, weight: float, error: float) -> None:
        self.weights[game] += weight
        self.errors[game] += error

    def take_in(self, lower: "Band") -> None:
        self.low = lower.low
        for game, weight in lower.weights.items():
            self.add(game, weight, lower.errors[game])

    @property
    def gap(self) -> float:
        """How much more often these seats won than they were said to."""
        return sum(self.errors.values()) / sum(self.weights.values())

    @property
    def margin(self) -> float:
        """Half the gap's 95% interval."""
        gap = self.gap
        squares = sum((self.errors[game] - gap * w) ** 2 for game, w in self.weights.items())
        return 1.96 * sqrt(squares) / sum(self.weights.values())


def rarity(state: State) -> int:
    """One position in this many is looked at. High chances come late, so the finish gets more
    looks, and each counts for less."""
    banked = state.round_over
    front = max(t if banked else t + state.points(n) for n, t in enumerate(state.totals))
    if front >= state.target:
        return 6
    return 20 if front >= state.target - 30 else 20 * state.seats


def forecasts(rules: str, seats: int, games: int) -> Iterator[tuple[int, int, float, bool]]:
    """(the game, the position's weight, a seat's chance, whether it won)."""
    bots = ["expert" if seats in (2, 4) else "steady"] + ["steady"] * (seats - 1)
    rng = Random(SEEDS[rules])
    for number, game in enumerate(simulate(rules, bots, games, SEEDS[rules] + seats)):
        state = new_state(rules, seats)
        for move in game.moves:
            if (luck := rng.random()) < 1 / 6 and luck < 1 / (weight := rarity(state)):
                for seat, chance in enumerate(at_once(worth(state))):
                    yield number, weight, chance, seat == game.state.winner
            state.play(move)


def tenths(rules: str, seats: int, games: int) -> list[Band]:
    bands = [Band(tenth) for tenth in range(10)]
    for game, weight, chance, won in forecasts(rules, seats, games):
        bands[min(int(chance * 10), 9)].add(game, weight, weight * (won - chance))
    return bands


def joined(bands: list[Band]) -> list[Band]:
    """From the top down, since it is the high chances that are rare."""
    kept: list[Band] = []
    for band in reversed(bands):
        if kept and len(kept[-1].weights) < ENOUGH:
            kept[-1].take_in(band)
        else:
            kept.append(band)
    return kept[::-1]


def report(rules: str, seats: int) -> None:
    bands = joined(tenths(rules, seats, DUELS if seats == 2 else GAMES))
    worst = max(bands, key=lambda band: abs(band.gap))
    each = "  ".join(f"{band.low}-{band.high}: {100 * band.gap:+.1f}" for band in bands)
    largest = f"{100 * worst.gap:+.1f} ±{100 * worst.margin:.1f} at {worst.low}-{worst.high}%"
    print(f"{rules:9} {seats:2} seats  largest gap {largest}\n    {each}", flush=True)


def run() -> None:
    print(f"Won less given, in points. {GAMES:,} games a table, {DUELS:,} at two seats")
    for rules in SEEDS:
        for seats in SIZES:
            report(rules, seats)
