"""Choosing a language changes what is shown, and nothing that is stored or read by programs."""

import json
from random import Random

import pytest

from lucky7.cli import main
from tests.helpers import new_match
from tests.night import link_to
from tests.views.fake import Tab
from tests.words.made_up import CODE
from tests.words.speakers import speak, speaking
from web.words import language


@pytest.fixture
def offered():
    with speaking(CODE):
        speak("en")
        yield


def test_the_menu_changes_the_language_and_a_game_carries_on(offered):
    game = new_match("12 5")
    tab = Tab.showing(game).visit("").fill("language", CODE)
    assert tab.device.page.body != Tab.showing(game).device.page.body
    assert [option["value"] for option in tab.find(tag="option", selected=True)] == [CODE]
    assert "Keep score" not in tab.text
    assert tab.reloaded().app.settings.language == CODE
    tab.visit(f"game/{game.header.id}").wait(1000).tap("move stay")
    assert tab.game.moves[:3] == ["12", "5", "stay"]
    assert "Keep score" in tab.visit("").fill("language", "en").text


def test_a_language_that_cannot_be_fetched_is_not_remembered(offered):
    tab = Tab()
    tab.device.online = False
    assert "could not be downloaded" in tab.fill("language", CODE).text
    tab.device.online = True
    tab.fill("language", "tlh")
    assert (language(), tab.app.settings.language) == ("en", "")


def an_evening(code, monkeypatch):
    """A game against bots as "You", and one scored for unnamed seats."""
    monkeypatch.setattr("os.urandom", Random(7).randbytes)
    with speaking(code):
        tab = Tab("play").fill("target", "100").tap("start").wait(20_000)
        moves = [control["data-move"] for control in tab.find(data_move=True)]
        played = tab.game
        tab.visit("score").fill("target", "100").tap("start").tap("card 12", "next", "bust")
        scored = tab.game
        tab.tap("open menu", "end_now").wait(1000)
        tab.visit("history").wait(1000).tap("backup.download").wait(1000)
        tab.tap("backup.scores").wait(1000)
        stored = tab.device.storage.texts | tab.device.archive.texts
        return moves, stored, tab.device.downloads, link_to(played, scored)


def test_moves_saves_links_backups_and_the_spreadsheet_are_the_same(monkeypatch):
    english = an_evening("en", monkeypatch)
    assert an_evening(CODE, monkeypatch) == english
    moves, stored, downloads, *_links = english
    assert moves
    assert all(name in json.dumps(stored) for name in ("You", "Player 2"))
    assert sorted(name.rpartition(".")[2] for name in downloads) == ["csv", "json"]


def test_the_commands_speak_english(capsys):
    with speaking(CODE):
        main(["score", "3", "3"])
        main(["score", "99"])
    printed = capsys.readouterr()
    assert printed.out == "Bust = 0\n"
    assert 'There is no "99" card in the Lucky Seven deck.' in printed.err
