"""Where a lesson was left, so that a reload or a slip of the Back button does not restart it."""

from typing import NamedTuple

from lucky7.formats.fields import LARGEST, Fields
from lucky7.practice.lessons import LessonGame, script
from web.host import Host
from web.store.memos import Memo

FRESH = 10 * 60_000  # milliseconds, after which the lesson is better begun again


class Bookmark(NamedTuple):
    moves: str
    at: int


def _read(fields: Fields) -> Bookmark:
    at = fields.whole("at", 0, LARGEST) if fields.has("at") else 0
    return Bookmark(fields.text("moves", 1000, ""), at)


BOOKMARK = Memo("lesson-place", _read, Bookmark._asdict)


def keep(app: Host, game: LessonGame) -> None:
    app.store.put(BOOKMARK, Bookmark("" if game.over else " ".join(game.moves), app.device.now()))


def resume(app: Host, game: LessonGame) -> bool:
    """Bring a new game to the bookmark, if that is in this lesson."""
    bookmark, lesson = app.store.get(BOOKMARK), game.lesson
    moves = bookmark.moves.split()
    fits = any(script(lesson, line)[: len(moves)] == moves for line in lesson.lines)
    if not (moves and fits and app.device.now() - bookmark.at < FRESH):
        return False
    for move in moves:
        game.play(move)
    return True
