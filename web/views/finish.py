"""The winner screen, for every mode."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from lucky7.kept.record import Record
from lucky7.kept.saves import Kept
from lucky7.notation import signed
from web.views import chart, parts
from web.views.icons import icon
from web.views.parts import button, icon_button, labelled
from web.views.seats import total
from web.views.voice import Voice, listed, plural

if TYPE_CHECKING:
    from web.views.scene import Scene
    from web.views.scoreboard import Board

CONFETTI = 18


def of_match(scene: Scene) -> Node:
    from web.views.table import undo_button

    match = scene.match
    game_id = match.header.id
    last = [score.working for score in match.rounds[-1].scores] if match.rounds else []
    more = (
        bool(match.rounds) and labelled(f"go review/{game_id}", "chart-line", "Review"),
        labelled("open log", "scroll-text", "Log"),
        len(match.players) == 1
        and not match.real
        and labelled(f"share.deck {game_id}", "link", "Deal a friend this deck"),
    )
    return _view(match, last, undo_button(scene), more, scene.locked, scene.big)


def of_tally(board: Board) -> Node:
    sheet = board.tally.sheet
    hands = sheet.rounds[-2] if len(sheet.rounds) > 1 else {}
    last = [sheet.score(hands, p.id).working if p.id in hands else "" for p in board.tally.players]
    undo = icon_button("undo", "undo-2", "Undo", data_key="u")
    more = labelled("open sheet", "table", "Score sheet")
    return _view(board.tally, last, undo, more, board.locked, board.big)


def verdict(record: Record) -> str:
    result, voice = record.result, Voice(record.players)
    winner, totals = result.winner, result.totals
    if winner is not None:
        who = f"Your {signed(totals[winner])}" if voice.is_you(winner) else voice.names[winner]
        solo = f" in {plural(len(result.rounds), 'round')}" * (len(totals) == 1)
        return f"{who} wins{solo}"
    level = [voice.names[n] for n, points in enumerate(totals) if points == max(totals)]
    return f"{listed(level)} share the lead" if result.rounds and len(level) > 1 else "Game ended"


def standings(record: Record, details: Sequence[str] = ()) -> Node:
    totals = record.result.totals
    return h.ol(".ranking", aria_label="Standings")[
        (
            h.li(class_=[parts.colour(record.players[n]), {"won": n == record.result.winner}])[
                h.span(".place")[1 + sum(other > totals[n] for other in totals)],
                h.span(".who")[
                    h.bdi[record.players[n].name],
                    details and details[n] and h.small[f"Last round: {details[n]}"],
                ],
                total(chr(ord("A") + n), totals[n]),
            ]
            for n in sorted(range(len(totals)), key=lambda n: -totals[n])
        )
    ]


def _view(game: Kept, last: Sequence[str], undo: Node, more: Node, locked: bool, big: bool) -> Node:
    record = game.record
    result, rounds = record.result, plural(len(record.result.rounds), "round")
    about = (
        f"Ended early, and ranked by {rounds}."
        if result.early
        else f"First to {record.header.target}, in {rounds}."
    )
    if not result.counts:
        about += " It sets no record, because of a take-back or a bot standing in."
    return h.main(class_=["page finish", {"big": big}], data_at=game.revision)[
        parts.top_bar(
            "Game over",
            undo,
            big and icon_button("big_screen", "minimize", "Leave the big screen"),
        ),
        h.div(".scroll", tabindex="0", role="region", aria_label="Result")[
            h.div(".result")[
                h.div(".verdict")[
                    result.winner is not None
                    and h.div(".confetti", aria_hidden="true")[
                        (h.i(class_=f"c{n % 12}", style=f"--i:{n}") for n in range(CONFETTI))
                    ],
                    h.span(".medal")[icon("flag" if result.winner is None else "trophy")],
                    h.h2[verdict(record)],
                    h.p[about],
                ],
                standings(record, last),
                h.div(".afterwards")[
                    h.div(".button-row")[
                        more, labelled(f"share.result {record.header.id}", "share-2", "Share")
                    ],
                    chart.race(record),
                ],
            ]
        ],
        h.div(".foot")[
            h.div(".column")[
                button("rematch", "button main primary", disabled=locked)[h.b["Rematch"]]
            ]
        ],
    ]
