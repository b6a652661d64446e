"""A group: a name and its regulars, with a league of its own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from lucky7.people.identity import name_order, person
from lucky7.people.players import Player, is_guest
from lucky7.people.roster import Roster

SEASON_LENGTHS = (1, 3, 6, 12)  # in months
EVERYONE = "all"  # the id under which the league of all games between friends keeps its settings
NO_GROUP = "none"  # a game that was said to be in none; one with "" may yet be taken into a group
PER_VISITOR = 3  # members at a table, for each other regular that its group can take in
LATELY, MEETINGS = 20, 3  # a table keeps meeting if it has that many of the latest games


class Seasons(NamedTuple):
    """How a league is run, from the season that was under way in one month."""

    since: int = 0  # year * 12 + month - 1
    months: int = 3
    head_starts: bool = True  # whether games with a head start count


class Group(NamedTuple):
    id: str
    name: str  # "" only for EVERYONE
    members: tuple[str, ...] = ()  # regulars' ids, in seat order
    founders: tuple[str, ...] = ()  # its members on the night that it was made
    founded: int = 0  # that night, as a date's ordinal
    seasons: tuple[Seasons, ...] = ()


def named(roster: Roster) -> list[Group]:
    """Return the groups that people made, by name."""
    made = (group for group in roster.groups.values() if group.id != EVERYONE)
    return sorted(made, key=lambda group: name_order(group.name))


def members(group: Group, roster: Roster) -> list[Player]:
    """Return its regulars in seat order, under today's names."""
    return list(filter(None, map(roster.find, dict.fromkeys(map(roster.today, group.members)))))


def with_members(group: Group, ids: Sequence[str], tonight: date) -> Group:
    founding = group.founded == tonight.toordinal()
    return group._replace(members=tuple(ids), founders=tuple(ids) if founding else group.founders)


def of_game(said: str, players: Iterable[Player], roster: Roster) -> str:
    """Return the group that a game was given, or else the oldest whose founders played it.

    No later group or member takes such a game over, so a finished season keeps its champion.
    """
    if said:
        return roster.today(said) if roster.today(said) in roster.groups else NO_GROUP
    table = _regulars(players, roster)
    fits = [
        (group.founded, visitors, len(group.founders), group.id)
        for group in roster.groups.values()
        if _takes(table, visitors := _visitors(table, group.founders, roster))
    ]
    return min(fits)[-1] if fits else NO_GROUP


def fitting(players: Sequence[Player], roster: Roster, preferred: str = "") -> str:
    """Return the group for a new game, or "". The `preferred` one needs only most of the table."""
    table = _regulars(players, roster)
    fits = [
        (visitors, group.id != preferred, len(group.members), group.id)
        for group in named(roster)
        if _takes(table, visitors := _visitors(table, group.members, roster))
        or (group.id == preferred and 2 * visitors < len(table))
    ]
    found = min(fits)[-1] if fits else of_game("", players, roster)
    return "" if found == NO_GROUP else found


def _visitors(table: set[str], members: Iterable[str], roster: Roster) -> int:
    return len(table.difference(map(roster.today, members)))


def _takes(table: set[str], visitors: int) -> bool:
    return len(table) > 1 and visitors * PER_VISITOR <= len(table) - visitors


def keep_meeting(tables: Sequence[Sequence[Player]], roster: Roster) -> list[Player]:
    """Return those who came again and again to much the same table as the first of these."""
    seated = [_regulars(players, roster) for players in tables]
    alike = [table for table in seated if 2 * len(table & seated[0]) >= len(table | seated[0])]
    games = Counter(who for table in alike for who in table)
    people = [regular for regular in roster.regulars if games[regular.id] > 1]
    return people if len(alike) >= MEETINGS and len(people) > 1 else []


def _regulars(players: Iterable[Player], roster: Roster) -> set[str]:
    return {person(player, roster) for player in players if not (player.bot or is_guest(player))}
