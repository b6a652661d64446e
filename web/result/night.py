"""What ties a result to the rest of the night: its series, its note and the next game."""

import htpy as h
from htpy import Node

from lucky7.games.record import OPEN_ENDED, Record
from lucky7.records.series import SeriesScore
from web.ui import honours
from web.ui.icons import icon
from web.ui.parts import big_button, button, labelled
from web.ui.voice import about
from web.words import N_, _, ngettext


def series(standing: SeriesScore | None) -> Node:
    if not (standing and standing.played):
        return None
    if champion := standing.champion:
        title = about(champion, N_("You are the champion"), N_("{name} is the champion"))
    elif standing.best_of == OPEN_ENDED:
        title = ngettext(
            "The series, after {count} game", "The series, after {count} games", standing.played
        )
    else:
        title = _("Best of {count}", count=standing.best_of)
    can_end = standing.best_of == OPEN_ENDED and standing.played > 1 and standing.lead > 0
    return h.section(class_=["series", {"decided": bool(champion)}])[
        h.h3[champion and icon("trophy"), title],
        honours.wins(standing),
        bool(standing.missing) and h.small[_("Games that are not on this device are left out.")],
        can_end and button("end_series", "button small")[_("End the series")],
    ]


def note(record: Record) -> Node:
    text = record.header.note.text
    return text and h.p(".game-note", dir="auto")[icon("pencil"), h.span[text]]


def afterwards(record: Record, style: str, opens: bool = True) -> Node:
    """A note is saved with its game, so it needs one that `opens`."""
    game_id = record.header.id
    return record.result.played and (
        len(record.players) > 1 and labelled(f"go night/{game_id}", "moon", _("The night"), style),
        # Translators: a noun, on a button: a few words kept with the game.
        opens and labelled(f"result.note {game_id}", "pencil", _("Note"), style),
        labelled(f"result.bg_stats {game_id}", "upload", "BG Stats", style),  # not translated
    )


def again(record: Record, standing: SeriesScore | None) -> Node:
    return (
        big_button(f"share.result {record.header.id}", _("Share"), "", "change"),
        big_button("rematch", _("Rematch"), _next_game(standing) if standing else "", "primary"),
    )


def _next_game(standing: SeriesScore) -> str:
    number = standing.played + 1
    if standing.champion:
        return _("A new series")
    if standing.best_of == OPEN_ENDED:
        return _("Game {number}", number=number)
    if number > standing.best_of:
        # Translators: the last game of a series that is level.
        return _("The decider")
    return _("Game {number} of {count}", number=number, count=standing.best_of)
