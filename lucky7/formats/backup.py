"""Everything that a device keeps as one JSON file, and back, as docs/formats.md describes."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from operator import add, gt
from typing import NamedTuple

from lucky7.errors import BadSave, NewerSave
from lucky7.formats import rosters, upgrades
from lucky7.formats.fields import Fields, stamped
from lucky7.formats.long_json import LONGEST_PIECE, MOST_CONTAINERS, MOST_PIECES, read_long_json
from lucky7.formats.text import containers, decode, read_json
from lucky7.pauses import pause
from lucky7.people.roster import Roster
from lucky7.phrases import Phrase

KIND = "backup"
MOST_MEGABYTES = 100


class Backup(NamedTuple):
    """What a file or a link brings."""

    roster: Roster
    games: list[object]  # each is checked when it is merged
    preferences: Mapping[str, object] = {}  # by storage key
    unreadable: int = 0  # how many saves could not be read when the file was made
    device: str = ""  # a random id of the device that it comes from
    whole: bool = False  # all that the device had, not some games that were sent


class BackupLine(NamedTuple):
    """A stored text as it goes into a file."""

    line: str
    readable: bool


def entry(text: str) -> BackupLine:
    """One bad text must not cost the whole file, so it travels as a string."""
    with suppress(BadSave):
        match read_json(f"[[{text}]]"):  # as deep as it will lie in the file
            case [[data]]:
                today = upgrades.anything(data)
                if today is not data or not text.isascii():
                    text = json.dumps(today, separators=(",", ":"))
                if len(text) < LONGEST_PIECE:
                    return BackupLine(text, True)
    return as_string(text)


def as_string(text: str) -> BackupLine:
    return BackupLine(json.dumps(text[: LONGEST_PIECE // 13]), False)  # an escape takes up to 12


async def write(
    now: int, games: Iterable[BackupLine], roster: Roster, others: Mapping[str, str], **more: object
) -> list[bytes]:
    """Make one file, or as many as it takes for `read` to accept each.

    `others` holds the stored texts of the preferences, by storage key.
    """
    small = {key: entry(text) for key, text in others.items()}
    kept = {key: json.loads(found.line) for key, found in small.items() if found.readable}
    head = stamped(kind=KIND, made=now, **more, roster=rosters.to_json(roster), preferences=kept)
    start, files = json.dumps(head), []
    for part in await _parts([*games, *(e for e in small.values() if not e.readable)], start):
        unreadable = ", ".join(line for line, readable in part if not readable)
        listed = ",\n".join(line for line, readable in part if readable)
        text = f'{start[:-1]}, "unreadable": [{unreadable}], "games": [\n{listed}\n]}}\n'
        files.append(text.encode())
        await pause()
    return files


async def _parts(entries: list[BackupLine], head: str) -> list[list[BackupLine]]:
    room = [limit * 0.99 for limit in (MOST_MEGABYTES * 1_000_000, MOST_CONTAINERS, MOST_PIECES)]
    parts: list[list[BackupLine]] = [[]]
    used = empty = [len(head) + 200, containers(head) + 5, 20]
    for each in entries:
        size = len(each.line) + 2, containers(each.line), 1
        if parts[-1] and any(map(gt, map(add, used, size), room)):
            parts.append([])
            used = empty
        parts[-1].append(each)
        used = list(map(add, used, size))
        await pause()
    return parts


def device_in(fields: Fields) -> str:
    """What names no device counts as coming from one of its own."""
    if fields.has("device"):
        return fields.id("device")[:32]
    return (
        f"{zlib.crc32(json.dumps([fields.data.get('made'), fields.data.get('game')]).encode()):08x}"
    )


def check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise BadSave(
            Phrase(
                "It is larger than {size} MB, the most that a backup may be.", size=MOST_MEGABYTES
            )
        )


async def read(content: bytes) -> Backup:
    check_size(len(content))
    try:
        text = decode(content)
        await pause()
        if text.strip() and not text.lstrip().startswith(("{", "[")):
            raise BadSave(Phrase("It is not a Lucky Seven backup, which is a .json or .txt file."))
        fields = Fields.stamped(await read_long_json(text), "backup")
    except MemoryError:
        raise BadSave(Phrase("It is too large for this device's memory.")) from None
    if fields.data.get("kind") != KIND:
        raise BadSave(Phrase("It is Lucky Seven's, but it is not a backup."))
    if not fields.has("games"):
        raise fields.bad("games")
    games, preferences = fields.items("games", 0, MOST_PIECES), fields.inner("preferences").data
    for part in (*games, *preferences.values()):
        _refuse_if_newer(part)
    return Backup(
        rosters.from_json(fields.data["roster"]) if fields.has("roster") else Roster(),
        games,
        preferences,
        len(fields.items("unreadable", 0, MOST_PIECES)),
        device_in(fields),
        not fields.flag("sent"),
    )


def _refuse_if_newer(part: object) -> None:
    try:
        Fields.stamped(part, "save")
    except NewerSave:
        raise
    except BadSave:
        pass  # only this part is damaged, and the merge will name it
