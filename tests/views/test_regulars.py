"""Who is who: merging, splitting, forgetting, names that look alike, and "You"."""

import json

import pytest

from lucky7.formats import rosters
from lucky7.people.players import YOU, Player, likeness
from lucky7.people.roster import MAX_REGULARS
from tests.helpers import new_tally
from tests.night import backed_up, played, restored, roster_with, tab_with
from tests.views.fake import Tab

ANN, BEN, CY = Player("Ann", "Ann", 0), Player("Ben", "Ben", 1), Player("Cy", "Cy", 2)


def club(roster=None, route="regulars"):
    game = new_tally("=60 =7", target=50)
    return tab_with(game, roster=roster or roster_with(ANN, BEN, CY), route=route)


def names(tab):
    return sorted(regular.name for regular in tab.app.store.roster().regulars)


def starting(tab, start):
    (action,) = (action for action in tab.actions() if action.startswith(start))
    return action


def test_a_regular_chooses_an_emblem_and_a_colour():
    tab = club().tap("edit Ann").fill("emblem", "cat").fill("colour", "5").tap("save Ann")
    assert tab.app.store.roster().find("Ann") == Player("Ann", "Ann", 5, "", "cat")
    assert tab.visit("history").find(href="#e-cat")


@pytest.mark.parametrize("by_way_of", [False, True])
def test_two_who_sat_in_one_game_cannot_be_merged(by_way_of):
    tab, who = club(), "Cy" if by_way_of else "Ann"
    if by_way_of:
        tab.tap("edit Ann").fill("into", "Cy").tap("save Ann")
    tab.tap(f"edit {who}").fill("into", "Ben").tap(f"save {who}")
    assert f"{who} and Ben sat in the same game" in tab.text and who in names(tab)


def test_a_merge_can_be_split_long_after():
    tab = club().tap("edit Ann").fill("into", "Cy").tap("save Ann").reloaded()
    assert names(tab.tap("edit Cy", "split Ann")) == ["Ann", "Ben", "Cy"]
    assert tab.league == {"Ann": 1, "Ben": 0}


def test_a_merge_that_the_last_release_allowed_counts_once_and_can_be_split():
    roster = roster_with(ANN)
    roster.merged = {"Ben": "Ann"}
    tab = club(roster, "history")
    assert tab.league == {"Ann": 1}
    assert tab.visit("regulars").tap("edit Ann", "split Ben").league == {"Ann": 1, "Ben": 0}


def test_two_people_whom_a_restore_took_for_one_can_be_split_for_good():
    file = backed_up(club())
    tab = restored(tab_with(roster=roster_with(Player("other", "Ann"))), file)
    tab.visit("regulars").tap("edit Ann", "split other")
    assert names(restored(tab, file)) == ["Ann", "Ann 2", "Ben", "Cy"]


@pytest.mark.parametrize("where", ["regulars", "score"])
def test_a_forgotten_regular_s_games_are_offered_back(where):
    tab = club().tap("edit Ann").fill("name", "Anna").tap("save Ann", "edit Ann", "forget Ann")
    if where == "regulars":
        tab.fill("new", "anna").tap("add")
    else:
        tab.visit("score").fill("name-0", "anna").tap("start").visit("history")
    assert "Someone called anna played 1 game here before" in tab.text
    tab.tap(starting(tab, "people.claim Ann ")).visit("history")
    assert tab.league["anna"] == 1 and "Someone called" not in tab.text


def test_a_namesake_who_is_someone_else_is_asked_once():
    tab = club(roster_with(Player("other", "Ann"), BEN)).tap("people.claim Ann").reloaded()
    assert (
        "Someone called" not in tab.visit("history").text
        and "No games" in tab.visit("regular/other").text
    )


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Zo\u00eb", "Zoe\u0308"),
        ("ZO\u00cb", "zoe\u0308"),
        ("Ann", "A\u200bnn\u00ad"),
        ("Ann", "\uff21nn"),
        ("Ann", "\u0410nn"),
        ("O'Neil", "O\u2019Neil"),
        ("Jo-Ann B", "Jo\u2011Ann\u00a0B"),
        ("Fifi", "Fi\ufb01"),
        ("Bo \u2764", "Bo \u2764\ufe0f"),
        ("\ud55c", "\u1112\u1161\u11ab"),
    ],
)
def test_names_that_look_the_same_are_one_person(one, other):
    tab = Tab("regulars").fill("new", one).tap("add").fill("new", other).tap("add")
    assert "already a regular" in tab.text
    seated = tab.visit("score").fill("name-0", other).tap("start").game.players[0]
    assert [seated.id] == [regular.id for regular in tab.app.store.roster().regulars]
    elsewhere = backed_up(tab_with(roster=roster_with(Player("there", other))))
    assert names(restored(tab, elsewhere)) == [one]


def test_names_that_look_different_stay_apart():
    typed = ["Zoe", "Zoë", "Zoé", "Hana", "\u041d\u0430\u043d\u0430", "Ann B", "AnnB"]
    assert len(set(map(likeness, typed))) == len(typed)


def test_a_full_roster_seats_a_newcomer_as_a_guest_and_is_never_wiped():
    crowd = roster_with(*(Player(f"p{n}", f"P{n}") for n in range(MAX_REGULARS)))
    tab = tab_with(roster=crowd, route="score").fill("name-0", "Dee").tap("start")
    assert tab.game.players[0].name == "Dee" and len(names(tab)) == MAX_REGULARS
    crowd.regulars.append(ANN)  # as the last release could
    tab.device.storage.set("lucky7:roster", json.dumps(rosters.to_json(crowd)))
    assert len(names(tab)) == MAX_REGULARS + 1


def device_where_you_are(regular, games):
    solos = [played(seats=1, target=50) for _ in range(games)]
    for solo in solos:
        solo.players = [YOU]
    roster = roster_with(*filter(None, [regular]))
    roster.merged = {YOU.id: regular.id} if regular else {}
    return tab_with(*solos, roster=roster)


@pytest.mark.parametrize("me", [None, ANN])
def test_you_belongs_to_its_device(me):
    mine, friends = device_where_you_are(me, 1), device_where_you_are(BEN, 2)
    restored(friends, backed_up(restored(mine, backed_up(friends))))
    for tab in mine, restored(mine, backed_up(friends)), restored(Tab(), backed_up(mine)):
        assert f"{(me or YOU).name} 1 " in tab.text and "Ben 2 " in tab.text
        assert tab.app.store.roster().current(YOU) == (me or YOU)
    assert friends.app.store.roster().current(YOU) == BEN
