import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lucky7.engine.decks import RULES
from lucky7.errors import BadSave, IllegalMove, NewerSave
from lucky7.formats import saves
from lucky7.games.played import PERSON
from lucky7.games.scored import ScoredGame
from lucky7.people.players import clean_name, told_apart
from tests.helpers import DATA, new_match, new_tally, random_move, snapshot


@settings(max_examples=40)
@given(st.sampled_from(list(RULES)), st.integers(1, 10), st.integers(0, 10**6))
def test_a_save_made_at_any_move_resumes_exactly(rules, seats, seed):
    match, rng = new_match(rules=rules, seats=seats, seed=seed), Random(seed)
    while not match.over and len(match.moves) < 120:
        match.play(random_move(match.state, rng), PERSON)
        resumed = saves.loads(saves.dumps(match))
        assert snapshot(resumed.state) == snapshot(match.state)
        assert saves.dumps(resumed) == saves.dumps(match)
        if match.state.due.wants == "card":
            assert resumed.own_move() == match.own_move()


@pytest.mark.parametrize(
    ("sample", "totals"),
    [
        ("play", [5, 6]),
        ("follow", [12, 0]),
        ("finished", [24, 5]),
        ("score", [-5, -4, 28]),
        ("choosing", [0]),
    ],
)
def test_format_1_opens_whole(sample, totals):
    stored = json.loads((DATA / f"game-1-{sample}.json").read_text("utf-8"))
    game = saves.from_json(stored)
    assert game.result.totals == totals
    assert saves.to_json(game) == stored | {"format": 3}
    if sample == "play":
        assert game.own_move() == "8"


def test_a_finished_game_keeps_its_stored_scores():
    data = saves.to_json(new_match("12 5 stay stay", target=10))
    data["result"] |= {"rounds": [[1, 50]], "winner": 1}
    assert saves.from_json(data).result.totals == [1, 50]
    data["moves"] = "12 5 stay @B"
    with pytest.raises(BadSave, match="Move 4"):
        saves.from_json(data)
    assert saves.read_record(data).result.winner == 1


def test_a_newer_save_is_told_from_a_damaged_one():
    text = saves.dumps(new_match())
    with pytest.raises(NewerSave):
        saves.loads(json.dumps(json.loads(text) | {"format": 4}))
    with pytest.raises(BadSave, match="cut short"):
        saves.loads(text[:-20])


def test_undo_is_free_until_a_card_has_been_seen():
    match = new_match("12 5 stay")
    match.undo()
    assert (match.moves, match.take_backs) == (["12", "5"], [])
    match = new_match("12 5 hit 3")
    with pytest.raises(IllegalMove, match="take-backs are off"):
        match.undo()


def test_a_take_back_is_noted_and_never_changes_the_next_card():
    match = new_match(take_backs=True)
    for _ in range(2):
        match.play(match.own_move())
    match.play("hit", PERSON)
    match.play(card := match.own_move())
    match.undo()
    assert (match.take_backs, match.result.counts) == ([2], False)
    match.play("stay", PERSON)
    match.play("hit", PERSON)
    assert match.own_move() == card


def test_undo_passes_over_moves_that_were_no_choice():
    match = new_match("5 6 stay hit freeze @B", take_backs=True)
    match.undo()
    assert match.moves == ["5", "6", "stay"]


def test_ending_early_ranks_by_the_completed_rounds():
    match = new_match("5 6 stay stay next 1 12")
    match.ended_early = True
    assert (match.result.winner, match.result.totals) == (1, [5, 6])
    match.undo()
    assert (match.over, len(match.moves)) == (False, 7)


def test_a_rematch_moves_the_deal_on_one():
    assert [p.name for p in new_match(seats=3).rematch(0).players] == ["Ben", "Cy", "Ann"]


def test_plain_scoring_takes_over_a_followed_game_with_its_totals():
    moves = "1 9 hit 2 stay hit 3 hit 4 hit 5 hit 6 hit 8 @B next 7 11"
    sheet = ScoredGame.taking_over(new_match(moves, rules="brutal", mode="follow")).sheet
    assert sheet.totals == [29, -6]
    assert [hand.cards for hand in sheet.rounds[-1].values()] == [("11",), ("7",)]


def test_a_followed_bust_comes_over_without_its_second_copy():
    sheet = ScoredGame.taking_over(new_match("7 hit 3 hit 7", seats=1, mode="follow")).sheet
    assert sheet.go_to(0, "Ann").bust().next().totals == [10]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Zoë \n B ", "Zoë B"), ("\u200b ", ""), ("a\u202eb\ud800", "a b"), ("👩‍👧", "👩‍👧")],
    ids=range(4),
)
def test_names_are_tidied(typed, name):
    assert clean_name(typed) == name


def test_equal_names_are_told_apart():
    assert told_apart("ann", ["Ann", "ann 2"]) == "ann 3"


def test_a_hand_that_could_outgrow_a_stored_score_is_refused():
    sheet, followed = saves.to_json(new_tally("12")), new_match(seats=1, mode="follow")
    sheet["rounds"] = [{"Ann": {"cards": "12" + " x2" * 17}, "Ben": {}}]
    with pytest.raises(BadSave, match="more copies of one card"):
        saves.from_json(sheet)
    moves = "x2" + " hit !x2" * 16
    with pytest.raises(BadSave, match=r"Move 9 .* no ×2 left"):
        saves.from_json(saves.to_json(followed) | {"moves": moves, "by": "t" * 33})
