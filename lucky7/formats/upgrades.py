"""Brings what earlier releases wrote up to today's format. No other module knows the old ones."""

import json
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from lucky7.formats import trails
from lucky7.formats.fields import FORMAT, MOST_COUNTED, Fields, Json
from lucky7.formats.parts import MISSHAPEN
from lucky7.formats.trails import Stretch

# Format 2 kept a second version of a game as a game of its own, and this memo said which counted.
COUNTED = "memo:counted"

_OLD_TRAIL = re.compile(r"([0-9a-f]{8})((?: [0-9a-f]{6,8}:[0-9]{1,9}){1,100})")


def root(game_id: str) -> str:
    """Return the id of the game that this id, perhaps `ID--XXXXXXXX`, is a version of."""
    return game_id.partition("--")[0] or game_id


def is_version(game_id: str) -> bool:
    return root(game_id) != game_id


def versions(ids: Iterable[str]) -> dict[str, list[str]]:
    """Return the ids that are another game's versions, by that game's id."""
    found: dict[str, list[str]] = {}
    for game_id in filter(is_version, ids):
        found.setdefault(root(game_id), []).append(game_id)
    return found


def counted(ids: Iterable[str], memo: object) -> set[str]:
    """Return the id of the version that counted, for each game that had several."""
    match memo:
        case {"value": dict(chosen)}:
            return {str(chosen.get(first, first)) for first in versions(ids)}
    return {*versions(ids)}


def anything(stored: object) -> Json:
    """Upgrade a game, or a memo, a set-up or the settings, whose keys have not changed."""
    data = Fields.stamped(stored, "save").data
    if "started" in data:
        return game(data)
    return data if data["format"] == FORMAT else data | {"format": FORMAT}


def game(stored: object, counts: bool = False) -> Json:
    """If it `counts`, it ranks above the game's other versions."""
    fields = Fields.stamped(stored, "game")
    if fields.data["format"] == FORMAT and not is_version(fields.id()):
        return fields.data
    data: dict[str, Any] = fields.data | {"format": FORMAT, "id": root(fields.id())}
    stretches = _stretches(fields.data, counts)
    with suppress(*MISSHAPEN):  # the readers say what is wrong with it
        if data["series"]["earlier"]:
            data["series"] = data["series"] | {"earlier": [*map(root, data["series"]["earlier"])]}
    with suppress(*MISSHAPEN):
        data |= _correction(data)
    data = trails.bare(data)
    return data | {"trail": trails.written(trails.checksum(data), stretches)}


def _stretches(data: dict[str, Any], counts: bool) -> dict[str, Stretch]:
    """An old trail has marks and no stamps, so the whole game counts as its last save's work."""
    state = {key: value for key, value in data.items() if key not in ("id", "revision", "trail")}
    checksum = f"{zlib.crc32(json.dumps(state, sort_keys=True).encode()):08x}"
    found = _OLD_TRAIL.fullmatch(str(data.get("trail")))
    words = found[2].split() if found and found[1] == checksum else [f"{checksum}:0"]
    stretches: dict[str, Stretch] = {}
    for mark, saves in (word.split(":") for word in words):
        stretches.pop(mark, None)  # the last word must stay last
        stretches[mark] = Stretch(int(saves), 0)
    start = 0
    with suppress(*MISSHAPEN):
        # Each letter of a note was a save, which must not outrank a correction.
        start = int(data["revision"]) - int(saves) - len(data.get("note", {}).get("text", ""))
    return stretches | {mark: Stretch(int(saves), min(max(start, 0), MOST_COUNTED), "", counts)}


def _correction(data: dict[str, Any]) -> Json:
    """Format 1 opened a scored hand by moving the keypad into its round."""
    number, player, rounds = data["at_round"], data["at_player"], data["rounds"]
    if not 0 <= number < len(rounds) - 1:
        return {}
    seats = (entrant["player"]["id"] for entrant in data["entrants"])
    missing = [who for who in seats if who in rounds[-1] and not rounds[-1][who].get("done")]
    correction = {"round": number, "player": player, "hand": rounds[number][player]}
    return {"at_round": len(rounds) - 1, "at_player": missing[0], "correction": correction}


def roster(stored: object, own: bool) -> Json:
    """Older rosters count no edits. A device's `own` outranks any file from those days, and in a
    file a regular outranks a last record of them. What a device forgot stays forgotten there."""
    fields = Fields.stamped(stored, "roster")
    if fields.data["format"] == FORMAT:
        return fields.data
    data: dict[str, Any] = fields.data | {"format": FORMAT}
    with suppress(*MISSHAPEN):
        former, merged = data.get("former", []), data.get("merged", {})
        weights = [*((person, own - 1) for person in former)]
        weights += [(person, 1) for person in data.get("regulars", []) if own]
        keys = "name", "colour", "emblem"
        data["edits"] = {f"{p['id']}/{key}": n for p, n in weights for key in keys if n}
        if own:
            data["edits"] |= {f"{i}/merged": 1 for i in (*merged, *(p["id"] for p, _n in weights))}
            data["forgotten"] = [person["id"] for person in former if person["id"] not in merged]
    return data
