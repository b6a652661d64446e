"""What a position is worth as it stands: the forecast far from the finish, the search near it."""

from __future__ import annotations

from collections.abc import Sequence

from lucky7.engine.judge import Terms
from lucky7.engine.notation import SEATS
from lucky7.engine.rules import Rules
from lucky7.engine.state import State
from lucky7.pauses import Work, at_once
from lucky7.strategy import thumb
from lucky7.strategy.calibration import Calibration
from lucky7.strategy.certainty import DOUBT, Fates, fates, within_doubt
from lucky7.strategy.finish.ending import next_round
from lucky7.strategy.finish.search import Detail, search, searched_share
from lucky7.strategy.forecast import Forecast, usual_round
from lucky7.strategy.race import RaceForecast
from lucky7.strategy.solo import pace_of, solo_worth
from lucky7.strategy.track import rounds_of

MAX_TARGET = 500


def blend(searched: float, forecast: float, share: float) -> float:
    return share * searched + (1 - share) * forecast


def standing_chances(rules: Rules, totals: Sequence[int], terms: Terms) -> list[float] | None:
    """Return each player's chance with a round still to play; None past the measured limits."""
    if not 2 <= len(totals) <= len(SEATS) or terms.target > MAX_TARGET:
        return None
    return at_once(every_chance(State(rules, len(totals), terms, list(totals))))


def every_chance(state: State) -> Work[list[float]]:
    """Return each seat's chance to win."""
    known, state = known_fates(state), _settled(state)
    if state.winner is not None:
        chances = [float(seat in state.winners) for seat in range(state.seats)]
    elif state.round_over or _undealt(state):
        chances = _before_a_round(State(state.rules, state.seats, state.terms, state.totals))
    else:
        chances = forecast_chances(state)
        if (share := searched_share(state)) and None in known:
            living = [(c + DOUBT) * (f is not False) for c, f in zip(chances, known, strict=True)]
            searched = with_fixed(living, (yield from search(state)))
            whole = 1 if state.terms.shared else sum(searched)
            chances = _blended([chance / whole for chance in searched], chances, share)
    return _doubted(chances, known)


def own_chance(state: State, seat: int, detail: Detail, edge: float) -> Work[float]:
    """Return one seat's chance to win. Near the finish it is searched, however far behind."""
    settled = _settled(state)
    if settled.round_over or not (share := searched_share(settled)):
        return (yield from every_chance(state))[seat]
    known, chance = known_fates(state), 0.0
    if known[seat] is None:
        chance = (yield from search(settled, seat, detail, edge))[seat]
        if share < 1:
            chance = blend(chance, forecast_chances(settled)[seat], share)
    return within_doubt(chance, known, seat)


def warm_up(state: State) -> Work[None]:
    """Work out, piece by piece, what the forecast keeps from its first use at a table."""
    usual_round(state.rules)
    yield
    if state.seats > 1:
        rounds_of(state.rules, state.seats)
        yield
    Forecast(state)
    yield


def known_fates(state: State) -> Fates:
    """Return what is certain. Far from the finish nothing is, so there it does not look."""
    return fates(state) if searched_share(state) else [None] * state.seats


def with_fixed(chances: Sequence[float], fixed: dict[int, float]) -> list[float]:
    """Return the chances with some of them replaced. The rest share what is left, as before."""
    left = max(0.0, 1 - sum(fixed.values()))
    rest = sum(chance for seat, chance in enumerate(chances) if seat not in fixed)
    return [fixed.get(seat, left * chance / (rest or 1)) for seat, chance in enumerate(chances)]


def forecast_chances(state: State) -> list[float]:
    """Return each seat's chance to win, taking their rounds to be independent."""
    race = RaceForecast(state.rules, state.totals, state.target, Forecast(state).spreads)
    return Calibration(state).every(race.chances())


def expected_rounds(state: State) -> float:
    """Return how many rounds a solo game will have taken by its end."""
    state = _settled(state)
    if state.winner is not None:
        return float(state.round)
    if state.round_over:
        return state.round + pace_of(state.rules).rounds(state.target - state.totals[0])
    return -solo_worth(state).over(Forecast(state).spreads[0])


def _before_a_round(state: State) -> list[float]:
    near, share = next_round(state.rules, state.terms, state.totals), searched_share(state)
    return near if share == 1 else _blended(near, forecast_chances(state), share)


def _blended(searched: list[float], forecast: list[float], share: float) -> list[float]:
    return [blend(one, other, share) for one, other in zip(searched, forecast, strict=True)]


def _doubted(chances: list[float], known: Fates) -> list[float]:
    return [within_doubt(chance, known, seat) for seat, chance in enumerate(chances)]


def _undealt(state: State) -> bool:
    """Tell whether the round's first card is still to come."""
    untouched = not (any(state.cards) or state.stack or state.due.card)
    return untouched and len(state.undealt) == state.seats - 1


def _settled(state: State) -> State:
    """Return the position once any card in play has been used by the rule of thumb."""
    while state.due.wants in ("target", "pick", "bonus"):
        state = state.after(thumb.decide(state))
    return state
