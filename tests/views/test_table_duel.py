import re

from lucky7.games.ladder import Rivalry
from lucky7.people.roster import Roster
from tests.helpers import new_match
from tests.views.tables import as_soon_as, moment, shown, speech, table, until

RISKY = "12 1 hit 11 hit 2 hit 10 hit 3"


def mood(tab):
    return re.search(r'class="across"><svg class="face c\d+ ?([\w-]*)', tab.device.page.body)[1]


def test_the_opponent_reacts_to_its_own_risk_and_to_yours():
    assert mood(table("1 2", bots=["bix"])) == ""
    assert mood(table(RISKY, bots=["bix"])) == "is-eager"
    assert mood(table(RISKY, bots=["bix"], odds=False)) == ""
    assert mood(table("1 12 stay hit 11 hit 10", bots=["bix"], wait=0)) == "is-worried"


def test_it_talks_in_character_unless_that_is_turned_off():
    def said(talk):
        tab = table(RISKY, bots=["moss"], next_cards="12")
        tab.tap("open menu").fill("talk", talk).tap("close")
        return speech(until(tab.tap("move hit", then_wait=0), "bust"))

    assert (said("on"), said("")) == ("Serves you right.", "")


def test_nothing_hints_at_the_card_that_is_about_to_turn():
    def while_it_hangs(card):
        moves = "12 11 hit 11 hit 10 hit 10 hit 9 hit 3 stay"
        tab = table(moves, bots=["pip"], target=30, next_cards=card).tap("move hit")
        assert tab.app.screen.table.beats[0].kind == "held"
        return tab.device.page.body, tab.device.cues

    assert while_it_hangs("12") == while_it_hangs("4")  # the first ends the game


def test_it_remembers_your_record():
    tab = table("12 5 stay stay", bots=["pip"], target=10).tap("rematch", then_wait=0)
    as_soon_as(tab, speech)
    assert speech(tab) == "1–0 to you. Be gentle." and "Won 1, lost 0" in tab.text


def test_the_record_counts_only_this_persons_decided_duels_with_this_bot():
    def game(moves, bot="pip", **setup):
        return new_match(moves, bots=[bot], target=10, **setup).record

    won, lost = game("12 5 stay stay"), game("5 12 stay stay")
    others = [game("12 5 stay stay", "bix"), game("12 5 3 stay stay stay", seats=3), game("5 3")]
    stranger = won._replace(players=[won.players[0]._replace(id="zoe"), won.players[1]])
    records = [won, won, lost, stranger, *others]
    assert Rivalry.of(won.players[0], "pip", records, Roster()) == (2, 1)


def test_a_lone_persons_hand_stays_where_it_is_while_bots_play():
    tab = table("12 5 3", seats=3, bots=["stay25"] * 2).tap("move stay", then_wait=0)
    assert as_soon_as(tab, lambda tab: not tab.find(id="hand-0")).find(id="scores")


def test_a_round_with_no_person_left_comes_home_briskly_unless_it_could_be_won():
    def flip(moves, **setup):
        tab = table(moves, seats=3, bots=["stay25"] * 2, next_cards="1", wait=0, **setup)
        as_soon_as(tab, lambda tab: tab.app.screen.table.beats)
        return sum(beat.length for beat in tab.app.screen.table.beats)

    with_company = flip("12 5 3 hit 11")
    assert flip("12 5 3 stay") < 0.6 * with_company
    assert flip("12 5 3 stay", starts=(0, 190, 0)) >= with_company


def test_a_brisk_round_still_shows_its_moments():
    tab = table("12 5 stay", bots=["stay25"], next_cards="5", wait=0)
    assert moment(until(tab, "bust").wait(600)) == "bust"
    assert shown(tab).find(id="scores")
