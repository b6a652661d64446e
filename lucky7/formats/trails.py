"""Which save wrote each part of a stored game, and which saves that copy has taken in.

Each time a game is opened and changed is a stretch, with a random mark. A part bears the stamp of
the save that wrote it: the mark, and the save's number in the stretch. So of two copies, each can
tell whether a part that it lacks is new to it or one that it has replaced. No clock is involved.
"""

from __future__ import annotations

import json
import os
import re
import zlib
from typing import Any, NamedTuple

from lucky7.formats import parts
from lucky7.formats.fields import Json, stamped
from lucky7.formats.parts import RESULT, UNDONE, Parts

_MARK = "([0-9a-f]{6,8})"
_STRETCH = re.compile(rf"{_MARK}:([0-9]{{1,9}})@([0-9]{{1,14}})(?:<{_MARK})?(!*)")
_OUTSIDE_THE_CHECKSUM = ("app", "format", "id", "revision", "trail")
_UNSTAMPED = "-"  # on a part that a merge made to fit


class Rank(NamedTuple):
    """Of two versions, the one with the higher rank counts."""

    choices: int
    finished: bool
    revision: int
    mark: str  # the last of that version


_UNRANKED = Rank(0, False, 0, "")


class Stretch(NamedTuple):
    saves: int
    start: int  # the game's revision when it began
    parent: str = ""  # the mark of the stretch that it went on from
    choices: int = 0  # how often a person had chosen between versions on the way to it

    @property
    def end(self) -> int:
        return self.start + self.saves


class Edit(NamedTuple):
    """What one save wrote in one part."""

    part: str
    stamp: str
    value: Any

    @property
    def mark(self) -> str:
        return self.stamp.partition(".")[0]

    @property
    def save(self) -> int:
        return int(self.stamp.partition(".")[2])


