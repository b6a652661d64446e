"""The rules for players, with the cards drawn."""

import htpy as h
from htpy import Node

from lucky7.engine.cards import Card
from lucky7.engine.rules import Rules
from lucky7.engine.scoring import Score
from web.rules import texts
from web.store.form import DECKS
from web.ui import cards, parts
from web.words import _, listed, worded


def view(rules: Rules) -> Node:
    deck = _deck(rules)
    return parts.page(
        _("Rules"),
        h.div(".rules")[
            _goal(rules, 200, h.h2),
            parts.segments("deck", _("Deck"), {key: _(name) for key, name in DECKS.items()}, deck),
            _details(rules, h.h2),
        ],
    )


def dialog(rules: Rules, target: int = 200) -> Node:
    title = _("Rules: {deck}", deck=_(DECKS[_deck(rules)]))
    return parts.dialog(title, h.div(".rules")[_goal(rules, target, h.h3), _details(rules, h.h3)])


def _deck(rules: Rules) -> str:
    return rules.name if rules.name in DECKS else "lucky7"


def _goal(rules: Rules, target: int, heading: h.Element) -> Node:
    return h.div(".rules-goal")[
        heading[_("First to {target} points wins", target=target)],
        h.p[_("Flip cards for points, and stop before you flip the same number twice.")],
    ]


def _spread(rules: Rules, held: str) -> Node:
    return h.div(".spread")[(cards.face(rules.cards[card]) for card in held.split())]


def _details(rules: Rules, heading: h.Element) -> Node:
    page, faces = texts.PAGES[rules.name], rules.cards.values()
    # The plus cards differ only in their number, and so do the minus cards.
    adders = [card for card in faces if card.plus]
    special = [card for card in faces if card.about and card not in adders[1:]]
    numbers = _(
        "There is one 0, one 1, two 2s, three 3s, and so on up to {highest}. "
        "High numbers pay best, and bust you most.",
        highest=max(card.value for card in faces),
    )
    return (
        heading[_("A round")],
        h.ol(".rules-round")[
            (h.li[h.p[_(rule)], shown and _spread(rules, shown)] for rule, shown in texts.ROUND)
        ],
        heading[_("The numbers")],
        h.div(".spread")[(cards.face(card) for card in faces if not card.about)],
        h.p[numbers],
        heading[_("Scoring")],
        h.p[" ".join(map(_, page.scoring))],
        _spread(rules, page.example),
        h.p(".sum")[worded(Score(rules, page.example.split()).working)],
        heading[_("Special cards")],
        h.ul(".explained")[
            (cards.explained(card, h.small[_copies(card, adders)]) for card in special)
        ],
        heading[_("Good to know")],
        h.ul[(h.li[_(note)] for note in page.notes)],
        heading[_("Our own rulings")],
        h.ul[(h.li[_(ruling)] for ruling in page.ours)],
    )


def _copies(card: Card, adders: list[Card]) -> str:
    if card in adders:
        return _("one each of {cards}", cards=listed(other.name for other in adders))
    return _("{copies} in the deck", copies=card.copies)
