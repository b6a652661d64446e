"""Finished games in a list, and a run of places."""

from collections.abc import Collection, Sequence
from itertools import groupby

import htpy as h
from htpy import Node

from lucky7.engine.notation import signed
from lucky7.games.record import Record, as_today
from lucky7.people.roster import Roster
from lucky7.records.counting import FRIENDS, counts, head_start, kind_of
from lucky7.records.league import group_of
from lucky7.records.tally import Placing
from web.records import dates
from web.result import words
from web.result.views import verdict
from web.ui.faces import face
from web.ui.parts import button
from web.ui.voice import isolated, name_of
from web.words import _, date, listed, number

LISTED = 20  # games shown at first, and added by each "Show more"
FACES = 10  # in a row; the game's page has everyone


def by_day(
    records: Sequence[Record], shown: int, roster: Roster, now: int, parted: Collection[str] = ()
) -> Node:
    """List the first games under their days. The screen answers `more` by showing more."""
    today, newest = dates.written(now), (as_today(record, roster) for record in records[:shown])

    def group_name(record: Record) -> str:
        group = kind_of(record) == FRIENDS and roster.groups.get(group_of(record, roster))
        return group.name if group else ""

    return h.section(".by-day")[
        h.h2[_("Games"), " ", h.small[number(len(records))]],
        (
            (
                h.h3[_("Today") if day == today else day],
                h.ul(".past-games")[
                    (game_row(game, game.header.id in parted, group_name(game)) for game in games)
                ],
            )
            for day, games in groupby(newest, lambda record: dates.written(record.header.started))
        ),
        shown < len(records) and button("more", "button quiet", id="more")[_("Show more")],
    ]


def game_row(record: Record, parted: bool = False, group: str = "") -> Node:
    header = record.header
    facts = [*filter(None, [isolated(group)]), words.rules_title(header.rules)]
    if not header.totals_only:
        facts += [words.first_to(header.target), date(header.started, "time")]
    more = (
        header.note.text and h.p(".remark", dir="auto")[header.note.text],
        tags(record, parted),
    )
    return row(record, verdict(record), facts, "game", more)


def tags(record: Record, parted: bool = False) -> Node:
    marks = {
        _("Ended early"): record.result.early,
        _("Head start"): head_start(record),
        _("Totals only"): record.header.totals_only,
        _("Not in the figures"): not counts(record),
        _("Has another version"): parted,
    }
    shown = [h.span(".tag")[mark] for mark, applies in marks.items() if applies]
    return bool(shown) and h.p(".tags")[shown]


def row(
    record: Record, title: str, facts: Sequence[str], list_name: str, more: Node = None
) -> Node:
    about, places, winners = (
        f"{list_name}-{record.header.id}",
        record.result.places,
        record.result.winners,
    )
    shown = places if len(places) <= FACES else places[: FACES - 1]
    return h.li[
        button(f"go history/{record.header.id}", "stretched", aria_describedby=about)[title],
        h.small[" · ".join(facts)],
        h.ol(".finishers", id=about)[
            (
                h.li(class_={"first": seat in winners})[
                    face(record.players[seat]),
                    h.bdi[name_of(record.players[seat])],
                    h.b[signed(total)],
                ]
                for _place, seat, total in shown
            ),
            shown is not places and h.li(".unlisted")[f"+{len(places) - len(shown)}"],
        ],
        more,
    ]


def form(placings: Sequence[Placing]) -> Node:
    """Draw the places from the oldest, with wins in gold."""
    said = _("Recent places: {places}", places=listed(str(each.place) for each in placings))
    return h.span(".form", role="img", aria_label=said)[
        (h.i(class_={"won": placing.won})[placing.place] for placing in reversed(placings))
    ]
