"""History and the regulars."""

import json

from lucky7.formats import saves
from lucky7.people.players import Player
from tests.helpers import new_tally
from tests.night import downloaded, games_on, played, roster_with, tab_with
from tests.views.fake import Tab

ANN, BEN, CY = Player("Ann", "Ann", 0), Player("Ben", "Ben", 1), Player("Cy", "Cy", 2)


def won_by_ann():
    return new_tally("=20 bust =40 =7", target=50)


def club(route="history"):
    return tab_with(won_by_ann(), roster=roster_with(ANN, BEN, CY), route=route)


def names(tab):
    return [regular.name for regular in tab.app.store.roster().regulars]


def test_an_empty_history_offers_back_up_and_restore():
    tab = Tab().tap("go history")
    assert "No finished games yet" in tab.text
    assert "backup.download" in tab.tap("open menu").actions()
    assert tab.find(type="file", aria_label="Restore") and not tab.device.storage_kept


def test_a_game_just_finished_is_listed_once():
    tab = Tab.showing(new_tally("=60", target=50)).tap("next").visit("history")
    assert tab.text.count("Ann wins") == 1 and "Ann 60 Ben 0" in tab.text
    assert tab.device.storage_kept


def test_history_leads_to_the_league_and_to_tonight():
    tab = club()
    assert "The league Ann leads by 1" in tab.text
    assert "Ann takes the night" in tab.tap("go league/all/night").text


def test_games_with_bots_and_solo_games_are_kept_apart():
    solo, bots = played(seats=1, target=50), played(bots=["casual"], target=50)
    tab = tab_with(won_by_ann(), solo, bots, roster=roster_with(ANN, BEN))
    assert tab.league == {"Ann": 1, "Ben": 0}
    for kind, game in ("bots", bots), ("solo", solo):
        listed = {a for a in tab.fill("kind", kind).actions() if a.startswith("go history/")}
        assert listed == {f"go history/{game.header.id}"}
    assert f"Solo bests {len(solo.rounds)} rounds to 50" in tab.text


def test_a_long_history_is_all_counted_and_listed_a_part_at_a_time():
    tab = tab_with(*(won_by_ann() for _ in range(230)), roster=roster_with(ANN))
    assert tab.league["Ann"] == 230 and tab.text.count("Ann wins") == 20
    assert tab.tap("more").text.count("Ann wins") == 40


def test_long_work_gives_way_to_the_page(monkeypatch):
    tab = tab_with(*(won_by_ann() for _ in range(200)), route="")
    read, seen = saves.read_record, []

    def slowly(data):
        tab.device.time += 10
        seen.append(tab.text)
        return read(data)

    monkeypatch.setattr(saves, "read_record", slowly)
    tab.visit("history").wait(10_000)
    assert len({text for text in seen if "Reading your games" in text}) > 3
    assert "Ann wins" in tab.text


def test_a_game_shows_its_date_rules_rounds_and_chart():
    game = won_by_ann()
    tab = tab_with(game).tap(f"go history/{game.header.id}")
    assert "Sep 2026" in tab.text and "Base · First to 50 · 2 rounds" in tab.text
    assert "1 20 bust 2 40 7" in tab.text and tab.totals == [60, 7]
    assert "Ann: 20, 60" in tab.find(role="img")[0]["aria-label"]


def test_deleting_a_game_can_be_undone():
    game = won_by_ann()
    tab = tab_with(game, route=f"history/{game.header.id}")
    before = games_on(tab)
    assert "No finished games" in tab.tap("delete").text and games_on(tab) == {}
    assert "Ann wins" in tab.tap("undo_toast").text and games_on(tab) == before


def test_an_address_of_no_game_leads_to_the_list():
    tab = Tab("history/nothing")
    assert tab.app.route == "history" and "not in this device’s history" in tab.text


def test_a_damaged_game_is_left_alone_and_the_rest_are_shown():
    tab = club("")
    tab.device.archive.texts["bad"] = "{"
    assert "1 stored game is damaged" in tab.visit("history").text and "Ann wins" in tab.text
    assert json.loads(downloaded(tab.tap("backup.download")))["unreadable"] == ["{"]


def test_the_spreadsheet_is_downloaded():
    tab = club().tap("backup.scores")
    assert next(iter(tab.device.downloads)).endswith(".csv")
    assert b",Ann,,1,1,60,0,0,0,20,40\r\n" in downloaded(tab)


# Regulars


def test_a_renamed_regular_keeps_their_history_and_their_place_in_the_set_up():
    tab = club("score").tap("seat Ann").visit("regulars").tap("edit Ann")
    tab.fill("name", "<b>Anna").fill("colour", "7").tap("save Ann")
    assert tab.app.store.roster().regulars[0][:3] == ("Ann", "<b>Anna", 7)
    assert tab.league["<b>Anna"] == 1 and "<b>Anna wins" in tab.visit("history").text
    assert tab.visit("score").tap("start").game.players[0].id == "Ann"


def test_a_name_that_is_blank_or_taken_is_refused():
    tab = club("regulars").tap("edit Ann")
    assert "already a regular called Ben" in tab.fill("name", "ben").tap("save Ann").text
    assert "Type a name" in tab.fill("name", " ").tap("save Ann").text
    assert names(tab) == ["Ann", "Ben", "Cy"]


def test_a_regular_can_be_added():
    assert names(Tab("regulars").fill("new", " Dee ").tap("add")) == ["Dee"]


def test_merging_moves_the_history_and_can_be_undone():
    tab = club("regulars").tap("edit Ann").fill("into", "Cy").tap("save Ann")
    assert names(tab) == ["Ben", "Cy"] and tab.league["Cy"] == 1
    assert tab.tap("undo_toast").league["Ann"] == 1 and names(tab) == ["Ann", "Ben", "Cy"]


def test_a_forgotten_regular_s_games_stay():
    tab = club("regulars").tap("edit Ann", "forget Ann").visit("history")
    assert names(tab) == ["Ben", "Cy"] and "Ann wins" in tab.text and tab.league["Ann"] == 1


def test_undo_keeps_a_regular_who_joined_in_the_meantime():
    tab = club("regulars").tap("edit Ann", "forget Ann")
    tab.visit("score").fill("name-0", "Dee").tap("start", "undo_toast")
    assert names(tab) == ["Dee", "Ann", "Ben", "Cy"]


def test_games_played_as_you_can_count_for_a_regular_and_be_taken_back():
    solo = played(seats=1, target=50)
    solo.players = [Player("you", "You")]
    tab = tab_with(solo, roster=roster_with(ANN))
    assert "You 1 game" in tab.text
    assert "Ann 1 game" in tab.visit("regulars").fill("you", "Ann").visit("history").text
    assert "You 1 game" in tab.visit("regulars").fill("you", "").visit("history").text
