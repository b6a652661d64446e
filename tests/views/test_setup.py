import random

import pytest

from lucky7.games.record import Series
from lucky7.people.emblems import emblem_of
from tests.views.fake import Tab

NASTY = '<img src=x onerror="alert(1)">'


def names(tab):
    return [player.name for player in tab.game.players]


def test_first_use_is_you_and_two_bots_two_taps_from_the_first_card():
    tab = Tab().tap("go play", "start").wait(100)
    assert names(tab) == ["You", "Fig", "Dot"]
    assert tab.game.moves
    assert tab.game.options.clock == 0


def test_the_clock_runs_by_default_with_two_people():
    assert Tab("play").tap("add", "start").game.options.clock == 30


def test_the_last_choices_are_remembered():
    tab = Tab("play").fill("name-0", "Ann").fill("target", "100").fill("wait", "on").tap("start")
    game = Tab("play", beside=tab).tap("start").game
    assert (game.players[0], game.header[3:]) == (tab.game.players[0], tab.game.header[3:])
    assert (game.header.rules.name, game.header.target) == ("box", 100)


def test_order_and_first_dealer():
    tab = Tab("play").tap("raise_row 2")
    assert names(tab.fill("dealer", "0").tap("start")) == ["Dot", "Fig", "You"]


def test_names_stay_text_and_are_told_apart():
    tab = Tab("score").tap("add", "add").fill("name-0", NASTY).fill("name-1", "  ")
    tab.fill("name-2", "Zoë").fill("name-3", "zoë").tap("start")
    assert names(tab) == [NASTY, "Player 2", "Zoë", "zoë 2"]
    assert not tab.find(tag="img")
    assert NASTY in tab.text


def test_the_table_holds_10_and_the_sheet_18():
    assert "add" not in Tab("play").tap(*["add"] * 7).actions()
    assert len(Tab("score").tap(*["add"] * 16, "start").totals) == 18


def test_a_bad_target_is_named_and_nothing_starts():
    tab = Tab("score").fill("target", "other").fill("other_target", "lots").tap("start")
    assert 'not "lots"' in tab.text
    assert tab.fill("other_target", "500").tap("start").game.header.target == 500


def test_a_regular_is_seated_in_one_tap_in_either_mode():
    first = Tab("score").fill("name-1", "Ann").tap("start")
    ann = first.game.players[1]
    assert Tab("play", beside=first).tap(f"seat {ann.id}", "start").game.players[0] == ann


def test_real_cards_are_followed_under_box_by_default():
    assert Tab("follow").tap("start").game.header.rules.name == "box"


def test_what_was_done_before_python_woke_is_replayed_in_order():
    fields = {"play": {"name-0": "Ann"}, "score": {"name-0": "Ben"}}
    tab = Tab("play", fields=fields, taps=[("add", ""), ("start", ""), ("add", "")])
    assert names(tab) == ["Ann", "Fig", "Dot", "Player 4"]
    assert names(tab.visit("score").tap("start"))[0] == "Ben"


def test_taps_on_an_outdated_picture_of_a_game_are_dropped():
    first = Tab("score").tap("start")
    route, now = first.app.route, str(first.game.revision)
    assert Tab(route, beside=first, taps=[("card 5", "0")]).game.sheet.hand.cards == ()
    taps = [("card 5", now), ("next", now), ("card 6", now), ("next", now)]
    assert Tab(route, beside=first, taps=taps).totals == [5, 6]


def test_starting_another_game_keeps_the_unfinished_one():
    tab = Tab().tap("go play", "start", "go", "go score", "start", "go", "go play", "start", "go")
    assert tab.text.count("Continue") == 3
    discard = next(action for action in tab.actions() if action.startswith("discard"))
    assert tab.tap(discard).text.count("Continue") == 2
    assert tab.tap("undo_toast").text.count("Continue") == 3


def test_an_unknown_address_goes_home():
    assert Tab("nowhere").app.route == ""
    assert "not on this device" in Tab("game/missing").text


def test_the_rules_draw_each_deck_and_own_up_to_our_rulings():
    tab = Tab().tap("go rules")
    assert all(text in tab.text for text in ("Second Chance", "Our own rulings", "= 60"))
    assert "Unlucky 7" in tab.fill("deck", "brutal").text


def typed(tab, *people):
    """Each name and an Enter, into whichever field has the focus."""
    key = "0"
    for name in people:
        tab.fill(f"name-{key}", name).app.tap(f"next_name {key}")
        key = tab.device.focused.removeprefix("field-name-")
    return tab


def looks(players):
    return [(player.colour, emblem_of(player)) for player in players]


@pytest.mark.parametrize("mode", ["score", "follow"])
def test_four_names_take_four_enters_and_the_row_left_open_is_no_seat(mode):
    tab = typed(Tab(mode), "Ann", "Ben", "Cy", "Dee")
    assert len(tab.reloaded().find(type="text")) == 4
    assert names(tab.tap("start")) == ["Ann", "Ben", "Cy", "Dee"]


def test_enter_passes_the_bots_by_and_ends_on_start():
    tab = typed(Tab("play"), "Ann", "Ben", "")
    assert tab.device.focused == "start"
    assert names(tab.tap("start")) == ["Ann", "Ben"]
    assert names(typed(Tab("play"), *"ABCDEFGHIJ").tap("start")) == list("ABCDEFGHIJ")
    assert typed(Tab("follow"), *"ABCDEFGHIJ").device.focused == "start"


