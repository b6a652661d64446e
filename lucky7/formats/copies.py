"""A device's copy of a game, and the merge of two copies.

The merge is a pure function. It gives the same game whichever copy comes first, however three are
grouped and however often it is repeated, and it drops no edit that nobody has replaced.
"""

from __future__ import annotations

import json
from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from lucky7.errors import BadSave
from lucky7.formats import parts, saves, trails, upgrades
from lucky7.formats.fields import MOST_COUNTED, Fields, Json, stamped
from lucky7.formats.parts import MISSHAPEN, RESULT, UNDONE, Parts
from lucky7.formats.saves import AnyGame
from lucky7.formats.text import check_depth, read_json
from lucky7.formats.trails import Edit, Rank, Stretch, Trail, covers
from lucky7.games.record import Record
from lucky7.games.scored import ScoredGame

DEEPEST = 8  # lists and objects inside one another, in one part
MOST_VERSIONS = 8  # that are offered to choose from


class Copy(NamedTuple):
    data: Json
    record: Record
    game: AnyGame | None  # None if it is finished and its moves no longer replay
    trail: Trail

    @classmethod
    def read(cls, stored: object) -> Copy:
        data = upgrades.game(stored)
        revision = Fields(data, "game").count("revision")
        record, game = _checked(data := data | {"revision": revision})
        check_depth(json.dumps([*parts.split(data).values()]), 1 + DEEPEST)
        try:
            data, trail = _with_trail(data, saves.to_json(game) if game else trails.bare(data))
        except MISSHAPEN:
            raise Fields(data, "game").bad("stamps") from None
        check_depth(json.dumps(trail.others), 2 + DEEPEST)
        return cls(data, record, game, trail)

    @classmethod
    def loads(cls, text: str) -> Copy:
        return cls.read(read_json(text))

    @property
    def id(self) -> str:
        return self.record.header.id

    @property
    def over(self) -> bool:
        return self.game is None or self.game.over

    @property
    def revision(self) -> int:
        return Fields(self.data, "game").count("revision")

    @property
    def text(self) -> str:
        return self.trail.text(self.data)

    def saved(self, data: Json, insist: bool = False) -> Copy:
        """Return the copy after one change that was made without opening the game."""
        trail = self.trail.edited(parts.split(data), trails.new_mark(), self.revision, insist)
        data = data | {"revision": self.revision + 1}
        return Copy(data, *_checked(data), trail)

    def versions(self) -> list[Copy]:
        """Return the other ways that the game went. Each has all the edits that nobody disputes."""
        ranks, found = self.trail.ranks(), [self]
        lines = sorted({ranks[edit.mark] for edit in self.trail.disputed}, reverse=True)
        for line in lines[:MOST_VERSIONS]:
            version = _built(self.id, self.revision, self.trail, line)
            if version and all(version.trail.shown != known.trail.shown for known in found):
                found.append(version)
        return found[1:]

    def nearest(self, like: Copy) -> Copy:
        """Return the version of this game that has most in common with another copy."""
        theirs = like.trail.shown.items()
        versions = self, *self.versions()
        return max(versions, key=lambda v: sum(v.trail.shown.get(n) == part for n, part in theirs))

    def chosen(self) -> Copy:
        """Make this the version that counts, on every device that it reaches."""
        return self.saved(self.data, insist=True)

    def alone(self) -> Copy:
        """Delete the other versions."""
        return self._replace(trail=self.trail._replace(others=[])).saved(self.data)

    def back_to(self, before: Copy) -> Copy:
        """Undo `chosen` or `alone`. That may have travelled, so what went is written anew."""
        trail, marks = self.trail, dict[Rank, str]()
        for edit in before.trail.disputed:
            if all((e.part, e.value) != (edit.part, edit.value) for e in trail.edits):
                mark = marks.setdefault(before.trail.ranks()[edit.mark], trails.new_mark())
                stretch = Stretch(1, trail.stretches[edit.mark].end, edit.mark)
                stretches = trail.stretches | {mark: stretch}
                others = [*trail.others, edit._replace(stamp=f"{mark}.1")]
                trail = trail._replace(stretches=stretches, others=others)
        return self._replace(trail=trail).nearest(before).chosen()


