"""A typed score that no hand can make is questioned before it counts."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from lucky7.engine.notation import signed
from lucky7.engine.possible import can_score
from lucky7.games.hand import Hand
from lucky7.games.sheet import Sheet
from web.host import Host
from web.screen import Dialog, action
from web.ui import parts
from web.words import _

Change = Callable[[], object]


def unlikely(before: Sheet, after: Sheet) -> Hand | None:
    """Return the hand that was on the keypad, if it is about to count for an impossible score."""
    round_, player = before.at_round, before.at_player
    hand = after.rounds[round_].get(player) if round_ < len(after.rounds) else None
    if not (hand and hand.done and hand.typed is not None) or hand.draft or hand.bust:
        return None
    was = before.rounds[round_].get(player, Hand())
    counted = was.done and (was.typed, was.flip7) == (hand.typed, hand.flip7)
    return None if counted or can_score(after.rules, hand.typed, hand.flip7) else hand


class Doubt(Dialog):
    def __init__(self, app: Host, hand: Hand, count: Change, erase: Change) -> None:
        self._app, self._hand, self._count, self._erase = app, hand, count, erase

    def __call__(self) -> Node:
        points = signed(self._hand.typed or 0)
        if self._hand.flip7:
            why = _("No Flip 7 in this deck makes {points}. Is the bonus in it?", points=points)
        else:
            why = _("No hand in this deck makes {points}.", points=points)
        return parts.dialog(
            _("Really {points}?", points=points),
            h.p[why],
            foot=(
                parts.button("count_it")[_("Count it")],
                parts.button("change_it", "button primary")[_("Change it")],
            ),
        )

    @action
    def count_it(self) -> None:
        self._app.dialog = ""
        self._count()

    @action
    def change_it(self) -> None:
        self._app.dialog = ""
        self._erase()
