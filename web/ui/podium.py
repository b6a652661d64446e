"""The podium: the first three, with the winner in the middle."""

import htpy as h
from htpy import Node

from lucky7.games.record import Record, Result
from lucky7.people.players import COLOURS
from web.ui import parts
from web.ui.faces import face
from web.ui.league import page_link

STEPS = 3
CONFETTI = 36


def standing_on_it(result: Result) -> int:
    """How many of those who stayed. A tie stands on it together, or is listed together."""
    if not result.winners:
        return 0
    places = [place for place, seat, _total in result.places if seat not in result.left]
    if len(places) > STEPS and places[STEPS] > 1:
        return places.index(places[STEPS])
    return min(STEPS, len(places))


def podium(record: Record, back: str = "") -> Node:
    """Steps are as high as places, so those who share a win stand level."""
    steps = record.result.places[: standing_on_it(record.result)]
    return h.ol(class_=["podium", {"alone": len(record.players) == 1}], data_moment="win")[
        (_step(record, back, *step) for step in steps)
    ]


def _step(record: Record, back: str, place: int, seat: int, total: int) -> Node:
    player, won = record.players[seat], seat in record.result.winners
    return h.li(class_=f"step-{place}")[
        h.span(".champion" if won else ".runner")[
            won
            and h.svg(".crown", viewBox="0 0 24 24", aria_hidden="true")[h.use(href="#e-crown")],
            face(player, "pleased" if won else ""),
        ],
        parts.name(player),
        h.div(".step", style=f"--was:0;--now:{total}")[
            len(record.players) > 1 and h.span(".place")[place], parts.total(seat, total)
        ],
        page_link(player, back),
    ]


def confetti() -> Node:
    return h.div(".confetti", aria_hidden="true")[
        # Strides that share no factor with the count scatter the pieces, the same way each time.
        (
            h.i(class_=f"c{n % COLOURS}", style=f"--i:{n * 13 % CONFETTI};--late:{n * 5 % 17}")
            for n in range(CONFETTI)
        )
    ]
