"""What is kept of the puzzles and the lessons."""

from lucky7.formats.fields import Fields, Json
from lucky7.practice.progress import REMEMBERED, STEPS, TOP_LEVEL, Progress


def read_progress(fields: Fields) -> Progress:
    if not fields.data:
        return Progress()
    return Progress(
        fields.count("answered"),
        fields.count("right"),
        fields.whole("steps", 0, TOP_LEVEL * STEPS),
        fields.count("run"),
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
