"""What the app says and does where a phone cannot be relied on."""

import pytest

from tests.helpers import new_tally
from tests.night import downloaded, start_restoring, tab_with
from tests.views.fake import Tab


def home_with(games, **device):
    tab = tab_with(*(new_tally("=60 =1", target=50) for _ in range(games)), route="rules")
    vars(tab.device).update(device)
    return tab.visit("").wait(100)


def test_an_iphone_s_games_are_led_from_safari_into_the_installed_app():
    safari = home_with(1, apple=True)
    assert "Add to Home Screen" in safari.tap("backup.move").text
    app = home_with(0, apple=True, installed=True)
    assert "starts empty" in app.text and app.find(type="file", aria_label="Restore")
    start_restoring(app, downloaded(safari.tap("backup.download"))).wait(100)
    assert "Restored 1 game." in app.text and "starts empty" not in app.visit("").text


@pytest.mark.parametrize("apple", [False, True])
@pytest.mark.parametrize("persists", [False, True])
def test_the_reminder_warns_of_erasure_only_where_storage_is_not_kept(apple, persists):
    tab = home_with(5, apple=apple, persists=persists)
    assert ("erase" in tab.text) != persists and ("backup.move" in tab.actions()) == (
        apple > persists
    )
    assert "not_now" not in tab.tap("not_now").actions()


def test_a_voice_that_may_not_be_on_the_device_speaks_only_after_a_warning():
    tab = Tab.showing(new_tally())
    tab.app.change_settings(aloud=True)  # as the last release stored it
    tab.device.speaks_privately = False
    assert not any(tab.tap("bust", "bust").device.read_aloud)
    assert "may send the names" in tab.tap("open menu").text and "nothing is sent" not in tab.text
    tab.fill("aloud", "on").tap("close").device.read_aloud = ()
    assert "Ann" in tab.tap("bust", "bust").device.read_aloud[-1]


def test_an_app_that_cannot_keep_the_screen_awake_says_so_once():
    tab = Tab("score")
    tab.device.may_dim = True
    assert "cannot keep the screen awake" in tab.tap("start").text
    assert "awake" not in tab.wait(10_000).visit("score").tap("start").text
