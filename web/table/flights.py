"""Which cards to show moving, from what changed on the table."""

from collections.abc import Sequence

from lucky7.engine.events import Event
from lucky7.engine.state import State
from web.device import Flight
from web.table.pace import LENGTHS
from web.ui.cards import card_id

PILE, SHOWN = "pile", "shown"
# Milliseconds in the air, by the kind of beat. The other kinds move their cards by themselves.
AIRBORNE = {
    "deal": LENGTHS["deal"],
    "flip": LENGTHS["flip"] - 60,
    "safe": LENGTHS["safe"] - 130,
    "given": 500,
    "picked": 900,
    "wiped": 800,
}


def _ids(state: State) -> dict[str, str]:
    return {
        card_id(seat, line, place): card
        for seat, line in enumerate(state.cards)
        for place, card in enumerate(line)
    }


def of(events: Sequence[Event], before: State, after: State, kind: str) -> list[Flight]:
    if kind not in AIRBORNE:
        return []
    length, was, now = AIRBORNE[kind], _ids(before), _ids(after)
    left = {key: card for key, card in was.items() if key not in now}
    flipped = any(event.kind == "flip" for event in events)
    flights = []
    for key, card in now.items():
        if key in was:
            continue
        if source := next((old for old, text in left.items() if text == card), None):
            del left[source]
            flights.append(Flight(source, key, length, "travels"))
        elif flipped:
            flights.append(Flight(PILE, key, length, "dealt" if kind == "deal" else "turns"))
        else:
            flights.append(Flight(SHOWN, key, length, "travels"))
    return flights + [Flight(key, SHOWN, length, "leaves") for key in left]
