"""One person is one person on every screen, whatever becomes of their name."""

import json

import pytest

from tests.views.fake import Tab
from tests.views.test_series import sat_down, won_by
from tests.views.test_setup import names, typed


def regulars(tab):
    return sorted(regular.name for regular in tab.app.store.roster().regulars)


def id_of(tab, name):
    return tab.app.store.roster().named(name).id


def wins(tab):
    return [(player.name, count) for player, count in tab.app.screen.series.wins]


def test_accents_and_case_only_break_ties_between_names():
    in_order = ["Adam", "Ånge", "Emile", "Émile", "fred", "Łukasz", "Øyvind", "Özge", "Zoe"]
    tab = Tab("regulars")
    for name in reversed(in_order):
        tab.fill("new", name).tap("add")
    assert " ".join(in_order) in tab.text


def test_a_forgotten_sam_and_a_new_sam_are_two_people():
    tab = won_by(sat_down("5", names=("Sam", "Ben")), "Sam")
    first, sam = tab.game.header.id, id_of(tab, "Sam")
    tab.visit("regulars").tap(f"edit {sam}", f"forget {sam}")
    won_by(tab.visit(f"score/{first}").tap("start"), "Sam")
    assert wins(tab) == [("Sam", 1), ("Sam", 1), ("Ben", 0)]
    night = tab.visit(f"night/{first}").find(data_player="Sam")
    assert [row["data-points"] for row in night] == ["1", "1"]
    assert tab.league == {"Sam": 1, "Ben": 0}


def mended(tab, where, name):
    """Game 2 of a series is about to ask about Ann's seat."""
    if where == "set-up":
        return tab.visit(f"score/{tab.game.header.id}").fill("name-0", name).tap("start")
    ann = id_of(tab, "Ann")
    tab.tap("rematch", "open menu", "open players", f"open player {ann}")
    return tab.fill("name", name).tap(f"rename {ann}")


def answered(tab, answer):
    tab.tap(answer)
    return tab.tap("close") if tab.app.dialog else tab


@pytest.mark.parametrize("where", ["set-up", "scoreboard"])
@pytest.mark.parametrize("known", [False, True])
def test_a_mended_name_keeps_its_wins_and_makes_no_second_regular(where, known):
    tab = won_by(sat_down("3"), "Ann")
    if known:
        Tab("regulars", beside=tab).fill("new", "Anna").tap("add")
    assert mended(tab, where, "Anna").actions()[1:3] == ["correct_name", "someone_else"]
    won_by(answered(tab, "correct_name"), "Anna")
    assert (wins(tab), regulars(tab)) == ([("Anna", 2), ("Ben", 0)], ["Anna", "Ben"])
    assert names(tab.visit("score").tap("start")) == ["Anna", "Ben"]


@pytest.mark.parametrize("where", ["set-up", "scoreboard"])
def test_another_name_may_be_another_person(where):
    tab = answered(mended(won_by(sat_down("3"), "Ann"), where, "Cy"), "someone_else")
    assert wins(won_by(tab, "Cy")) == [("Ann", 1), ("Cy", 1), ("Ben", 0)]
    assert regulars(tab) == ["Ann", "Ben", "Cy"]


def test_a_correction_cannot_join_two_who_have_met():
    tab = won_by(sat_down("3"), "Ann")
    typed(Tab("follow", beside=tab), "Ann", "Cy").tap("start")
    assert "sat in the same game" in mended(tab, "set-up", "Cy").tap("correct_name").text
    assert regulars(tab) == ["Ann", "Ben", "Cy"]


def test_names_that_only_change_seats_raise_no_question():
    tab = won_by(sat_down("3"), "Ann")
    tab.visit(f"score/{tab.game.header.id}").fill("name-0", "Ben").fill("name-1", "Ann")
    assert names(tab.tap("start")) == ["Ben", "Ann"]


def test_a_set_up_stored_without_ids_follows_a_rename():
    tab = sat_down()
    form, ann = json.loads(tab.device.storage.get("lucky7:setup:score")), id_of(tab, "Ann")
    for row in form["rows"]:
        del row["regular"]
    tab.device.storage.set("lucky7:setup:score", json.dumps(form))
    tab.visit("regulars").tap(f"edit {ann}").fill("name", "Anna").tap(f"save {ann}")
    assert names(tab.visit("score").tap("start")) == ["Anna", "Ben"]


def test_four_names_in_play_leave_no_default_bot_seated():
    four = ["Ann", "Ben", "Cy", "Dee"]
    assert names(typed(Tab("play"), *four).tap("start")) == four
    tab = Tab("play").tap("add")
    for key, name in enumerate(four):
        tab.fill(f"name-{key}", name)
    assert [(p.name, p.bot) for p in tab.tap("start").game.players] == [(n, "") for n in four]


def test_a_bot_that_was_asked_for_stays_among_friends():
    tab = typed(Tab("play"), "Ann", "Ben").tap("open seat 1", "choose_bot 1 steady")
    assert names(tab.tap("start")) == ["Ann", "Ben", "Fig"]


def test_a_childs_seat_is_remembered_for_a_regular():
    tab = Tab("play").fill("name-0", "Mia").tap("open seat 0").fill("child-0", "on")
    assert tab.tap("close", "start").game.players[0].child
    assert tab.visit("follow").fill("name-1", "Mia").tap("start").game.players[1].child
    mia = id_of(tab, "Mia")
    tab.visit("regulars").tap(f"edit {mia}").fill("child", "").tap(f"save {mia}")
    assert not tab.visit("play").tap("start").game.players[0].child
