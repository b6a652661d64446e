"""A stored game as named parts, each of which two devices can change without touching the rest.

A played game's play is one part. On a score sheet each seat and each hand is one. Any other key,
a new one too, is a part of its own.
"""

import json
import zlib
from contextlib import suppress
from typing import Any

from lucky7.formats.fields import Json
from lucky7.games.record import SCORE, Header
from lucky7.games.sheet import MAX_PLAYERS
from lucky7.people.players import likeness

Parts = dict[str, Any]

PLAY, TERMS, KEYPAD, ORDER, RESULT = "play", "terms", "keypad", "order", "result"
ENDED_EARLY = "ended_early"
SEAT, HAND = "seat/", "hand/"
UNDONE = "undone/"  # before the name of a hand that was taken back; never shown

# What JSON of the wrong shape raises, where it is handled before it can be checked.
MISSHAPEN = (LookupError, TypeError, AttributeError, ValueError)

BOOKKEEPING = ("app", "format", "id", "revision", "trail", "stamps", "others")
_ABOUT = frozenset(Header._fields) - {"id", "mode", "rules", "target"}
_OUTCOME = ("result", "left")
_BUNDLES = {
    PLAY: ("mode", "rules"),
    TERMS: ("target", "shared", "spells"),
    KEYPAD: ("dealer", "at_round", "at_player", "correction", "aside"),
}
_ON_A_SHEET = {"players", "entrants", "rounds", "counted"}.union(*_BUNDLES.values())
# Nobody would be asked to choose between two of these.
_QUIET = {KEYPAD, ORDER, RESULT, ENDED_EARLY, "ended"}


def split(data: Json) -> Parts:
    rest: Parts = {k: v for k, v in data.items() if k not in BOOKKEEPING and v is not None}
    outcome = {key: rest.pop(key) for key in _OUTCOME if key in rest}
    # Whether an early end counts was asked of that ending, and goes where it goes.
    about = _ABOUT - {"counted"} if rest.get(ENDED_EARLY) else _ABOUT
    parts = {key: rest.pop(key) for key in about if key in rest}
    try:
        parts |= _of_sheet(rest) if rest["mode"] == SCORE else {PLAY: rest}
    except MISSHAPEN:  # a damaged sheet is kept as it is, for the sake of its result
        parts[PLAY] = rest
    if outcome:
        parts[RESULT] = [fingerprint(parts), outcome]
    return parts


def _of_sheet(data: Parts) -> Parts:
    parts = {key: value for key, value in data.items() if value and key not in _ON_A_SHEET}
    for name, keys in _BUNDLES.items():
        parts[name] = {key: data[key] for key in keys if key in data}
    # A seat goes by its first id, so that giving it to someone else changes no hand.
    seats: dict[str, str] = {}
    for entrant in data["entrants"]:
        seat = entrant.get("was") or entrant["player"]["id"]
        while SEAT + seat in parts:
            seat += "+"
        parts[SEAT + seat], seats[entrant["player"]["id"]] = entrant, seat
    parts[ORDER] = list(seats.values())
    for number, hands in enumerate(data["rounds"]):
        parts |= {f"{HAND}{number}/{seats[who]}": hand for who, hand in hands.items()}
    if ENDED_EARLY in parts:
        parts[ENDED_EARLY] = {"hands": _hands_in(parts), "counted": data.get("counted")}
    return parts


def _hands_in(parts: Parts) -> int:
    return sum(bool(hand.get("done")) for name, hand in parts.items() if name.startswith(HAND))


def undone(before: Parts, after: Parts) -> Parts:
    """Return the entered hands that a change may have taken back, each as an UNDONE part."""
    changed = ((name, hand) for name, hand in before.items() if after.get(name) is not hand)
    return {UNDONE + n: hand for n, hand in changed if n.startswith(HAND) and hand.get("done")}


def awaits(name: str, parts: Parts) -> bool:
    """Tell whether an UNDONE hand is still missing."""
    return name.startswith(UNDONE) and not parts.get(name.removeprefix(UNDONE), {}).get("done")


def built_on(name: str, parts: Parts) -> bool:
    """Tell whether a round has been begun after that of an UNDONE hand."""
    return max(map(round_of, parts)) > round_of(name.removeprefix(UNDONE))


def fingerprint(parts: Parts) -> int:
    """Return a checksum of all that a result follows from."""
    play = {n: v for n, v in parts.items() if n not in _ABOUT and not holds(n, None, v)}
    return zlib.crc32(json.dumps(play, sort_keys=True).encode())


def round_of(name: str) -> int:
    """Return the round, from 0, that a part is a hand of, or else -1."""
    return int(name.split("/")[1]) if name.startswith(HAND) else -1


