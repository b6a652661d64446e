"""The scoreboard: the race, the players or their standings, the hand, and the keypad."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from web.screens.scoreboard import dock, entry, seats, stage
from web.screens.scoreboard.board import Board, race_with_hand
from web.ui import parts
from web.ui.parts import icon_button
from web.ui.track import track
from web.ui.voice import about
from web.words import N_, _, language


def view(board: Board) -> Node:
    looks = {
        "big": board.big,
        "keys": board.has_keypad,
        "between": board.between_rounds,
        "last": board.race.decisive,
    }
    return h.main(class_=["scoreboard", looks], data_at=board.game.revision)[
        _top_bar(*_title(board), _tools(board), language()),
        _race(board),
        stage.banner(board),
        h.div("#scorers.scorers")[
            seats.ranked(board) if board.between_rounds else seats.in_order(board),
            entry.hand(board),
        ],
        dock.view(board),
        stage.moment(board),
    ]


@lru_cache(maxsize=8)
def _top_bar(title: str, aside: str, tools: tuple[Markup, ...], _language: str) -> Markup:
    return Markup(parts.top_bar((title, aside and h.small[aside]), tools))


def _title(board: Board) -> tuple[str, str]:
    sheet = board.sheet
    title = _("Round {number}", number=sheet.at_round + 1)
    if sheet.correction:
        return title, _("Correcting")
    deals = about(sheet.entrant(sheet.dealer).player, N_("You deal"), N_("{name} deals"))
    return title, deals if len(sheet.playing) > 1 else ""


def undo_button(board: Board) -> Markup:
    return icon_button("undo", "undo-2", _("Undo"), data_key="u", disabled=not board.game.can_undo)


def _tools(board: Board) -> tuple[Markup, ...]:
    """Redo comes and goes on the left, so that Undo stays under the finger."""
    tools = [icon_button("redo", "redo-2", _("Redo"), data_key="y")] * board.game.can_redo
    tools.append(undo_button(board))
    if board.big:
        shown = board.settings.big_keypad
        label = _("Hide the keypad") if shown else dock.score_round(board.sheet)
        tools.append(icon_button("hide_keypad" if shown else "score_round", "calculator", label))
        tools.append(icon_button("big_screen", "minimize", _("Leave the big screen")))
    else:
        tools.append(icon_button("open sheet", "table", _("Score sheet")))
    return (*tools, icon_button("open menu", "menu", _("Menu")))


def _race(board: Board) -> Node:
    """Mark where the hand on the keypad would take its player."""
    sheet, players, totals = board.sheet, board.game.players, board.race.totals
    seat = sheet.seat_of(sheet.at_player)
    if seat is None or board.between_rounds:
        return h.div(".race")[track(players, totals, sheet.target)]
    reach = race_with_hand(sheet).totals[seat]
    return h.div(".race")[track(players, totals, sheet.target, seat, reach)]
