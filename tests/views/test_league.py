"""The league, groups, a regular's page and honest figures, as a person meets them."""

import pytest

from lucky7.games.sheet import Sheet
from tests.helpers import new_match, new_tally, tapped
from tests.league import game, office, on
from tests.night import backed_up, played, restored, tab_with
from tests.views.fake import Tab
from tests.views.test_series import sat_down, scored
from tests.views.test_setup import names


def club(*games, route="league/all", group=""):
    return tab_with(*games, roster=office(group), route=route)


def rows(tab):
    return [(row["data-player"], row["data-points"]) for row in tab.find(data_player=True)]


def three_seasons(**more):
    dated = ("Cy Ann Ben", on(2, 3)), ("Ben Cy Ann", on(8, 3)), ("Ann Ben", on(9, 3))
    return club(*(game(*each) for each in dated), **more)


def test_the_table_can_be_turned_to_any_span_and_a_reload_finds_it():
    tab = three_seasons()
    assert rows(tab) == [("Cy", "3"), ("Ann", "2"), ("Ben", "2")]
    assert rows(tab.fill("span", "month")) == [("Ann", "1"), ("Ben", "0")]
    assert "Ben takes the month August 2026" in tab.tap("step 2026-08-01").reloaded().text
    assert "Ben leads by 1 July to September 2026 · 2 games" in tab.fill("span", "season").text
    assert "Cy holds the title" in tab.text
    assert "Cy is the champion January to March" in tab.tap("step 2026-01-01").text
    assert "No games yet" in tab.fill("span", "night").text
    assert "Ann takes the night" in tab.tap("step 2026-09-03").text


@pytest.mark.parametrize(
    "route",
    [
        "league",
        "league/x/y/z",
        "league/all/season/9999-12-31",
        "league/solo/night/0001-01-01",
        "regular/nobody",
        "group/x",
        "past/x",
    ],
)
def test_a_mistyped_address_opens_something(route):
    assert "One moment" not in three_seasons(route=route).text


def test_what_is_done_while_the_games_are_still_being_read_stays_done():
    tab = club(game("Ann Ben"), group="Ann Ben")
    ann = tab.app.store.roster().regulars[0]
    tab.app.wake("regulars", fields={"regulars": {"new": "C"}})
    assert tab.app.screen.loading
    tab.app.fill("new", "Cy")
    tab.app.tap(f"edit {ann.id}")
    assert tab.wait(500).find(data_act=f"save {ann.id}")
    assert tab.tap("close").find(name="new", value="Cy")


def test_the_table_shows_movement_and_half_points_and_sorts_by_rate():
    tie = new_tally("=55 =20 =20", seats=3, target=50)
    tab = club(game("Ben Cy", on(9, 1)), game("Cy Ben", on(9, 2)), game("Cy Ben", on(9, 3)), tie)
    assert rows(tab) == [("Cy", "2.5"), ("Ann", "2"), ("Ben", "1.5")]
    assert "Cy leads by ½" in tab.text and tab.find(aria_label="Down 1 place")
    assert [name for name, _ in rows(tab.fill("order", "share"))] == ["Cy", "Ben", "Ann"]
    assert "2 more games to be ranked" in tab.text


def test_the_table_is_shared_as_a_picture_and_as_text():
    tab = three_seasons(route="league/g", group="Ann Ben Cy").tap("share", "share.copy")
    assert "Cy leads by 1" in tab.device.pictures[0] and "Office" in tab.device.pictures[0]
    assert "1. Cy: 3\n2. Ann: 2\n2. Ben: 2" in tab.device.copied[0]


def test_a_table_that_keeps_meeting_is_offered_a_group_with_its_games():
    games = [game("Ann Ben Cy") for _ in range(3)]
    tab = club(game("Dee Eli", on(9, 1)), *games, route="history").tap("go group/offered")
    assert "Give the group a name." in tab.tap("save").text
    assert rows(tab.fill("name", "Office").tap("save")) == [("Ann", "6"), ("Ben", "3"), ("Cy", "0")]
    assert "keep meeting" not in tab.visit("history").text
    other = restored(Tab(), backed_up(tab))
    assert rows(other.visit(f"league/{next(iter(tab.app.store.roster().groups))}"))[0][1] == "6"
    declined = club(*games, route="history").tap("records.no_group")
    assert "keep meeting" not in declined.reloaded().text


