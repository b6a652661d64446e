"""What is kept of the daily deck, and the run that its link carries."""

import re
import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from lucky7.formats.fields import LAST_MOMENT, Fields, Json
from lucky7.games.record import BUSTED, FLIPPED7, PLAIN
from lucky7.people.players import clean_name
from lucky7.practice.daily import CHOICES, TARGET, Attempt
from lucky7.practice.runs import LONGEST_NAME, MOST_FRIENDS, Friends, Run, RunRound, ranked

# Wide enough for a clock that is wrong, and within what every calendar can show.
EARLIEST, LATEST = date(1969, 12, 31), date(2199, 12, 31)
MOST_CHOICES = 10_000
MINUTES_A_DAY = 24 * 60

ROUND = struct.Struct("Bc")  # not translated
LONGEST_RUN = 1000  # characters
# The points that a round can score, by how it ended.
POINTS = {PLAIN: range(157), BUSTED: range(1), FLIPPED7: range(36, 172)}


def _day(fields: Fields, key: str) -> date:
    with suppress(ValueError):
        if EARLIEST <= (day := date.fromisoformat(key)) <= LATEST:
            return day
    raise fields.bad(key)


def read_attempts(fields: Fields) -> dict[date, Attempt]:
    return {_day(fields, key): _read_attempt(fields.inner(key)) for key in fields.data}


def _read_attempt(entry: Fields) -> Attempt:
    choices = entry.text("choices", MOST_CHOICES)
    if not set(choices) <= CHOICES.keys():
        raise entry.bad("choices")
    return Attempt(
        choices,
        entry.whole("started", 0, LAST_MOMENT),
        entry.whole("latest", 0, LAST_MOMENT),
        entry.flag("on_time"),
        entry.whole("rounds", 0, MOST_CHOICES),
        entry.whole("zone", -MINUTES_A_DAY, MINUTES_A_DAY) if entry.has("zone") else None,
    )


def attempts_json(attempts: Mapping[date, Attempt]) -> Json:
    return {
        str(day): {key: value for key, value in attempt._asdict().items() if value is not None}
        for day, attempt in sorted(attempts.items())
    }


def write_run(day: date, run: Run) -> str:
    """Return the text that follows the day in a link. Nobody can read a score off it."""
    rounds = b"".join(ROUND.pack(points, ended.encode()) for points, ended in run.rounds)
    content = run.name.encode() + b"\0" + rounds
    return urlsafe_b64encode(_check(day, content) + content).decode().rstrip("=")


def read_run(day: date, text: str) -> Run | None:
    """Return None unless it is a whole run of that day's, in which every round could happen."""
    # A message may add a full stop or a bracket.
    data = re.split(r"[^\w-]", text[: LONGEST_RUN + 1], flags=re.ASCII)[0]
    try:
        packed = urlsafe_b64decode(data + "==")
        name, _, rounds = packed[2:].partition(b"\0")
        pairs = ROUND.iter_unpack(rounds)
        run = Run(
            signature(name.decode()), tuple(RunRound(n, ended.decode()) for n, ended in pairs)
        )
    except (ValueError, struct.error):
        return None
    whole = packed[:2] == _check(day, packed[2:])
    possible = all(points in POINTS.get(ended, ()) for points, ended in run.rounds)
    finished = run.total_after(-1) < TARGET <= run.total_after(len(run.rounds))
    return run if whole and possible and finished else None


def signature(typed: str) -> str:
    """Return a name as a link carries it."""
    return clean_name(clean_name(typed)[:LONGEST_NAME])


def _check(day: date, content: bytes) -> bytes:
    return zlib.crc32(str(day).encode() + content).to_bytes(4)[:2]


def read_friends(fields: Fields) -> Friends:
    friends = {}
    for key in fields.data:
        day, texts = _day(fields, key), fields.items(key, 0, MOST_FRIENDS)
        runs = [run for text in texts if isinstance(text, str) and (run := read_run(day, text))]
        if len(runs) != len(texts):
            raise fields.bad(key)
        friends[day] = ranked(runs)
    return friends


def friends_json(friends: Friends) -> Json:
    return {str(day): [write_run(day, run) for run in friends[day]] for day in sorted(friends)}
