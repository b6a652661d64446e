"""A group: a name and its regulars, with a league of its own."""

from typing import NamedTuple

SEASON_LENGTHS = (1, 3, 6, 12)  # in months


class Group(NamedTuple):
    id: str
    name: str  # "" only for the id "all", which stands for all games between friends
    members: tuple[str, ...] = ()  # regulars' ids, in seat order
    left: tuple[str, ...] = ()  # those who were members once
    # From which month, as year * 12 + month - 1, seasons have which length.
    seasons: tuple[tuple[int, int], ...] = ()
    head_starts: bool = True  # whether games with a head start count
