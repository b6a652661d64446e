"""A run's rounds: as a row of marks on the screen, and as squares in a message."""

from collections.abc import Sequence
from math import ceil

import htpy as h
from htpy import Node

from lucky7.games.record import BUSTED, FLIPPED7
from lucky7.practice.runs import RunRound
from web.ui.parts import unseen
from web.words import _

ACROSS = 13  # rounds that fit in one row on a small phone
SQUARES = {"scored": "🟩", "seven": "🟨", "busted": "🟥", "nothing": "⬜"}
SQUARES_ACROSS = 5


def _kind(each: RunRound) -> str:
    usual = "scored" if each.points else "nothing"
    return {BUSTED: "busted", FLIPPED7: "seven"}.get(each.mark, usual)


def squares(rounds: Sequence[RunRound]) -> str:
    signs = [SQUARES[_kind(each)] for each in rounds]
    starts = range(0, len(signs), SQUARES_ACROSS)
    return "\n".join("".join(signs[start : start + SQUARES_ACROSS]) for start in starts)


def row(
    rounds: Sequence[RunRound], par: int, places: int, label: str, playing: bool = False
) -> Node:
    """Rows with as many `places` line up. Those beyond par stand behind a line."""
    cells: list[Node] = []
    for place in range(places):
        looks = {"par": place + 1 == par, "late": place >= par}
        if place < len(rounds):
            cells.append(mark(rounds[place], looks))
        else:
            looks["now"] = playing and place == len(rounds)
            cells.append(h.li(class_=["daily-round", looks], aria_hidden="true"))
    across = ceil(places / ceil(places / ACROSS)) if places else 1
    return h.ol(".daily-rounds", aria_label=label, style=f"--across:{across}")[cells]


def mark(each: RunRound, looks: dict[str, bool] | None = None, tag: h.Element = h.li) -> Node:
    bust = h.span(aria_hidden="true")["×"], unseen(_("Bust"))
    shown = bust if each.mark == BUSTED else each.points
    return tag(class_=["daily-round", _kind(each), looks])[shown]
