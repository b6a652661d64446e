import re

from lucky7.games.played import APP, PERSON
from tests.helpers import new_match
from tests.night import backed_up, restored, tab_with
from tests.views.fake import Tab
from web.store.practice import PUZZLES


def puzzle(tab):
    return tab.app.screen.posed.puzzle


def test_each_kind_of_question_is_asked_answered_and_explained():
    tab = Tab().tap("go puzzles")
    for asked in ("Hit or stay?", "Who gets the", "Hit or stay?", "What do you swap?"):
        assert asked in tab.text and "Your chance to win" not in tab.text
        offered = [element["data-move"] for element in tab.find(data_move=True)]
        assert sorted(offered) == sorted(puzzle(tab).moves)
        best = puzzle(tab).options[0]
        assert "Right!" in tab.tap(f"move {best.move}").text
        assert "Your chance to win" in tab.text and not tab.find(data_move=True)
        tab.tap("next")
    assert "Level 2" in tab.text and "4 in a row" in tab.text
    other = Tab("history")
    restored(other, backed_up(tab.visit("history")))
    assert "Level 2" in other.visit("").text


def test_answers_are_worded_as_moves_and_then_the_card_is_turned():
    tab = Tab("puzzles")
    faces = len(tab.find(data_face=True))
    assert "The next card" in tab.tap("move stay").text and "the answer stays the same" in tab.text
    assert len(tab.find(data_face=True)) == faces + 1
    tab.tap("next").tap(f"move {puzzle(tab).answer}")
    listed = tab.text.partition("Your chance to win")[2]
    assert len(re.findall(r"(Keep the|Give the) .+? \d+%", listed)) >= 2


def test_a_puzzle_explains_the_card_that_it_asks_about():
    tab = Tab("puzzles")
    for _ in range(4):
        state = puzzle(tab).state
        if state.due.wants == "target":
            assert state.rules.cards[state.due.card].about in tab.text
        assert ("Exchange one card each" in tab.text) == (state.due.card == "swap")
        tab.tap(f"move {puzzle(tab).answer}", "next")
    assert state.due.card == "swap"


def test_a_reload_keeps_an_open_puzzle_and_gives_no_second_try():
    tab = Tab("puzzles")
    first, beside = puzzle(tab), tab.reloaded()
    assert puzzle(beside).options == first.options
    assert "Not quite Hit · Staying leaves" in tab.tap(f"move {first.options[1].move}").text
    beside.app.storage_changed()
    assert puzzle(beside.wait()).options != first.options
    assert tab.app.store.get(PUZZLES)[:2] == (1, 0)


def test_a_costly_mistake_of_ones_own_comes_back_once():
    # Ann stays on 30, after Ben has stayed on a winning 39.
    game = new_match("12 10 hit 11 hit 9 hit 1 hit 8 hit 4 hit 12", bots=["steady"], target=35)
    for move, by in (("hit", PERSON), ("2", APP), ("stay", APP), ("stay", PERSON)):
        game.play(move, by)
    tab = tab_with(game, route="puzzles")
    assert "From one of your games" in tab.text
    assert puzzle(tab).state.cards == game.state.cards
    assert "In the game: Stay" in tab.tap("move hit").text and "Right!" in tab.text
    tab.tap("next").tap(f"move {puzzle(tab).answer}", "next")
    assert puzzle(tab).state.cards != game.state.cards


def test_a_solo_answer_is_in_rounds_and_draws_no_bar():
    # Ann stays on 24 with a Second Chance in hand.
    game = new_match("12 hit 11 hit chance hit 1 stay", seats=1, target=200)
    game.ended_early = True
    tab = tab_with(game, route="puzzles").tap("move hit")
    assert "Expected length of the game" in tab.text and " rounds Stay " in tab.text
    assert 'class="bar"' not in tab.device.page.body
