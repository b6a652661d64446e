"""Whether seats that are given a chance to win go on to win that often, at each size of table."""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from random import Random

from lucky7.engine.dealer import Dealer
from lucky7.engine.start import new_state
from lucky7.pauses import at_once
from lucky7.simulate import play_out
from lucky7.strategy.options import worth
from tools.bench._playouts import sensibly

SEED = 770_100  # the model was fitted on none of these games
TABLES = (("lucky7", 2), ("lucky7", 4), ("vengeance", 3), ("vengeance", 8))
GAMES = 1000  # at each table
ENOUGH = 500  # games in a band; a thinner one is joined to its neighbour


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


def forecasts(rules: str, seats: int) -> Iterator[tuple[int, float, bool]]:
    """Yield (the game, a seat's chance, whether it won), at a few positions of each game."""
    rng, bots = Random(SEED), [lambda state, _rng: sensibly(state)] * seats
    for game in range(GAMES):
        ended, state = new_state(rules, seats), new_state(rules, seats)
        moves = play_out(ended, bots, Dealer(SEED + game), rng)
        for move in moves:
            if rng.random() < 1 / (25 * seats):
                for seat, chance in enumerate(at_once(worth(state))):
                    yield game, chance, seat == ended.winner
            state.play(move)


def tenths(rules: str, seats: int) -> list[Band]:
    bands = [Band(tenth) for tenth in range(10)]
    for game, chance, won in forecasts(rules, seats):
        bands[min(int(chance * 10), 9)].add(game, 1, won - chance)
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
    bands = joined(tenths(rules, seats))
    worst = max(bands, key=lambda band: abs(band.gap))
    each = "  ".join(f"{band.low}-{band.high}: {100 * band.gap:+.1f}" for band in bands)
    largest = f"{100 * worst.gap:+.1f} ±{100 * worst.margin:.1f} at {worst.low}-{worst.high}%"
    print(f"{rules:9} {seats:2} seats  largest gap {largest}\n    {each}", flush=True)


def run() -> None:
    print(f"Won less given, in points. {GAMES:,} games a table")
    for rules, seats in TABLES:
        report(rules, seats)
