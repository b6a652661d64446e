"""Seats, statuses and moves as text."""

import re
from typing import NamedTuple

from lucky7.engine.judge import Terms

SEATS = "ABCDEFGHIJ"
IN, STAYED, FROZEN, BUST = "in", "stayed", "frozen", "bust"
HIT, STAY, NEXT, SHUFFLE = "hit", "stay", "next", "shuffle"
SHARE_WIN, TERMS = "share-win", "terms:"

GIVE_TO = tuple(f"@{letter}" for letter in SEATS)
RECEIVER = {move: seat for seat, move in enumerate(GIVE_TO)}


class Spot(NamedTuple):
    """One card in front of one seat, written `B:9`."""

    seat: int
    card: str

    def __str__(self) -> str:
        return f"{SEATS[self.seat]}:{self.card}"


def write_spots(*spots: Spot) -> str:
    return "~".join(str(spot) for spot in sorted(spots))


def read_spots(move: str) -> list[Spot]:
    """The one or two cards that a move points at; none if it is another kind of move."""
    parts = move.split("~", 2)
    if len(parts) > 2 or not all(len(p) > 2 and p[0] in SEATS and p[1] == ":" for p in parts):
        return []
    return [Spot(SEATS.index(part[0]), part[2:]) for part in parts]


def write_terms(terms: Terms) -> str:
    return f"{TERMS}{terms.target}{':shared' if terms.shared else ''}"


def read_terms(move: str) -> Terms | None:
    found = re.fullmatch(rf"{TERMS}([1-9][0-9]{{0,3}})(:shared)?", move)
    return Terms(int(found[1]), bool(found[2])) if found else None


def is_agreed(move: str) -> bool:
    """Tell whether the whole table makes this move, and not the seat whose turn it is."""
    return move in (SHUFFLE, SHARE_WIN) or move.startswith(TERMS)


def signed(number: int) -> str:
    """A number for people to read, with a true minus sign."""
    return str(number).replace("-", "−")