def test_one_tap_seats_a_group_and_its_game_counts_there_though_a_visitor_joins():
    tab = club(route="play", group="Ann Ben Cy Dee").tap("seat_group g")
    assert names(tab.tap("start")) == ["Ann", "Ben", "Cy", "Dee"]
    tab.visit("score").tap("seat_group g", "remove 1", "seat Eli").fill("target", "50").tap("start")
    assert (names(tab), tab.game.header.group) == (["Ann", "Cy", "Dee", "Eli"], "g")
    tab.visit("score").fill("name-0", "Mum").fill("name-2", "Dad")
    assert tab.tap("start").game.header.group == ""


def test_a_game_can_be_moved_redated_and_kept_out():
    moved = game("Dee Eli")
    tab = club(moved, route=f"history/{moved.header.id}", group="Ann Ben").fill("group", "g")
    assert rows(Tab("league/g/month", beside=tab)) == [("Dee", "1"), ("Eli", "0")]
    assert "and today" in tab.tap("open_date").fill("date", "2027-01-01").tap("mend_date").text
    tab.fill("date", "2026-08-30").tap("mend_date")
    assert rows(Tab("league/g/month", beside=tab)) == []
    assert rows(Tab("league/g/night/2026-08-30", beside=tab)) == [("Dee", "1"), ("Eli", "0")]
    assert tab.fill("counted", "").league == {}
    assert "Not in the figures" in tab.visit("history").text


def test_deleting_a_group_can_be_undone():
    tab = three_seasons(route="group/g", group="Ann Ben").tap("delete")
    assert "Office" not in tab.text and "Office" in tab.tap("undo_toast").text


def past_game(tab, *entries):
    tab.visit("past").fill("date", "2026-09-01")
    for key, (name, total) in enumerate(entries):
        tab.fill(f"name-{key}", name).fill(f"total-{key}", total)
    return tab.tap("save")


def test_a_past_game_counts_for_places_and_not_for_rounds():
    tab = past_game(club(), ("ann", "112"), ("Zed", "90"), ("Ben", "90"))
    assert tab.league == {"Ann": 2, "Ben": 0.5, "Zed": 0.5} and "1 Sep 2026" in tab.text
    (made,) = (action[11:] for action in tab.actions() if action.startswith("go history/"))
    assert "Best round" not in tab.visit("regular/Ann").text + tab.visit(f"night/{made}").text
    tab.visit(f"history/{made}").tap(f"go past/{made}").fill("total-2", "201").tap("save")
    assert restored(Tab(), backed_up(tab)).league == {"Ben": 2, "Ann": 1, "Zed": 0}


@pytest.mark.parametrize(
    ("entries", "why"),
    [
        ([("Zed", "200")], "at least two"),
        ([("Zed", "200"), ("", "3")], "a name beside each"),
        ([("Zed", "200"), ("zed", "3")], "in two rows"),
        ([("Zed", "200"), ("Ben", "")], "Ben’s total"),
        ([("Zed", "200"), ("Ben", "lots")], 'Ben: "lots" is not a score'),
        ([("Zed", "0"), ("Ben", "0")], "above 0"),
    ],
)
def test_a_past_game_that_cannot_be_right_is_refused_and_leaves_nothing(entries, why):
    tab = past_game(Tab(), *entries)
    assert why in tab.text and not tab.app.store.roster().regulars and not tab.league


def test_an_early_end_is_marked_and_asked_about():
    tab = Tab.showing(new_tally("=5 =3")).tap("open menu", "end_now")
    assert "Does it count?" in tab.text and tab.league == {}
    assert tab.tap("count yes").league == {"Ann": 1, "Ben": 0}
    assert "Ended early" in Tab("history", beside=tab).text
    assert scored(tab.tap("count no", "undo"), 1, 200).league == {"Ben": 1, "Ann": 0}


def test_a_game_that_is_left_out_uses_up_no_game_of_a_series():
    tab = scored(sat_down("3"), 5, 3).tap("open menu", "end_now")
    assert "Not in the figures" in tab.text and "Game 1 of 3" in tab.text
    assert "Game 2 of 3" in tab.tap("count yes").text


