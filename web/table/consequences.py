"""What each choice would lead to. The engine is asked, by making the move on a copy."""

from collections.abc import Sequence

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.notation import BUST, HIT, RECEIVER, read_spots, signed
from lucky7.engine.state import State
from lucky7.people.players import Player
from web import words
from web.table.narration import spot_named
from web.ui.voice import Voice
from web.words import N_, _, labelled, ngettext, pgettext


def percent(share: float) -> str:
    """Rounded, but never to a certainty that is not there."""
    if 0 < share <= 0.005:
        return f"<{words.percent(0.01)}"
    return f">{words.percent(0.99)}" if 0.995 <= share < 1 else words.percent(share)


def arrow(was: int, now: int) -> str:
    return f"{signed(was)} → {signed(now)}"


def of_staying(state: State) -> str:
    seat = state.due.seat
    if not state.may_stay(seat):
        return _("not allowed now")
    total, points = state.totals[seat], state.points(seat)
    return arrow(total, total + points) if points else _("adds nothing")


def of_hitting(risk: float) -> str:
    # Translators: under "Hit": the chance that the next card busts. Keep it short.
    return _("{risk} bust", risk=percent(risk))


def change(before: State, after: State, seat: int) -> str:
    """What happens to one seat; empty if nothing does."""
    if after.status[seat] == BUST != before.status[seat]:
        return pgettext("state", "bust")
    was, now = before.points(seat), after.points(seat)
    if after.flip7 == seat != before.flip7:
        return f"{_('Flip 7!')} {arrow(was, now)}"
    return arrow(was, now) if was != now else ""


def of_picking(before: State, after: State, voice: Voice) -> str:
    changes = ((voice.names[n], change(before, after, n)) for n in range(before.seats))
    return " · ".join(labelled(name, what) for name, what in changes if what) or _("No change")


def of_giving(state: State, move: str) -> str:
    """A target's label."""
    seat, after = RECEIVER[move], state.after(move)
    points = state.points(seat)
    if state.due.wants == "bonus":
        keeps = seat == state.due.seat
        return arrow(points - FLIP7_BONUS, points) if keeps else change(state, after, seat)
    card = state.rules.cards[state.due.card]
    if card.freezes:
        # Translators: on a player's seat: what giving them the card does. Keep it short.
        return _("Freeze at {points}", points=points)
    if card.forces:
        # Translators: on a player's seat: so many forced flips, holding so many points. Short.
        return ngettext(
            "{count} flip on {points}", "{count} flips on {points}", card.forces, points=points
        )
    if card.picks:
        # Translators: on a player's seat: they would choose the cards. Keep it short.
        return _("Gets to pick") if after.due.wants == "pick" else _("No change")
    if card.shields:
        # Translators: on a player's seat: a Second Chance would protect these points. Short.
        return _("Guards {points}", points=points)
    if result := change(state, after, seat):
        return result
    # Translators: on a player's seat: tap to give them the card. Keep it short.
    return _("No change") if card.kind == "modifier" else _("Give")


def named(players: Sequence[Player], state: State, move: str) -> str:
    """A choice in words."""
    voice, due = Voice(players), state.due
    if due.wants == "turn":
        return pgettext("button", "Hit") if move == HIT else pgettext("button", "Stay")
    if due.wants == "bonus":
        if RECEIVER[move] == due.seat:
            return _("Take the +{bonus}", bonus=FLIP7_BONUS)
        you, other = N_("Take {bonus} off you"), N_("Take {bonus} off {name}")
        return voice.about(RECEIVER[move], you, other, bonus=FLIP7_BONUS)
    card = state.rules.cards[due.card].name
    if due.wants == "pick":
        spots = words.listed(spot_named(spot, state.rules, voice) for spot in read_spots(move))
        return labelled(words.worded(card), spots)
    if RECEIVER[move] == due.seat:
        return _("Keep the {card}", card=card)
    you, other = N_("Give the {card} to you"), N_("Give the {card} to {name}")
    return voice.about(RECEIVER[move], you, other, card=card)


def to_flip7(state: State, seat: int) -> str:
    missing = FLIP7_COUNT - state.rules.count_numbers(state.cards[seat])
    if not 0 < missing <= 3:
        return ""
    return ngettext("{count} more card for a Flip 7", "{count} more cards for a Flip 7", missing)
