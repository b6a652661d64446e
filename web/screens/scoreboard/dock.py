"""What lies under the thumb: the cards or the digits, or the way back to them."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.rules import Rules
from lucky7.games import house_rules
from lucky7.games.sheet import Sheet
from web.screens.scoreboard.board import Board
from web.ui import keypad
from web.ui.icons import icon
from web.ui.parts import big_button, button
from web.words import _, language, pgettext


def view(board: Board) -> Node:
    sheet = board.sheet
    if board.has_keypad:
        hand = sheet.hand
        if board.in_numbers:
            keys: Node = _digits(sheet.rules, hand.flip7, language())
        else:
            keys = keypad.for_a_hand(sheet.rules, hand.cards, _help(language()))
        inside: Node = keys, _buttons(hand.bust, board.in_numbers, language())
    elif board.between_rounds and (board.settings.big_keypad or not board.big):
        said = h.p(class_={"refused": bool(board.problem)})[board.problem or board.note]
        inside = (
            said,
            h.div(".entry-buttons")[
                bool(house_rules.tied(sheet)) and big_button("share_win", _("Share the win"), ""),
                big_button(
                    "score_round", score_round(sheet), "", "primary", id="score", data_key="n"
                ),
            ],
        )
    else:
        return None
    return h.div("#dock.entry-dock", tabindex="-1", role="group", aria_label=_("Keypad"))[inside]


def score_round(sheet: Sheet) -> str:
    # Translators: a verb, on the button that brings the keypad back.
    return _("Score round {number}", number=sheet.scored + 1)


@lru_cache(maxsize=2)
def _help(_language: str) -> Markup:
    return Markup(
        button("open rules", "key help", aria_label=_("Rules and cards"))[icon("book-open")]
    )


@lru_cache(maxsize=8)
def _digits(rules: Rules, flip7: bool, _language: str) -> Markup:
    def digit(number: str) -> Node:
        return button(f"key {number}", "digit", data_digit=number)[number]

    minus = any(card.plus < 0 for card in rules.cards.values())
    # Translators: a key that deletes the last digit.
    erase = button("erase", "sign", aria_label=_("Delete"))[icon("delete")]
    mark = button("mark_flip7", "sign seven", aria_pressed=str(flip7).lower())[_("Flip 7")]
    return Markup(
        h.div(".keypad.digits", role="group", aria_label=_("Digits"))[
            map(digit, "123"),
            erase,
            map(digit, "456"),
            button("key +", "sign" if minus else "sign tall")["+"],
            map(digit, "789"),
            minus and button("key −", "sign")["−"],
            button("open rules", "sign help", aria_label=_("Rules and cards"))[icon("book-open")],
            digit("0"),
            mark,
        ]
    )


@lru_cache(maxsize=8)
def _buttons(busted: bool, numbers: bool, _language: str) -> Markup:
    def way(name: str, picture: str, label: str, on: bool) -> Node:
        return button(f"enter_as {name}", "", aria_pressed=str(on).lower())[
            icon(picture), h.span[label]
        ]

    bust, pressed = pgettext("button", "Bust"), str(busted).lower()
    return Markup(
        h.div(".entry-buttons")[
            big_button("bust", bust, "", "danger", id="bust", data_key="b", aria_pressed=pressed),
            h.div(".ways")[
                way("cards", "gallery-horizontal-end", _("Cards"), not numbers),
                # Translators: scores are entered as numbers, and not card by card. Short.
                way("numbers", "hash", _("Numbers"), numbers),
            ],
            big_button("next", _("Next"), "", "primary", id="next", data_key="n"),
        ]
    )
