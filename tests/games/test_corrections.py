"""A correction changes only what it says."""

import json
from random import Random

import pytest

from lucky7.errors import BadHand, Lucky7Error
from lucky7.formats import saves
from lucky7.games import house_rules, seating
from lucky7.games.hand import Hand
from lucky7.games.scored import ScoredGame
from lucky7.people.players import Player
from tests.helpers import DATA, new_match, new_tally, tapped, winners


def reloaded(game):
    return saves.loads(saves.dumps(game))


# Leaving


LEVEL = "=60 =60 =50 =40 =40 =45 =0 =20 =25"  # Ann and Ben level on 100, then Ben and Cy on 120


def test_leaving_never_changes_what_an_earlier_round_decided():
    game = new_tally(f"{LEVEL} <Ben", seats=3, target=100)
    assert (winners(game.sheet), game.result.finish.round) == ("Cy", 3)


@pytest.mark.parametrize(
    ("taps", "won"),
    [
        ("<Ben", "Cy"),
        ("<Cy", "Ben"),
        ("<Ann", ""),
        ("<Ann <Ben", "Cy"),
        ("~Ben", ""),
        ("=30 <Ben", ""),
        ("=30 <Ben =5", "Ann"),
    ],
)
def test_leaving_before_a_play_off_concedes_it(taps, won):
    game = reloaded(new_tally(f"{LEVEL} {taps}", seats=3, target=100))
    assert (winners(game.sheet), game.over) == (won, bool(won))


def test_nor_does_coming_back():
    sheet = house_rules.play_to(new_tally("=150 =10 =10 <Ann", seats=3).sheet, 100, False)
    assert winners(tapped(sheet, "=10 =10 >Ann")) == ""
    assert winners(tapped(sheet, "=10 =10 >Ann =0 =0 =0")) == "Ann"


def test_whoever_left_is_in_the_record_as_having_left():
    game = new_tally("=150 =10 =20 <Ann =190 =100", seats=3)
    for record in (game.record, reloaded(game).record, saves.record_in(saves.dumps(game))):
        assert [player.name for player in record.players] == ["Ben", "Cy", "Ann"]
        assert record.result.rounds == [[10, 20, 150], [190, 100, None]]
        assert record.result.places == [(1, 0, 200), (2, 1, 120), (3, 2, 150)]
        assert record.result.left == (2,)


def test_whoever_left_before_any_hand_is_not():
    result = new_tally("<Ben =200").result
    assert (result.totals, result.left, result.counts) == ([200], (), False)


def test_a_hand_that_is_in_stands_when_its_player_leaves_but_cannot_win():
    game = new_tally("=210 <Ann =5 =6", seats=3)
    assert (game.over, game.result.totals) == (False, [5, 6, 210])


@pytest.mark.parametrize(("away", "back"), [("<Ann", ">Ann"), ("~Ann", "~Ann")])
def test_a_half_entered_hand_waits_for_its_player(away, back):
    game = reloaded(new_tally(f"9 4 {away}", seats=3))
    assert tapped(game.sheet, f"{back} @Ann").hand.cards == ("9", "4")
    scored = tapped(game.sheet, f"=1 =2 {back} @Ann:1")
    assert scored.hand.cards == ("9", "4")
    assert (tapped(scored, "@Ben").totals, scored.next().totals) == ([0, 1, 2], [13, 1, 2])


def test_a_flip7_turned_on_someone_who_sits_out_waits_for_them_too():
    sheet = new_tally("1 2 3 4 5 6 7", rules="brutal", seats=3).sheet.give_bonus("Ben")
    assert tapped(sheet, "~Ben next =1").totals == [43, 0, 1]
    assert tapped(sheet, "~Ben ~Ben next =1 =1").totals == [28, -14, 1]


def test_the_last_releases_result_stands_though_today_it_would_differ():
    data = json.loads((DATA / "game-1-removed.json").read_text())
    game = saves.from_json(data)
    assert [player.name for player in game.record.players] == ["Ann", "Cy"]
    assert (game.result.winners, game.result.totals) == ([0], [100, 120])
    game.change(tapped(game.sheet, "@Cy:2 next"))
    assert json.loads(saves.dumps(game))["result"] == data["result"]


