"""The scoreboard: the race, the players or their standings, the hand, and the keypad."""

import htpy as h
from htpy import Node

from web.screens.scoreboard import entry, seats
from web.screens.scoreboard.board import Board
from web.ui import parts
from web.ui.parts import icon_button
from web.ui.track import track
from web.ui.voice import about
from web.words import N_, _


def view(board: Board) -> Node:
    keys = not board.big or board.settings.big_keypad
    looks = {"big": board.big, "keys": keys, "between": board.between_rounds}
    return h.main(class_=["scoreboard", looks], data_at=board.game.revision)[
        parts.top_bar(_title(board), _tools(board)),
        _race(board),
        h.div("#scorers.scorers")[
            seats.ranked(board) if board.between_rounds else seats.in_order(board),
            keys and entry.hand(board),
        ],
        keys and entry.dock(board),
    ]


def _title(board: Board) -> Node:
    sheet = board.sheet
    if sheet.correction:
        return _("Round {number}", number=sheet.at_round + 1), h.small[_("Correcting")]
    dealer = sheet.entrant(sheet.dealer).player
    deals = about(dealer, N_("You deal"), N_("{name} deals"))
    return _("Round {number}", number=sheet.scored + 1), len(sheet.playing) > 1 and h.small[deals]


def undo_button(board: Board) -> Node:
    return icon_button("undo", "undo-2", _("Undo"), data_key="u", disabled=not board.game.can_undo)


def _tools(board: Board) -> Node:
    """Redo comes and goes on the left, so that Undo stays under the finger."""
    keypad = _("Hide the keypad") if board.settings.big_keypad else _("Show the keypad")
    return (
        board.game.can_redo and icon_button("redo", "redo-2", _("Redo"), data_key="y"),
        undo_button(board),
        board.big and icon_button("big_keypad", "calculator", keypad),
        icon_button("big_screen", "minimize", _("Leave the big screen"))
        if board.big
        else icon_button("open sheet", "table", _("Score sheet")),
        icon_button("open menu", "menu", _("Menu")),
    )


def _race(board: Board) -> Node:
    """With where the hand on the keypad would take its player."""
    sheet, players, totals = board.sheet, board.game.players, board.shown.totals
    seat = next((n for n, player in enumerate(players) if player.id == sheet.at_player), None)
    if seat is None or board.between_rounds:
        return h.div(".race")[track(players, totals, sheet.target)]
    points = 0 if sheet.correction else entry.typed_in(sheet).hands.points[sheet.at_player]
    return h.div(".race")[track(players, totals, sheet.target, seat, totals[seat] + points)]
