"""The winner screen, for every mode."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from lucky7.kept.record import Record
from lucky7.kept.saves import Kept
from lucky7.notation import signed
from lucky7.scoring import winner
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
    won, totals = result.winner, result.totals
    if won is not None:
        who = f"Your {signed(totals[won])}" if voice.is_you(won) else voice.names[won]
        solo = f" in {plural(len(result.rounds), 'round')}" * (len(totals) == 1)
        return f"{who} wins{solo}"
    level = [voice.names[n] for n, points in enumerate(totals) if points == max(totals)]
    return f"{listed(level)} share the lead" if result.rounds and len(level) > 1 else "Game ended"


def standings(record: Record, details: Sequence[str] = ()) -> Node:
    return h.ol(".ranking", aria_label="Standings")[
        (
            h.li(class_=[parts.colour(record.players[n]), {"won": n == record.result.winner}])[
                h.span(".place")[place],
                h.span(".who")[
                    h.bdi[record.players[n].name],
                    details and details[n] and h.small[f"Last round: {details[n]}"],
                ],
                total(n, points),
            ]
            for place, n, points in record.result.places
        )
    ]


def _about(record: Record) -> str:
    result, target = record.result, record.header.target
    rounds = plural(len(result.rounds), "round")
    if result.early:
        return f"Ended early, after {rounds}." if result.rounds else "No round was completed."
    won = [n for n, totals in enumerate(result.race) if n and winner(totals, target) is not None]
    if won and won[0] < len(result.rounds):
        return f"First to {target}, in round {won[0]}. Later rounds do not change that."
    return f"First to {target}, in {rounds}.{' It sets no record.' * (not result.counts)}"


def _view(game: Kept, last: Sequence[str], undo: Node, more: Node, locked: bool, big: bool) -> Node:
    record = game.record
    result = record.result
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
                    h.p[_about(record)],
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
