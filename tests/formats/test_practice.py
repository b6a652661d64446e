import json
from datetime import date

import pytest

from lucky7.errors import BadSave
from lucky7.formats.daily import read_run, write_run
from lucky7.formats.fields import stamped
from lucky7.practice.daily import Attempt
from lucky7.practice.progress import Progress
from lucky7.practice.runs import MOST_FRIENDS, Run, RunRound
from web.store.practice import DAILY, FRIENDS, LESSONS_DONE, PUZZLES

DAY = {"choices": "hhs", "started": 5, "latest": 9, "on_time": True, "rounds": 0}
XMAS = date(2026, 12, 25)
RUN = Run("Zoë", (RunRound(0, "b"), RunRound(0, "."), RunRound(171, "7"), RunRound(29, ".")))
PROGRESS = {"answered": 5, "right": 4, "steps": 3, "run": 2, "revisited": ["abc 7"]}


@pytest.mark.parametrize(
    ("memo", "stored", "value"),
    [
        (DAILY, {"2026-12-25": DAY}, {date(2026, 12, 25): Attempt("hhs", 5, 9, True)}),
        (FRIENDS, {"2026-12-25": [write_run(XMAS, RUN)]}, {XMAS: (RUN,)}),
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
        (FRIENDS, {"2026-12-24": [write_run(XMAS, RUN)]}, "2026-12-24"),
        (LESSONS_DONE, {"done": [7]}, "done"),
    ],
)
def test_a_refusal_names_the_field(memo, stored, field):
    with pytest.raises(BadSave, match=field):
        memo.from_json(stamped(value=stored))


def test_links_that_were_sent_keep_opening_with_whatever_a_message_adds():
    assert write_run(XMAS, RUN) == "NANab8OrAABiAC6rNx0u"
    assert read_run(XMAS, "NANab8OrAABiAC6rNx0u).") == RUN


def test_a_run_that_was_cut_short_changed_or_cannot_happen_is_refused():
    text = write_run(XMAS, RUN)
    cut = [text[:end] for end in range(len(text))]
    changed = [f"{text[:at]}_{text[at + 1 :]}" for at in range(len(text) - 1)]
    impossible = [
        write_run(XMAS, Run("", rounds))
        for rounds in (
            RUN.rounds[:-1],
            RUN.rounds * 2,
            (RunRound(200, "."),),
            (RunRound(200, "?"),),
            (),
        )
    ]
    for each in *cut, *changed, *impossible, "é", "A" * 10**6:
        assert read_run(XMAS, each) is None, each


def test_friends_merge_alike_in_any_order_when_a_day_is_full():
    one, two, three = (
        {XMAS: tuple(RUN._replace(name=str(n)) for n in range(start, 45, 3))} for start in range(3)
    )
    merge = FRIENDS.merge
    assert merge(merge(one, two), three) == merge(one, merge(three, two))
    assert len(merge(one, two)[XMAS]) == MOST_FRIENDS
