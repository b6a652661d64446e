"""The merge of two copies of a game."""

import json
from functools import reduce
from itertools import count, permutations
from random import Random

import pytest

from lucky7.errors import Lucky7Error
from lucky7.formats import saves
from lucky7.formats.copies import Copy, merged
from lucky7.games import house_rules, seating
from lucky7.games.record import Note
from lucky7.games.scored import ScoredGame
from lucky7.people.players import Player
from tests.helpers import new_match, new_tally, tapped
from tests.night import played, played_on


def stored(game):
    return Copy.read(saves.to_json(game))


def changed(copy, change):
    """Open the stored game, change it and save it, as a device does."""
    copy = Copy.loads(copy.text)
    game = change(copy.game) or copy.game
    return Copy.loads(copy.saved(saves.to_json(game)).text)


def scored(copy, *taps):
    """Each of `taps` is made after a reload."""
    for each in taps:
        copy = changed(copy, lambda game: game.change(tapped(game.sheet, each)))  # noqa: B023
    return copy


def headed(copy, **fields):
    return changed(copy, lambda game: setattr(game, "header", game.header._replace(**fields)))


def joined(*copies):
    """Their merge, which must be the same in every order."""
    texts = {reduce(merged, order).text for order in permutations(copies)}
    assert len(texts) == 1
    return Copy.loads(texts.pop())


def totals(copy):
    return [version.record.result.totals for version in (copy, *copy.versions())]


WON = stored(new_tally("=30 =20 =30 =7", target=50))
BEGUN = stored(new_tally("=10 =20", target=100))


def test_changes_that_do_not_touch_each_other_combine():
    noted, moved = headed(WON, note=Note("Pizza", 5)), headed(WON, started=5, counted=False)
    both = joined(scored(WON, "@Ben:1 =70"), noted, moved, scored(WON, "@Ann:2 =31"))
    assert totals(both) == [[61, 77]] and both.record.result.winner == 1
    header = both.record.header
    assert (header.note.text, header.started, header.counted) == ("Pizza", 5, False)


def test_a_correction_meets_later_rounds():
    both = joined(scored(BEGUN, "@Ann:1 =11"), scored(BEGUN, "=90 =1"))
    assert totals(both) == [[101, 21]] and both.over


def test_two_phones_can_each_enter_a_hand_of_one_round():
    both = joined(scored(BEGUN, "=1"), scored(BEGUN, "@Ben =2"))
    assert totals(both) == [[11, 22]] and both.game.sheet.missing == ["Ann", "Ben"]


def test_the_same_entries_on_two_phones_are_one_version():
    assert totals(joined(scored(BEGUN, "3 5 next =2"), scored(BEGUN, "5 3 next =2"))) == [[18, 22]]


def test_an_older_copy_undoes_no_undo():
    later = scored(BEGUN, "=1 =2")
    undone = changed(later, lambda game: [game.undo() for _ in range(4)] and None)
    assert totals(joined(later, undone, headed(later, group="g"))) == [[10, 20]]


@pytest.mark.parametrize("undos", [1, 2, 5, 8])
def test_an_undo_does_not_take_away_a_hand_that_another_phone_has_played_on_from(undos):
    handed = scored(BEGUN, "=30 =40")
    undone = reduce(lambda copy, _: changed(copy, ScoredGame.undo), range(undos), handed)
    assert totals(undone) != totals(handed)
    both = joined(undone, scored(handed, "=11 =50"))
    assert totals(both) == [[51, 110]] and both.over
    assert totals(joined(headed(both, group="g"), headed(undone, note=Note("x", 1)))) == [[51, 110]]


def test_a_version_takes_no_rounds_from_one_that_went_another_way():
    long, short = scored(BEGUN, "=30 =5 =41 =12"), scored(BEGUN, "=60 =8")
    assert sorted(totals(joined(long, short))) == [[70, 28], [81, 37]]


def test_a_late_player_who_was_added_on_two_phones_has_one_seat():
    one, other = (
        changed(BEGUN, lambda g: g.change(seating.add(g.sheet, Player(who, "Cy", 2), 0)))  # noqa: B023
        for who in "xy"
    )
    assert totals(joined(one, scored(other, "=1 =2 =110"))) == [[11, 22, 110]]


