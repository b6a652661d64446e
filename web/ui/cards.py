"""Card faces. Size comes from `--w`, colour from the class, and meaning never from colour alone."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.cards import Card
from lucky7.engine.notation import signed
from lucky7.engine.scoring import Score, TypedScore
from web.ui.icons import icon
from web.words import pgettext, worded

# A special card's emblem, the sign beside it, and its colour class.
ART = {
    "freeze": ("snowflake", "", "ice"),
    "flip3": ("layers", "3", "flame"),
    "chance": ("heart", "", "rose"),
    "onemore": ("circle-stop", "1", "ice"),
    "flip4": ("layers", "4", "flame"),
    "swap": ("arrow-left-right", "", "moss"),
    "steal": ("hand-grab", "", "plum"),
    "discard": ("trash-2", "", "slate"),
    "u7": ("zap", "7", "night"),
    "l13": ("clover", "13", "moss"),
}


def face(card: Card, on_table: bool = False) -> Markup:
    return _face(card, worded(card.name), on_table)


@cache
def _face(card: Card, name: str, on_table: bool) -> Markup:
    inside: Node
    if card.text in ART or card.voids or card.kind == "action":
        emblem, sign, colour = ART.get(card.text, ("", "0" if card.voids else "?", "night"))
        inside = (
            h.span(".emblem")[emblem and icon(emblem), sign and h.b[sign]],
            h.small(style=f"--letters:{_letters(name)}")[name],
        )
        style = f"special {colour} numbered" if card.is_number else f"special {colour}"
    elif card.is_number:
        inside, style = _figure(str(card.value)), f"n{card.value}"
    else:
        helps = card.plus > 0 or card.times > 1
        inside, style = _figure(name), f"modifier {'sun' if helps else 'ember'}"
    text = card.text if on_table else None
    return Markup(
        h.span(class_=f"card {style}", role="img", aria_label=name, data_face=text)[inside]
    )


def _figure(text: str) -> Node:
    return h.b(class_={"two": len(text) == 2, "three": len(text) > 2})[text]


def _letters(name: str) -> int:
    """How many must fit across, for a name in any language to take two lines and break no word."""
    spaces = [place for place, char in enumerate(name) if char == " "]
    return min((max(place, len(name) - place - 1) for place in spaces), default=len(name))


def back(*inside: Node) -> Node:
    return h.span(".card.back")[inside]


def explained(card: Card, *more: Node) -> Node:
    return h.li[face(card), h.p[h.b[worded(card.name)], " ", more, h.span[worded(card.about)]]]


def named(card: Card) -> str:
    """A card in a sentence: "an 8", "the ×2", "a Freeze", "The Zero"."""
    if card.voids:  # "The Zero" brings its own article
        return worded(card.name)
    if card.about:
        if card.copies == 1:
            # Translators: a card as the object of "flips". Leave out the article if it varies.
            return pgettext("special card", "the {card}", card=card.name)
        # Translators: a card as the object of "flips". Leave out the article if it varies.
        return pgettext("special card", "a {card}", card=card.name)
    if card.value in (8, 11):
        return pgettext("number card", "an {card}", card=card.name)
    return pgettext("number card", "a {card}", card=card.name)


def has_working(score: Score | TypedScore) -> bool:
    """A lone card leaves nothing to work out."""
    return score.terms != signed(score.points)


def card_id(seat: int, line: list[str] | tuple[str, ...], place: int) -> str:
    """Stays the same while a card stays in a line, whatever comes and goes around it."""
    text = line[place].replace("+", "p").replace("/", "d")
    return f"card-{seat}-{text}-{line[:place].count(line[place])}"
