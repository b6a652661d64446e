"""Changes to the roster. Stored games are never rewritten: the roster says who is who today."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from lucky7.errors import BadSetup
from lucky7.people.players import YOU, Player, clean_name, is_regular, likeness, told_apart
from lucky7.people.roster import MAX_REGULARS, Roster
from lucky7.phrases import Phrase

Tables = Collection[Sequence[Player]]  # the players of each game


def free_name(roster: Roster, typed: str, owner: str = "") -> str:
    """The typed name, provided that no regular but `owner` has it."""
    if not (name := clean_name(typed)):
        raise BadSetup(Phrase("Type a name first."))
    if (other := roster.named(name)) and other.id != owner:
        raise BadSetup(Phrase("There is already a regular called {name}.", name=other.name))
    return name


def check_room(roster: Roster) -> None:
    if len(roster.regulars) >= MAX_REGULARS:
        raise BadSetup(Phrase("The list of regulars is full. Forget someone first."))


def change(roster: Roster, regular: Player) -> None:
    roster.regulars = [regular if old.id == regular.id else old for old in roster.regulars]


def forget(roster: Roster, regular_id: str) -> None:
    roster.former |= {p.id: p for p in roster.regulars if p.id == regular_id}
    roster.regulars = [regular for regular in roster.regulars if regular.id != regular_id]


def merge(roster: Roster, former: str, into: str) -> None:
    """The games of `former` count for `into` from now on."""
    forget(roster, former)
    roster.merged = {old: into if now == former else now for old, now in roster.merged.items()}
    roster.merged[former] = into


def met(roster: Roster, one: str, other: str, tables: Tables) -> bool:
    """Whether the two sat in one game, and so cannot be one person."""
    return any({one, other} <= {roster.today(p.id) for p in table} for table in tables)


def merged_into(roster: Roster, regular_id: str, tables: Tables) -> list[Player]:
    """Those whose games count for this regular, as they were last known."""
    known = {player.id: player for table in tables for player in table} | roster.former
    ids = [old for old, now in roster.merged.items() if now == regular_id and old != YOU.id]
    return [known[old] for old in ids if old in known]


def split(roster: Roster, former: Player) -> Player:
    """Undo a merge, however long ago it was made."""
    check_room(roster)
    roster.merged.pop(former.id, None)
    roster.former.pop(former.id, None)
    name = told_apart(former.name, (regular.name for regular in roster.regulars))
    roster.regulars.append(regular := former._replace(name=name))
    return regular


class Unclaimed(NamedTuple):
    """Games that count for nobody, played under a name that a regular now has."""

    regular: Player
    former: str
    games: int


def unclaimed(roster: Roster, tables: Tables) -> list[Unclaimed]:
    here = {regular.id for regular in roster.regulars} | roster.declined
    seats = [p for table in tables for p in table if roster.today(p.id) not in here]
    seats = list(filter(is_regular, seats))
    names = {roster.today(p.id): p.name for p in reversed(seats)}
    names |= {old: player.name for old, player in roster.former.items()}
    by_name = {likeness(regular.name): regular for regular in roster.regulars}
    return [
        Unclaimed(regular, old, games)
        for old, games in Counter(roster.today(p.id) for p in seats).items()
        if (regular := by_name.get(likeness(names[old])))
        and not met(roster, old, regular.id, tables)
    ]