def merged(one: Copy, other: Copy) -> Copy:
    mine, theirs = one.trail.stretches, other.trail.stretches
    ahead, behind = covers(mine, theirs), covers(theirs, mine)
    if ahead != behind:
        return one if ahead else other
    further = max(one, other, key=_progress)
    if ahead:
        return further
    trail = one.trail.joined(other.trail)
    # The revision follows from the trail alone, and is later than either copy's.
    stretches = trail.stretches.values()
    revision = max(s.end for s in stretches) + sum(s.saves + 1 for s in stretches)
    revision = min(max(revision, one.revision + 1, other.revision + 1), MOST_COUNTED)
    # Parts can add up to no game, as where one copy is damaged. All are still kept.
    return _built(one.id, revision, trail) or Copy.read(
        read_json(trail.showing(further.trail.shown).text(further.data | {"revision": revision}))
    )


def _progress(copy: Copy) -> tuple[bool, Rank, str]:
    return copy.over, max(copy.trail.ranks().values()), copy.text


def _with_trail(data: Json, tidy: Json) -> tuple[Json, Trail]:
    """`tidy` is the same game as the app would write it, and so without any unknown key."""
    kept = {key: data[key] for key in ("trail", "stamps", "others") if key in data}
    for each in data, tidy | kept:
        if stretches := trails.stretches_in(each):
            each = each if "stamps" in each else tidy
            return each, Trail.read(each, stretches)
    # A game with no trail, or one that a program has edited, is known by its checksum.
    checksum, revision = trails.checksum(data), Fields(data, "game").count("revision")
    trail = Trail.read(tidy, {checksum: Stretch(0, revision)})
    listed: Any = kept.get("others", ())
    # Its other versions stay, and rank below it.
    for edit in (Edit(str(name), stamp, value) for name, stamp, value in listed):
        if not parts.holds(edit.part, None, edit.value):
            mark = trails.checksum({"game": checksum, "mark": edit.mark})
            trail.stretches[mark] = Stretch(0, 0)
            trail.others.append(edit._replace(stamp=f"{mark}.0"))
    return tidy, trail


def _checked(data: Json) -> tuple[Record, AnyGame | None]:
    try:
        game = saves.from_json(data)
    except BadSave:
        if data.get("result") is None:
            raise
        return saves.read_record(data), None
    return game.record, game


def _built(game_id: str, revision: int, trail: Trail, line: Rank | None = None) -> Copy | None:
    """Return the game that the edits add up to. Where they differ, `line` is preferred."""
    ranks, edits, head = trail.ranks(), trail.edits, stamped(id=game_id, revision=revision)
    results = [edit.value for edit in edits if edit.part == RESULT]
    edits.sort(key=lambda e: (ranks[e.mark] == line, ranks[e.mark], e.stamp), reverse=True)

    def build(picked: Parts) -> Copy:
        for name in [name for name in picked if parts.awaits(name, picked)]:
            if parts.built_on(name, picked):
                picked[name.removeprefix(UNDONE)] = picked[name]
        data, mark = parts.assembled(picked) | head, parts.fingerprint(picked)
        # A stored result outranks today's rules, so long as the play is what it followed from.
        data |= next((outcome for fits, outcome in results if fits == mark), {})
        record, game = _checked(data)
        if game and not game.over:
            game.header = game.header._replace(ended=0)
        data = saves.to_json(game) if game else data
        return Copy(data, game.record if game else record, game, trail.showing(parts.split(data)))

    with suppress(*MISSHAPEN):
        picked = _picked(edits)
        copy = build({name: edit.value for name, edit in picked.items()})
        lost = [edit for edit in copy.trail.disputed if parts.round_of(edit.part) >= 0]
        if lost and isinstance(copy.game, ScoredGame):
            # A version that was passed over adds no rounds after the win of the one that counts,
            # or after a round in which the two differ by more than one hand.
            rounds = Counter(map(parts.round_of, {edit.part for edit in lost}))
            ends = [number + 1 for number, hands in rounds.items() if hands > 1]
            ends += [win.round] if (win := copy.game.sheet.standing.win) else []
            lines, winners = {ranks[e.mark] for e in lost}, {picked[e.part].mark for e in lost}
            kept = {
                name: edit.value
                for name, edit in picked.items()
                if all(parts.round_of(name) < end for end in ends)
                or ranks[edit.mark] not in lines
                or any(trail.led_to(edit, mark) for mark in winners)
            }
            return build(kept) if len(kept) < len(picked) else copy
        return copy
    return None


def _picked(edits: list[Edit]) -> dict[str, Edit]:
    """Pick for each part its first edit, unless a later one holds all of that and more."""
    picked: dict[str, Edit] = {}
    for edit in edits:
        name, best = edit.part, picked.setdefault(edit.part, edit).value
        if parts.holds(name, edit.value, best) and not parts.holds(name, best, edit.value):
            picked[name] = edit
    return picked