@pytest.mark.parametrize("later", ["=5", "=5 =5", "=90 =5"])
def test_ending_the_copy_that_was_left_behind_does_not_end_the_game(later):
    ended = changed(BEGUN, lambda game: game.change(game.sheet._replace(ended_early=True)))
    ended, played_out = headed(ended, counted=False), scored(BEGUN, later)
    both = joined(ended, played_out)
    assert both.record == played_out.record and not both.trail.disputed
    noted = joined(ended, headed(BEGUN, note=Note("x", 1))).record
    assert noted.result.early and noted.header.counted is False


def test_phones_that_each_sit_another_player_out_agree():
    begun = stored(new_tally("=1 =2 =3", seats=3))
    copies = (
        changed(begun, lambda g: g.change(seating.sit_out(g.sheet, who, True)))  # noqa: B023
        for who in ("Ann", "Ben", "Cy")
    )
    assert joined(*copies).game.sheet.playing == ["Ann", "Ben", "Cy"]


def test_versions_that_differ_are_both_kept_and_a_choice_travels():
    one, other = scored(WON, "@Ben:1 =21"), scored(WON, "@Ben:1 =70")
    both = joined(one, other)
    assert sorted(totals(both)) == [[60, 28], [60, 77]]
    chosen = Copy.loads(both.versions()[0].chosen().text)
    noted = headed(both, note=Note("Meanwhile", 1))
    assert totals(joined(chosen, noted, one, other)) == totals(both)[::-1]
    assert totals(joined(chosen.versions()[0].chosen(), chosen)) == totals(both)
    alone = both.alone()
    assert totals(joined(alone, one, other)) == totals(both)[:1]
    assert totals(joined(alone.back_to(both), alone)) == totals(both)


def test_a_stray_hand_after_a_hand_over_does_not_change_the_game_that_was_played_out():
    stray = scored(BEGUN, "5", "7", "9", "next", "=2", "=3")
    played_out = scored(BEGUN, "=40", "=1 =60 =2")
    assert totals(joined(stray, played_out))[0] == [110, 23]


def test_each_version_is_one_phone_s_play_however_often_it_was_reloaded():
    short, long = scored(BEGUN, "=90", "=1"), scored(BEGUN, "=2", "=3", "=4", "=80")
    both = joined(short, long)
    assert totals(both) == [[16, 103], [100, 21]]
    assert totals(joined(both.versions()[0].chosen(), long)) == [[100, 21], [16, 103]]


def test_a_late_player_and_a_seat_that_changed_hands_meet_further_rounds():
    late = changed(BEGUN, lambda g: g.change(seating.add(g.sheet, Player("Cy", "Cy", 2), 30)))
    named = changed(BEGUN, lambda g: g.change(seating.replace(g.sheet, "Ben", Player("Bo", "Bo"))))
    both = joined(late, named, scored(BEGUN, "=1 =2"))
    assert totals(both) == [[11, 22, 30]]
    assert [player.name for player in both.record.players] == ["Ann", "Bo", "Cy"]


def test_parts_that_add_up_to_no_game_are_all_kept():
    full = stored(new_tally(seats=17))
    one, other = (
        changed(full, lambda g: g.change(seating.add(g.sheet, Player(name, name), 0)))  # noqa: B023
        for name in "XY"
    )
    both = joined(one, other)
    assert (
        len(both.record.players) == 18 and '"name":"X"' in both.text and '"name":"Y"' in both.text
    )


def test_a_played_game_that_went_further_holds_the_other_even_with_no_trail():
    early = played(20)
    late = played_on(saves.loads(saves.dumps(early)), 20)
    early.revision = 9999
    both = joined(stored(early), stored(late))
    assert both.game.moves == late.moves and not both.versions()


def test_a_played_game_that_went_two_ways_has_two_versions():
    start = stored(new_match("12 5"))
    both = joined(*(changed(start, lambda g: g.play(move) and None) for move in ("hit", "stay")))  # noqa: B023
    assert sorted(v.game.moves[-1] for v in (both, *both.versions())) == ["hit", "stay"]


