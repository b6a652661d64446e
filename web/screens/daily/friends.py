"""Friends' runs: the race against them, the day's table, and two runs side by side."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.people.players import COLOURS, YOU, Player, likeness
from lucky7.practice.runs import Run
from web.screens.daily import rounds
from web.ui import parts
from web.ui.faces import face
from web.ui.practice import against_par, rounds_line
from web.ui.voice import name_of
from web.words import _, ngettext

LANE = 11  # rounds that fit beside a face on a small phone
RACED = 4  # tokens beside the player's own


class Friend(NamedTuple):
    player: Player
    run: Run


def named(runs: Sequence[Run]) -> list[Friend]:
    """A run that came again with a name on it is shown once. A name keeps its colour."""
    signed = {run.rounds for run in runs if run.name}
    friends = []
    for run in runs:
        if run.name or run.rounds not in signed:
            letters = sum(likeness(run.name).encode())
            colour = 1 + letters % (COLOURS - 1)  # the first is the player's own
            friends.append(Friend(Player(f"f{letters}", run.name or _("A friend"), colour), run))
    return friends


def challenge(rival: Friend) -> str:
    return ngettext(
        "{name} reached 200 in {count} round. Can you beat that?",
        "{name} reached 200 in {count} rounds. Can you beat that?",
        len(rival.run.rounds),
        name=rival.player.name,
    )


def lanes(mine: Run, rival: Friend, par: int, round_: int) -> Node:
    """The latest rounds, in one line each. The rival's go only as far as the player has come."""
    first = max(0, round_ - LANE)
    places, theirs = min(LANE, max(par, round_)), rival.run.rounds[first : len(mine.rounds)]
    return h.div(".daily-lanes")[
        face(YOU),
        rounds.row(mine.rounds[first:], par - first, places, name_of(YOU), playing=True),
        h.b[mine.total_after(len(mine.rounds))],
        face(rival.player),
        rounds.row(theirs, par - first, places, rival.player.name),
        h.b[rival.run.total_after(len(mine.rounds))],
    ]


def side_by_side(mine: Run, rival: Friend) -> Node:
    def cell(run: Run, place: int) -> Node:
        if place >= len(run.rounds):
            return h.td
        ended = {"ended": place + 1 == len(run.rounds)}
        total = h.span(class_=ended)[run.total_after(place + 1)]
        return h.td[h.div[rounds.mark(run.rounds[place], tag=h.b), total]]

    places = range(max(len(mine.rounds), len(rival.run.rounds)))
    return h.section(".daily-duel")[
        h.h2[_verdict(len(rival.run.rounds) - len(mine.rounds), rival.player.name)],
        h.table[
            h.tr[
                h.th(scope="col")[parts.name_tag(YOU)],
                h.th(scope="col")[parts.unseen(_("Rounds"))],
                h.th(scope="col")[parts.name_tag(rival.player)],
            ],
            (h.tr[cell(mine, n), h.th(scope="row")[n + 1], cell(rival.run, n)] for n in places),
        ],
    ]


def _verdict(lead: int, name: str) -> str:
    if lead > 0:
        return ngettext(
            "You beat {name} by {count} round", "You beat {name} by {count} rounds", lead, name=name
        )
    if lead < 0:
        return ngettext(
            "{name} beat you by {count} round",
            "{name} beat you by {count} rounds",
            -lead,
            name=name,
        )
    return _("You and {name} are level", name=name)


def table(mine: Run, friends: Sequence[Friend], rival: Friend, par: int) -> Node:
    """A tap on a friend puts their run beside the player's."""
    me = Friend(YOU, mine)
    everyone = sorted([me, *friends], key=lambda each: len(each.run.rounds))

    def row(each: Friend) -> Node:
        taken = len(each.run.rounds)
        cells = (
            h.span[1 + sum(len(other.run.rounds) < taken for other in everyone)],
            parts.name_tag(each.player),
            h.span[h.b[rounds_line(taken)], h.small[against_par(taken, par)]],
        )
        if each is me:
            return h.li[h.div(".mine")[cells]]
        chosen = "true" if each == rival else "false"
        return h.li[parts.button(f"compare {friends.index(each)}", "", aria_pressed=chosen)[cells]]

    return h.ol(".daily-friends", aria_label=_("Friends"))[map(row, everyone)]
