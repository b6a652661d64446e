"""The digit pad, for tables that call out their totals."""

from itertools import combinations

import pytest

from lucky7.engine.decks import RULES
from lucky7.engine.possible import can_score
from lucky7.engine.scoring import reckon
from tests.views.test_scoreboard import board


def pad(taps="", **setup):
    return board(taps, **setup).tap("enter_as numbers")


def keyed(tab, taps):
    return tab.tap(*(f"key {tap}" if len(tap) == 1 else tap for tap in taps.split()))


def test_the_example_round_takes_10_taps_and_the_device_remembers_the_pad():
    taps = "3 2 next bust 2 0 next 3 6 next"
    tab = keyed(pad(seats=4), taps)
    assert (len(taps.split()), tab.totals) == (10, [32, 0, 20, 36])
    assert len(tab.reloaded().tap("score_round").find(data_digit=True)) == 10
    assert tab.find(name="typed")[0]["inputmode"] == "none"


def test_a_score_can_be_added_up_as_it_goes_and_mended():
    tab = keyed(pad(), "1 2 + + 1 9 erase 1 +")
    assert "0 → 23" in tab.text
    assert keyed(tab, "5 next").totals == [28, 0]
    assert keyed(tab.tap("hand 0 Ann"), "+ 2 next").totals == [30, 0]


def test_only_a_deck_with_minus_cards_has_a_minus():
    assert "key −" not in pad().actions()
    assert keyed(pad(rules="vengeance"), "9 − 4 next").totals == [5, 0]
    assert keyed(pad(rules="brutal"), "− 6 next").totals == [-6, 0]


def test_a_flip7_mark_is_kept_and_needs_its_score():
    tab = keyed(pad(), "mark_flip7 next")
    assert "with its bonus" in tab.text and tab.game.sheet.at_player == "Ann"
    result = keyed(tab, "5 1 next bust").reloaded().game.result
    assert (result.rounds, result.marks) == ([[51, 0]], ["7b"])


def test_a_score_that_no_hand_makes_is_questioned_before_it_counts():
    tab = keyed(pad(), "9 9 9 next")
    assert "No hand in this deck makes 999." in tab.text
    assert tab.reloaded().totals == [0, 0]
    assert keyed(tab, "change_it 9 9 next").totals == [99, 0]
    assert keyed(tab, "1 9 9 next count_it").totals == [99, 199]
    assert "No Flip 7 in this deck makes 21" in keyed(pad(), "2 1 mark_flip7 next").text


def test_a_correction_is_questioned_too_but_a_look_is_not():
    tab = pad("=300 =5", target=999).tap("open sheet", "hand 0 Ann", "hand 0 Ben")
    assert "Really 555?" in keyed(tab, "5 5 5").tap("hand 0 Ann").text


@pytest.mark.parametrize("name", ["lucky7", "vengeance"])
def test_the_possible_scores_are_those_of_every_hand(name):
    rules = RULES[name]
    modifiers = [text for text, card in rules.cards.items() if card.kind == "modifier"]
    lines = {
        (count == 7, "0" in line, sum(rules.cards[card].value for card in line)): line
        for count in range(8)
        for line in combinations(rules.numbers, count)
        if not rules.duplicates(line)
    }
    extras = [extra for count in range(7) for extra in combinations(modifiers, count)]
    made = {reckon(rules, line + extra, False)[0] for line in lines.values() for extra in extras}
    tried = [-1, *range(max(made) - 40, max(made) + 2)]
    assert [n for n in tried if can_score(rules, n)] == [n for n in tried if n in made]


def test_a_brutal_flip7_that_is_turned_on_a_rival_gives_up_its_bonus():
    tab = keyed(pad("=20", rules="brutal"), "4 3 3 mark_flip7").tap("open bonus", "bonus Ann")
    assert keyed(tab, "erase next").totals == [5, 28]


def test_no_slip_loses_a_score_or_leaves_the_host_stuck():
    tab = keyed(pad(seats=3), "2 3 bust").tap("hand 0 Ann", "bust", "next")
    assert keyed(tab, "1 2 + next").totals == [23, 12, 0]
    assert keyed(tab, "2 3 mark_flip7").tap("enter_as cards", "card 5", "next").totals[2] == 5
