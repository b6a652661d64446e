"""Plays games on the fake device of the checkout that it is run in, and prints their seconds.

It must also run in the last release, so it names nothing that was added or moved since.
"""

import json
import sys
from importlib import import_module
from typing import Any

REACTION = 1000  # milliseconds from a choice appearing to the person's tap
STAY_AT = 25


def _seconds(tab: Any) -> float:
    device, start = tab.device, tab.device.time
    while 'data-moment="win"' not in device.page.body:
        if "data-move=" not in device.page.body:
            tab.wait(min(device.timers)[0] - device.time)
            continue
        state = tab.wait(REACTION).game.state
        legal = state.legal()
        stays = "stay" in legal and state.points(state.due.seat) >= STAY_AT
        tab.app.tap("move stay" if stays else f"move {legal[0]}")
    return float(device.time - start) / 1000


def main(games: int, knows_cards: bool) -> None:
    new_match = import_module("tests.helpers").new_match
    results = []
    for seed in range(games):
        game = new_match(seats=3, bots=["stay25"] * 2, seed=seed)
        # A bot's dice are seeded by the game's id.
        game.header = game.header._replace(id=f"pace{seed}")
        tab = import_module("tests.views.fake").Tab.showing(game)
        if knows_cards:
            tables = import_module("tests.views.tables")
            tab.app.store.put(tables.CARDS_SEEN, tables.EVERY_CARD)
        results.append((_seconds(tab), " ".join(tab.game.moves)))
    print(json.dumps(results))


if __name__ == "__main__":
    main(int(sys.argv[1]), "known" in sys.argv)
