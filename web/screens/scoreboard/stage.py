"""The last round: a line that stays up while it is scored, and its moments."""

import htpy as h
from htpy import Node

from lucky7.engine.judge import Twist
from lucky7.games import house_rules
from lucky7.games.sheet import Sheet
from lucky7.people.players import Player
from web.screens.scoreboard.board import Board, is_play_off
from web.ui import last_round
from web.ui.faces import face
from web.ui.voice import about
from web.words import N_, _

LENGTH = 2600  # milliseconds; the keypad works all the while, and any entry ends the moment
FACES = 4
LONG = 24  # letters, past which a title is set smaller


def twist(before: Sheet, after: Sheet) -> Twist | None:
    """Return what an entry has done that is worth a moment."""
    if after.standing.win or after.ended_early or len(after.seated) < 2:
        return None
    if after.scored > before.scored:
        return "tie" if house_rules.tied(after) else None
    return after.race.twist_since(before.race) if entered(before, after) else None


def entered(before: Sheet, after: Sheet) -> bool:
    """Tell whether a hand of the open round has come in, or was reopened and put right."""
    mended = after.turn != before.turn and after.race.totals != before.race.totals
    return after.seated == before.seated and (len(after.missing) < len(before.missing) or mended)


def news(sheet: Sheet, twist: Twist | None = None) -> tuple[str, str]:
    players = [entrant.player for entrant in sheet.seated]
    title, line = last_round.news(players, sheet.race, is_play_off(sheet), twist == "lead")
    return (_("Play-off"), title) if twist and sheet.between_rounds else (title, line)


def next_up(sheet: Sheet) -> tuple[Player, str] | None:
    """Return whose hand is on the keypad, and say what it needs."""
    seat = sheet.seat_of(sheet.turn)
    if seat is None or sheet.between_rounds or (need := sheet.race.need(seat).points) <= 0:
        return None
    player, needs = (
        sheet.seated[seat].player,
        (N_("You need {points}"), N_("{name} needs {points}")),
    )
    return player, about(player, *needs, points=need)


def banner(board: Board) -> Node:
    if board.between_rounds or not board.race.decisive or len(board.race.totals) < 2:
        return None
    title, detail = news(board.shown)
    return h.header("#last-round")[h.h2(class_={"long": len(title) > LONG})[title], h.p[detail]]


def moment(board: Board) -> Node:
    """A screen reader is told the same in words."""
    if not board.twist:
        return None
    race, (title, detail) = board.race, news(board.shown, board.twist)
    key = f"moment-{board.twist}-{board.game.revision}"  # a new one starts its motion again
    return h.div(
        ".twist", id=key, data_moment=board.twist, data_act="tap_through", aria_hidden="true"
    )[
        h.div(".twist-faces")[(face(board.game.players[seat]) for seat in race.leaders[:FACES])],
        board.twist == "lead" and h.b[max(race.totals)],
        h.p(".twist-title")[title],
        h.p[detail],
        (up := next_up(board.shown)) and h.p(".next-up")[face(up[0]), h.span[up[1]]],
    ]
