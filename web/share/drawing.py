"""What the shared pictures are made of."""

import htpy as h
from htpy import Node

from lucky7.people.players import Player
from web.ui.faces import badge
from web.ui.voice import name_of
from web.words import date

WIDTH, MARGIN, TOP, ROW = 420, 24, 122, 42
INSIDE = WIDTH - 2 * MARGIN


def frame(moment: int, headline: str, aside: str, said: str, bottom: int, *content: Node) -> Node:
    """`said` is what a screen reader is told, and `bottom` is where the content ends."""
    height = bottom + MARGIN - 4
    size = max(12, min(34, int(INSIDE / _ems(headline))))
    return h.svg(
        ".picture",
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {height}",
        width=WIDTH,
        height=height,
        role="img",
        aria_label=_in_xml(said),
    )[
        h.Element("radialGradient")("#cloth", cy="30%", r="80%")[
            h.stop(offset="0", stop_color="#1a6652"), h.stop(offset="1", stop_color="#0a2721")
        ],
        h.rect(width=WIDTH, height=height, fill="url(#cloth)"),
        h.text(".brand", x=MARGIN, y=32)["Lucky Seven"],
        h.text(".small-print", x=WIDTH - MARGIN, y=32, text_anchor="end")[date(moment)],
        h.text(".title", x=WIDTH // 2, y=80, text_anchor="middle", font_size=size)[
            fitted(headline, INSIDE / size)
        ],
        h.text(".small-print", x=WIDTH // 2, y=102, text_anchor="middle")[aside],
        content,
    ]


def row(number: int, place: int, player: Player, figure: str, won: bool) -> Node:
    at = f"translate({MARGIN} {TOP + ROW * number})"
    return h.g(class_=["placed", {"won": won}], transform=at)[
        h.rect(width=INSIDE, height=ROW - 5, rx=12),
        h.text(".small-print", x=17, y=23, text_anchor="middle")[place],
        face(player, 32, 4, 29),
        h.text(x=70, y=24)[fitted(name_of(player), 16 - _ems(figure))],
        h.text(".figure", x=INSIDE - 12, y=25, text_anchor="end")[figure],
    ]


def face(player: Player, x: int, y: int, size: int) -> Node:
    return h.svg(x=x, y=y, width=size, height=size)[badge(player)]


def _ems(text: str) -> float:
    """A generous guess at a text's width, since a drawing cannot wrap or measure it."""
    return sum(
        1.1 if char >= "\u1100" or char in "MWmw@%" else 0.72 if char.isupper() else 0.56
        for char in text
    )


def fitted(text: str, ems: float) -> str:
    text = _in_xml(text)
    if _ems(text) <= ems:
        return text
    while _ems(text) > ems - 1:
        text = text[:-1]
    return f"{text.rstrip()}…"


def _in_xml(name: str) -> str:
    """Names hold no control characters, which leaves these two that XML forbids."""
    return name.replace("\ufffe", "").replace("\uffff", "")
