from tests.views.fake import Tab

NASTY = '<img src=x onerror="alert(1)">'


def names(tab):
    return [player.name for player in tab.game.players]


def test_first_use_is_you_and_two_bots_two_taps_from_the_first_card():
    tab = Tab().tap("go play", "start").wait(100)
    assert names(tab) == ["You", "Pip", "Juno"]
    assert (len(tab.game.moves), tab.game.options.clock) == (1, 0)


def test_the_clock_runs_by_default_with_two_people():
    assert Tab("play").tap("add", "start").game.options.clock == 30


def test_the_last_choices_are_remembered():
    tab = Tab("play").fill("name-0", "Ann").fill("target", "100").fill("wait", "on").tap("start")
    game = Tab("play", beside=tab).tap("start").game
    assert (game.players[0], game.header[3:]) == (tab.game.players[0], tab.game.header[3:])
    assert (game.header.rules.name, game.header.target) == ("box", 100)


def test_order_and_first_dealer():
    tab = Tab("play").tap("raise_row 2").fill("name-1", "One").fill("name-2", "Two")
    assert names(tab.fill("dealer", "0").tap("start")) == ["Two", "One", "You"]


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
    assert Tab("score").tap("go follow", "start").game.header.rules.name == "box"


def test_what_was_done_before_python_woke_is_replayed_in_order():
    fields = {"play": {"name-0": "Ann"}, "score": {"name-0": "Ben"}}
    tab = Tab("play", fields=fields, taps=[("add", ""), ("start", ""), ("add", "")])
    assert names(tab) == ["Ann", "Pip", "Juno", "Player 4"]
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
