import re

import pytest

from tests.views.tables import moves_offered, shown, table


def flat(moves, **setup):
    tab = table(moves, **setup)
    tab.device.roomy = True
    return tab.tap("open menu", "lie_flat")


def at_place(tab, seat):
    """The markup at one player's edge."""
    place = tab.device.page.body.split(f'id="place-{seat}"')[1]
    return re.split('id="(?:place-|edge-|centre)', place)[0]


def picks_at(tab, seat):
    return re.findall('data-act="pick ([^"]*)"', at_place(tab, seat))


def test_the_flat_table_is_offered_to_two_people_on_a_large_screen():
    def offered(roomy, **setup):
        tab = table("5 8 3", seats=3, **setup)
        tab.device.roomy = roomy
        return "lie_flat" in tab.tap("open menu").actions()

    assert offered(True) and not offered(False) and not offered(True, bots=["steady"] * 2)


@pytest.mark.parametrize("seats", range(2, 11))
def test_on_the_flat_table_a_choice_is_at_the_choosers_own_place(seats):
    tab = table(" ".join(str(12 - n) for n in range(seats)) + " stay hit flip3", seats=seats)
    tab = tab if seats > 2 else table("12 11 hit 3 hit flip3")
    tab.device.roomy = True
    body = tab.tap("open menu", "lie_flat").device.page.body
    places = body.split('id="place-')[1:]
    assert [place[0] for place in places] == [str(n) for n in range(seats)]
    assert [n for n, place in enumerate(places) if "data-move" in place] == [1]
    assert len(tab.totals) == seats


def test_a_swap_between_two_others_is_made_without_leaving_the_choosers_edge():
    tab = flat("1 2 3 4 hit 12 hit 9 hit swap", rules="vengeance", seats=4)
    assert re.findall(r'data-act="look_at (\d)"', at_place(tab, 2)) == ["3", "0", "1"]
    assert picks_at(tab, 2) == ["C:3", "D:4"]
    assert picks_at(tab.tap("look_at 0"), 2) == ["C:3", "A:1", "A:12"]
    assert picks_at(tab.tap("pick A:12", "look_at 1"), 2) == ["C:3", "B:2", "B:9"]
    assert 'data-move="A:12~B:2"' in at_place(tab.tap("pick B:2"), 2)
    assert tab.tap("move A:12~B:2").game.state.cards[:2] == [["1", "2"], ["9", "12"]]


def test_the_tray_follows_a_card_that_was_tapped_where_it_lies_even_through_a_reload():
    tab = flat("1 2 3 4 hit 12 hit 9 hit steal", rules="vengeance", seats=4).tap("pick B:9")
    again = tab.reloaded()
    again.device.roomy = True
    again.app.run()
    assert picks_at(tab, 2) == picks_at(again, 2) == ["B:2", "B:9"]


def test_every_rival_with_a_card_to_take_is_on_the_tray_and_nobody_else():
    tab = flat("4 2 3 hit 4 hit 5 hit steal", rules="vengeance", seats=3)
    assert [e["data-act"] for e in tab.find(title=True, aria_pressed=True)] == ["look_at 1"]


def test_a_target_can_also_be_tapped_where_they_sit():
    tab = flat("12 11 hit 3 hit freeze")
    assert 'data-act="move @A"' in at_place(tab, 0)


@pytest.mark.parametrize(
    ("opens", "faces"),
    [
        ("open pile", "at-far"),
        ("open seat 0", "at-far"),
        ("coach.ask", "at-far"),
        ("open menu", ""),
    ],
)
def test_what_helps_with_a_choice_is_turned_to_the_chooser(opens, faces):
    assert flat("12 11 hit 3").tap(opens).device.page.dialog_faces == faces
    assert table("12 11 hit 3").tap(opens).device.page.dialog_faces == ""


def at_edges(tab):
    """The words at each edge, clockwise from the near one."""
    edges = tab.device.page.body.split('id="edge-')[1:]
    return [" ".join(re.sub(r"<[^>]*>", " ", edge.partition(">")[2]).split()) for edge in edges]


def test_after_a_round_every_edge_has_the_standings_and_the_next_dealer_has_the_button():
    tab = shown(flat("5 8 3 stay stay stay next 1 2 12 stay stay stay", seats=3))
    assert tab.totals == [17, 9, 5]
    assert all(re.search("Ann .* 17 .*Ben .* 9 .*Cy .* 5", edge) for edge in at_edges(tab))
    assert ["Ben deals" in edge for edge in at_edges(tab)] == [False, True, False]


def test_the_podium_and_every_place_face_each_edge_and_lead_to_the_whole_result():
    tab = table("5 8 3 12 stay stay stay stay", seats=4, target=10, flat=True)
    assert len(at_edges(tab)) == 4
    assert all(re.match("Dee wins .*Dee .*Ben .*Ann .*Cy", edge) for edge in at_edges(tab))
    assert (tab.totals, len(tab.find(data_moment="win"))) == ([5, 8, 3, 12], 1)
    assert f"share.result {tab.game.header.id}" in tab.tap("see_result").actions()


def test_a_bot_that_deals_leaves_the_button_to_a_person():
    tab = table("5 8 3 stay stay stay", seats=3)
    tab.game.away = {0}
    tab.device.roomy = True
    tab.tap("open menu", "lie_flat")
    assert ["Round 2" in edge for edge in at_edges(tab)] == [False, True, False]


def test_one_who_gives_an_action_away_is_not_among_the_targets():
    tab = flat("1 2 3 hit 12 hit 9 hit steal", rules="vengeance", seats=3).tap("give_away")
    assert moves_offered(tab) == ["@A", "@B"]


@pytest.mark.parametrize(("stake", "marked"), [(9, True), (6, True), (12, False)])
def test_a_stake_of_six_or_nine_is_marked(stake, marked):
    assert ("six-or-nine" in flat(f"{stake} 5").device.page.body) == marked


def test_a_rematch_passes_the_deal_on_and_leaves_everyone_at_their_edge():
    def edges(tab):
        rims = tab.device.page.body.split('id="edge-')[1:]
        return {rim[:4]: re.search("<bdi[^>]*>(\\w+)", rim)[1] for rim in rims}

    tab = flat("12 5 3 stay stay", seats=3, target=10)
    before = edges(tab)
    tab.tap("move stay").wait(20_000).tap("rematch").wait(5000)
    assert tab.game.players[0].name == "Ben" and edges(tab) == before
