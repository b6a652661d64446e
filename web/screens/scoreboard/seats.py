"""The players: in seat order while a round is entered, and in rank once it is scored."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.cards import Card
from lucky7.games.hand import Hand, Hands
from lucky7.people.players import Player
from web.screens.scoreboard.board import Board, last_round, typed_in
from web.screens.scoreboard.entry import does
from web.ui import cards, parts
from web.ui import last_round as words
from web.ui.faces import face
from web.ui.standings import standings
from web.ui.voice import about
from web.words import N_, _, gain, language, percent, pgettext


class HandShown(NamedTuple):
    """What a seat shows of its hand."""

    state: str  # "out", "missing" or "done"
    words: str
    pill: str = ""
    cards: tuple[Card, ...] = ()


def ranked(board: Board) -> Node:
    sheet = board.sheet
    notes = [_chance(share) for share in board.chances or ()]
    result, arrows = last_round(sheet), sheet.scored > 1
    return h.div(".in-rank")[
        standings(board.game.players, result, sheet.terms, arrows, notes, sheet.scored)
    ]


def in_order(board: Board) -> Node:
    sheet, players, race = board.sheet, board.game.players, board.race
    hands, count = board.shown.rounds[sheet.at_round], len(players)
    if board.big and not sheet.correction:  # the hand under the keys is too small for a sofa
        hands = typed_in(sheet).hands
    decisive, spoken = race.decisive and count > 1, language()
    top, begun = race.leaders if decisive else (), any(race.totals)
    rows = []
    for seat, player in enumerate(players):
        active = player.id == sheet.at_player
        entry = _entry(hands, player.id, live=board.big and active)
        if seat in race.to_come and entry.state != "missing":
            outlook = does(sheet)
        elif decisive:
            outlook = words.outlook(race, seat)
        else:
            waiting = begun and seat in race.to_come and not race.decisive
            outlook = words.needs(race.need(seat).points) if waiting else ""
        if board.chances:
            outlook = " · ".join(filter(None, (outlook, _chance(board.chances[seat]))))
        looks = "leads" if seat in top else "beaten" if decisive and race.is_out(seat) else ""
        total, round_ = race.totals[seat], sheet.at_round
        rows.append(_row(seat, player, total, entry, outlook, looks, active, round_, spoken))
    # The stylesheet picks among one, two and three columns of rows, and chips side by side.
    sizes = {f"rows{columns}": -(-count // columns) for columns in (1, 2, 3)}
    sizes["chip-rows"] = 3 if count > 10 else 2
    sizes["chips"] = -(-count // sizes["chip-rows"])
    return h.ol(
        class_=["entrants", f"of-{count}", {"many": count > 10}],
        style=";".join(f"--{name}:{size}" for name, size in sizes.items()),
        aria_label=_("Players"),
    )[Markup("".join(rows))]


def _chance(share: float) -> str:
    # Translators: such as "31% to win", beside a name. Short.
    return _("{chance} to win", chance=percent(share))


def _entry(hands: Hands, player: str, live: bool) -> HandShown:
    if player not in hands:
        return HandShown("out", _("sits out"))
    hand, score = hands[player], hands.scores[player]
    if not (hand.done or (live and hand != Hand())):
        # Translators: beside a name: this hand has yet to be entered. Short.
        return HandShown("missing", _("to enter"))
    held = tuple(hands.rules.cards[card] for card in hand.cards)
    if hand.bust and not score.points:
        return HandShown("done bust", pgettext("state", "bust"), "bad", held)
    pill = "gold" if score.flip7 else "gain" if score.points > 0 else "bad" if score.points else ""
    return HandShown("done bust" if hand.bust else "done", gain(score.points), pill, held)


@lru_cache(maxsize=64)
def _row(
    seat: int,
    player: Player,
    total: int,
    entry: HandShown,
    outlook: str,
    looks: str,
    active: bool,
    round_: int,
    _language: str,
) -> Markup:
    if entry.state == "missing":
        state = parts.unseen(entry.words)
    else:
        state = h.span(class_=["pill", entry.pill])[entry.words]
    return Markup(
        h.li(
            id=f"entrant-{player.id}",
            class_=[
                "entrant",
                entry.state,
                looks,
                {"active": active, "told-of": bool(outlook) or entry.state != "missing"},
            ],
            aria_current="true" if active else None,
        )[
            h.div[
                face(player),
                parts.name(player),
                h.span(".told")[state, outlook and h.small[outlook]],
                bool(entry.cards)
                and h.span(".held", aria_hidden="true")[map(cards.face, entry.cards)],
                parts.total(seat, total),
            ],
            _opener(round_, player),
        ]
    )


def _opener(round_: int, player: Player) -> Node:
    label = about(player, N_("Your hand"), N_("Hand of {name}"))
    return parts.button(f"hand {round_} {player.id}", "cover", aria_label=label)
