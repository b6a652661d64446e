"""When things go wrong, nothing is lost."""

import json

import pytest

from lucky7.cli.replay import replay
from lucky7.formats import saves
from tests.helpers import new_match, new_tally
from tests.views.fake import Tab


def key(game):
    return f"lucky7:game:{game.header.id}"


def test_with_storage_full_play_goes_on_and_a_backup_is_offered():
    tab = Tab.showing(new_tally())
    tab.device.storage.full = True
    assert tab.tap("card 5", "next", "bust").totals == [5, 0]
    assert "cannot save" in tab.text
    assert "backup.download" in tab.actions()
    assert "Continue" in tab.tap("go").text
    tab.device.storage.full = False
    game_id = tab.app.store.under_way()[0].header.id
    assert "cannot save" not in tab.visit(f"game/{game_id}").tap("card 1").text
    assert tab.reloaded().totals == [5, 0]


def test_a_finished_game_stays_in_local_storage_until_the_database_has_it():
    tab = Tab.showing(new_tally("=200"))
    tab.device.archive.broken = True
    game = tab.tap("bust").game
    assert "cannot save" not in tab.tap("go").text
    assert key(game) in tab.device.storage.texts
    tab.device.archive.broken = False
    assert "cannot save" not in tab.visit("").text
    assert key(game) not in tab.device.storage.texts
    assert "Ann wins" in tab.visit(f"game/{game.header.id}").text


@pytest.mark.parametrize("name", ["game:abc", "settings", "roster", "setup:play"])
@pytest.mark.parametrize("damage", ['{"app": "lucky7", "form', "null", '{"app": "lucky7"}', ""])
def test_damage_is_set_aside_and_everything_else_opens(name, damage):
    first = Tab.showing(new_tally("=7 =8"))
    first.device.storage.set(f"lucky7:{name}", damage)
    tab = Tab(beside=first).tap("go play", "start", "go")
    assert tab.text.count("Continue") == 2
    assert "We set aside 1 damaged save" in tab.text
    taken = json.loads(tab.tap("take_damaged").device.downloads["lucky7-damaged.json"])
    assert list(taken.values()) == [damage]


def test_damage_that_cannot_be_set_aside_is_not_overwritten():
    first = Tab()
    storage = first.device.storage
    storage.set("lucky7:settings", "{oops")
    storage.full = True
    tab = Tab(beside=first)
    storage.full = False
    tab.tap("sound")
    assert storage.get("lucky7:settings") == "{oops"


@pytest.mark.parametrize("name", ["game:abc", "settings", "roster", "setup:play"])
def test_what_a_newer_version_saved_is_left_untouched(name):
    first, newer = Tab(), '{"app": "lucky7", "format": 4, "result": "?"}'
    first.device.storage.set(f"lucky7:{name}", newer)
    tab = Tab(beside=first).tap("sound", "go play", "add", "start", "go")
    assert "newer version" in tab.text
    assert tab.device.storage.get(f"lucky7:{name}") == newer


def test_a_stale_tab_is_refused_and_catches_up():
    one = Tab.showing(new_match("12 5"))
    two = one.reloaded()
    one.tap("move stay")
    two.tap("move hit")
    assert two.game.moves == one.reloaded().game.moves == ["12", "5", "stay"]
    assert "caught up" in two.text


def test_a_stale_tab_cannot_bring_a_finished_game_back():
    one = Tab.showing(new_tally("=200"))
    two = one.reloaded()
    one.tap("bust", "go")
    assert "Ann wins" in two.tap("card 5").text
    assert "Continue" not in two.tap("go").text


def test_a_stale_winner_screen_cannot_undo_over_a_later_result():
    one = Tab.showing(new_tally("=200")).tap("bust")
    two = one.reloaded()
    one.tap("undo").fill("typed", "250").tap("next", "count_it", "go")
    two.app.storage_changed()
    assert "Ben wins" in two.wait().text


def test_an_open_tab_follows_the_other():
    one = Tab.showing(new_tally())
    two = one.reloaded().tap("open menu", "big_screen")
    one.tap("card 9", "next", "bust")
    two.app.storage_changed()
    assert two.wait().totals == [9, 0]
    assert two.device.is_full_screen


def test_an_unexpected_error_gives_a_calm_screen_and_the_game_to_copy(monkeypatch):
    tab = Tab.showing(new_match("12 5"))
    monkeypatch.setattr("web.table.dock.view", lambda *parts: 1 / 0)
    tab.app.tap("move stay")
    assert "Reload Copy game" in tab.text
    assert "ZeroDivisionError" not in tab.text
    tab.app.tap("copy")
    game, fault = tab.device.copied[0].splitlines()
    assert replay(game)["status"] == ["stayed", "in"]
    assert "ZeroDivisionError" in fault
    assert (
        saves.loads(tab.device.storage.get(key(tab.app.store.under_way()[0]))).moves[-1] == "stay"
    )


def test_a_part_that_cannot_be_downloaded_is_asked_for_again():
    tab = Tab()
    tab.device.online = False
    assert "could not be downloaded" in tab.tap("go history").text
    assert "go history" in tab.actions()


def test_an_expert_that_cannot_be_downloaded_is_waited_for():
    tab = Tab()
    tab.device.online = False
    match = new_match("12 5 stay", bots=["expert"])
    tab.device.storage.set(key(match), saves.dumps(match))
    assert len(tab.visit(f"game/{match.header.id}").wait(3000).game.moves) == 3
    tab.device.online = True
    assert len(tab.wait(20_000).game.moves) > 3


def test_a_game_finished_with_storage_full_does_not_come_back_unfinished():
    tab = Tab.showing(new_tally("=200"))
    tab.device.storage.full = True
    assert "Ann wins" in tab.tap("bust").reloaded().text


def test_undoing_a_discard_does_not_overwrite_another_tab():
    playing = Tab.showing(new_tally("=10 =10"))
    home = Tab(beside=playing).tap(f"discard {playing.game.header.id}")
    playing.tap("card 5", "next", "bust")
    home.tap("undo_toast")
    assert playing.reloaded().totals == [15, 10]
