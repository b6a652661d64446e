"""A night of games: series, rematches, notes, end times and the night's page."""

import json
from urllib.parse import unquote

import pytest

from lucky7.formats import saves
from lucky7.people.players import Player
from tests.helpers import new_tally
from tests.night import backed_up, played, restored, roster_with, tab_with
from tests.views.fake import Tab


def sat_down(series="1", names=("Ann", "Ben")):
    tab = Tab("score").fill("target", "100").fill("series", series)
    fields = [field["name"] for field in tab.find(type="text") if field["name"].startswith("name-")]
    for field, name in zip(fields, names, strict=True):
        tab.fill(field, name)
    return tab.tap("start")


def scored(tab, *points):
    for score in points:
        if "score_round" in tab.actions():
            tab.tap("score_round")
        field = tab.find(data_enter="take_typed")[0]["name"]
        if "count_it" in tab.fill(field, str(score)).tap("next").actions():
            tab.tap("count_it")
    return tab


def won_by(tab, name):
    return scored(tab, *(110 if player.name == name else 10 for player in tab.game.players))


def for_bg_stats(tab, game_id):
    tab.tap(f"result.bg_stats {game_id}")
    return json.loads(unquote(tab.find(tag="a")[0]["href"].partition("data=")[2]))


def test_a_best_of_three_is_scored_on_every_result_and_ends_with_a_champion():
    tab = won_by(sat_down("3"), "Ann")
    assert "Best of 3 Ann 1 1 win Ben 0 0 wins" in tab.text and "Game 2 of 3" in tab.text
    won_by(tab.tap("rematch"), "Ben")
    tab = won_by(tab.tap("rematch"), "Ben").reloaded()
    assert "Ben is the champion Ben 2 2 wins Ann 1 1 win" in tab.text
    assert "Best of 3 Ann 1 1 win Ben 0" in won_by(tab.tap("rematch"), "Ann").text


def test_correcting_an_earlier_game_corrects_the_series():
    tab = won_by(sat_down("3"), "Ann")
    first = tab.app.route
    second = won_by(tab.tap("rematch"), "Ann").app.route
    assert "Ann is the champion" in tab.text
    scored(tab.visit(first).tap("undo"), 150)
    assert "champion" not in tab.visit(second).text and "Game 3 of 3" in tab.text


def test_an_open_series_has_a_champion_once_it_is_ended():
    tab = won_by(sat_down("0"), "Ann")
    assert "end_series" not in won_by(tab.tap("rematch"), "Ben").actions()
    won_by(tab.tap("rematch"), "Ben").tap("end_series")
    assert "Ben is the champion" in tab.reloaded().text
    assert "champion" not in tab.tap("undo_toast").text


def test_a_series_says_when_one_of_its_games_is_missing():
    tab = won_by(sat_down("5"), "Ann")
    first = tab.game.header.id
    second = won_by(tab.tap("rematch"), "Ben").app.route
    tab.visit(f"history/{first}").tap("delete").visit(second)
    assert "Ben 1 1 win Ann 0 0 wins Games that are not on this device" in tab.text


def test_a_rematch_with_changes_stays_in_the_series():
    tab = won_by(sat_down("3"), "Ann")
    tab.tap(f"go score/{tab.game.header.id}").fill("deck", "vengeance").tap("start")
    assert tab.game.header.rules.name == "vengeance"
    assert "Ann is the champion" in won_by(tab, "Ann").text


def test_a_rematch_uses_todays_names():
    tab = won_by(sat_down(), "Ann")
    roster = tab.app.store.roster()
    roster.regulars = [p._replace(name=p.name.replace("Ann", "Annie")) for p in roster.regulars]
    tab.app.store.save_roster(roster)
    assert [player.name for player in tab.tap("rematch").game.players] == ["Annie", "Ben"]


def test_a_note_is_kept_as_it_is_typed_and_shown_in_history():
    tab = won_by(sat_down(), "Ann")
    game_id = tab.game.header.id
    tab.tap(f"result.note {game_id}").fill("note", "At Ben's <b>& pizza ")
    later = tab.reloaded().visit(f"history/{game_id}")
    assert "At Ben's <b>& pizza" in later.text
    later.tap(f"result.note {game_id}").fill("note", "Again").tap("close")
    assert "Again" in later.text
    tab.fill("note", "From the tab that was left open")
    assert "From the tab that" in tab.reloaded().text
    assert tab.reloaded().tap("rematch").game.header.note.text == ""


def test_a_game_ends_when_it_is_won_and_not_when_it_is_noted():
    tab = sat_down()
    tab.wait(20 * 60_000)
    game_id = won_by(tab, "Ann").game.header.id
    tab.wait(60 * 60_000).tap(f"result.note {game_id}").fill("note", "Later").tap("close")
    play = for_bg_stats(tab, game_id)
    assert (play["durationMin"], play["players"][0]["winner"]) == (20, True)
    assert "ended" not in saves.to_json(tab.tap("close", "undo").game)


