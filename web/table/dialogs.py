"""What opens over the table."""

import htpy as h
from htpy import Node

from lucky7.engine.odds import busting_cards, next_cards
from lucky7.games.played import PlayedGame
from web.table import narration, seats
from web.table.scene import Scene
from web.ui import cards, opponents, parts
from web.ui.parts import button
from web.words import _, ngettext, worded


def view(game: PlayedGame, scene: Scene, name: str, *words: str) -> Node:
    match name, words:
        case "log", ():
            return _log(game)
        case "pile", () if scene.odds:
            return _pile(scene)
        case "seat", (seat,):
            return _seat(game, scene, int(seat))
        case "card", (text,):
            card = scene.state.rules.cards[text]
            copies = h.small[ngettext("{count} in the deck", "{count} in the deck", card.copies)]
            return parts.dialog(
                worded(card.name), h.ul(".explained")[cards.explained(card, copies)]
            )
        case "paused", ():
            waiting = h.p[_("The clock and the bots are waiting.")]
            return parts.dialog(_("Paused"), waiting, foot=resume())
    return None


def deserted(last: str) -> Node:
    """`last` is what the clock did, which was said to an empty room."""
    why = _("Nobody has touched the table for a whole go round, so it is waiting.")
    return parts.dialog(_("Paused"), last and h.p[h.b[last]], h.p[why], foot=resume())


def resume() -> Node:
    return button("close", "button primary")[_("Resume")]


def hand_over(game: PlayedGame, seat: int) -> Node:
    label = _("Take the seat back") if seat in game.away else _("Hand to a bot")
    return button(f"hand_over {seat}", "button small")[label]


def _seat(game: PlayedGame, scene: Scene, n: int) -> Node:
    """One line of cards, enlarged."""
    state, seat = scene.state, seats.describe(scene, None)[n]
    player, score = seat.player, state.score(n)
    special = [card for text in dict.fromkeys(seat.line) if (card := state.rules.cards[text]).about]
    company = sum(not other.bot for other in game.players) > 1
    return parts.dialog(
        (parts.name_tag(player), player.bot and h.small[opponents.kind(player.bot)]),
        bool(seat.pickable) and h.p[_("Tap the card that you mean.")],
        h.div(".enlarged")[seats.enlarged(seat)],
        cards.has_working(score) and h.p(".sum")[worded(score.working)],
        bool(special) and h.ul(".explained")[map(cards.explained, special)],
        foot=company and not (player.bot or game.real or seat.pickable) and hand_over(game, n),
    )


def _pile(scene: Scene) -> Node:
    state = scene.state
    counts, due = next_cards(state), state.due
    busts = busting_cards(state, due.seat) if due.wants == "turn" else []
    if state.pile_size:
        about = ngettext(
            "{count} card left, and {discards} in the discards.",
            "{count} cards left, and {discards} in the discards.",
            state.pile_size,
            discards=len(state.discards),
        )
    else:
        about = _("The pile is empty, so the next card comes from these discards.")
    ringed = any(counts[card] for card in busts)
    return parts.dialog(
        _("What is left"),
        h.p[about, ringed and (" ", _("The ringed ones would bust this hand."))],
        h.ul(".counts")[
            (
                h.li(class_={"gone": not left, "twin": bool(left) and card in busts})[
                    cards.face(state.rules.cards[card]),
                    # Translators: cards in the pile, on a card's back. Short.
                    h.b[ngettext("{count} left", "{count} left", left)],
                ]
                for card, left in counts.items()
            )
        ],
    )


def _log(game: PlayedGame) -> Node:
    """The newest round first, each in the order that things happened."""
    ends = [*game.log_at, len(game.log)]
    taken_back = [ends[position] for position in game.take_backs]
    rounds: list[list[str]] = []
    for at in range(len(game.log) + 1):
        events = game.log[at : at + 1]
        if at in taken_back:
            rounds[-1] += [_("Play was taken back to here.")] * taken_back.count(at)
        if events and events[0].kind == "round":
            rounds.append([])
        rounds[-1] += narration.lines(game, events, len(rounds))
    return parts.dialog(
        # Translators: a noun: the list of all that happened in a game.
        _("Log"),
        [
            (h.h3[lines[0].rstrip(".")], h.ol(".log")[(h.li[line] for line in lines[1:])])
            for lines in reversed(rounds)
        ],
    )
