import pytest

from lucky7.errors import IllegalMove
from lucky7.games.played import PERSON
from lucky7.people.players import YOU, Player
from lucky7.practice.lessons import BASE, LESSONS, VENGEANCE, LessonGame

PLAYERS = [YOU, Player("pip", "Pip", 1, "steady")]


def played(lesson, prefers):
    """The whole lesson, by someone who makes one move whenever it is on offer."""
    game, topics = LessonGame(lesson, PLAYERS), []
    while not game.over:
        if game.needs_a_person and game.topic:
            topics.append(game.topic)
            game.play(prefers if prefers in game.offered else game.offered[0], PERSON)
        else:
            game.play(game.own_move())
    return game, topics


@pytest.mark.parametrize("prefers", ["hit", "stay"])
def test_either_way_the_first_lesson_shows_everything_and_is_won(prefers):
    game, topics = played(BASE, prefers)
    mine = {(event.kind, event.card) for event in game.log if event.seat == 0}
    assert {"stay", "bust", "saved", "flip7", "won"} <= {kind for kind, _ in mine}
    assert ("give", "freeze") in mine
    assert {"+4", "x2"} <= set(game.state.cards[0])
    assert game.state.status[1] == "frozen" and game.result.rounds[-1][1] == 7
    assert len(topics) == 16
    assert game.progress == 1


def test_the_two_ways_differ():
    assert played(BASE, "hit")[1] != played(BASE, "stay")[1]


def test_the_second_lesson_shows_what_vengeance_adds():
    game, topics = played(VENGEANCE, "hit")
    assert {"l13", "u7", "-8", "steal", "0", "swap"} <= set(game.moves)
    assert game.state.status == ["stayed", "stayed"]
    assert game.state.totals == [53, 0]
    assert len(topics) == 10


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_move_off_the_script_changes_nothing(lesson):
    game = LessonGame(lesson, PLAYERS)
    while not game.needs_a_person:
        game.play(game.own_move())
    with pytest.raises(IllegalMove, match="different move"):
        game.play("stay", PERSON)
    assert game.moves == lesson.deal.split()
