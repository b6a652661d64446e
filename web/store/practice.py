"""The memos of the daily deck, the puzzles and the lessons."""

from operator import or_

from lucky7.formats import practice
from lucky7.formats.daily import attempts_json, friends_json, read_attempts, read_friends
from lucky7.practice import daily, progress, runs
from web.store.memos import Memo

DAILY = Memo("daily", read_attempts, attempts_json, daily.merged)
FRIENDS: Memo[runs.Friends] = Memo("daily-friends", read_friends, friends_json, runs.merged)
PUZZLES = Memo("puzzles", practice.read_progress, practice.progress_json, progress.further)
LESSONS_DONE: Memo[frozenset[str]] = Memo(
    "lessons",
    lambda fields: frozenset(practice.read_texts(fields, "done")),
    lambda done: {"done": sorted(done)},
    or_,
)
