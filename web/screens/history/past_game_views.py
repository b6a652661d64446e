"""One finished game, from its stored scores."""

import htpy as h
from htpy import Node

from lucky7.engine.notation import signed
from lucky7.games.record import BUSTED, FLIPPED7, SCORE, Record
from lucky7.people.roster import Roster
from lucky7.records.counting import FRIENDS, counts, head_start, kind_of
from lucky7.records.league import group_of
from web.people import pickers
from web.records import dates
from web.result import night, words
from web.result.views import standings, verdict
from web.ui import chart, parts
from web.ui.faces import face
from web.ui.parts import button, icon_button, labelled
from web.words import _, date, pgettext


def view(record: Record, roster: Roster, replays: bool, disputed: bool) -> Node:
    header, game_id, result = record.header, record.header.id, record.result
    how = " · ".join((date(header.started, "time"), _(words.MODES[header.mode])))
    by_round = result.played and not header.totals_only
    if header.totals_only:
        how, reopen = _("Totals only"), labelled(f"go past/{game_id}", "pencil", _("Change"))
    else:
        # Translators: a button that opens a finished game's result again.
        reopen = labelled(f"go game/{game_id}", "trophy", _("Reopen"))
    reviewed = replays and header.mode != SCORE and result.played
    delete = icon_button("delete", "trash-2", _("Delete this game"))
    return h.main(".page.past-game")[
        parts.top_bar((dates.written(header.started), h.small[how]), delete, back="history"),
        h.div(".scroll", tabindex="0", role="region", aria_label=_("Result"))[
            h.div(".column")[
                disputed and parts.other_version(game_id),
                h.div(".verdict")[
                    h.div(".winners")[(face(record.players[seat]) for seat in result.winners)],
                    h.h2[verdict(record)],
                    h.p[words.terms(record)],
                    head_start(record) and h.p[_("Head start")],
                    not result.counts and h.p[_("Sets no record")],
                    not replays
                    and h.p[_("Its moves no longer replay, so only its scores are kept.")],
                ],
                night.note(record),
                standings(record, f"history/{game_id}"),
                _in_the_figures(record, roster),
                not header.totals_only and chart.pane(chart.race(record)),
                by_round and _rounds(record),
                h.div(".button-row.night-buttons")[
                    night.afterwards(record, "button quiet", replays)
                ],
            ]
        ],
        h.div(".foot")[
            h.div(".column")[
                h.div(".button-row")[
                    reviewed and labelled(f"go review/{game_id}", "chart-line", _("Review")),
                    replays and reopen,
                    labelled(f"share.result {game_id}", "share-2", _("Share")),
                ]
            ]
        ],
    ]


def _in_the_figures(record: Record, roster: Roster) -> Node:
    return h.section(".panel.game-facts")[
        h.div(".setting")[
            h.span[_("Date")],
            labelled(
                "open_date",
                "calendar-days",
                dates.written(record.header.started, "date"),
                "button small",
            ),
        ],
        kind_of(record) == FRIENDS and pickers.group(group_of(record, roster), roster),
        record.result.played
        and parts.switch("counted", _("Counts in the figures"), counts(record)),
    ]


def date_dialog(started: int, now: int, problem: str) -> Node:
    return parts.dialog(
        _("When was it played?"),
        dates.field(started, now),
        parts.problem(problem),
        foot=button("mend_date", "button primary")[_("Save")],
    )


def _rounds(record: Record) -> Node:
    result = record.result
    starts = h.tr[
        h.th(scope="row")[pgettext("starting score", "Start")],
        (h.td[signed(start)] for start in result.starts),
    ]
    return h.div(".records.by-round", tabindex="0", role="group", aria_label=_("Scores by round"))[
        h.table[
            h.thead[
                h.tr[
                    h.th(scope="col")[_("Round")],
                    (h.th(scope="col")[parts.name_tag(player)] for player in record.players),
                ]
            ],
            h.tbody[
                any(result.starts) and starts,
                (
                    h.tr[h.th(scope="row")[n + 1], map(_score, scores, result.marks[n])]
                    for n, scores in enumerate(result.rounds)
                ),
            ],
        ]
    ]


def _score(points: int | None, mark: str) -> Node:
    if points is None:
        return h.td[h.small[pgettext("sat out a round", "out")]]
    if mark == BUSTED:
        return h.td[bool(points) and (signed(points), " "), h.small(".unlucky")[_("bust")]]
    return h.td[signed(points), mark == FLIPPED7 and (" ", h.small(".lucky")[_("Flip 7")])]
