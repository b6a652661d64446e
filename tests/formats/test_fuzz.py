"""A reader takes all that is sound, refuses the rest with one of our own errors, and lets in
nothing that breaks later."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lucky7 import IllegalMove, score
from lucky7.cli.replay import replay
from lucky7.engine.decks import RULES
from lucky7.engine.hands import read_points
from lucky7.errors import BadHand, BadSave
from lucky7.formats import backup, saves, spreadsheet, trails
from lucky7.formats.copies import Copy, merged
from lucky7.people.roster import Roster
from tests.helpers import DATA, awaited, position, snapshot
from tests.night import AT_A_LIMIT, JUNK, mangled

NEARLY = st.text("0123456789ABK:~@!+-−x×/ul, hitsay", max_size=12) | st.text(max_size=12)
OPENINGS = st.sampled_from(["", "9 5", "9 5 hit -2", "9 5 hit swap @A", "9 5 stay stay"])
SAMPLES = sorted(DATA.glob("game-*.json"))


@settings(max_examples=300)
@given(OPENINGS, st.data())
def test_a_legal_move_is_made_and_any_other_changes_nothing(opening, data):
    state = position("brutal", 2, opening)
    before, legal = snapshot(state), state.legal()
    move = data.draw(st.sampled_from(legal) | NEARLY)
    if move in legal:
        state.play(move)
        assert snapshot(state) != before
    else:
        with pytest.raises(IllegalMove, match=r"^.{1,119}$"):
            state.play(move)
        assert snapshot(state) == before


@given(st.sampled_from(list(RULES)), st.lists(st.integers(0, 99), min_size=1, max_size=8))
def test_a_typed_sum_is_added_up(rules, numbers):
    assert read_points(RULES[rules], " + ".join(map(str, numbers))) == sum(numbers)


@given(st.sets(st.integers(0, 12), max_size=6))
def test_different_numbers_score_their_sum(numbers):
    assert score(" ".join(map(str, numbers))).points == sum(numbers)


@settings(max_examples=300)
@given(st.sampled_from(list(RULES)), NEARLY)
def test_whatever_is_typed_is_a_score_within_bounds_or_a_bad_hand(rules, typed):
    for read, low, high in (
        (lambda: read_points(RULES[rules], typed), -999, 999),
        (lambda: score(typed, rules).points, -30, 200),
    ):
        try:
            assert low <= read() <= high
        except BadHand as refusal:
            assert str(refusal).endswith(".")


@pytest.mark.parametrize(
    "line", ["[" * 10**5, '{"a":' * 10**5, f'{{"seats": {"9" * 9000}}}', '{"seats": NaN}'], ids=len
)
def test_outsized_json_is_refused(line):
    assert replay(line)["move"] == 0
    with pytest.raises(BadSave):
        saves.loads(line)


def forged(data):
    """With a checksum that fits, so that its stamps are believed."""
    if isinstance(trail := data.get("trail"), str) and data.get("format") == 3:
        data["trail"] = f"{trails.checksum(data)} {trail.partition(' ')[2]}"
    return data


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_spoiled_game_is_refused_or_can_be_stored_changed_merged_and_exported(sample):
    rng, sound = Random(1), json.loads(sample.read_text("utf-8"))
    original, records, refused = Copy.read(sound), [], 0
    assert Copy.read(sound | {"unknown": [1]}).record == original.record
    for _ in range(150):
        try:
            copy = Copy.read(forged(mangled(sound, rng, [*JUNK, *AT_A_LIMIT])))
        except BadSave:
            refused += 1
            continue
        saved = copy.saved(saves.to_json(copy.game) if copy.game else copy.data)
        for each in copy, saved, merged(saved, original), *saved.versions():
            again = Copy.loads(each.text)
            assert again.record == each.record and backup.entry(each.text).readable
            assert (saves.record_in(each.text) is not None) == each.over
        records.append(copy.record)
    assert refused > 30 and len(records) > 5
    assert awaited(spreadsheet.write(records, Roster()))
