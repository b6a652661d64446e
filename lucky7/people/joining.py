"""Joins two devices' rosters. Both get the same, apart from what each has forgotten."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple, TypeVar

from lucky7.people.edits import BY_HAND, HEARSAY, facts, names_of, namesakes, people
from lucky7.people.groups import Group
from lucky7.people.players import Player, is_regular, likeness, told_apart
from lucky7.people.roster import MAX_REGULARS, Roster

E = TypeVar("E", Player, Group)
Tables = Iterable[Sequence[Player]]  # the players of each game, oldest first


class Joined(NamedTuple):
    """The roster, and the names that a report would mention."""

    roster: Roster
    added: list[str]
    matched: list[str]  # known here under another id, and recognised by name
    renamed: list[tuple[str, str]]
    parted: list[str]  # had been merged with someone who sat at the same table


def join(ours: Roster, theirs: Roster, tables: Tables = ()) -> Joined:
    return _Joining(ours, theirs, tables).run()


def roster_of(players: Iterable[Player]) -> Roster:
    """Return a roster of people who are known only from a game."""
    roster = Roster()
    roster.regulars = [*{p.id: p for p in players if is_regular(p)}.values()]
    roster.edits = {f"{p.id}/{key}": HEARSAY for p in roster.regulars for key in facts(p)}
    return roster


def excerpt(roster: Roster, wanted: Collection[str], names: set[str]) -> Roster:
    """Return what the roster says of these players and groups. Of earlier names, only these."""
    ids = {i for old in wanted for i in (old, roster.today(old))}
    part = Roster()
    part.regulars = [regular for regular in roster.regulars if regular.id in ids]
    part.former = {old: player for old, player in roster.former.items() if old in ids}
    part.merged = {old: now for old, now in roster.merged.items() if old in ids}
    part.names = {i: had & names for i, had in roster.names.items() if i in ids and had & names}
    part.edits = {path: n for path, n in roster.edits.items() if {*path.split("/")[::2]} <= ids}
    for group in (group for group in roster.groups.values() if group.id in ids):
        members = tuple(who for who in group.members if roster.today(who) in ids)
        founders = tuple(who for who in map(roster.today, group.founders) if who in ids)
        part.groups[group.id] = group._replace(members=members, founders=founders)
        part.edits[f"{group.id}/members"] = HEARSAY  # their order
    return part


def _renames_first(offers: list[tuple[int, str]], first: str | None) -> list[tuple[int, str]]:
    """Older rosters counted no edits, but a name that the first game did not have is a change."""
    old = {name for count, name in offers if HEARSAY < count < BY_HAND}
    if first not in old or len(old) < 2:
        return offers
    return [
        (BY_HAND - 1 if name != first and name in old and n < BY_HAND else n, name)
        for n, name in offers
    ]


class _Joining:
    def __init__(self, ours: Roster, theirs: Roster, tables: Tables) -> None:
        self.ours, self.sides, self.roster = ours, (ours, theirs), Roster()
        tables = list(tables)
        self.tables = {frozenset(p.id for p in table): table for table in tables}
        self.first_names = {p.id: p.name for table in reversed(tables) for p in table}
        self.known = [{*people(side), *side.groups} for side in self.sides]
        self.listed = [{*(p.id for p in side.regulars), *side.groups} for side in self.sides]

    def run(self) -> Joined:
        roster, ours, theirs = self.roster, *self.sides
        roster.declined, roster.owners = ours.declined | theirs.declined, dict(ours.owners)
        for game, owner in theirs.owners.items():
            roster.owners[game] = min(owner, roster.owners.get(game, owner))
        roster.former = self._latest([people(side).values() for side in self.sides], str)
        into = self._take_merges()
        parted = self._part_rivals()
        live = self._live(roster.former) | parted - ours.forgotten
        matched = self._match({i: roster.former[i] for i in live})
        self._follow_namesakes()
        self._list({i for i in live if i not in roster.merged})
        self._join_groups()
        for old in into.keys() | roster.merged.keys():
            if roster.merged.get(old, "") != into.get(old, ""):  # or an older file would undo it
                self._bump(f"{old}/merged")
        lost = {old for old in ours.forgotten if roster.today(old) not in roster.groups}
        regulars = {regular.id: regular for regular in roster.regulars}
        roster.forgotten = {old for old in lost if roster.today(old) not in regulars}
        roster.edits = {path: n for path, n in roster.edits.items() if n}

        before = {roster.today(p.id): p.name for p in ours.regulars}
        before |= {p.id: p.name for p in ours.regulars}
        now = {i: regular.name for i, regular in regulars.items()}
        return Joined(
            roster,
            [name for i, name in now.items() if i not in before and i not in parted],
            [name for i, name in now.items() if i in matched],
            [(before[i], name) for i, name in now.items() if before.get(i, name) != name],
            [name for i, name in now.items() if i in parted],
        )

    def _best(self, path: str, offers: Iterable[tuple[int, Any]]) -> Any:
        self.roster.edits[path], value = max(offers)
        return value

    def _bump(self, path: str) -> None:
        self.roster.edits[path] = max(self.roster.edits.get(path, 0), 0) + 1

    def _latest(self, entries: Sequence[Iterable[E]], id_of: Callable[[str], str]) -> dict[str, E]:
        """Return one entry for each id, with the most edited value of each fact."""
        found: dict[str, list[tuple[Roster, E]]] = {}
        for side, listed in zip(self.sides, entries, strict=True):
            for entry in listed:
                found.setdefault(id_of(entry.id), []).append((side, entry))
        latest = {}
        for now, copies in found.items():
            best = {}
            for key in facts(copies[0][1]):
                offers = [(s.edits.get(f"{e.id}/{key}", 0), getattr(e, key)) for s, e in copies]
                if key == "name":
                    offers = _renames_first(offers, self.first_names.get(now))
                best[key] = self._best(f"{now}/{key}", offers)
            latest[now] = copies[0][1]._replace(id=now, **best)
            names = {e.name for _s, e in copies}.union(*(s.names.get(e.id, ()) for s, e in copies))
            if names := names - {best["name"]}:
                self.roster.names[now] = frozenset(names)
        return latest

    # Who is who

    def _take_merges(self) -> dict[str, str]:
        """Return the merges as the two rosters have them, before chains are cut short."""
        roster, into = self.roster, {}
        edited = (path.split("/") for side in self.sides for path in side.edits)
        ids = {words[0] for words in edited if words[1:] == ["merged"]}
        for old in sorted(ids.union(*(side.merged for side in self.sides))):
            path = f"{old}/merged"
            offers = [(side.edits.get(path, 0), side.merged.get(old, "")) for side in self.sides]
            into[old] = self._best(path, offers)
        roots: dict[str, str] = {}
        for old in into:
            chain = {old: None}
            while into.get(last := next(reversed(chain))) and last not in roots:
                if into[last] in chain:  # each device merged one into the other
                    circle = [*chain][[*chain].index(into[last]) :]
                    # One who has been renamed is the one whom somebody has looked after.
                    last = min(circle, key=lambda i: (-len(roster.names.get(i, ())), i))
                    break
                chain[into[last]] = None
            roots |= dict.fromkeys(chain, roots.get(last, last))
        roster.merged = {old: now for old, now in roots.items() if old != now}
        return into

    def _part_rivals(self) -> set[str]:
        """Undo each merge that gives one person two seats in a game."""
        roster, parted = self.roster, set()
        for ids in sorted(self.tables, key=sorted):
            seen = {seat for seat in ids if seat not in roster.merged}
            for player in sorted(p for p in self.tables[ids] if p.id in roster.merged):
                if (now := roster.merged[player.id]) in seen and is_regular(player):
                    del roster.merged[player.id]
                    roster.former.setdefault(player.id, player)
                    parted.add(player.id)
                seen.add(now)
        return parted

    def _live(self, entries: Collection[str]) -> set[str]:
        today = self.roster.today
        here, there = ({today(i) for i in listed} for listed in self.listed)
        return {i for i in here | there - {*map(today, self.ours.forgotten)} if i in entries}

    def _match(self, entries: Mapping[str, E]) -> set[str]:
        """Merge those who have or had one name, unless they have met or a device knows both."""
        roster, matched = self.roster, set()
        ids = {i: {i} for i in entries}
        for old, now in roster.merged.items():
            ids.get(now, set()).add(old)
        by_name: dict[tuple[bool, str], list[str]] = {}
        for i, entry in sorted(entries.items()):
            by_name.setdefault((False, likeness(entry.name)), []).append(i)
            for name in names_of(roster, entry):
                by_name.setdefault((True, name), []).append(i)
        for key in sorted(by_name):
            # Only one whom a device does not know can be matched, and seldom is there a choice.
            for pair in combinations(by_name[key][:20], 2):
                kept, old = sorted(map(roster.today, pair))
                circles = (*self.known, *self.tables)
                if kept != old and not any(ids[kept] & c and ids[old] & c for c in circles):
                    ids[kept] |= ids[old]
                    roster.merged |= dict.fromkeys(ids[old], kept)
                    matched.add(kept)
        return matched

    def _follow_namesakes(self) -> None:
        """A change to one device's entry for a person is a change to that person."""
        roster, edits = self.roster, self.roster.edits
        for regular, entry in namesakes(roster):
            names = {i: roster.names.get(i, frozenset()) for i in (regular.id, entry.id)}
            for key, value in facts(entry).items():
                mine, theirs = (
                    (edits.get(f"{i}/{key}", 0), key == "name" and bool(names[i])) for i in names
                )
                if theirs > mine:
                    edits[f"{regular.id}/{key}"] = theirs[0]
                    self._change(regular.id, key, value)

    def _change(self, regular_id: str, key: str, value: Any) -> None:
        roster, was = self.roster, self.roster.former[regular_id]
        roster.former[regular_id] = now = was._replace(**{key: value})
        if names := (roster.names.get(regular_id, frozenset()) | {was.name}) - {now.name}:
            roster.names[regular_id] = names

    def _list(self, live: set[str]) -> None:
        """Make regulars of these, in this device's order, with no name twice."""
        roster = self.roster
        order = [roster.today(p.id) for side in self.sides for p in side.regulars] + sorted(live)
        ids = [i for i in dict.fromkeys(order) if i in live]
        ids = ids[: max(MAX_REGULARS, len(self.ours.regulars))]
        # Of two with one name, someone whom a device has forgotten or merged gives it up.
        dropped = {
            i for known, listed in zip(self.known, self.listed, strict=True) for i in known - listed
        }
        taken, seen = [roster.former[i].name for i in ids], set()
        for i in sorted(ids, key=lambda i: (i in dropped, i)):
            if likeness(name := roster.former[i].name) in seen:
                taken.append(name := told_apart(name, taken))
                self._change(i, "name", name)
                self._bump(f"{i}/name")
            seen.add(likeness(name))
        roster.regulars = [roster.former.pop(i) for i in ids]

    # Groups

    def _join_groups(self) -> None:
        roster, today = self.roster, self.roster.today
        listed = [side.groups.values() for side in self.sides]
        groups = self._latest(listed, today)
        self._match({i: groups[i] for i in self._live(groups)})
        groups = self._latest(listed, today)
        seats: dict[str, dict[str, list[tuple[int, bool]]]] = {i: {} for i in groups}
        for side in self.sides:
            present = {(g.id, member) for g in side.groups.values() for member in g.members}
            paths = (path.split("/") for path in side.edits if "/member/" in path)
            for group_id, member in present | {(words[0], words[-1]) for words in paths}:
                offer = (
                    side.edits.get(f"{group_id}/member/{member}", 0),
                    (group_id, member) in present,
                )
                seats.get(today(group_id), {}).setdefault(today(member), []).append(offer)
        for i in sorted(self._live(groups)):
            inside = {m for m, offers in seats[i].items() if self._best(f"{i}/member/{m}", offers)}
            order = dict.fromkeys([*map(today, groups[i].members), *sorted(inside)])
            copies = [group for each in listed for group in each if today(group.id) == i]
            members = tuple(member for member in order if member in inside)
            roster.groups[i] = groups[i]._replace(
                members=members,
                founders=tuple(sorted({today(who) for copy in copies for who in copy.founders})),
                founded=min(copy.founded for copy in copies),
            )