# Correcting a hand


def test_a_turned_flip7_outlasts_a_change_of_cards():
    sheet = new_tally("13 l13 1 2 3 4 5", rules="brutal").sheet.give_bonus("Ben")
    assert tapped(sheet, "5 6 next 5 next").totals == [42, -10]
    sheet = tapped(sheet, "next 5 next @Ann:1")
    assert tapped(sheet, "5 6 next").totals == [42, -10]
    assert tapped(sheet, "5 next").totals == [36, 5]


def test_a_score_typed_over_an_old_one_counts_once_another_hand_is_opened():
    earlier = new_tally("=10 =20 @Ann:1").sheet.draft("40")
    assert tapped(earlier, "@Ben:1").totals == tapped(earlier, "@Ben").totals == [40, 20]
    this_round = new_tally("=10 @Ann").sheet.draft("40")
    assert tapped(this_round, "@Ben =20").totals == [40, 20]
    assert tapped(this_round, "~Ben").totals == [40, 0]
    with pytest.raises(BadHand, match="not a score"):
        tapped(earlier.draft("forty"), "@Ben")


@pytest.mark.parametrize("leaving", ["next", "@Ann", "@Ann:1", "5 5 next"])
def test_looking_at_a_round_that_was_sat_out_changes_nothing(leaving):
    sheet = new_tally("~Ben =10").sheet
    assert tapped(sheet, f"@Ben:1 {leaving}").entries == sheet.entries
    assert tapped(sheet, "@Ben:1 =0").rounds[0].points == {"Ann": 10, "Ben": 0}


def test_looking_is_no_step_to_undo_and_keeps_redo():
    game = new_tally("=10 =20 5")
    game.undo()
    for tap in ("@Ann:1", "@Ben:1", "next"):
        game.change(tapped(game.sheet, tap))
    game.redo()
    assert game.sheet.hand.cards == ("5",)


def test_a_half_made_correction_decides_nothing():
    game = reloaded(new_tally("=190 =5 1 next =5 @Ann:2 12"))
    assert (game.over, game.sheet.hand.cards) == (False, ("1", "12"))
    assert winners(game.sheet.next()) == "Ann"
    assert reloaded(new_tally("=190 =5 12 next =5 @Ann:2 12")).result.winners == [0]


def test_after_a_correction_the_keypad_goes_back_to_where_it_was():
    assert new_tally("=1 =2 =3 @Cy 9 @Ben:1 =5", seats=3).sheet.hand.cards == ("9",)


def test_undo_after_a_reload_takes_one_step_at_a_time_down_to_an_empty_sheet():
    game, seen = new_tally("9 4 bust =7 =3 <Cy 5", seats=3), []
    while (game := reloaded(game)).can_undo:
        game.undo()
        seen.append((game.sheet.at_player, game.sheet.hand, len(game.players)))
    assert seen[:2] == [("Ann", Hand(), 2), ("Ann", Hand(), 3)]
    assert [hand for _, hand, _ in seen[-4:]] == [
        Hand(("9", "4"), bust=True),
        Hand(("9", "4")),
        Hand(("9",)),
        Hand(),
    ]


def test_dropping_from_follow_names_the_cards_that_have_no_place():
    waiting = new_match("flip3 @A freeze 4", rules="box", mode="follow")
    assert ScoredGame.left_behind(waiting) == ["freeze"]
    assert ScoredGame.left_behind(new_match("5 -4", rules="vengeance", mode="follow")) == ["-4"]
    assert ScoredGame.left_behind(new_match("5 6", mode="follow")) == []


# Random edits

CARDS = ["1", "2", "3", "4", "5", "6", "7", "u7", "12", "-4"]


def enter(sheet, rng):
    if rng.random() < 0.15:
        sheet = tapped(sheet.holding(Hand(done=sheet.hand.done)), " ".join(CARDS[:7]))
        return sheet.give_bonus(rng.choice(list(sheet.hands)))
    if rng.random() < 0.2:
        return sheet.draft(rng.choice(["40", "20", "4x", ""]))
    return tapped(sheet, rng.choice([*CARDS, "bust", "next", *["=20", "=40"] * 8]))


