"""The regulars, and the dialog in which one of them is changed."""

from collections.abc import Iterable, Mapping, Sequence

import htpy as h
from htpy import Node

from lucky7.people import groups
from lucky7.people.groups import Group
from lucky7.people.identity import name_order
from lucky7.people.players import YOU, Player
from lucky7.people.roster import Roster
from web.people import pickers
from web.ui import looks, parts
from web.ui.parts import button, icon_button, labelled
from web.ui.voice import name_of
from web.words import _


def view(roster: Roster, new_name: str, problem: str, offer: Node) -> Node:
    you, label = roster.current(YOU), _("A new name")
    return parts.page(
        _("Regulars"),
        h.p(".lede")[_("Type a name in any set-up, and next time it is one tap from a seat.")],
        bool(roster.regulars) and h.ul(".regulars")[map(_regular, _by_name(roster.regulars))],
        h.div(".one-line")[
            parts.text_field(
                "new", new_name, aria_label=label, placeholder=label, data_enter="add"
            ),
            labelled("add", "plus", _("Add")),
        ],
        parts.problem(problem),
        _groups(roster),
        bool(roster.regulars)
        and parts.chooser(
            "you",
            _("Games played as “You” count for"),
            {"": _("No regular")} | _choices(roster.regulars),
            "" if you == YOU else you.id,
        ),
        foot=offer,
        back="history",
    )


def editor(
    regular: Player,
    roster: Roster,
    merged: Sequence[Player],
    fields: Mapping[str, str],
    problem: str,
) -> Node:
    """`regular` has the looks that are chosen so far."""
    others = _choices(other for other in roster.regulars if other.id != regular.id)
    into, save = others.get(fields["into"]), f"save {regular.id}"
    will = into and _("{old}’s games will count for {name}.", old=name_of(regular), name=into)
    return parts.dialog(
        parts.name_tag(regular),
        parts.field(_("Name"), "name", fields["name"], data_enter=save),
        looks.chooser(regular, "emblem", "colour"),
        looks.child_switch(regular, "child"),
        bool(others)
        and h.div(".field")[
            h.label(for_="select-into")[_("The same person as")],
            parts.select("into", {"": _("Nobody else")} | others, fields["into"]),
            will and not problem and h.small(".about")[will],
        ],
        bool(merged)
        and h.div(".field")[
            h.span[_("Also counts the games of")], h.ul(".merged")[map(_merged, merged)]
        ],
        foot=(
            parts.problem(problem),
            button(f"forget {regular.id}", "button danger")[_("Forget")],
            button(save, "button primary")[_("Save")],
        ),
        style="regular",
    )


def _by_name(regulars: Iterable[Player]) -> list[Player]:
    return sorted(regulars, key=lambda regular: name_order(regular.name))


def _choices(regulars: Iterable[Player]) -> dict[str, str]:
    return {regular.id: name_of(regular) for regular in _by_name(regulars)}


def _regular(regular: Player) -> Node:
    label = _("Change {name}", name=name_of(regular))
    return h.li[
        button(f"go regular/{regular.id}/regulars")[parts.name_tag(regular)],
        icon_button(f"edit {regular.id}", "pencil", label, id=f"regular-{regular.id}"),
    ]


def _groups(roster: Roster) -> Node:
    def row(group: Group) -> Node:
        faces = pickers.huddle(groups.members(group, roster))
        return h.li[
            button(f"go league/{group.id}/season")[faces, h.bdi[group.name]],
            icon_button(f"go group/{group.id}", "pencil", _("Change {name}", name=group.name)),
        ]

    made = groups.named(roster)
    return h.section(".groups")[
        h.h2[_("Groups")],
        h.ul(".regulars")[map(row, made)]
        if made
        else h.p(".about")[_("A group sits down with one tap, and has a league of its own.")],
        labelled("go group/new", "plus", _("New group")),
    ]


def _merged(former: Player) -> Node:
    # Translators: undoes a merge of two people.
    return h.li[parts.name_tag(former), button(f"split {former.id}", "button small")[_("Split")]]
