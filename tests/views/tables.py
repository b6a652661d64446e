"""Ways to the table, for the tests of it."""

from lucky7.engine.decks import RULES
from lucky7.formats import saves
from tests.helpers import new_match
from tests.views.fake import Tab
from web.table.tips import CARDS_SEEN, family

SIX = "1 9 hit 2 stay hit 3 hit 4 hit 5 hit 6"
EVERY_CARD = frozenset(family(card) for rules in RULES.values() for card in rules.cards.values())


def table(moves="", wait=350, seen=EVERY_CARD, next_cards="", **setup):
    """`next_cards` are dealt before the seed's."""
    game, tab = new_match(moves, **setup), Tab()
    tab.app.store.put(CARDS_SEEN, seen)
    tab.device.storage.set(f"lucky7:game:{game.header.id}", saves.dumps(game))
    tab.visit(f"game/{game.header.id}")
    if stacked := next_cards.split():
        deal = tab.game.dealer.next_card
        tab.game.dealer.next_card = lambda state: stacked.pop(0) if stacked else deal(state)
    return tab.wait(wait)


def shown(tab):
    """Waits until every beat of the last move has played out."""
    while tab.app.screen.table.beats:
        tab.wait(10)
    return tab


def moves_offered(tab):
    return sorted(e["data-move"] for e in tab.find(data_move=True) if "disabled" not in e)


def targets(tab):
    return [e["aria-label"] for e in sorted(tab.find(data_move=True), key=lambda e: e["data-move"])]


def moment(tab):
    staged = tab.find(data_beat=True) or tab.find(data_moment=True)
    return " ".join(e.get("data-moment") or e["data-beat"] for e in staged)


def until(tab, kind):
    """Waits for a moment."""
    for _ in range(500):
        if moment(tab) == kind:
            return tab
        tab.wait(20)
    raise AssertionError(f"No {kind} moment came.")
