"""A finished game in a list."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.games.record import Record
from web.result import words
from web.result.views import verdict
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.parts import button
from web.ui.voice import standings_line
from web.words import _, date


def game_row(record: Record, parted: bool = False) -> Node:
    header = record.header
    facts = [date(header.started, "time"), words.rules_title(header.rules)]
    facts.append(words.first_to(header.target))
    tags = (
        header.note.text and h.p(".remark", dir="auto")[header.note.text],
        parted and h.span(".tag")[_("Has another version")],
    )
    return row(record, verdict(record), facts, "game", tags)


def row(
    record: Record, title: str, facts: Sequence[str], list_name: str, tags: Node = None
) -> Node:
    winner, about = record.result.winner, f"{list_name}-{record.header.id}"
    return h.li[
        h.span(".nobody")[icon("flag")] if winner is None else face(record.players[winner]),
        button(f"go history/{record.header.id}", "stretched", aria_describedby=about)[title],
        h.div(id=about)[h.p[standings_line(record)], h.small[" · ".join(facts)], tags],
        icon("chevron-right"),
    ]
