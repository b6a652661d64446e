import json
from datetime import date

import pytest

from lucky7.errors import BadSave
from lucky7.formats.fields import stamped
from lucky7.practice.daily import Attempt
from lucky7.practice.progress import Progress
from web.store.practice import DAILY, LESSONS_DONE, PUZZLES

DAY = {"choices": "hhs", "started": 5, "latest": 9, "on_time": True, "rounds": 0}
PROGRESS = {"answered": 5, "right": 4, "steps": 3, "run": 2, "revisited": ["abc 7"]}


@pytest.mark.parametrize(
    ("memo", "stored", "value"),
    [
        (DAILY, {"2026-12-25": DAY}, {date(2026, 12, 25): Attempt("hhs", 5, 9, True)}),
        (PUZZLES, PROGRESS, Progress(5, 4, 3, 2, ("abc 7",))),
        (LESSONS_DONE, {"done": ["base"]}, {"base"}),
    ],
)
def test_each_memo_is_read_as_it_is_written(memo, stored, value):
    assert memo.from_json(stamped(value=stored)) == value
    assert json.loads(json.dumps(memo.to_json(value)))["value"] == stored
    assert memo.merge(memo.empty(), value) == memo.merge(value, value) == value


@pytest.mark.parametrize(
    ("memo", "stored", "field"),
    [
        (DAILY, {"2026-02-30": DAY}, "2026-02-30"),
        (DAILY, {"2026-12-25": {**DAY, "choices": "hx"}}, "choices"),
        (DAILY, {"9999-12-31": DAY}, "9999-12-31"),
        (DAILY, {"0001-01-01": DAY}, "0001-01-01"),
        (DAILY, {"2026-12-25": {**DAY, "started": 32_503_680_000_000}}, "started"),
        (PUZZLES, {**PROGRESS, "steps": -1}, "steps"),
        (LESSONS_DONE, {"done": [7]}, "done"),
    ],
)
def test_a_refusal_names_the_field(memo, stored, field):
    with pytest.raises(BadSave, match=field):
        memo.from_json(stamped(value=stored))