@pytest.mark.parametrize("mode", ["play", "follow"])
def test_last_times_table_takes_one_tap_and_outlasts_a_game_alone(mode):
    first = typed(Tab("score"), "Ann", "Ben", "Cy").tap("start")
    Tab("play", beside=first).tap("start")
    assert (
        Tab(mode, beside=first).tap("seat_last_table", "start").game.players == first.game.players
    )
    assert "seat_last_table" not in Tab("score", beside=first).actions()


def test_the_bots_of_last_times_table_do_not_come_to_a_scoreboard():
    first = typed(Tab("play"), "Ann", "Ben").tap("open bots", "add_bot pip", "start")
    assert names(Tab("score", beside=first).tap("seat_last_table", "start")) == ["Ann", "Ben"]


def test_a_moved_seat_keeps_its_name_its_face_and_the_deal():
    tab = Tab("play").fill("dealer", "1")
    you, fig, dot = Tab("play").tap("start").game.players
    tab.app.tap("move_row 0 2")
    assert tab.device.spoken == ["You: seat 3"]
    players = tab.tap("start").game.players
    assert [p[1:] for p in players] == [p[1:] for p in (dot, you, fig)]


def test_the_first_dealer_can_be_drawn_and_is_announced():
    random.seed(1)
    drawn = set()
    for _ in range(12):
        tab = typed(Tab("score"), "Ann", "Ben", "Cy").fill("dealer", "random").tap("start")
        dealer = next(p.name for p in tab.game.players if p.id == tab.game.sheet.dealer)
        assert f"{dealer} deals first." in tab.text
        drawn.add(dealer)
    assert drawn == {"Ann", "Ben", "Cy"}


@pytest.mark.parametrize("deck", ["lucky7", "brutal"])
def test_follow_starts_from_the_table_and_rules_just_filled_in(deck):
    tab = typed(Tab("score"), "Ann", "Ben", "Cy").fill("deck", deck).fill("target", "150")
    header = tab.fill("dealer", "0").tap("follow", "start").game.header
    assert (header.mode, header.rules.name, header.target) == ("follow", deck, 150)
    assert names(tab) == ["Ben", "Cy", "Ann"]


def test_a_table_too_large_to_follow_is_told_so():
    tab = Tab("score").tap(*["add"] * 9, "follow")
    assert (tab.app.route, "up to 10 players" in tab.text) == ("score", True)


def test_an_opponent_from_the_ladder_can_sit_twice():
    tab = Tab("play").tap("open seat 1", "choose_bot 1 juno", "open bots", "add_bot juno")
    players = tab.tap("start").reloaded().game.players
    assert [(p.name, p.bot) for p in players[1:]] == [
        ("Juno", "juno"),
        ("Fig", "steady"),
        ("Juno 2", "juno"),
    ]


def test_a_series_and_shared_wins_reach_the_game():
    game = Tab("score").fill("series", "3").fill("shared", "on").tap("start").game
    assert (game.header.series.best_of, game.sheet.shared) == (3, True)


def test_eighteen_people_all_look_different_and_as_the_form_showed_them():
    tab = typed(Tab("score"), *(f"Alexand{letter}" for letter in "abcdefghijklmnopqr"))
    shown = [use["href"] for use in tab.find(tag="use") if use["href"].startswith("#e-")]
    players = tab.tap("start").game.players
    assert [f"#e-{emblem_of(player)}" for player in players] == shown
    assert len(set(shown)) == 18


def test_a_chosen_look_follows_a_person_and_gives_way_for_one_game_only():
    def choosing(name, beside=None):
        tab = Tab("score", beside=beside).fill("name-0", name).tap("open seat 0")
        return tab.fill("emblem-0", "cat").fill("colour-0", "7").tap("close", "start")

    tab = choosing("Ben", choosing("Ann"))
    together = typed(Tab("follow", beside=tab), "Ann", "Ben").tap("start").game.players
    assert looks(together) == [(7, "cat"), (0, "star")]
    alone = Tab("play", beside=tab).fill("name-0", "Ben").tap("start").game.players[0]
    assert looks([alone]) == [(7, "cat")]


def test_choosing_an_emblem_changes_no_colour():
    tab = Tab("score").tap("open seat 1").fill("emblem-1", "cat").tap("close", "start")
    assert looks(tab.game.players) == [(0, "star"), (1, "cat")]


def test_a_rematch_with_changes_keeps_the_series_and_everyones_identity():
    first = Tab("score").fill("name-0", "Ann").fill("series", "3").fill("target", "100")
    before = first.fill("deck", "brutal").tap("add", "start").game
    tab = Tab(f"score/{before.header.id}", beside=first).tap("remove 1", "add")
    game = tab.fill("target", "150").tap("start").game
    assert (game.header.rules.name, game.header.target) == ("brutal", 150)
    assert game.header.series == Series(3, (before.header.id,))
    assert game.players[:2] == [before.players[0], before.players[2]]
    assert len({player.id for player in game.players}) == len(set(names(tab))) == 3


def test_a_rematch_of_a_game_that_is_gone_says_so_and_opens_the_usual_form():
    tab = Tab("play/missing")
    assert "not on this device" in tab.text
    assert "start" in tab.actions()