def test_a_regular_s_page_is_reached_by_name_and_leads_back():
    best = new_tally("12 11 x2 +10 next =7", target=50)
    tab = club(best, game("Ann Ben Cy", on(2, 1)), route="league/all/season")
    tab.tap("go regular/Ann/league/all/season")
    assert "Number 1 this season 2 wins in 2 games" in tab.text
    assert "Best hand 56 points" in tab.text and tab.find(role="img", aria_label="×2")
    assert "Ben 2–0 Cy 1–0" in tab.text and "Champion January to March 2026" in tab.text
    assert "2 wins in a row" in tab.text and "%" not in tab.text
    assert "Anna" in tab.tap("edit Ann").fill("name", "Anna").tap("save Ann").device.page.body
    assert rows(tab.tap("go league/all/season"))[0] == ("Anna", "1")


def test_every_name_on_a_result_leads_to_a_page_and_back():
    ended = game("Ann Ben Cy Dee")
    for route in f"game/{ended.header.id}", f"history/{ended.header.id}":
        tab = club(ended, route=route)
        for name in "Ann", "Dee":
            assert "Head to head" in tab.tap(f"go regular/{name}/{route}").text
            tab.tap(f"go {route}")


def test_a_best_hand_is_drawn_from_a_played_game_too():
    match = played(target=100)
    tab = club(match, route="regular/Ann")
    best = max(match.rounds, key=lambda ended: ended.scores[0].points)
    numbers = [card for card in best.cards[0] if card.isdigit()]
    assert numbers and all(tab.find(role="img", aria_label=card) for card in numbers)


def seated(*games):
    tab = club(*games, route="score").tap("seat Ann", "seat Ben", "seat Dee")
    return tab.fill("target", "100").tap("start")


def test_a_result_says_what_the_game_changed():
    tab = scored(seated(game("Ann Ben Dee"), game("Ann Dee Ben"), game("Ann Ben Dee")), 20, 10, 100)
    assert "Dee goes second The league · Ann leads by 4" in tab.text


def test_a_record_is_announced_in_the_round_that_breaks_it():
    tab = scored(seated(*(game("Ben Ann Dee") for _ in range(5))), 20, 10, 55)
    assert "A record" not in tab.text
    assert "A record! Ann: 61 in one round. The best was 55." in scored(tab, 61, 1, 1).text
    assert "A record" not in scored(tab, 1, 1, 1).text
    assert "A new record: 61 in one round Ann" in scored(tab, 30, 1, 1).text


def test_home_leads_with_the_league_for_someone_who_mostly_scores():
    tab = three_seasons(route="", group="Ann Ben Cy").wait(2000)
    ways = [action for action in tab.actions() if action.startswith("go ")]
    assert ways[:3] == ["go league/g/season", "go score", "go play"]
    assert "Office Ben leads by 1" in tab.text
    assert "Keep score Ann, Ben and Cy" in tab.tap("go score", "seat_group g", "go").text
    assert "Ben is the champion" in tab.wait(30 * 86_400_000).visit("").text
    player = club(played(target=50), route="").wait(2000)
    assert "leads by" not in player.text


def test_a_tap_on_its_picture_waits_for_the_games_and_needs_its_control_to_be_there():
    first, share = club(game("Ann Ben", on(2, 3))), [("share", "")]
    assert Tab("league/all", beside=first, taps=share, pictured="").wait(500).app.dialog
    month = {"league/all": {"span": "month"}}
    assert not Tab("league/all", beside=first, fields=month, taps=share).wait(500).app.dialog


def test_at_the_table_a_record_waits_for_the_round_to_be_shown():
    small = [game("Ann Ben") for _ in range(5)]
    for each in small:
        each.header = each.header._replace(target=1)
        each.sheet = tapped(Sheet.new(each.header.rules, 1, each.players), "=3 =2")
    match = new_match("12 5 stay", seed=1)
    tab = club(*small, match, route=f"game/{match.header.id}").wait(2000)
    tab.app.tap("move stay")
    assert tab.wait().app.screen.table.busy and "A record" not in tab.text
    assert "A record! Ann: 12 in one round. The best was 3." in tab.wait(4000).text
