"""Who sits at a table."""

import os
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

MAX_NAME = 60
COLOURS = 12

# Control characters, halves of surrogate pairs, and marks that turn the text around them.
_UNWANTED = (("\0", "\x1f"), ("\x7f", "\x9f"), ("\u202a", "\u202e"), ("\u2066", "\u2069"),
             ("\ud800", "\udfff"))  # fmt: skip
_INVISIBLE = " \u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u3164"
# Besides the format characters: fillers, a joiner, a blank in Braille and variation selectors.
_BLANK = "\u034f\u115f\u1160\u2800\u3164\uffa0" + "".join(map(chr, range(0xFE00, 0xFE10)))
_PUNCTUATION = str.maketrans("\u2018\u2019\u02bc`\u2010\u2012\u2013\u2212", "''''----")
# Cyrillic and Greek letters that pass for Latin ones.
_LATIN = str.maketrans(
    "АВЕЁЅІЇЈКМНОРСТХаеёѕіїјорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧο",
    "ABEËSIÏJKMHOPCTXaeësiïjopcyxABEZHIKMNOPTYXo",
)


class Player(NamedTuple):
    id: str
    name: str
    colour: int = 0
    bot: str = ""  # the bot's level, or "" for a person
    emblem: str = ""  # one of `emblems.EMBLEMS`; without one, `emblems.emblem_of` derives it
    child: bool = False  # gets the simple view of the table, and no clock
    head_start: int = 0  # a child's last, which the next set-up offers


YOU = Player("you", "You")  # whoever plays alone on a device without typing a name
SOMEONE = Player("guest-someone", "Someone")  # the "You" of another device, until they are named


def new_id() -> str:
    return os.urandom(8).hex()


@lru_cache(maxsize=256)  # every stored game names the same few people
def clean_name(typed: str) -> str:
    """A name on one line, or "" if nothing of it could be seen."""
    kept = (" " if any(a <= char <= b for a, b in _UNWANTED) else char for char in typed[:1000])
    name = " ".join("".join(kept).split())[:MAX_NAME].strip()
    return name if name.strip(_INVISIBLE) else ""


@lru_cache(maxsize=8192)
def likeness(name: str) -> str:
    """Equal for names that a reader would take for the same, however they were typed."""
    if not name.isascii():
        seen = (c for c in name if c not in _BLANK and unicodedata.category(c) != "Cf")
        name = unicodedata.normalize("NFKC", "".join(seen))
        if any(char.isascii() and char.isalpha() for char in name):
            name = name.translate(_LATIN)
    return " ".join(unicodedata.normalize("NFKC", name.casefold()).translate(_PUNCTUATION).split())


def is_guest(player: Player) -> bool:
    return player.id.startswith("guest-")


def is_regular(player: Player) -> bool:
    """Whether they are the same person from game to game."""
    return not (player.bot or player.id == YOU.id or is_guest(player))


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if someone else already has it."""
    others = {likeness(other) for other in taken}
    unique, number = name, 1
    while likeness(unique) in others:
        number += 1
        unique = f"{name[: MAX_NAME - 4].strip()} {number}"
    return unique


def guest_name(taken: Collection[str]) -> str:
    """For someone who joins without a name."""
    names = (f"Player {number}" for number in count(len(taken) + 1))
    return next(name for name in names if told_apart(name, taken) == name)


def free_colour(taken: Iterable[int]) -> int:
    """The first of the least used colours."""
    used = list(taken)
    return min(range(COLOURS), key=used.count)
