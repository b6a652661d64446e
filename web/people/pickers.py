"""The controls that seat a regular or a whole table, and that choose a game's group."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.people import groups
from lucky7.people.players import Player
from lucky7.people.roster import Roster
from web.ui import parts
from web.ui.faces import face
from web.ui.voice import name_of
from web.words import _, colon, listed

MOST_REGULARS = 12
MOST_FACES = 4


def chips(regulars: Sequence[Player]) -> Node:
    """Each sends `seat` and the regular's id."""
    return (
        bool(regulars)
        and h.div(".chips", role="group", aria_label=_("Regulars"))[
            (
                parts.button(
                    f"seat {regular.id}",
                    "button chip",
                    id=f"regular-{regular.id}",
                    # Translators: a verb: give this regular a seat.
                    aria_label=_("Seat {name}", name=name_of(regular)),
                )[parts.name_tag(regular)]
                for regular in regulars[:MOST_REGULARS]
            )
        ]
    )


def huddle(players: Sequence[Player]) -> Node:
    return h.span(".huddle")[map(face, players[:MOST_FACES])]


def table(action: str, title: str, players: Sequence[Player]) -> Node:
    names = listed(map(name_of, players))
    return parts.button(action, "button last-table")[
        huddle(players),
        h.span[h.b[h.bdi[title]], parts.unseen(colon()), h.small[h.bdi[names]]],
    ]


def group(chosen: str, roster: Roster) -> Node:
    names = {group.id: group.name for group in groups.named(roster)}
    choices = names | {groups.NO_GROUP: _("No group")}
    return bool(names) and parts.chooser("group", _("Group"), choices, chosen or groups.NO_GROUP)
