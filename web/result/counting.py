"""Whether a game that was ended early goes into the figures."""

import htpy as h
from htpy import Node

from lucky7.games.record import Record
from lucky7.records.counting import counts
from web.ui.parts import button
from web.words import _


def view(record: Record) -> Node:
    """Ask after an early end, and say so of any game that is kept out."""
    result, counted = record.result, counts(record)
    if not result.played or (counted and not result.early):
        return None

    def answer(word: str, label: str, chosen: bool) -> Node:
        return button(f"count {word}", aria_pressed=str(chosen).lower())[label]

    return h.section(".does-it-count")[
        h.h3[_("Ended early. Does it count?") if result.early else _("Not in the figures")],
        h.div(".button-row")[
            answer("yes", _("Count it"), counted), answer("no", _("Leave it out"), not counted)
        ],
    ]
