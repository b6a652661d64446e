"""Ways to the table, for the tests of it."""

import re

from lucky7.bots import LADDER
from lucky7.engine.decks import RULES
from lucky7.formats import saves
from lucky7.games.played import APP, PERSON
from tests.helpers import new_match
from tests.views.fake import Tab
from web.table.tips import CARDS_SEEN, family
from web.ui import opponents

SIX = "1 9 hit 2 stay hit 3 hit 4 hit 5 hit 6"
EVERY_CARD = frozenset(family(card) for rules in RULES.values() for card in rules.cards.values())


def table(
    moves="", wait=350, seen=EVERY_CARD, next_cards="", starts=(), child=None, flat=False, **setup
):
    """`next_cards` are dealt before the seed's, and `child` is a seat."""
    game, tab = new_match(**setup), Tab()
    game.starts = list(starts) or game.starts
    game.replay([], "")
    for move in moves.split():
        game.play(move, APP if game.bot_at(game.state.due.seat) else PERSON)
    for seat, player in enumerate(game.players):
        named = opponents.player(player.bot) if player.bot in LADDER else player
        game.players[seat] = named._replace(child=seat == child)
    if flat:
        tab.device.roomy = True
        tab.app.change_settings(flat=True)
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


def as_soon_as(tab, holds):
    for _ in range(500):
        if holds(tab):
            return tab
        tab.wait(20)
    raise AssertionError(f"It did not happen: {tab.text}")


def until(tab, kind):
    """Waits for a moment."""
    return as_soon_as(tab, lambda tab: moment(tab) == kind)


def speech(tab):
    """What the opponent in a duel is saying."""
    return "".join(re.findall(r'class="speech"[^>]*>([^<]*)', tab.device.page.body))
