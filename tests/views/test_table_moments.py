import pytest

from lucky7.engine.cards import Action
from lucky7.engine.decks import RULES
from lucky7.engine.decks.base import LUCKY7
from lucky7.engine.rules import Rules
from lucky7.strategy.draws import FullDeck
from tests.views.tables import SIX, moment, moves_offered, shown, table, targets, until
from web.table.pace import LENGTHS
from web.table.tips import CARDS_SEEN
from web.ui import cards
from web.ui.cues import CUES

RISKY = "2 10 hit 4 stay hit 9 hit 11 hit 12"


def staged_cards(tab):
    body = tab.device.page.body.partition("data-beat")[2].partition("billing")[0]
    return [part.partition('"')[0] for part in body.split('data-face="')[1:]]


@pytest.mark.parametrize(
    ("moves", "tap", "card", "kind", "large", "words"),
    [
        (RISKY, "move hit", "11", "bust", "11 11", "Bust 38 gone, at a risk of 38%"),
        ("9 5 hit chance stay", "move hit", "9", "saved", "chance 9", "saves Ann from another 9"),
        ("5 8 hit freeze", "move @B", "", "frozen", "freeze", "Frozen 8 points kept"),
        (SIX, "move hit", "8", "flip7", "1 2 3 4 5 6 8", "Flip 7! 44 points"),
    ],
)
def test_a_moment_is_staged_with_its_cards_and_its_sound(moves, tap, card, kind, large, words):
    tab = until(table(moves, next_cards=card).tap(tap, then_wait=0), kind)
    assert staged_cards(tab) == large.split()
    assert words in tab.text
    assert tab.device.cues[-1] == kind
    assert moves_offered(tab) == []
    assert moment(tab.tap("tap_through", then_wait=0)) == ""
    assert moves_offered(tab)


def test_no_two_moments_sound_alike():
    assert {*LENGTHS, "held", "new", "won", "scored", "tick", "oops"} == set(CUES)
    assert len({repr(cue) for cue in CUES.values()}) == len(CUES)


def test_with_the_odds_off_a_bust_does_not_give_them():
    tab = until(table(RISKY, next_cards="11", odds=False).tap("move hit"), "bust")
    assert "38 gone" in tab.text and "%" not in tab.text


def held_for(moves, card, **setup):
    tab = table(moves, next_cards=card, **setup)
    in_view, start = len(tab.find(data_face=True)), tab.device.now()
    tab.tap("move hit", then_wait=0)
    while tab.find(id="lifted"):
        assert len(tab.find(data_face=True)) == in_view
        assert not tab.device.spoken
        tab.wait(10)
    return tab.device.now() - start


def test_a_flip_is_held_by_what_rides_on_it_and_never_by_what_it_is():
    assert held_for("3 5", "8") == 0
    modest, heavy = held_for("12 5 hit 11 stay", "1"), held_for(RISKY, "1")
    assert 0 < modest < heavy < held_for(SIX, "8")
    assert held_for(RISKY, "11") == heavy
    assert held_for("12 5 hit 11 stay", "1", target=30) > modest


def test_a_reload_cannot_dodge_a_card_that_is_held():
    tab = table(RISKY, next_cards="11").tap("move hit", then_wait=0)
    assert tab.reloaded().game.moves[-2:] == ["hit", "11"]


def test_the_player_who_was_tapped_is_lit_first_and_cannot_be_tapped_again():
    tab = table("5 8 3 hit freeze", seats=3).tap("move @C", then_wait=0)
    lit = [seat["id"] for seat in tab.find(role="group") if "chosen" in seat["class"]]
    assert (lit, moves_offered(tab), moment(tab)) == (["seat-2"], [], "")
    assert "Frozen 3 points kept" in until(tab, "frozen").text


def test_a_flip_three_counts_down():
    tab, counts = table("5 6 hit flip3", next_cards="1 2 3").tap("move @B", then_wait=0), []
    while not moves_offered(tab):
        counts += tab.wait(50).text.split("Flip Three: ")[1:]
    assert list(dict.fromkeys(count[0] for count in counts)) == ["3", "2", "1"]


def test_swapped_cards_travel_and_a_bust_follows():
    tab = table("10 9 hit 11 hit 11 hit swap", rules="vengeance").tap("pick A:10", "pick B:11")
    tab.app.tap("move A:10~B:11")
    travelled = {(flight.source, flight.destination) for flight in tab.device.page.flights}
    assert travelled == {("card-0-10-0", "card-1-10-0"), ("card-1-11-0", "card-0-11-1")}
    assert "Ann plays the Swap: Ann’s 10 and Ben’s 11." in tab.text
    assert staged_cards(until(tab, "bust")) == ["11", "11"]


def test_a_second_window_shows_the_same_moments_and_leaves_the_bots_to_the_first():
    first = table("5 8 3 hit freeze", seats=3, bots=["stay25"] * 2)
    second = first.reloaded()
    first.tap("move @B", then_wait=0)
    second.app.storage_changed()
    assert moment(second.wait(LENGTHS["aimed"])) == "frozen"
    assert first.wait(2000).game.moves[6] == "hit"
    assert len(second.wait(2000).game.moves) == 6