def holds(name: str, value: object, other: object) -> bool:
    """Tell whether nothing that was entered is lost if `value` stands in place of `other`."""
    if value == other or name in _QUIET or name.startswith(UNDONE):
        return True
    if not isinstance(other, dict):
        return False
    mine: Parts = value if isinstance(value, dict) else {}
    if name.startswith(HAND):
        return not other.get("done") or _scoring(mine) == _scoring(other)
    if name.startswith(SEAT):  # two phones each added the same late player
        with suppress(*MISSHAPEN):
            return _who(mine) == _who(other) and mine["player"]["id"] != other["player"]["id"]
    if name == "note":
        return str(mine.get("text", "")).startswith(str(other.get("text")))
    if name == PLAY and all(mine.get(k) == other.get(k) for k in ("mode", "rules", "seed")):
        moves, earlier = f"{mine.get('moves')} ", f"{other.get('moves')} ".lstrip()
        if other.get("ended_early"):
            return bool(mine.get("ended_early")) and moves.lstrip() == earlier
        return moves.startswith(earlier) and mine.get("players") == other.get("players")
    return False


def _who(seat: Parts) -> Parts:
    return seat | {"player": likeness(seat["player"]["name"])}


def _scoring(hand: Parts) -> Parts:
    return hand | {"cards": sorted(str(hand.get("cards", "")).split()), "draft": ""}


def assembled(parts: Parts) -> Json:
    """Put together a game, without its result. It has yet to be checked."""
    data = {name: value for name, value in parts.items() if name in _ABOUT}
    data |= parts[PLAY]
    return data | _sheet(parts) if data["mode"] == SCORE and ORDER in parts else data


def _sheet(parts: Parts) -> Json:
    """Parts from two devices need not fit, so the open round and the keypad are made to."""
    found = sorted(name.removeprefix(SEAT) for name in parts if name.startswith(SEAT))
    order = dict.fromkeys([seat for seat in parts[ORDER] if seat in found] + found)
    entrants = _a_table([parts[SEAT + seat] for seat in order])
    ids = {seat: parts[SEAT + seat]["player"]["id"] for seat in order}
    now = ids | {who: who for who in ids.values()}  # for an id that one device still uses
    seated = [entrant for entrant in entrants if not entrant["removed"]]
    playing = [entrant["player"]["id"] for entrant in seated if not entrant["sitting_out"]]

    rounds = _rounds(parts, ids, now, playing)
    scored, keypad, terms = len(rounds) - 1, parts[KEYPAD], parts[TERMS]
    missing = [who for who in playing if not rounds[-1][who].get("done")]
    if keypad["at_round"] != scored:
        keypad = {"dealer": keypad["dealer"], "at_player": missing[0]}
    dealer, turn = now.get(keypad["dealer"]), now.get(keypad["at_player"])
    named = [*(who for hands in keypad.get("aside", {}).values() for who in hands)]
    named += [keypad["correction"]["player"]] if "correction" in keypad else []
    spells = [
        spell | {"gone": sorted(now[who] for who in spell["gone"] if who in now)}
        for spell in terms.get("spells", ())
        if spell["until"] <= scored
    ]
    # Hands that the phone which ended the game had not seen show that it went on.
    ending = parts.get(ENDED_EARLY)
    ends = ending and _hands_in(parts) <= ending["hands"]
    return {
        **({ENDED_EARLY: True, "counted": ending["counted"]} if ending and ends else {}),
        **{n: v for n, v in parts.items() if "/" not in n and n not in {*_BUNDLES, *_QUIET}},
        **terms,
        **(keypad if {*named} <= {*ids.values()} else {}),
        "spells": spells,
        "players": [entrant["player"] for entrant in seated],
        "entrants": entrants,
        "rounds": rounds,
        "at_round": scored,
        "dealer": dealer if dealer in playing else playing[-1],
        "at_player": turn if turn in playing else missing[0],
    }


def _a_table(entrants: list[Parts]) -> list[Parts]:
    """Phones can each take a different player out, or add one, until nobody or too many play."""
    if all(each["removed"] or each["sitting_out"] for each in entrants):
        stayed = not all(each["removed"] for each in entrants)
        return [e | {"sitting_out": False, "removed": e["removed"] and stayed} for e in entrants]
    surplus = [each for each in entrants if not each["removed"]][MAX_PLAYERS:]
    return [each | {"removed": True} if each in surplus else each for each in entrants]


def _rounds(
    parts: Parts, ids: dict[str, str], now: dict[str, str], playing: list[str]
) -> list[Parts]:
    by_number: dict[int, Parts] = {0: {}}
    for name, hand in parts.items():
        if name.startswith(HAND) and (who := ids.get(name.split("/")[2])):
            docks = {"bonus_to": now.get(hand["bonus_to"], "")} if "bonus_to" in hand else {}
            by_number.setdefault(round_of(name), {})[who] = hand | docks
    # Whoever has nothing in a scored round sat it out, and a round with no hand at all is gone.
    *scored, last = (by_number[number] for number in sorted(by_number))
    rounds = [{who: hand for who, hand in hands.items() if hand} for hands in scored]
    rounds = [hands for hands in rounds if hands]
    last = {who: hand for who, hand in last.items() if who in playing or hand.get("done")}
    empty: Parts = {who: {} for who in playing}
    rounds.append(empty | last)
    return [*rounds, empty] if all(hand.get("done") for hand in rounds[-1].values()) else rounds