def look(sheet, rng):
    return sheet.go_to(rng.randrange(len(sheet.rounds)), rng.choice(sheet.entrants).player.id)


def reseat(sheet, rng):
    who, new = rng.choice(sheet.entrants).player.id, f"p{rng.getrandbits(30)}"
    if rng.random() < 0.15:
        return seating.add(sheet, Player(new, new), rng.choice([0, 40, 140]))
    if rng.random() < 0.15:
        return seating.move(sheet, rng.choice(sheet.seated).player.id, 1)
    return tapped(sheet, rng.choice("<>>~") + who)


def agree(sheet, rng):
    return house_rules.play_to(sheet, rng.choice([60, 100, 160]), rng.random() < 0.3)


def points(sheet):
    return {(n, who): p for n, r in enumerate(sheet.rounds[:-1]) for who, p in r.points.items()}


def begun(sheet, number):
    hands = sheet.rounds[number]
    return {who: hand for who, hand in {**hands.aside, **hands}.items() if hand != Hand()}


def first_win(sheet, judged_by):
    """Worked out afresh, from the terms noted as each round was scored."""
    totals, joined = {e.player.id: e.start for e in sheet.entrants}, set()
    for number, (hands, period) in enumerate(zip(sheet.rounds[:-1], judged_by, strict=True), 1):
        totals = {who: total + hands.points.get(who, 0) for who, total in totals.items()}
        joined |= set(hands)
        if period and (running := joined - period.gone):
            best = max(totals[who] for who in running)
            leaders = {who for who in running if totals[who] == best}
            if best >= period.terms.target and (period.terms.shared or len(leaders) == 1):
                return leaders, number
    return None


@pytest.mark.parametrize("seed", range(25))
def test_a_random_edit_changes_only_what_it_says(seed):
    rng, judged_by = Random(seed), []
    game = new_tally(rules="brutal", seats=3, target=100)
    for _ in range(120):
        if game.closed and rng.random() < 0.5:
            game.change(house_rules.play_on(game.sheet, rng.choice([100, 160])))
            judged_by = [None] * len(judged_by)
        before, edit = game.sheet, rng.choice([enter] * 8 + [look, look, reseat, reseat, agree])
        try:
            game.change(sheet := edit(before, rng))
        except Lucky7Error:
            continue
        judged_by += [sheet.period] * (sheet.scored - before.scored)
        level = set(house_rules.tied(before))
        if before.between_rounds and len(level) == 2 and level & sheet.gone:
            judged_by[-1] = sheet.period

        # Of the scored rounds, only the hand on the keypad and its Flip 7's victim can change.
        changed = {
            key
            for key, _ in points(before).items() ^ points(sheet).items()
            if key[0] < before.scored
        }
        if changed:
            assert edit in (enter, look) and (before.amended or edit is enter)
            number, who = before.at_round, before.at_player
            both = [before.rounds[number], sheet.rounds[number]]
            tied_to = {hands[who].bonus_to for hands in both if who in hands}
            tied_to |= {by for by, hand in both[1].items() if hand.bonus_to == who}
            assert changed <= {(number, player) for player in (who, *tied_to)}
        if edit is not enter and not (before.hand.draft or before.amended):
            assert begun(sheet, before.scored) == begun(before, before.scored)

        # What counts is what each hand shows, and each round decides what it did at the time.
        assert not any(hand.draft for hands in sheet.rounds[:-1] for hand in hands.values())
        win = sheet.standing.win
        assert (win and (set(win.winners), win.round)) == first_win(sheet, judged_by)

        loaded = reloaded(game)
        assert (loaded.sheet, loaded.record) == (sheet, game.record)
        if loaded.can_undo:
            loaded.undo()
            assert loaded.sheet != sheet and reloaded(loaded).sheet == loaded.sheet
        if sheet.entries != before.entries and (before.correction or not sheet.correction):
            game.undo()
            assert game.sheet == before
            game.redo()
            assert game.sheet == sheet
