"""The one screen on which a past game is entered."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.people import groups
from lucky7.people.players import MAX_NAME, clean_name
from lucky7.people.roster import Roster
from web.people import pickers
from web.store.form import DECKS
from web.ui import parts
from web.ui.faces import face
from web.ui.parts import button, icon_button, labelled
from web.words import _


class TypedTotal(NamedTuple):
    key: int
    name: str = ""
    total: str = ""


def view(
    title: str,
    entries: Sequence[TypedTotal],
    fields: Mapping[str, str],
    roster: Roster,
    date_field: Node,
    problem: str,
    back: str,
    is_new: bool,
) -> Node:
    seated = {regular.id for entry in entries if (regular := roster.named(clean_name(entry.name)))}
    signed = fields["deck"] == "brutal"

    def seat(group: groups.Group) -> Node:
        members = groups.members(group, roster)
        return bool(members) and pickers.table(f"seat_group {group.id}", group.name, members)

    return parts.page(
        title,
        date_field,
        h.section(".setup-players")[
            h.h2[_("Players and final totals")],
            not any(entry.name for entry in entries) and map(seat, groups.named(roster)),
            h.ol(".final-totals")[
                (_row(number, entry, roster, signed) for number, entry in enumerate(entries, 1))
            ],
            h.div(".adding")[labelled("add", "plus", _("Add player"))],
            pickers.chips([regular for regular in roster.regulars if regular.id not in seated]),
        ],
        pickers.group(fields["group"], roster),
        parts.chooser("deck", _("Deck"), {key: _(DECKS[key]) for key in DECKS}, fields["deck"]),
        h.p(".about")[_("It counts for places and wins, and not for rounds.")],
        foot=(
            problem and h.div(role="alert")[parts.problem(problem)],
            h.div(".button-row")[
                is_new and button("save another", "button")[_("Save and add another")],
                button("save", "button main primary", id="save")[h.b[_("Save")]],
            ],
        ),
        back=back,
        style="past",
    )


def _row(number: int, entry: TypedTotal, roster: Roster, signed: bool) -> Node:
    regular = roster.named(clean_name(entry.name))
    return h.li(id=f"row-{entry.key}")[
        h.span(".seat-face")[regular and face(regular)],
        parts.text_field(
            f"name-{entry.key}",
            entry.name,
            placeholder=_("Name"),
            aria_label=_("Name of player {number}", number=number),
            maxlength=MAX_NAME,
            autocapitalize="words",
            enterkeyhint="next",
            data_enter=f"next_field name {entry.key}",
        ),
        parts.text_field(
            f"total-{entry.key}",
            entry.total,
            placeholder=_("Total"),
            aria_label=_("Total of player {number}", number=number),
            inputmode=None if signed else "numeric",
            enterkeyhint="next",
            data_enter=f"next_field total {entry.key}",
        ),
        icon_button(f"remove {entry.key}", "x", _("Remove seat {number}", number=number)),
    ]