def test_a_followed_game_that_dropped_to_plain_scoring_is_still_one_game():
    followed = stored(new_match("12 5 stay stay next 3", mode="follow"))
    sheet = scored(changed(followed, ScoredGame.taking_over), "=9 =9")
    assert totals(joined(sheet, headed(followed, note=Note("Pub", 1)))) == [[21, 14]]


def test_a_stored_result_outranks_the_rules_through_a_merge():
    data = saves.to_json(new_match("12 5 stay stay", target=10))
    data["result"] |= {"rounds": [[1, 50]], "winner": 1}
    old = Copy.read(data)
    assert totals(joined(headed(old, group="g"), headed(old, counted=False))) == [[1, 50]]


def test_a_game_edited_by_a_program_is_not_taken_for_the_one_that_it_came_from():
    here = scored(WON, "@Ben:1 =21")
    edited = json.loads(here.text) | saves.to_json(scored(WON, "@Ben:1 =70").game)
    assert sorted(totals(joined(here, Copy.read(edited)))) == [[60, 28], [60, 77]]


def test_a_program_s_edit_keeps_the_other_versions_and_an_unknown_key_changes_nothing():
    both = joined(scored(WON, "@Ben:1 =21"), scored(WON, "@Ben:1 =22"))
    data = json.loads(both.text)
    assert Copy.read(data | {"unknown": 1}).text == both.text
    edited = Copy.read(data | {"note": {"text": "Pub", "written": 1}})
    assert totals(Copy.loads(edited.text)) == totals(both)


def edit(copy, rng, numbers):
    def change(game):
        sheet, who = game.sheet, rng.choice(game.players).id
        match rng.randrange(12):
            case 0:
                game.undo()
            case 1:
                game.header = game.header._replace(note=Note(f"<{next(numbers)}>", 1))
            case 2:
                game.change(seating.add(sheet, Player(name := f"p{next(numbers)}", name), 0))
            case 3:
                game.change(rng.choice([seating.leave, seating.come_back])(sheet, who))
            case 4:
                game.change(seating.replace(sheet, who, Player(name := f"p{next(numbers)}", name)))
            case 5:
                game.change(house_rules.play_to(sheet, rng.randrange(300, 900), False))
            case 6:
                game.change(seating.move(sheet, who, 1))
            case 7 | 8 if sheet.scored:
                game.change(
                    tapped(sheet, f"@{who}:{rng.randint(1, sheet.scored)} ={next(numbers)}")
                )
            case _ if not game.over:
                game.change(tapped(sheet, " ".join(f"={next(numbers)}" for _ in range(2))))

    try:
        return (
            rng.choice([*copy.versions(), copy]).chosen()
            if rng.random() < 0.05
            else changed(copy, change)
        )
    except Lucky7Error:
        return copy


@pytest.mark.parametrize("seed", range(20))
def test_the_merge_is_commutative_associative_and_idempotent(seed, monkeypatch):
    rng, numbers = Random(seed), count(30)
    monkeypatch.setattr("os.urandom", rng.randbytes)
    copies, history = [stored(new_tally(seats=3, target=400))] * 3, []
    for _ in range(40):
        device = rng.randrange(3)
        if history and rng.random() < 0.25:
            copies[device] = merged(copies[device], rng.choice(history))
        else:
            copies[device] = edit(copies[device], rng, numbers)
        history.append(copies[device])
    everything = joined(*copies)
    assert all(merged(everything, copy).text == everything.text for copy in history)
    a, b, c = rng.sample(history, 3)
    assert merged(a, merged(b, c)).trail == merged(merged(a, b), c).trail
    for copy in (a, b, c, *copies):
        elsewhere = merged(headed(copy, group="g"), headed(copy, counted=False))
        # Where a disputed hand was undone, the other version's is the only one that was entered.
        hands = [copy.trail.shown.get(e.part, {}) for e in copy.trail.disputed if "hand" in e.part]
        assert totals(elsewhere)[0] == totals(copy)[0] or not all(h.get("done") for h in hands)
