import pytest

from lucky7.practice.lessons import LESSONS
from tests.night import games_on
from tests.views.fake import Tab
from web.screens.learn.texts import CAPTIONS
from web.store.practice import LESSONS_DONE


def moves(tab):
    return [e["data-move"] for e in tab.find(data_move=True) if "disabled" not in e]


def taken(tab, prefers="", most=100):
    """Taps through a lesson. Returns the taps, the moments seen and the table's own seconds."""
    taps, moments, began = 0, set(), tab.device.now()
    while taps < most and "real_game" not in tab.actions():
        moments |= {element["data-moment"] for element in tab.find(data_moment=True)}
        if offered := moves(tab):
            assert tab.app.screen.lines, "Every move is explained"
            tab.tap(f"move {prefers if prefers in offered else offered[0]}", then_wait=0)
            taps += 1
        else:
            tab.wait(50)
    return taps, moments, (tab.device.now() - began) / 1000


@pytest.mark.parametrize("prefers", ["hit", "stay"])
def test_the_lesson_stages_every_moment_and_ends_at_a_real_game(prefers):
    tab = Tab().tap("go learn")
    assert "First to 100 points wins" in tab.text
    taps, moments, seconds = taken(tab.tap("begin"), prefers)
    assert taps == 16 and seconds < 40
    assert moments == {"bust", "saved", "frozen", "flip7"}
    assert tab.app.store.get(LESSONS_DONE) == {"base"}
    assert not games_on(tab) and not tab.app.store.under_way()
    assert "start" in tab.tap("real_game").actions()


def test_the_second_lesson_leads_to_a_game_of_vengeance():
    tab = Tab("learn/vengeance").tap("begin")
    assert taken(tab)[0] == 10
    assert "You win with 53" in tab.text
    assert tab.tap("real_game").app.screen.form.values["deck"] == "vengeance"


def test_the_card_that_is_pointed_at_can_be_tapped_too():
    tab = Tab("learn/vengeance").tap("begin")
    taken(tab, most=4)
    assert "B:12" in tab.wait(9000).tap("pick B:12").game.moves


def test_a_reload_resumes_a_lesson_and_a_later_visit_restarts_it():
    tab = Tab("learn").tap("begin")
    taken(tab, most=2)
    again = tab.reloaded().wait(9000)
    assert "Your call." in again.text and moves(again) == ["stay", "hit"]
    assert "begin" in again.visit("learn/vengeance").actions()
    assert "begin" in again.wait(11 * 60_000).visit("learn").actions()


def test_every_beat_has_its_caption_and_every_caption_its_beat():
    lines = (line for lesson in LESSONS.values() for line in lesson.lines)
    assert {beat.topic for line in lines for beat in line} == CAPTIONS.keys()