def test_the_last_round_is_counted_before_the_winner_is_named():
    tab = table("12 5 stay", target=10).tap("move stay").wait(300)
    assert (tab.totals, tab.device.cues[-1], moves_offered(tab)) == ([12, 5], "finish", [])
    assert "The final count" in tab.text and "wins" not in tab.text
    assert until(tab, "win").device.cues[-1] == "won"
    assert "Ann wins" in tab.text


def test_skipping_the_bots_stops_at_the_final_count_which_can_be_skipped_too():
    tab = table("12 11", target=10, bots=["stay25"], next_cards="11").tap("move stay")
    tab.tap("tap_through", "skip", then_wait=50)
    assert "The final count" in tab.text
    assert moment(tab.tap("skip", then_wait=0)) == "win"


@pytest.mark.parametrize(("moves", "cheered"), [(RISKY, True), ("3 5", False)])
def test_only_a_real_risk_that_comes_off_is_cheered(moves, cheered):
    tab, seen = table(moves, next_cards="8").tap("move hit", then_wait=0), ""
    while not moves_offered(tab):
        seen += tab.wait(50).text
    assert ("Safe! +8" in seen, "safe" in tab.device.cues) == (cheered, cheered)


def test_a_bust_lasts_by_what_it_lost():
    def length(moves, card):
        tab = until(table(moves, next_cards=card).tap("move hit", then_wait=0), "bust")
        return tab.app.screen.table.beats[0].length

    assert length("3 5", "3") < length(RISKY, "11")


def test_a_round_in_which_everyone_busts_says_so():
    assert "Everyone busts" in table("12 5 hit 12 hit 5").text


def test_real_cards_never_wait_for_a_moment():
    tab = table("12 5 6", seats=3, mode="follow").tap("card 12", then_wait=0)
    assert moment(tab) == "bust"
    assert tab.tap("card 3", then_wait=0).game.state.cards[1] == ["5", "3"]
    assert moment(tab) == ""


def test_the_speed_setting_changes_the_pace():
    def moves_in_five_seconds(speed):
        tab = table(seats=10, bots=["stay25"] * 10).tap("open menu").fill("speed", speed)
        return len(tab.tap("close").wait(5000).game.moves)

    assert moves_in_five_seconds("fast") > 2 * moves_in_five_seconds("slow")


def test_a_special_card_explains_itself_once_on_a_device():
    tab = table("5 6", seen=frozenset(), next_cards="+4 +6").tap("move hit")
    assert "Adds 4 to your round" in tab.text and not tab.device.page.dialog
    assert "Adds 6" not in shown(tab).tap("move hit").text


def test_skipping_ahead_uses_up_no_explanation():
    for wait in 0, 700:  # before the card is flipped, and while it explains itself
        tab = table("5 8", seen=frozenset(), bots=["stay25"], next_cards="x2 12 11")
        tab.tap("move stay", then_wait=wait)
        assert moment(tab) == ("new" if wait else "")
        assert "x2" in tab.tap("skip").game.moves
        assert tab.app.store.get(CARDS_SEEN) == frozenset()


def test_the_clock_allows_for_reading_a_new_card():
    def seconds(**seen):
        tab = shown(table("5 6", next_cards="freeze", clock=30, **seen).tap("move hit"))
        return tab.app.screen.table.clock.shown, "Their round ends" in tab.text

    assert seconds() == (30, False)
    assert seconds(seen=frozenset()) == (34, True)


def test_an_opponent_from_the_ladder_talks():
    tab = table("5", seats=3, bots=["pip", "steady"], wait=1000)
    assert tab.find(id="talk-1")
    assert not tab.wait(5000).find(id="talk-1")


class Windfall(Action):
    def act(self, state, receiver):
        state.totals[receiver] += 5
        state.tell("effect", receiver, self.text)

    def report(self):
        return "A Windfall adds 5 to a total."


def test_a_new_kind_of_card_needs_only_its_module_and_its_art(monkeypatch):
    deck = [*LUCKY7.cards.values(), Windfall("windfall", 2, "Windfall", "Adds 5 to a total.")]
    rules = Rules("lucky7", "Lucky Seven", deck, reach=LUCKY7.reach)
    monkeypatch.setitem(RULES, "lucky7", rules)
    monkeypatch.setitem(cards.ART, "windfall", ("star", "5", "moss"))
    tab = table("5 8", next_cards="windfall").tap("move hit")
    assert "Adds 5 to a total." in shown(tab).text
    assert targets(tab) == ["Keep the Windfall: Give", "Give the Windfall to Ben: Give"]
    assert "Windfall" in tab.tap("coach.ask").device.page.dialog
    assert "A Windfall adds 5" in tab.tap("close", "move @B").text
    assert tab.device.spoken[-2:] == [
        "Ann gives the Windfall to Ben.",
        "A Windfall adds 5 to a total.",
    ]
    assert (shown(tab).totals, moves_offered(tab)) == ([0, 5], ["hit", "stay"])
    assert FullDeck(rules).freezes == 3
