"""What opens over the scoreboard."""

import htpy as h
from htpy import Node

from lucky7.engine.cards import FLIP7_BONUS
from lucky7.games.sheet import Sheet
from web.result import views as result
from web.screens.scoreboard import players, rounds
from web.screens.scoreboard.board import Board
from web.screens.scoreboard.seating import namesake
from web.ui import parts
from web.ui.faces import face
from web.ui.parts import button, labelled, menu_item
from web.ui.voice import name_of
from web.words import _, gain


def dialog(board: Board, name: str, *words: str) -> Node:
    """One that needs its fields does not come back after a reload, which loses them."""
    sheet, fields = board.sheet, board.fields
    match name, words:
        case "menu", () if board.game.closed:
            return result.menu(
                board.game.record,
                menu_item("open sheet", "table", _("Score sheet")),
                menu_item("open_play_on", "flag", _("Play on")),
            )
        case "menu", ():
            return _menu(board)
        case "sheet", ():
            return rounds.view(board)
        case "players", ():
            return players.everyone(board)
        case "late", ():
            return players.late(board)
        case "namesake", () if former := namesake(sheet, fields.get("name", "")):
            return players.which(board, former)
        case "player", (player,):
            return players.one(board, sheet.entrant(player))
        case "bonus", () if sheet.hand.is_flip7(sheet.rules):
            return _bonus(sheet)
    return None


def _menu(board: Board) -> Node:
    settings, privately = board.settings, board.speaks_privately
    sound = _("Turn sound off") if settings.sound else _("Turn sound on")
    return parts.dialog(
        _("Menu"),
        h.div(".menu.scoring-menu")[
            menu_item("open players", "users", _("Players and dealer")),
            menu_item("open_terms", "trophy", _("Target and ties")),
            menu_item("open sheet", "table", _("Score sheet")),
            menu_item("open rules", "book-open", _("Rules and cards")),
            menu_item(
                "big_screen", "maximize", _("Normal screen") if board.big else _("Big screen")
            ),
            menu_item("sound", "volume-2" if settings.sound else "volume-x", sound),
            parts.table_chooser(settings.table),
            menu_item(f"share.game {board.game.header.id}", "link", _("Hand to another device")),
            menu_item("end_now", "flag", _("End game now")),
            labelled("open keys", "keyboard", _("Keyboard shortcuts"), "menu-item keyboard-only"),
        ],
        parts.switch(
            "aloud",
            _("Read the standings aloud"),
            settings.reads_aloud(privately),
            _("With a voice on this device: nothing is sent")
            if privately
            else _("This device may send the names and scores to its speech service"),
        ),
        parts.problem(board.problem),
        parts.switch(
            "chances",
            _("Show each player’s chance to win"),
            settings.chances,
            _("Between rounds, for 2 to 10 players and targets up to 500"),
        ),
    )


def _bonus(sheet: Sheet) -> Node:
    holder, hands = sheet.at_player, sheet.hands
    chosen = sheet.hand.bonus_to if sheet.hand.bonus_to in hands else holder
    in_round = [entrant.player for entrant in sheet.entrants if entrant.player.id in hands]
    return parts.dialog(
        _("Flip 7"),
        h.div(".who-list")[
            (
                button(f"bonus {player.id}", aria_pressed=str(player.id == chosen).lower())[
                    face(player),
                    h.p[h.bdi[name_of(player)]],
                    h.span(".pill.gain")[gain(FLIP7_BONUS)]
                    if player.id == holder
                    else h.span(".pill.bad")[gain(-FLIP7_BONUS)],
                ]
                for player in sorted(in_round, key=lambda player: player.id != holder)
            )
        ],
    )
