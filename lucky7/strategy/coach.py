"""The best move, and the facts that speak for it. The screen puts them into words."""

from __future__ import annotations

from typing import Literal, NamedTuple

from lucky7.engine.notation import BUST, HIT, IN, RECEIVER, read_spots
from lucky7.engine.odds import bust_odds
from lucky7.engine.state import State
from lucky7.errors import IllegalMove
from lucky7.pauses import Work
from lucky7.phrases import Phrase
from lucky7.strategy.finish.search import chance_to_reach, searched_share
from lucky7.strategy.model import known_fates
from lucky7.strategy.options import Option, is_close, weigh
from lucky7.strategy.thumb import hit_gain

PICKS_SHOWN = 6
LIKELY = 0.5  # a rival with this chance of finishing is the reason to go on
ONE_CARD = 12  # points

Kind = Literal[
    # For a stay
    "finishes", "finishes ahead", "hard to pass", "hope", "guard lead", "nearly there", "too risky",
    # For a hit
    "no stay", "short of finisher", "level with finisher", "shielded", "safe", "pays",
    "catch up", "short of target", "chased", "chased with shield", "rival close",
    # For giving a card out
    "only you", "only rival", "keep pick", "pass pick", "protect", "flip yourself", "one more",
    "force", "keep modifier", "strongest", "dock", "freeze yourself", "freeze",
    "freeze short", "freeze ahead", "flip to pass", "force winner", "force empty",
    # For a Steal, Swap or Discard
    "stops", "flip7", "busts", "busts two", "busts both", "shed", "no change", "changes yours",
    "changes theirs", "changes both", "changes two",
    # For a Brutal Flip 7
    "bonus against", "bonus kept",
    # For any move
    "wins",
]  # fmt: skip


class Reason(NamedTuple):
    """Each kind fills in only the facts that it needs."""

    kind: Kind
    rivals: tuple[int, ...] = ()  # the seats that it is about, other than the chooser
    card: str = ""  # its name
    points: int = 0  # of a round
    total: int = 0
    gap: int = 0
    risk: float = 0.0  # of a bust on the next card
    changes: tuple[tuple[int, int], ...] = ()  # points before and after, the chooser's first


class Advice(NamedTuple):
    best: str
    options: list[Option]  # best first
    solo: bool
    close: bool
    reason: Reason


def advise(state: State) -> Work[Advice]:
    """Advice for the seat that must choose now."""
    wants = state.due.wants
    if wants not in _EXPLAINERS:
        raise IllegalMove(Phrase("There is nothing to choose just now."))
    options = (yield from weigh(state))[: PICKS_SHOWN if wants == "pick" else None]
    best = options[0].move
    close = len(options) > 1 and is_close(state, options[0], options[1])
    return Advice(best, options, state.seats == 1, close, reason(state, best))


def reason(state: State, best: str) -> Reason:
    """What speaks for a move, taking it to be the best."""
    if state.seats > 1 and best != HIT and known_fates(state.after(best))[state.due.seat]:
        return Reason("wins")
    return _EXPLAINERS[state.due.wants](state, best)


def _front_rival(state: State, seat: int) -> int:
    """Return the rival who is furthest on; the seat itself when it plays alone."""
    return max(state.from_left_of(seat)[:-1], key=state.standing.__getitem__, default=seat)


def _chaser(state: State, seat: int) -> tuple[float, int, int] | None:
    """Return (its chance, the rival still in who is likeliest to win from here, what it needs)."""
    standing = state.standing
    needs = {
        rival: state.terms.need(standing, rival).points
        for rival in state.from_left_of(seat)[:-1]
        if state.status[rival] == IN and searched_share(state)
    }
    chasers = [
        (chance_to_reach(state, n, standing[n] + need), n, need) for n, need in needs.items()
    ]
    return max(chasers, default=None)


def _shielded(state: State, seat: int) -> bool:
    return any(card in state.cards[seat] for card in state.rules.shields)


def _risk(state: State, seat: int) -> float:
    busting, cards = bust_odds(state, seat)
    return busting / max(cards, 1)


