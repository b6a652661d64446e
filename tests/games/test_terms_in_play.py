"""A played or followed game takes the same terms as a score sheet."""

from lucky7.engine.judge import Terms
from lucky7.formats import saves
from lucky7.games import seating
from lucky7.games.house_rules import play_on
from lucky7.games.played import PlayedGame
from lucky7.games.scored import ScoredGame
from lucky7.people.players import Player
from tests.helpers import new_match, new_tally, tapped


def go_on(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def test_playing_on_is_saved_undone_and_left_out_of_the_rematch():
    game = saves.loads(saves.dumps(new_match("12 5 stay stay", target=10)))
    game.play_to(Terms(15))
    assert (game.over, game.header.target) == (False, 15)
    game = saves.loads(saves.dumps(game))
    game.undo()
    assert (game.over, game.header.target) == (True, 10)
    game.redo()
    game.play_to(Terms(15))
    game = saves.loads(saves.dumps(go_on(game, "next 11 1 stay stay")))
    assert (game.result.winners, game.record.finish) == ([1], (2, 15))
    assert game.rematch(0).header.target == 10


def test_starting_scores_and_a_shared_win_are_saved():
    plain = new_match(target=20)
    game = PlayedGame(plain.header, plain.players, plain.options, 1, [7, 0], Terms(12, True))
    game = saves.loads(saves.dumps(go_on(game, "5 12 stay stay")))
    assert (game.result.totals, game.result.winners) == ([12, 12], [0, 1])
    again = game.rematch(0)
    assert (again.state.totals, again.state.terms) == ([0, 7], Terms(12, True))


def test_dropping_to_plain_scoring_keeps_the_terms_of_each_round():
    game = new_match("12 5 stay stay", target=10, mode="follow")
    assert ScoredGame.taking_over(game).over
    game.play_to(Terms(10, True))
    scored = ScoredGame.taking_over(game)
    assert not scored.over
    assert tapped(scored.sheet, "=0 =7").standing.win == (("Ann", "Ben"), 2, 10)


def test_a_late_player_may_start_level_with_a_table_that_plays_on():
    sheet = play_on(new_tally("=203 =201").sheet, 200)
    assert seating.add(sheet, Player("Cy", "Cy"), 201).totals == [203, 201, 201]
