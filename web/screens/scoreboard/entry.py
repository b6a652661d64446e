"""The hand that is being entered, and what it does."""

from collections import Counter
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.notation import signed
from lucky7.errors import BadHand
from lucky7.games.hand import MAX_DRAFT, Hand
from lucky7.games.sheet import Sheet
from web.screens.scoreboard.board import Board, race_with_hand, typed_in
from web.ui import cards, last_round, parts
from web.ui.faces import face
from web.ui.parts import button
from web.ui.voice import name_of
from web.words import _, gain, language, ngettext, pgettext, worded


def warning(sheet: Sheet) -> str:
    """Why one deck could not have produced the round that the keypad is on."""
    hands = sheet.hands.values()
    if sum(hand.is_flip7(sheet.rules) for hand in hands) > 1:
        return _("Two Flip 7s: the first one ends the round. It is scored anyway.")
    for text, count in Counter(card for hand in hands for card in hand.cards).items():
        card = sheet.rules.cards[text]
        if count > card.copies:
            return ngettext(
                "{count} player has {card}, and a deck has {copies}. Two decks?",
                "{count} players have {card}, and a deck has {copies}. Two decks?",
                count,
                card=card.name,
                copies=card.copies,
            )
    return ""


def does(sheet: Sheet) -> str:
    """Say what the hand on the keypad does to the race."""
    seat = sheet.seat_of(sheet.at_player)
    if seat is None or sheet.correction:
        return ""
    players, empty = [entrant.player for entrant in sheet.seated], sheet.hand == Hand()
    return last_round.hand_does(players, race_with_hand(sheet), seat, empty)


def hand(board: Board) -> Node:
    """The field is there even while the keypad is away, so that a real keyboard always works."""
    draft, label = board.sheet.hand.draft, _("Type a score")
    if not board.has_keypad:
        return h.section("#entry.away", aria_label=_("This hand"))[h.div[_field(draft, "0", label)]]
    sheet = typed_in(board.sheet)
    player, held = sheet.entrant(sheet.at_player).player, sheet.hand
    score = sheet.hands.scores[player.id]
    before = sheet.standing.totals[player.id]
    after = board.shown.standing.totals[player.id] if sheet.correction else before + score.points
    blank = held._replace(done=False, draft="") == Hand() and not score.points
    if held.bust and not score.points:
        worth = pgettext("state", "bust")
    else:
        worth = "" if blank else gain(score.points)
    looks = {
        "flip7": score.flip7,
        "bust": held.bust or score.points < 0,
        "in-numbers": board.in_numbers,
    }
    return h.section("#entry", class_=["entry", looks], aria_label=_("This hand"))[
        h.div[
            face(player),
            h.p(".holder")[
                h.bdi[name_of(player)],
                after != before and h.small[f"{signed(before)} → {signed(after)}"],
            ],
            worth and h.p(".worth")[score.flip7 and h.small[_("Flip 7")], h.b[worth]],
            h.div(".acts")[
                _bonus_button(sheet),
                sheet.correction and button("cancel", "button quiet small")[_("Cancel")],
            ],
            not board.in_numbers and _cards(sheet),
            _field(draft, signed(score.points) if board.in_numbers and not draft else "0", label),
            h.div(".remarks")[_working(sheet), _remark(board, blank)],
        ]
    ]


@lru_cache(maxsize=8)
def _field(draft: str, placeholder: str, label: str) -> Markup:
    """The app has its own digits, so the phone's keyboard stays shut."""
    return Markup(
        parts.text_field(
            "typed",
            draft,
            aria_label=label,
            placeholder=placeholder,
            maxlength=MAX_DRAFT,
            inputmode="none",
            data_enter="take_typed",
            data_live=True,
            data_digits=True,
        )
    )


def _cards(sheet: Sheet) -> Node:
    """Draw seven places for numbers, so that a Flip 7 is seen coming."""
    held = [sheet.rules.cards[card] for card in sheet.hand.cards]
    numbers = [cards.face(card) for card in held if card.is_number]
    others = [cards.face(card) for card in held if not card.is_number]
    return h.div(".places", aria_hidden="true", style=f"--extra:{len(others)}")[
        Markup("".join([*numbers, *_empty_places(language())[len(numbers) :], *others]))
    ]


@lru_cache(maxsize=1)
def _empty_places(_language: str) -> list[Markup]:
    return [Markup(h.i)] * (FLIP7_COUNT - 1) + [Markup(h.i[gain(FLIP7_BONUS)])]


def _working(sheet: Sheet) -> Node:
    """Only where there is something to work out."""
    hands, held = sheet.hands, sheet.hand
    score = hands.scores[sheet.at_player]
    several = len(held.cards) > 1 and not (held.bust and not score.points)
    docked = sheet.at_player in hands.docked_by and (held.cards or held.typed is not None)
    return bool(several or docked) and h.p(".reckoning")[worded(score.working)]


def _remark(board: Board, blank: bool) -> Node:
    """Whatever matters most."""
    if board.problem:
        return h.p(".remark.refused")[board.problem]
    sheet = typed_in(board.sheet)
    if why := warning(sheet):
        return h.p(".remark.warning")[why]
    if advice := _advice(board.sheet, sheet):
        return h.p(".remark")[advice]
    if (outcome := does(sheet)) and (board.race.decisive or not blank):
        return h.p(".remark.does")[outcome]
    hint = _("Tap the score, then Next.") if board.in_numbers else _("Tap the cards, then Next.")
    return (board.note or blank) and h.p(".remark")[board.note or hint]


def _advice(typing: Sheet, sheet: Sheet) -> str:
    held, rules = sheet.hand, sheet.rules
    try:
        typing.as_typed()
    except BadHand as why:
        if typing.hand.draft.strip("+-− "):
            return worded(why)
    if held.flip7 and held.typed is None:
        return _("Type the score of the Flip 7, with its bonus.")
    if held.bust and rules.below_zero:
        return _("Minus cards still count: tap them, then Next.")
    if held.bust:
        return _("Tap Bust again to bring the cards back.")
    if not held.is_flip7(rules) and any(rules.cards[card].voids for card in held.cards):
        return _("The Zero makes a hand worth 0, unless it is a Flip 7.")
    if sheet.amended:
        return _("Next keeps this correction.")
    if (by := sheet.hands.docked_by.get(sheet.at_player)) and not held.cards:
        return docked_by(sheet, by[0])
    return ""


def docked_by(sheet: Sheet, by: str) -> str:
    name = name_of(sheet.entrant(by).player)
    # Translators: what someone's Flip 7 cost this player, such as "−15 (Flip 7, Ann)".
    return _("{points} (Flip 7, {name})", points=-FLIP7_BONUS, name=name)


def _bonus_button(sheet: Sheet) -> Node:
    if not (sheet.rules.bonus_choice and sheet.hand.is_flip7(sheet.rules)):
        return None
    if sheet.hand.bonus_to in sheet.hands:
        victim = sheet.entrant(sheet.hand.bonus_to).player
        label: Node = h.b[gain(-FLIP7_BONUS)], " ", h.bdi[name_of(victim)]
    else:
        label = _("{plus} or {minus}?", plus=gain(FLIP7_BONUS), minus=gain(-FLIP7_BONUS))
    return button("open bonus", "button small bonus")[label]
