"""The History screen."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.games.record import Record, as_today
from lucky7.people import groups
from lucky7.people.groups import EVERYONE
from lucky7.people.roster import Roster
from lucky7.records.counting import BOTS, FRIENDS, SOLO
from lucky7.records.league import Book
from lucky7.records.spans import ALL_TIME, NIGHT, SEASON
from web.backup import views as backup
from web.records.rows import row
from web.records.words import games_text, league_name, route_of
from web.result import words
from web.store.history import History
from web.ui import parts
from web.ui.icons import icon
from web.ui.league import to_page
from web.ui.parts import button, icon_button, labelled
from web.words import N_, _, date, ngettext

KINDS = {FRIENDS: N_("Friends"), BOTS: N_("With bots"), SOLO: N_("Solo")}
NONE_YET = {
    FRIENDS: N_("No games among friends yet."),
    BOTS: N_("No games with bots yet. They are kept apart from games among friends."),
    SOLO: N_("No solo games yet. Play with one seat, and see how few rounds you need."),
}


def view(content: Node, status: Node) -> Node:
    # Translators: the people whose names this device remembers. Short.
    regulars = labelled("go regulars", "users", _("Regulars"), "button quiet")
    return h.main(".page.figures-page.history")[
        parts.top_bar(_("History"), regulars, icon_button("open menu", "menu", _("Menu"))),
        h.div(".scroll", tabindex="0", role="region", aria_label=_("Finished games"))[
            h.div(".column")[content]
        ],
        h.div(".foot")[
            h.div(".column")[
                status, h.div(".button-row")[labelled("go past", "plus", _("Add a past game"))]
            ]
        ],
    ]


def menu(any_games: bool) -> Node:
    return parts.dialog(_("Menu"), h.div("#keeping")[backup.controls(any_games)])


def troubles(history: History) -> Node:
    shut = _("This browser will not open its store of finished games.")
    unreadable = ngettext(
        "{count} stored game is damaged or from a newer version, and is left alone.",
        "{count} stored games are damaged or from a newer version, and are left alone.",
        history.unreadable,
    )
    return (
        not history.whole and parts.note("triangle-alert", shut),
        bool(history.unreadable) and parts.note("triangle-alert", unreadable),
    )


def nothing_yet() -> Node:
    return h.div(".nothing-yet")[
        h.span(".medal")[icon("history")],
        h.h2[_("No finished games yet")],
        h.p[_("Every game you finish is kept here, with each player’s record.")],
        labelled("open menu", "upload", _("Bring games from a file"), "button quiet"),
    ]


def kinds(kind: str) -> Node:
    return parts.segments("kind", _("Kind of game"), {key: _(KINDS[key]) for key in KINDS}, kind)


def halves(figures: Node, games: Node) -> Node:
    return h.div(".half.leagues")[figures], h.div(".half")[games]


def doors(book: Book, kind: str, shown: str) -> Node:
    """Lead to tonight's table, and to each league but the one that is `shown` already."""
    played = book.league_of(book.records[kind][0])
    tonight = played.span(NIGHT)
    keys = [*(group.id for group in groups.named(book.roster)), EVERYONE]
    others = [book.leagues[key] for key in (keys if kind == FRIENDS else [BOTS]) if key != shown]

    def door(route: str, emblem: str, name: str, about: Node = None) -> Node:
        return button(f"go {route}")[icon(emblem), h.bdi[name], about]

    games = len(played.tally(tonight).games)
    return (
        (games or others)
        and h.div(".other-leagues")[
            bool(games)
            and door(route_of(played, tonight), "moon", _("Tonight"), h.small[games_text(games)]),
            (
                door(route_of(league, league.latest(SEASON)), "trophy", league_name(league))
                for league in others
            ),
        ]
    ) or None


def soloists(book: Book) -> Node:
    solo = book.leagues[SOLO]
    return h.div(".other-leagues")[
        (
            button(page)[parts.name_tag(line.player), h.small[games_text(line.games)]]
            for _place, line in solo.tally(solo.span(ALL_TIME)).ranked("wins")
            if (page := to_page(line.player, "history"))
        )
    ]


def bests(games: Sequence[Record], roster: Roster) -> Node:
    rows = [_best(as_today(record, roster)) for record in games]
    return bool(rows) and h.section[h.h2[_("Solo bests")], h.ul(".past-games")[rows]]


def _best(record: Record) -> Node:
    header, rounds = record.header, len(record.result.rounds)
    title = ngettext(
        "{count} round to {target}", "{count} rounds to {target}", rounds, target=header.target
    )
    return row(record, title, (words.rules_title(header.rules), date(header.started)), "best")
