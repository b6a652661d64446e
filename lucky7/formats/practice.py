"""What is kept of the daily deck, the puzzles and the lessons."""

from collections.abc import Mapping
from datetime import date

from lucky7.formats.fields import LARGEST, Fields, Json
from lucky7.practice.daily import CHOICES, Attempt
from lucky7.practice.progress import REMEMBERED, STEPS, TOP_LEVEL, Progress

# Wide enough for a clock that is wrong, and within what every calendar can show.
EARLIEST, LATEST = date(1969, 12, 31), date(2199, 12, 31)
LAST_MOMENT = (LATEST - EARLIEST).days * 86_400_000
MOST_CHOICES = 10_000


def read_attempts(fields: Fields) -> dict[date, Attempt]:
    attempts = {}
    for key in fields.data:
        entry = fields.inner(key)
        try:
            day = date.fromisoformat(key)
        except ValueError:
            raise fields.bad(key) from None
        if not EARLIEST <= day <= LATEST:
            raise fields.bad(key)
        choices = entry.text("choices", MOST_CHOICES)
        if not set(choices) <= CHOICES.keys():
            raise entry.bad("choices")
        attempts[day] = Attempt(
            choices,
            entry.whole("started", 0, LAST_MOMENT),
            entry.whole("latest", 0, LAST_MOMENT),
            entry.flag("on_time"),
            entry.whole("rounds", 0, MOST_CHOICES),
        )
    return attempts


def attempts_json(attempts: Mapping[date, Attempt]) -> Json:
    return {str(day): attempts[day]._asdict() for day in sorted(attempts)}


def read_progress(fields: Fields) -> Progress:
    if not fields.data:
        return Progress()
    return Progress(
        fields.whole("answered", 0, LARGEST),
        fields.whole("right", 0, LARGEST),
        fields.whole("steps", 0, TOP_LEVEL * STEPS),
        fields.whole("run", 0, LARGEST),
        read_texts(fields, "revisited"),
    )


def progress_json(progress: Progress) -> Json:
    return {**progress._asdict(), "revisited": list(progress.revisited)}


def read_texts(fields: Fields, key: str) -> tuple[str, ...]:
    items = fields.items(key, 0, REMEMBERED)
    texts = tuple(item for item in items if isinstance(item, str) and len(item) <= 100)
    if len(texts) != len(items):
        raise fields.bad(key)
    return texts