class Trail(NamedTuple):
    stretches: dict[str, Stretch]  # by mark
    shown: Parts  # the game as it counts
    stamps: dict[str, str]  # by part; several are joined by "+" where saves wrote the same
    others: list[Edit]  # edits that are not shown, and that nobody has replaced

    # Storage

    @classmethod
    def read(cls, data: Json, stretches: dict[str, Stretch]) -> Trail:
        """Without `stamps`, every part counts as written by the last save."""
        shown = parts.split(data)
        if "stamps" not in data:
            return cls(stretches, shown, dict.fromkeys(shown, _last_stamp(stretches)), [])
        stamps = dict(zip(sorted(shown), str(data["stamps"]).split(), strict=True))
        listed: Any = data.get("others", ())
        trail = cls(stretches, shown, stamps, [Edit(*other) for other in listed])
        if not all(type(e.part) is str and trail.has_seen(e) for e in trail.edits):
            raise ValueError(data["stamps"])
        return trail

    def text(self, data: Json) -> str:
        """Write the game whose parts are shown, as it is stored."""
        data = bare(data)
        stretches = dict(sorted(self.stretches.items(), key=lambda item: (item[1].end, item[0])))
        if self.others or {*self.stamps.values()} != {_last_stamp(stretches)}:
            data["stamps"] = " ".join([self.stamps[name] for name in sorted(self.stamps)])
        if self.others:
            data["others"] = self.others
        body = _body(data)
        head = stamped(id=data["id"], revision=data["revision"])
        head["trail"] = written(_crc(body), stretches)
        return f"{json.dumps(head, separators=(',', ':'))[:-1]},{body[1:]}"

    # Editing

    def edited(self, shown: Parts, mark: str, revision: int, insist: bool = False) -> Trail:
        """Return the trail after a save. With `insist`, it also writes the parts in dispute."""
        if stretch := self.stretches.get(mark):
            stretch, others = stretch._replace(saves=stretch.saves + 1), self.others
        else:
            stretch, others = self._begun(revision, insist), self.disputed
        stamp, before, stamps = f"{mark}.{stretch.saves}", self.shown, self.stamps
        stamps = {n: stamps[n] if before.get(n) == v else stamp for n, v in shown.items()}
        if stretch.saves == 1:
            again = {edit.part for edit in others} if insist else ()
            stamps = {n: stamp if s == _UNSTAMPED or n in again else s for n, s in stamps.items()}
        # Another phone may have played on from a hand that is taken back here, and will need it.
        undone = [Edit(name, stamp, hand) for name, hand in parts.undone(before, shown).items()]
        undone += [edit for edit in self.others if edit.part.startswith(UNDONE)]
        others = [edit for edit in others if not edit.part.startswith(UNDONE)] + [
            e for e in undone if parts.awaits(e.part, shown) and not parts.built_on(e.part, shown)
        ]
        return Trail(self.stretches | {mark: stretch}, shown, stamps, others)

    def _begun(self, revision: int, insist: bool) -> Stretch:
        """Return a stretch that goes on from the play that is shown."""
        ranks = self.ranks()
        lost = {ranks[edit.mark] for edit in self.disputed}
        line = max(ranks.values(), key=lambda rank: (rank not in lost, rank), default=_UNRANKED)
        choices = max(ranks.values()).choices + 1 if insist else line.choices
        return Stretch(1, revision, line.mark, choices)

    @property
    def disputed(self) -> list[Edit]:
        """Return the edits that hold something which the game as shown does not."""
        shown = self.shown
        return [e for e in self.others if not parts.holds(e.part, shown.get(e.part), e.value)]

    # Merging

    @property
    def edits(self) -> list[Edit]:
        pairs = ((name, s) for name, stamps in self.stamps.items() for s in stamps.split("+"))
        return [Edit(n, s, self.shown[n]) for n, s in pairs if s != _UNSTAMPED] + self.others

    def has_seen(self, edit: Edit) -> bool:
        return edit.mark in self.stretches and edit.save <= self.stretches[edit.mark].saves

    def joined(self, other: Trail) -> Trail:
        """Return every edit that neither side has replaced, with none of them shown yet."""
        mine, theirs = ({edit[:2]: edit for edit in side.edits} for side in (self, other))
        kept = [e for key, e in mine.items() if key in theirs or not other.has_seen(e)]
        kept += [edit for edit in theirs.values() if not self.has_seen(edit)]
        stretches = dict(self.stretches)
        for mark, stretch in other.stretches.items():
            stretches[mark] = max(stretch, stretches.get(mark, stretch))
        return Trail(stretches, {}, {}, kept)

    def showing(self, shown: Parts) -> Trail:
        stamps: dict[str, list[str]] = {name: [] for name in shown}
        others = []
        for edit in sorted(self.edits, key=lambda edit: edit[:2]):
            if shown.get(edit.part) == edit.value:
                stamps[edit.part].append(edit.stamp)
            else:
                others.append(edit)
        joined = {name: "+".join(found) or _UNSTAMPED for name, found in stamps.items()}
        return Trail(self.stretches, shown, joined, others)

    def led_to(self, edit: Edit, mark: str) -> bool:
        """Tell whether a stretch made an edit, or went on from play that had it."""
        for _step in self.stretches:
            if mark == edit.mark or not (stretch := self.stretches.get(mark)):
                break
            if (mark := stretch.parent) == edit.mark:
                return self.stretches[mark].start + edit.save <= stretch.start
        return mark == edit.mark

    def ranks(self) -> dict[str, Rank]:
        """Rank each mark by where its play led.

        A stretch takes the rank of one that went on from its end. So the edits of one device win
        or lose together, however often the game was reloaded there.
        """
        finished = {edit.mark for edit in self.edits if edit.part == RESULT}
        ranks = {m: Rank(s.choices, m in finished, s.end, m) for m, s in self.stretches.items()}
        for mark, stretch in sorted(self.stretches.items(), key=lambda item: -item[1].end):
            if (parent := self.stretches.get(stretch.parent)) and parent.end <= stretch.start:
                ranks[stretch.parent] = max(ranks[stretch.parent], ranks[mark])
        return ranks


NO_TRAIL = Trail({}, {}, {}, [])


def bare(data: Json) -> Json:
    return {key: value for key, value in data.items() if key not in ("trail", "stamps", "others")}


def new_mark() -> str:
    return os.urandom(3).hex()


def covers(later: dict[str, Stretch], earlier: dict[str, Stretch]) -> bool:
    """Tell whether one copy has taken in every save of another."""
    return all(m in later and later[m].saves >= stretch.saves for m, stretch in earlier.items())


def stretches_in(data: Json) -> dict[str, Stretch]:
    """Read a game's trail. There is none if its checksum does not fit."""
    check, *words = str(data.get("trail")).split(" ")
    found = [match for word in words if (match := _STRETCH.fullmatch(word))]
    if not found or len(found) < len(words) or check != checksum(data):
        return {}
    return {m[1]: Stretch(int(m[2]), int(m[3]), m[4] or "", len(m[5])) for m in found}


def written(checksum: str, stretches: dict[str, Stretch]) -> str:
    words = [checksum]
    for mark, (saves, start, parent, choices) in stretches.items():
        words.append(f"{mark}:{saves}@{start}{parent and '<'}{parent}{'!' * choices}")
    return " ".join(words)


def checksum(data: Json) -> str:
    return _crc(_body(data))


def _body(data: Json) -> str:
    state = {key: value for key, value in data.items() if key not in _OUTSIDE_THE_CHECKSUM}
    return json.dumps(state, sort_keys=True, separators=(",", ":"))


def _crc(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _last_stamp(stretches: dict[str, Stretch]) -> str:
    mark = next(reversed(stretches))
    return f"{mark}.{stretches[mark].saves}"
