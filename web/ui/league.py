"""How a league's points, leader and top rows are shown, wherever they turn up."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.people.groups import EVERYONE
from lucky7.people.players import YOU, Player, is_regular
from lucky7.people.roster import Roster
from web.store.glance import Glance
from web.ui import parts
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.voice import about, name_of
from web.words import N_, _, listed, number

Top = Sequence[tuple[int, Player, float]]  # place, player and points


def points_text(points: float) -> str:
    whole = number(int(points))
    return whole if points == int(points) else f"{whole}½" if points > 1 else "½"


def headline(top: Top, champion: bool = False) -> str:
    """Say who leads and by how much, or who is the `champion` of a season that is over."""
    leaders = [player for place, player, _points in top if place == 1]
    if len(leaders) > 1:
        names = listed(map(name_of, leaders))
        return _("Joint champions: {names}", names=names) if champion else _("Level at the top")
    if champion:
        return about(leaders[0], N_("You are the champion"), N_("{name} is the champion"))
    gap = top[0][2] - (top[1][2] if top[1:] else 0)
    if not gap:
        # Translators: level on points, and ahead by the number of wins.
        return about(leaders[0], N_("You lead on wins"), N_("{name} leads on wins"))
    by = N_("You lead by {points}"), N_("{name} leads by {points}")
    return about(leaders[0], *by, points=points_text(gap))


def to_page(player: Player, back: str) -> str:
    """Return the action that opens their page, or "" for a guest or a bot, who have none."""
    return f"go regular/{player.id}/{back}" if is_regular(player) or player.id == YOU.id else ""


def page_link(player: Player, back: str) -> Node:
    """Cover whatever shows a person with the way to their page, given where Back should lead."""
    action = back and to_page(player, back)
    label = about(player, N_("Your page"), N_("{name}’s page"))
    return action and parts.button(action, "cover page-link", aria_label=label)


def door(glance: Glance, roster: Roster, now: int) -> Node:
    """A tile with the top of the season's table, which opens the rest."""
    if not glance.top:
        return None
    top = [(place, roster.current(player), points) for place, player, points in glance.top]
    group, over = roster.groups.get(roster.today(glance.league)), now >= glance.ends
    route = f"league/{group.id if group else EVERYONE}/season"
    return h.div(".door.league-door")[
        parts.button(f"go {route}/{glance.season}" if over else f"go {route}", "stretched")[
            h.bdi[group.name] if group and group.name else _("The league")
        ],
        h.p[headline(top, over)],
        icon("chevron-right"),
        h.ol[
            (
                h.li(class_={"first": place == 1})[
                    face(player), h.b[points_text(points)], h.bdi[name_of(player)]
                ]
                for place, player, points in top
            )
        ],
    ]