def _turn(state: State, best: str) -> Reason:
    seat, standing = state.due.seat, state.standing
    if not state.may_stay(seat):
        return Reason("no stay")
    front, risk, pays = _front_rival(state, seat), _risk(state, seat), hit_gain(state) > 0
    behind = standing[front] - standing[seat]
    need, finisher = state.terms.need(standing, seat)
    chance, chaser, needs = _chaser(state, seat) or (0.0, front, 0)

    def because(kind: Kind, gap: int = abs(behind), rival: int = front) -> Reason:
        return Reason(kind, (rival,), "", state.points(seat), standing[seat], gap, risk)

    if best != HIT:
        if need <= 0 and needs > 0:
            return because("hard to pass", needs, chaser)
        if need <= 0:
            return because("finishes ahead" if behind < 0 else "finishes")
        if finisher is not None:
            return because("hope" if behind else "too risky")
        if pays:
            return because("guard lead") if behind < 0 else because("nearly there", need)
        return because("too risky")
    if finisher is not None and need > 0:
        return because("short of finisher" if behind else "level with finisher")
    if not risk:
        return because("shielded" if _shielded(state, seat) else "safe")
    if need <= 0 and needs > 0:
        return because(
            "chased with shield" if _shielded(state, chaser) else "chased", needs, chaser
        )
    if chance > LIKELY and needs > 0:
        return because("rival close", needs, chaser)
    if need > 0 and (need <= ONE_CARD or not (pays or behind > 0)):
        return because("short of target", need)
    return because("pays" if pays or behind <= 0 else "catch up")


def _target(state: State, best: str) -> Reason:
    receiver, card = RECEIVER[best], state.rules.cards[state.due.card]
    own, need = receiver == state.due.seat, state.terms.need(state.standing, state.due.seat)

    def because(kind: Kind) -> Reason:
        points, total = state.points(receiver), state.standing[receiver]
        return Reason(kind, (receiver,), card.name, points, total, risk=_risk(state, receiver))

    if len(state.legal()) == 1:
        return because("only you" if own else "only rival")
    if card.picks:
        return because("keep pick" if own else "pass pick")
    if card.shields:
        return because("protect")
    if card.forces:
        if own and need.rival is not None and need.points > 0:
            return Reason("flip to pass", (need.rival,), gap=need.points)
        if own:
            return because("flip yourself")
        if need.rival == receiver and need.points > 0:
            return because("force winner")
        if not state.points(receiver):
            return because("force empty")
        return because("one more" if card.forces == 1 and state.status[receiver] == IN else "force")
    if card.kind == "modifier":
        if own:
            return because("keep modifier")
        return because("strongest" if receiver == _front_rival(state, state.due.seat) else "dock")
    if not own and need.points <= 0:
        standing = state.standing
        gap = standing[state.due.seat] - standing[receiver]
        return because("freeze short")._replace(gap=gap)
    if need.rival == receiver and state.status[state.due.seat] == IN:
        return because("freeze ahead")._replace(gap=need.points)
    return because("freeze yourself" if own else "freeze")


def _pick(state: State, best: str) -> Reason:
    seat, after = state.due.seat, state.after(best)
    rivals = [spot.seat for spot in read_spots(best) if spot.seat != seat]
    if after.flip7 == seat:
        return Reason("flip7")
    if busted := tuple(other for other in rivals if after.status[other] == BUST):
        if after.status[seat] == BUST:
            return Reason("busts both", busted)
        return Reason("busts" if len(busted) == 1 else "busts two", busted)
    winners = state.terms.winners
    if stopped := set(winners(state.standing)).difference(winners(after.standing), [seat]):
        winner = min(stopped)
        return Reason("stops", (winner,), total=state.standing[winner])
    if shed := state.rules.pins.intersection(state.cards[seat]).difference(after.cards[seat]):
        return Reason("shed", card=state.rules.cards[min(shed)].name)
    changed = [n for n in (seat, *rivals) if after.points(n) != state.points(n)]
    changes = tuple((state.points(n), after.points(n)) for n in changed)
    others = tuple(n for n in changed if n != seat)
    kinds: tuple[Kind, ...] = ("no change", "changes theirs", "changes two")
    if seat in changed:
        kinds = ("changes yours", "changes both")
    return Reason(kinds[len(others)], others, changes=changes)


def _bonus(state: State, best: str) -> Reason:
    seat, receiver, after = state.due.seat, RECEIVER[best], state.after(best)
    if receiver != seat:
        return Reason("bonus against", (receiver,), total=after.totals[receiver])
    return Reason("bonus kept", total=after.totals[seat])


_EXPLAINERS = {"turn": _turn, "target": _target, "pick": _pick, "bonus": _bonus}
