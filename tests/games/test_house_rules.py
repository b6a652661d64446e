import json

import pytest

from lucky7.errors import BadSave, BadSetup
from lucky7.formats import saves
from lucky7.games import seating
from lucky7.games.house_rules import play_on, play_to, share_win, tied
from lucky7.people.players import Player
from tests.helpers import DATA, STARTED, new_tally, tapped, winners


def after(game, edit, *terms, taps=""):
    game.change(tapped(edit(game.sheet, *terms), taps))
    return game


def reloaded(game):
    return saves.loads(saves.dumps(game))


def test_a_lower_target_is_reached_only_by_a_round_played_to_it():
    game = after(new_tally("=120 =90"), play_to, 100, False)
    assert (game.over, game.header.target, reloaded(game).over) == (False, 100, False)
    game.change(tapped(game.sheet, "=0 =40"))
    assert (game.result.winners, game.record.finish) == ([1], (2, 100))


def test_a_corrected_round_is_judged_by_the_target_of_its_time():
    game = after(new_tally("=190 =90"), play_to, 300, False, taps="=20 =20")
    assert not game.over
    game.change(tapped(game.sheet, "@Ann:1 =200"))
    assert (game.result.winners, game.record.finish) == ([0], (1, 200))


def test_changing_the_target_back_leaves_no_trace():
    sheet = new_tally("=10 =20").sheet
    assert play_to(play_to(sheet, 150, False), 200, False) == sheet
    with pytest.raises(BadSetup, match="from 1 to 9,999"):
        play_to(sheet, 0, False)


def test_a_late_players_start_cannot_win_a_round_before_they_came():
    game = after(new_tally("=10 =20", target=100), play_to, 300, False)
    assert winners(seating.add(game.sheet, Player("Cy", "Cy"), 250)) == ""


@pytest.mark.parametrize(("target", "won"), [(200, "Ben"), (300, "")])
def test_playing_on_puts_the_win_aside(target, won):
    game = after(reloaded(new_tally("=210 =190")), play_on, target)
    assert not game.over and not reloaded(game).over
    assert winners(tapped(game.sheet, "=0 =30")) == won
    assert game.rematch(STARTED).header.target == 200


def test_playing_on_can_be_undone_even_after_a_reload():
    played_on = after(new_tally("=210 =190"), play_on, 300)
    for game in (reloaded(played_on), played_on):
        game.undo()
        assert (game.result.winners, game.header.target) == ([0], 200)


def test_a_tie_is_shared_by_agreement_before_or_after_it():
    level = new_tally("=205 =100 =205", seats=3)
    assert (level.over, tied(level.sheet)) == (False, ("Ann", "Cy"))
    agreed = after(new_tally(seats=3), play_to, 200, True, taps="=205 =100 =205")
    for game in (agreed, after(level, share_win)):
        record = saves.record_in(saves.dumps(game))
        assert record.result.winners == [0, 2]
        assert record.result.places == [(1, 0, 205), (1, 2, 205), (3, 1, 100)]
        assert game.rematch(STARTED).sheet.shared


def test_sharing_does_not_reach_back_to_a_tie_that_was_played_off():
    sheet = new_tally("=200 =200 =190 =0 =0 =5", seats=3).sheet
    assert share_win(sheet).standing.win.round == 2
    assert winners(play_to(sheet, 200, True)) == ""
    assert tied(new_tally("=150 =150").sheet) == ()


@pytest.mark.parametrize(("shared", "won"), [(False, []), (True, [0, 1])])
def test_a_level_game_that_is_ended_by_hand(shared, won):
    game = after(new_tally("=50 =50"), play_to, 200, shared)
    game.change(game.sheet._replace(ended_early=True))
    assert (game.result.winners, game.record.finish) == (won, None)


def test_a_solo_game_whose_target_moved_sets_no_record():
    assert not after(new_tally("=90", seats=1), play_to, 100, False, taps="=10").result.counts
    assert after(new_tally(seats=1), play_to, 100, False, taps="=100").result.counts


def test_the_stored_sample_opens_with_the_result_that_its_sheet_gives():
    game = saves.loads((DATA / "game-2-house-rules.json").read_text())
    stored, game.stored_result = game.record, None
    assert stored == game.record
    assert (stored.result.winners, stored.result.left, stored.finish) == ([0, 1], (3,), (3, 150))


@pytest.mark.parametrize(
    ("part", "key", "value"),
    [
        ("result", "shared", [1, 1]),
        ("result", "shared", [0, 7]),
        ("result", "left", [0]),
        ("result", "finish", {"round": 9, "target": 200}),
        ("", "left", [{"id": "Zed", "name": "Zed", "colour": 0}]),
        ("", "spells", [{"until": 9, "target": 200}]),
        ("", "spells", [{"until": 1, "target": 200, "gone": ["Zed"]}]),
        ("", "correction", {"round": 2, "player": "Ann"}),
    ],
)
def test_terms_that_do_not_fit_the_sheet_are_refused(part, key, value):
    game = after(new_tally("=5 =5 =5 <Cy", seats=3), play_to, 200, True, taps="=200 =200")
    data = json.loads(saves.dumps(game))
    (data[part] if part else data)[key] = value
    with pytest.raises(BadSave):
        saves.from_json(data)
