"""Keys that look like the cards."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.cards import Card
from lucky7.engine.rules import Rules
from web.ui.cards import face
from web.ui.parts import button
from web.words import _, language

# For following real cards, where numbers up to 9 are their own shortcuts. On the scoreboard a
# keyboard types scores, since "15" must never be the cards 1 and 5.
SHORTCUTS = {
    "10": "q", "11": "w", "12": "e", "13": "r", "u7": "t", "l13": "l",
    "+2": "d", "+4": "f", "+6": "g", "+8": "j", "+10": "k", "x2": "x",
    "-2": "d", "-4": "f", "-6": "g", "-8": "j", "-10": "k", "/2": "x",
    "freeze": "z", "flip3": "c", "chance": "v",
    "onemore": "z", "flip4": "c", "swap": "v", "steal": "m", "discard": "o",
}  # fmt: skip


def key(card: Card, pressed: bool | None = None, left: int | None = None) -> Markup:
    """`left` is how many the pile holds, where that is to be shown."""
    return _key(card, pressed, left, language())


@lru_cache(maxsize=512)
def _key(card: Card, pressed: bool | None, left: int | None, _language: str) -> Markup:
    return Markup(
        button(
            f"card {card.text}",
            "key gone" if left == 0 else "key",
            data_card=card.text,
            data_key=SHORTCUTS.get(card.text, card.text) if pressed is None else None,
            aria_pressed=None if pressed is None else str(pressed).lower(),
        )[face(card), left is not None and h.span(".left", aria_hidden="true")[left]]
    )


def for_a_hand(rules: Rules, held: tuple[str, ...], *more: Markup) -> Node:
    keys = [key(card, text in held) for text, card in rules.cards.items() if card.kind != "action"]
    return _pad([*keys, *more])


def for_flips(rules: Rules, left: dict[str, int] | None) -> Node:
    return _pad(
        [key(card, None, left[text] if left else None) for text, card in rules.cards.items()]
    )


def _pad(keys: list[Markup]) -> Node:
    """Always four rows, so that the pad is the same height for every deck."""
    columns = -(-len(keys) // 4)
    style = f"--columns:{columns}"
    return h.div(".keypad", role="group", aria_label=_("Cards"), style=style)[Markup("".join(keys))]
