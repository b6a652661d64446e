"""Checks a game's set-up, wherever it comes from."""

from collections.abc import Sequence
from typing import TypeGuard

from lucky7.engine.decks import rules_named
from lucky7.engine.events import Event
from lucky7.engine.judge import Terms
from lucky7.engine.notation import SEATS
from lucky7.engine.state import State
from lucky7.errors import BadSetup, quoted
from lucky7.phrases import Phrase

MAX_TARGET = 9999
MAX_TOTAL = 999_999


def is_whole(value: object, low: int, high: int) -> TypeGuard[int]:
    return type(value) is int and low <= value <= high


def checked_target(target: object) -> int:
    if not is_whole(target, 1, MAX_TARGET):
        raise BadSetup(
            Phrase(
                "The target must be a whole number from 1 to 9,999, not {typed}.",
                typed=quoted(target),
            )
        )
    return target


def check_start(terms: Terms, totals: Sequence[int], start: int) -> None:
    """Refuse a starting score that would win by itself, at a table with these totals."""
    if start > (most := terms.highest_start(totals)):
        raise BadSetup(Phrase("A starting score can be {most} at most.", most=most))


def new_state(
    rules: object,
    seats: object,
    target: object = 200,
    totals: object = None,
    real: object = False,
    log: list[Event] | None = None,
    shared: bool = False,
) -> State:
    rule_set = rules_named(rules)
    if not is_whole(seats, 1, len(SEATS)):
        given = "" if seats is None else f", not {quoted(seats)}"
        raise BadSetup(f"The number of seats must be a whole number from 1 to 10{given}.")
    if totals is None:
        totals = [0] * seats
    if not isinstance(totals, list | tuple) or len(totals) != seats:
        raise BadSetup(f"The totals must be a list with one number for each of the {seats} seats.")
    if not all(is_whole(total, -MAX_TOTAL, MAX_TOTAL) for total in totals):
        raise BadSetup("Each total must be a whole number of at most six digits.")
    if not isinstance(real, bool):
        raise BadSetup(f'"real" must be true or false, not {quoted(real)}.')
    return State(rule_set, seats, Terms(checked_target(target), shared), list(totals), real, log)
