"""What a child's seat shows in place of words and percentages."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from web.ui.icons import icon
from web.ui.parts import unseen

DOTS = 10


def risk(chance: float, said: str) -> Markup:
    """A row of dots. Any risk lights one, and only a certain bust lights them all."""
    lit = min(max(round(chance * DOTS), 1), DOTS - 1) if 0 < chance < 1 else round(chance * DOTS)
    return _dots(lit) + Markup(unseen(said))


@lru_cache(maxsize=DOTS + 1)
def _dots(lit: int) -> Markup:
    dots = (h.i(class_={"lit": n < lit}) for n in range(DOTS))
    return Markup(h.span(".dots", aria_hidden="true")[dots])


def sign(name: str) -> Node:
    return h.span(".sign-on", aria_hidden="true")[icon(name)]


def pointing(said: str) -> Node:
    """A finger, where an adult is told what to tap."""
    return h.span(".pointing")[icon("pointer"), unseen(said)]
