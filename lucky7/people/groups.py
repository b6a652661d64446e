"""A group: a name and its regulars, with a league of its own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lucky7.people.identity import name_order, person
from lucky7.people.players import Player, is_guest
from lucky7.people.roster import Roster

SEASON_LENGTHS = (1, 3, 6, 12)  # in months
EVERYONE = "all"  # the id under which the league of all games between friends keeps its settings
NO_GROUP = "none"  # a game that was said to be in none; one with "" may yet be taken into a group
LATELY, MEETINGS = 20, 3  # a table keeps meeting if it has that many of the latest games


class Group(NamedTuple):
    id: str
    name: str  # "" only for EVERYONE
    members: tuple[str, ...] = ()  # regulars' ids, in seat order
    left: tuple[str, ...] = ()  # those who were members once
    # From which month, as year * 12 + month - 1, seasons have which length.
    seasons: tuple[tuple[int, int], ...] = ()
    head_starts: bool = True  # whether games with a head start count


def named(roster: Roster) -> list[Group]:
    """Return the groups that people made, by name."""
    made = (group for group in roster.groups.values() if group.id != EVERYONE)
    return sorted(made, key=lambda group: name_order(group.name))


def members(group: Group, roster: Roster) -> list[Player]:
    """Return its regulars in seat order, under today's names."""
    return list(filter(None, map(roster.find, dict.fromkeys(map(roster.today, group.members)))))


def with_members(group: Group, ids: Sequence[str], roster: Roster) -> Group:
    """Whoever leaves is remembered, so that their games stay the group's."""
    gone = (who for who in group.members if roster.today(who) not in ids)
    return group._replace(members=tuple(ids), left=tuple(dict.fromkeys((*group.left, *gone))))


def fitting(players: Iterable[Player], roster: Roster, preferred: str = "") -> str:
    """Return the id of the smallest group that has all these regulars, or "".
    The `preferred` one needs only most of them, so a visitor can join in."""
    table = _regulars(players, roster)
    fits = []
    for group in named(roster):
        inside = table & set(map(roster.today, group.members + group.left))
        if group.id == preferred and 2 * len(inside) > len(table):
            return group.id
        if len(inside) == len(table) > 1:
            fits.append(group)
    return min(fits, key=lambda group: len(group.members)).id if fits else ""


def keep_meeting(tables: Sequence[Sequence[Player]], roster: Roster) -> list[Player]:
    """Return those who came again and again to much the same table as the first of these."""
    seated = [_regulars(players, roster) for players in tables]
    alike = [table for table in seated if 2 * len(table & seated[0]) >= len(table | seated[0])]
    games = Counter(who for table in alike for who in table)
    people = [regular for regular in roster.regulars if games[regular.id] > 1]
    return people if len(alike) >= MEETINGS and len(people) > 1 else []


def _regulars(players: Iterable[Player], roster: Roster) -> set[str]:
    return {person(player, roster) for player in players if not (player.bot or is_guest(player))}
