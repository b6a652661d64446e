import pytest

from lucky7 import BadHand, score
from lucky7.engine.decks import RULES
from lucky7.engine.hands import read_points
from tests.helpers import json_lines


@pytest.mark.parametrize("hand", json_lines("scores.jsonl"), ids=str)
def test_scored_hand(hand):
    assert score(hand["cards"], hand["rules"]).points == hand["score"]


@pytest.mark.parametrize(
    ("rules", "cards", "working"),
    [
        ("lucky7", "11 5 12 +4 x2", "(11 + 5 + 12) × 2 + 4 = 60"),
        ("lucky7", "11,5, 12 ×2", "(11 + 5 + 12) × 2 = 56"),
        ("lucky7", "0 1 2 3 4 5 6", "0 + 1 + 2 + 3 + 4 + 5 + 6 + 15 for Flip 7 = 36"),
        ("lucky7", "9 x2", "9 × 2 = 18"),
        ("lucky7", "7 7 +10", "Bust = 0"),
        ("lucky7", "", "No cards = 0"),
        ("vengeance", "L13 U7 ÷2 −4", "(13 + 7) ÷ 2 − 4 = 6"),
        ("vengeance", "u7 7", "Bust = 0"),
        ("vengeance", "4 5 /2 -6", "(4 + 5) ÷ 2 rounded down − 6, never below 0 = 0"),
        ("vengeance", "0 5 9", "The Zero without a Flip 7 = 0"),
        ("brutal", "9 9 /2 -4 -6", "Bust − 4 − 6 = −10"),
    ],
)
def test_the_working(rules, cards, working):
    assert score(cards, rules).working == working


@pytest.mark.parametrize(
    ("cards", "why"),
    [("5 13", '"13"'), ("5 −4", '"−4"'), ("x2 X2", "only one"), ("1 2 3 4 5 6 7 8", "eighth")],
)
def test_an_impossible_hand_is_refused_by_name(cards, why):
    with pytest.raises(BadHand, match=why):
        score(cards)


@pytest.mark.parametrize(
    ("typed", "points"), [("23", 23), (" 12 + 11 ", 23), ("-6", -6), ("−6", -6), ("20-4", 16)]
)
def test_a_typed_score(typed, points):
    assert read_points(RULES["brutal"], typed) == points


@pytest.mark.parametrize("typed", ["", "abc", "1 2", "1.5", "12+", "2*3", "-6", "1000", "²"])
def test_anything_else_typed_is_refused(typed):
    with pytest.raises(BadHand):
        read_points(RULES["lucky7"], typed)
