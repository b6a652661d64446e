"""What each move of a choice is worth to the chooser, and so what the position is."""

from __future__ import annotations

from typing import NamedTuple

from lucky7.engine.notation import HIT, STAY
from lucky7.engine.state import State
from lucky7.engine.steps import ForcedFlips
from lucky7.pauses import Work, at_once
from lucky7.strategy import thumb
from lucky7.strategy.calibration import Calibration
from lucky7.strategy.certainty import DOUBT, within_doubt
from lucky7.strategy.finish.search import detail_for, search_turn, searched_share
from lucky7.strategy.model import (
    blend,
    every_chance,
    expected_rounds,
    known_fates,
    own_chance,
    warm_up,
    with_fixed,
)
from lucky7.strategy.shortlist import shortlist
from lucky7.strategy.turn import TurnForecast

CHOICES = ("turn", "target", "pick", "bonus")
CLOSE_CHANCE = 0.005  # moves nearer than this are a close call
CLOSE_ROUNDS = 0.03
SAME = 1e-6
MOST_MOVED = 1.5  # near 0 or 1, a small difference is a large ratio of odds
REMEMBERED = 400  # positions: about a game's worth, so that a review weighs each once


class Option(NamedTuple):
    move: str
    value: float  # the chooser's chance to win; solo, the rounds the game will take


_weighed: dict[object, list[Option]] = {}


def weigh(state: State, also: str = "", edge: float = 0.0) -> Work[list[Option]]:
    """Return the options, best first: of many, a shortlist with the move `also` added.

    An `edge` above 0 is for a seat that expects to outplay the others.
    """
    state = state.copy()  # the game may move on during a pause
    key = _key(state), edge
    if key not in _weighed:
        options = yield from _options(state, edge)
        if len(_weighed) >= REMEMBERED:
            del _weighed[next(iter(_weighed))]
        _weighed[key] = _in_order(state, options)
    options = _weighed[key][:]
    if also and also not in dict(options):
        options = _in_order(state, [*options, Option(also, (yield from _after(state, also, edge)))])
    return options


def rank(state: State, also: str = "") -> list[Option]:
    """Weigh the options without a pause."""
    return at_once(weigh(state, also))


def worth(state: State) -> Work[list[float]]:
    """Return each seat's chance to win, or solo, the rounds. A chooser has its best option's."""
    best = (yield from weigh(state))[0] if state.due.wants in CHOICES else None
    if state.seats == 1:
        return [best.value if best else expected_rounds(state)]
    if not best:
        return (yield from every_chance(state))
    seat = state.due.seat
    if state.terms.shared:  # several seats can win, so the chances need not add up to 1
        chances = yield from every_chance(state.after(best.move))
        return [*chances[:seat], best.value, *chances[seat + 1 :]]
    rest = [1.0, 1.0] if state.seats == 2 else (yield from every_chance(state))
    return with_fixed(rest, {seat: best.value})


def is_close(state: State, one: Option, other: Option) -> bool:
    return abs(one.value - other.value) < (CLOSE_ROUNDS if state.seats == 1 else CLOSE_CHANCE)


def _options(state: State, edge: float) -> Work[list[Option]]:
    if searched_share(state) < 1:
        yield from warm_up(state)
    if state.due.wants == "turn":
        values = yield from _turn(state, edge)
        return [Option(move, values[move]) for move in state.legal()]
    options = []
    for move in (yield from shortlist(state)):
        options.append(Option(move, (yield from _after(state, move, edge))))
        yield
    return options


def _after(state: State, move: str, edge: float) -> Work[float]:
    seat, after = state.due.seat, state.after(move)
    if state.seats == 1:
        return expected_rounds(after)
    if after.due.wants == "pick" and after.due.seat == seat:  # it kept the card, and picks next
        return (yield from weigh(after, edge=edge))[0].value
    return (yield from own_chance(after, seat, detail_for(state), edge))


def _turn(state: State, edge: float) -> Work[dict[str, float]]:
    seat, share = state.due.seat, searched_share(state)
    values = {HIT: 0.0, STAY: 0.0}
    if share < 1:
        turn = TurnForecast(state, edge)
        if state.seats == 1:
            return {HIT: max(0.0, -turn.hit()), STAY: max(0.0, -turn.stay())}
        one = Calibration(state).one
        values = {HIT: one(turn.hit()), STAY: one(turn.stay())}
    if share:
        searched = yield from search_turn(state, edge)
        values = {move: blend(searched[move], value, share) for move, value in values.items()}
    after = {move: state.after(move) for move in state.legal()}
    values = {move: within_doubt(values[move], known_fates(after[move]), seat) for move in after}
    if not edge and STAY in after and after[STAY].round_over and after[STAY].winner is None:
        # The standings have a figure of their own. A stay takes it, and a hit keeps its margin.
        # That figure has no edge in it, so a seat with one would undervalue its stay.
        standings = (yield from every_chance(after[STAY]))[seat]
        if 0 < values[HIT] < 1:
            values[HIT] = _moved(values[HIT], values[STAY], standings)
        values[STAY] = standings
    return values


def _moved(chance: float, was: float, now: float) -> float:
    """Return a chance with its odds scaled as those of another were."""
    scale = now * (1 - was) / ((1 - now) * was)
    wins = chance * max(1 / MOST_MOVED, min(MOST_MOVED, scale))
    return max(DOUBT, min(1 - DOUBT, wins / (wins + 1 - chance)))


def _in_order(state: State, options: list[Option]) -> list[Option]:
    options.sort(key=lambda option: option.value if state.seats == 1 else -option.value)
    # When the game is as good as won or lost, play on for points.
    if len(options) > 1 and abs(options[0].value - options[1].value) < SAME:
        usual, best = thumb.decide(state), options[0].value
        tied = [o for o in options if o.move == usual and abs(o.value - best) < SAME]
        if tied:
            options.remove(tied[0])
            options.insert(0, Option(usual, best))
    return options


def _key(state: State) -> object:
    """Return everything that the worth of a position depends on."""
    steps = tuple(
        (type(step), step.seat, step.card, step.held, isinstance(step, ForcedFlips) and step.left)
        for step in (*state.stack, state.due)
    )
    table = tuple(state.totals), tuple(map(tuple, state.cards)), tuple(state.status)
    cards = tuple(state.pile.values()), tuple(state.discards)
    order = state.round, state.last_turn, tuple(state.undealt)
    return state.rules, state.terms, table, cards, order, steps
