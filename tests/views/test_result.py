"""The end of a game: who won and how, then the standings, then the series."""

import pytest

from lucky7.games.record import Series
from lucky7.people import regulars
from lucky7.people.players import Player
from tests.helpers import new_match, new_tally
from tests.views.fake import Tab
from web.share import picture
from web.ui import parts


@pytest.mark.parametrize(
    ("taps", "how"),
    [
        ("=150 =170 =60 =5", "From 20 behind in the last round"),
        ("=90 =5 =90 =5 =30 =5", "In front from start to finish"),
        ("=5 =9 =150 =5 =20 =5 =30 =5", "In front since round 2"),
        ("=205 =205 =9 =5", "In a play-off"),
        ("=170 =5 0 1 2 3 4 5 6 next =5", "With a Flip 7 to finish"),
    ],
)
def test_it_says_how_the_game_was_won(taps, how):
    assert f"Ann wins {how} By " in Tab.showing(new_tally(taps)).text


def test_the_standings_come_unbroken_before_the_series_and_the_rest_is_in_a_menu():
    game = new_tally("=210 =40 =30 =20 =10", seats=5)
    game.header = game.header._replace(series=Series(3))
    tab = Tab.showing(game)
    assert tab.text.index("Eli Total 10") < tab.text.index("Best of 3")
    controls = [action for action in tab.actions() if not action.startswith("go regular/")]
    assert controls == ["go", "undo", "open menu", f"share.result {game.header.id}", "rematch"]
    assert "Play on" in tab.tap("open menu").text


@pytest.mark.parametrize(
    "game", [new_tally("=9 =5 =3"), new_match("9 5 stay stay next 3 4")], ids=["scored", "played"]
)
def test_ending_now_says_what_it_did_and_can_be_undone(game):
    tab = Tab.showing(game).tap("open menu", "end_now")
    assert "on the totals after round 1. Round 2 does not count." in tab.text and tab.game.over
    assert not tab.tap("undo_toast").reloaded().game.over


def test_a_reopened_result_has_todays_names_throughout():
    tab = Tab("score").fill("name-0", "Ann").fill("name-1", "Ben").tap("start")
    for score in "120", "5", "90", "5":
        tab.fill("typed", score).tap("next")
    roster = tab.app.store.roster()
    regulars.change(roster, roster.named("Ann")._replace(name="Zoe"))
    tab.app.store.save_roster(roster)
    assert "Zoe wins" in (text := tab.reloaded().wait(500).text) and "Ann" not in text


def test_the_picture_has_room_for_ordinary_names():
    players = [Player(name, name, n) for n, name in enumerate(["Christina", "Christopher"])]
    drawn = parts.html(picture.view(new_tally("=210 =5").record._replace(players=players)))
    assert "…" not in drawn and drawn.count(">Christopher<") == 2
