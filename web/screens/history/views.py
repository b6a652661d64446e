"""The History screen."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.engine.notation import signed
from lucky7.games.record import Record, as_today
from lucky7.games.stats import BOTS, FRIENDS, SOLO, Figures, Summary
from lucky7.people.roster import Roster
from web.backup.report import Report
from web.backup.restore import Status
from web.records.rows import game_row, row
from web.result import words
from web.store.store import History
from web.ui import parts
from web.ui.icons import icon
from web.ui.parts import button, icon_button, labelled, name_tag
from web.words import N_, _, date, ngettext, number, percent

LEADERS = 6  # rows of the table until all are asked for, so that the games stay within reach
MOST_LINES = 2000  # of a report
KINDS = {FRIENDS: N_("Friends"), BOTS: N_("With bots"), SOLO: N_("Solo")}
NONE_YET = {
    FRIENDS: N_("No games among friends yet."),
    BOTS: N_("No games with bots yet. They are kept apart from games among friends."),
    SOLO: N_("No solo games yet. Play with one seat, and see how few rounds you need."),
}


class Shown(NamedTuple):
    kind: str  # if it is none of KINDS, the latest game's
    games: int
    everyone: bool


def view(content: Node, restore: Status, any_games: bool) -> Node:
    # Translators: the people whose names this device remembers. Short.
    regulars, job = labelled("go regulars", "users", _("Regulars"), "button quiet"), restore.running
    return h.main(".page.history")[
        parts.top_bar(_("History"), regulars),
        h.div(".scroll", tabindex="0", role="region", aria_label=_("Finished games"))[
            h.div(".column")[content]
        ],
        h.div(".foot")[
            h.div(".column")[
                progress(_("Reading the file"), job.done, job.total) if job else None,
                restore.report and _report(restore.report),
                h.div("#keeping.button-row")[
                    labelled("backup.download", "download", _("Back up")),
                    h.label(".button")[
                        icon("upload"),
                        h.span[_("Restore")],
                        h.input("#restore.cover", type="file", aria_label=_("Restore")),
                    ],
                    labelled("backup.scores", "table", _("Spreadsheet"), disabled=not any_games),
                ],
            ]
        ],
    ]


def progress(doing: str, done: int, total: int) -> Node:
    count = _("{done} of {total}", done=number(min(done, total)), total=number(total))
    return h.label(".meanwhile")[
        " · ".join((doing, count)) if total else doing, h.progress(value=done, max=total or 1)
    ]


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


def games(
    summaries: Mapping[str, Summary],
    history: History,
    shown: Shown,
    roster: Roster,
    now: int,
    trends: Node,
) -> Node:
    latest = {k: each.games[0].header.started for k, each in summaries.items() if each.games}
    if not latest:
        return (
            history.whole
            and h.div(".nothing-yet")[
                h.span(".medal")[icon("history")],
                h.h2[_("No finished games yet")],
                h.p[_("Every game you finish is kept here, with each player’s record.")],
            ]
        )
    kind = shown.kind if shown.kind in KINDS else max(latest, key=latest.__getitem__)
    chooser = parts.segments("kind", _("Kind of game"), {k: _(KINDS[k]) for k in KINDS}, kind)
    if kind not in latest:
        return chooser, parts.waiting(_(NONE_YET[kind]))
    summary = summaries[kind]
    newest = [as_today(record, roster) for record in summary.games[: shown.games]]
    return (
        chooser,
        h.div(".figures")[
            _bests(summary.bests, roster) if kind == SOLO else _tonight(summary),
            _people(summary.people, kind == SOLO, shown.everyone),
        ],
        trends,
        _list(newest, len(summary.games), history.others, date(now)),
    )


def _report(report: Report) -> Node:
    more = len(report.lines) - MOST_LINES
    return h.div(class_=["note report", {"trouble": report.trouble}])[
        icon("triangle-alert" if report.trouble else "check"),
        # Translators: a noun: what a backup or a restore did.
        h.div(tabindex="0", role="group", aria_label=_("Report"))[
            h.h2[report.headline],
            (h.p[line] for line in report.lines[:MOST_LINES]),
            more > 0 and h.p[ngettext("{count} more", "{count} more", more)],
        ],
        icon_button("dismiss", "x", _("Dismiss")),
    ]


def _tonight(summary: Summary) -> Node:
    if not summary.tonight:
        return None
    most = max(figures.wins for figures in summary.tonight)
    played = ngettext("{count} game", "{count} games", summary.played_tonight)
    return h.section[
        h.h2[_("Tonight"), " ", h.small[played]],
        h.ul(".tonight")[
            (
                h.li(class_={"won": figures.wins == most > 0})[
                    name_tag(figures.player),
                    h.span[ngettext("{count} win", "{count} wins", figures.wins)],
                ]
                for figures in summary.tonight
            )
        ],
        len(summary.tonight) > 1
        and parts.labelled(
            # Translators: a button: tonight's games, summed up.
            f"go night/{summary.games[0].header.id}",
            "moon",
            _("The night"),
            "button quiet",
        ),
    ]


def _bests(bests: Sequence[Record], roster: Roster) -> Node:
    rows = [_best(as_today(record, roster)) for record in bests]
    return bool(rows) and h.section[h.h2[_("Solo bests")], h.ul(".past-games")[rows]]


def _best(record: Record) -> Node:
    header, rounds = record.header, len(record.result.rounds)
    title = ngettext(
        "{count} round to {target}", "{count} rounds to {target}", rounds, target=header.target
    )
    return row(record, title, (words.rules_title(header.rules), date(header.started)), "best")


def _people(people: Sequence[Figures], solo: bool, everyone: bool) -> Node:
    if not people:
        return h.p(".about")[
            _("Type names when you set up a game, and each one gets a record here.")
        ]
    first = _("Games") if solo else _("Wins")
    # Translators: the heads of five narrow columns.
    columns = _("Average round"), _("Bust rate"), _("Flip 7s"), _("Best round")
    long = len(people) > LEADERS + 1
    rows = people[:LEADERS] if long and not everyone else people
    toggle = _("Show the leaders only") if everyone else _("Show everyone")
    return h.section[
        h.h2[_("All time")],
        h.div(".records", tabindex="0", role="group", aria_label=_("Each player’s record"))[
            h.table[
                h.thead[h.tr[(h.th(scope="col")[t] for t in (_("Player"), first, *columns))]],
                h.tbody[(_person(figures, solo) for figures in rows)],
            ]
        ],
        long and button("everyone", "button small quiet", id="everyone")[toggle],
    ]


def _person(figures: Figures, solo: bool) -> Node:
    average, busts, best = figures.average, figures.bust_rate, figures.best
    # Translators: under a number of wins, as in "3 of 12".
    played = h.small[_("of {games}", games=number(figures.games))]
    return h.tr[
        h.th(scope="row")[name_tag(figures.player)],
        h.td[h.b[number(figures.games)]] if solo else h.td[h.b[number(figures.wins)], " ", played],
        h.td["–" if average is None else number(average, 1)],
        h.td["–" if busts is None else percent(busts)],
        h.td[number(figures.flip7s)],
        h.td["–" if best is None else signed(best)],
    ]


def _list(shown: Sequence[Record], count: int, parted: Collection[str], today: str) -> Node:
    return h.section(".by-day")[
        h.h2[_("Games"), " ", h.small[number(count)]],
        (
            (
                h.h3[_("Today") if day == today else day],
                h.ul(".past-games")[(game_row(game, game.header.id in parted) for game in records)],
            )
            for day, records in groupby(shown, lambda record: date(record.header.started))
        ),
        len(shown) < count and button("more", "button quiet", id="more")[_("Show more")],
    ]
