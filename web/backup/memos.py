"""Every memo that has a merge rule, and so travels in backups."""

from typing import Any

from web.game.climb import CLIMB
from web.store.memos import Memo
from web.store.practice import DAILY, FRIENDS, LESSONS_DONE, PUZZLES
from web.table.tips import CARDS_SEEN

TRAVELLING: tuple[Memo[Any], ...] = (CARDS_SEEN, CLIMB, DAILY, FRIENDS, LESSONS_DONE, PUZZLES)
