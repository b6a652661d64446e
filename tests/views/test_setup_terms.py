import pytest

from lucky7.engine.judge import Terms
from tests.views.fake import Tab


def with_a_head_start(mode, typed):
    tab = Tab(mode).fill("name-0", "Mia").fill("target", "50").fill("shared", "on")
    return tab.tap("open seat 0").fill("start-0", typed).tap("close")


@pytest.mark.parametrize("mode", ["play", "follow", "score"])
def test_a_head_start_and_a_shared_win_reach_the_game_and_its_rematch(mode):
    tab = with_a_head_start(mode, " 20 ").fill("dealer", "0").reloaded()
    assert "Starts on 20" in tab.text
    game = tab.tap("start", then_wait=0).game
    for table in game, tab.reloaded().game, game.rematch(0):
        starts = zip(table.players, table.result.starts, strict=True)
        assert {player.name: start for player, start in starts if start} == {"Mia": 20}
        assert (table.sheet if mode == "score" else table.state).terms == Terms(50, shared=True)


@pytest.mark.parametrize(
    ("typed", "why"), [("50", "49 at most"), ("lots", "cannot be a"), ("-5", "cannot be a")]
)
def test_a_head_start_that_cannot_be_is_refused(typed, why):
    tab = with_a_head_start("play", typed).tap("start")
    assert (tab.app.route, why in tab.text) == ("play", True)