def test_the_night_adds_up_its_own_games_and_shares_one_picture():
    tab = won_by(sat_down(), "Ben")
    tab.wait(24 * 3_600_000)
    for name in "Ann", "Ben", "Ann":
        won_by(tab.tap("rematch"), name)
    scored(scored(tab.tap("rematch"), 0, 0), 140, 0)
    tab.tap(f"go night/{tab.game.header.id}")
    assert "Ann takes the night" in tab.text and "4 games" in tab.text
    assert "Best round Ann +140" in tab.text
    tab.tap("share", "share.copy")
    assert "1. Ann: 3\n2. Ben: 1\nBest round: Ann (+140)" in tab.device.copied[0]
    assert "Ann takes the night" in tab.device.pictures[0]


def test_a_night_leaves_out_unplayed_games_and_what_one_person_played_against_bots():
    friends, bots = new_tally("=60 =1", target=50), played(bots=["casual"], target=50)
    unplayed = Tab.showing(new_tally()).tap("open menu", "end_now").game
    tab = tab_with(friends, bots, unplayed)
    for game in friends, bots:
        listed = [a for a in tab.visit(f"night/{game.header.id}").actions() if "history/" in a]
        assert listed == [f"go history/{game.header.id}"]


def test_a_series_that_is_lengthened_keeps_its_score():
    tab = won_by(sat_down("3"), "Ann")
    tab.tap(f"go score/{tab.game.header.id}").fill("series", "5").tap("start")
    assert "Best of 5 Ann 2 2 wins" in won_by(tab, "Ann").text


def test_an_ended_series_that_a_correction_levels_is_open_again():
    tab = won_by(won_by(sat_down("0"), "Ann").tap("rematch"), "Ann").tap("end_series")
    assert "The series, after 2 games" in scored(tab.tap("undo"), 150).text


def test_a_series_is_scored_when_the_only_rival_has_left():
    tab = scored(won_by(sat_down("3"), "Ann").tap("rematch"), 50, 20)
    ben = tab.game.players[1].id
    scored(tab.tap("open menu", "open players", f"open player {ben}", f"remove {ben}"), 60)
    assert "Ann is the champion" in tab.text and "Ben Left the game" in tab.text


@pytest.mark.parametrize("series", ["1", "3"])
def test_a_rematch_tapped_in_both_windows_is_one_game(series):
    phone = won_by(sat_down(series), "Ann")
    screen = Tab(f"{phone.app.route}/big", beside=phone).wait(60_000).tap("rematch")
    assert f"{phone.tap('rematch').app.route}/big" == screen.app.route


def test_a_series_and_its_notes_go_through_a_backup():
    tab = won_by(won_by(sat_down("3"), "Ann").tap("rematch"), "Ann")
    game = tab.game
    tab.tap(f"result.note {game.header.id}").fill("note", "Pizza").tap("close")
    other = restored(Tab(), backed_up(tab)).visit(f"game/{game.header.id}")
    assert "Ann is the champion" in other.text and "Pizza" in other.text
    assert other.game.header == game.header


def test_putting_the_last_hand_right_does_not_move_the_end_but_playing_on_does():
    tab = won_by(sat_down(), "Ann")
    ended = tab.game.header.ended
    assert scored(tab.wait(3_600_000).tap("undo"), 12).game.header.ended == ended
    scored(tab.tap("open_play_on", "one_more_round"), 1, 1)
    assert tab.game.header.ended > ended + 3_600_000


def test_bg_stats_knows_a_merged_regular_by_the_entry_that_was_kept():
    game, roster = new_tally("=60 =1", target=50), roster_with(Player("kept", "Annie"))
    roster.merged["Ann"] = "kept"
    tab = tab_with(game, roster=roster, route=f"history/{game.header.id}")
    first = for_bg_stats(tab, game.header.id)["players"][0]
    assert (first["name"], first["sourcePlayerId"]) == ("Annie", "kept")


def test_a_game_of_a_series_is_handed_over_with_the_games_before_it():
    sender = won_by(won_by(sat_down("3"), "Ann").tap("rematch"), "Ben").tap("rematch")
    sender.tap("open menu", f"share.game {sender.game.header.id}")
    tab = Tab(sender.find(data_link=True)[0]["data-link"].partition("#/")[2])
    assert "2 earlier games" in tab.text
    assert "Ann is the champion Ann 2 2 wins Ben 1 1 win" in won_by(tab.tap("take"), "Ann").text


def test_a_finished_game_is_sent_with_its_series_unless_it_is_asked_for_alone():
    tab = won_by(won_by(sat_down("3"), "Ann").tap("rematch"), "Ben")
    assert "holds 2 games" in tab.tap(f"share.result {tab.game.header.id}", "share.send").text
    assert "holds 1 game" in tab.fill("scope", "game").text


def test_a_rematch_from_a_reopened_game_goes_on_from_the_latest_of_its_series():
    tab = won_by(sat_down("3"), "Ann")
    first, second = tab.app.route, won_by(tab.tap("rematch"), "Ben").game.header.id
    third = tab.visit(first).tap("rematch").game.header
    assert third.series.earlier == (first.removeprefix("game/"), second)
    assert tab.visit(first).tap("rematch").game.header.id == third.id
