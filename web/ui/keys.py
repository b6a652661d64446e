"""The list of keyboard shortcuts."""

import htpy as h
from htpy import Node

from lucky7.engine.decks import RULES
from web.ui import parts
from web.ui.keypad import SHORTCUTS
from web.words import _, listed, pgettext


def view() -> Node:
    controls = {
        "H": pgettext("button", "Hit"),
        "S": pgettext("button", "Stay"),
        "N": _("Next hand, next round, or confirm"),
        "0–9": _("Type a score"),
        "B": pgettext("button", "Bust"),
        "U": _("Undo"),
        "Y": _("Redo"),
        "A": _("Ask the coach"),
        pgettext("key", "Tab"): _("Move between players and cards; Enter chooses one"),
        pgettext("key", "Esc"): _("Close a dialog"),
        "?": _("This list"),
    }
    names = {text: card.name for rules in RULES.values() for text, card in rules.cards.items()}
    by_key: dict[str, list[str]] = {"0–9": [_("That number")]}
    for text, key in SHORTCUTS.items():
        by_key.setdefault(key.upper(), []).append(names[text])
    return parts.dialog(
        _("Keyboard shortcuts"),
        _list(controls),
        h.h3[_("When following real cards")],
        _list({key: listed(cards, either=True) for key, cards in by_key.items()}),
    )


def _list(keys: dict[str, str]) -> Node:
    return h.dl(".shortcuts")[(h.div[h.dt[h.kbd[key]], h.dd[does]] for key, does in keys.items())]
