"""Counts how often each fact in the roster was changed, so that two rosters can be joined.

A fact has a path, such as `ID/name`. Of two values for it, the one with more edits stands.
"""

from typing import Any

from lucky7.people.groups import Group
from lucky7.people.players import Player, likeness
from lucky7.people.roster import Roster

# A person's change counts this much. One that a join makes counts 1, and so never outranks it.
BY_HAND = 100
HEARSAY = -1  # for a value that gives way to any other


def facts(entry: Player | Group) -> dict[str, Any]:
    return {key: value for key, value in entry._asdict().items() if key not in ("id", "bot")}


def people(roster: Roster) -> dict[str, Player]:
    return roster.former | {regular.id: regular for regular in roster.regulars}


def names_of(roster: Roster, entry: Player | Group) -> set[str]:
    """Return the likeness of every name that a person or a group has had."""
    return {likeness(name) for name in (entry.name, *roster.names.get(entry.id, ()))}


def count(before: Roster, after: Roster) -> None:
    """Record in `after` what a person changed."""
    edits, names = dict(before.edits), dict(before.names)
    after.edits, after.names = edits, names

    def bump(path: str) -> None:
        edits[path] = (max(edits.get(path, 0), 0) // BY_HAND + 1) * BY_HAND

    earlier: dict[str, Player | Group] = {**people(before), **before.groups}
    entries: list[Player | Group] = [*people(after).values(), *after.groups.values()]
    for entry in entries:
        if (was := earlier.get(entry.id, entry)) != entry:
            for key in (key for key, value in facts(entry).items() if value != getattr(was, key)):
                bump(f"{entry.id}/{key}")
            if was.name != entry.name:
                names[entry.id] = names.get(entry.id, frozenset()) | {was.name}
            if isinstance(was, Group) and isinstance(entry, Group):
                for member in {*was.members} ^ {*entry.members}:
                    bump(f"{entry.id}/member/{member}")
    for old in before.merged.keys() | after.merged.keys():
        if before.merged.get(old) != after.merged.get(old):
            bump(f"{old}/merged")
    _outrank_namesakes(after)
    here, gone = _listed(after), _listed(before) | before.forgotten
    after.forgotten = gone - here - after.merged.keys()


def _listed(roster: Roster) -> set[str]:
    return {*(regular.id for regular in roster.regulars), *roster.groups}


def namesakes(roster: Roster) -> list[tuple[Player, Player]]:
    """Return each regular with each entry under the same name that was merged into them.

    Such an entry is another device's for the same person, and may still be edited there.
    """
    known = people(roster)
    pairs = ((known.get(now), known.get(old)) for old, now in sorted(roster.merged.items()))
    return [(a, b) for a, b in pairs if a and b and names_of(roster, a) & names_of(roster, b)]


def _outrank_namesakes(roster: Roster) -> None:
    """What the person sees now must not give way to what a merged entry already held."""
    for regular, entry in namesakes(roster):
        for key, value in facts(regular).items():
            theirs, path = roster.edits.get(f"{entry.id}/{key}", 0), f"{regular.id}/{key}"
            if value != getattr(entry, key) and roster.edits.get(path, 0) <= theirs > 0:
                roster.edits[path] = theirs + 1
