"""Backing up on one device, and restoring on it or on another."""

import json
from random import Random

import pytest

from lucky7.formats import saves
from lucky7.formats.trails import bare
from lucky7.games import seating
from lucky7.people.players import Player
from tests.helpers import DATA, new_match, new_tally
from tests.night import (
    AT_A_LIMIT,
    JUNK,
    backed_up,
    backup_of,
    copies_on,
    downloaded,
    games_on,
    mangled,
    played,
    played_on,
    restored,
    roster_with,
    tab_with,
    twin,
)
from tests.views.fake import Tab
from web.backup.restore import restore
from web.store.practice import DAILY, LESSONS_DONE

SAMPLE = (DATA / "backup-format-1.json").read_bytes()
GROUPS = ["9d2c41e07ab35f68/season"]  # the sample of format 3 has one


def test_everything_comes_back_on_a_fresh_device_and_only_once():
    tab = restored(Tab(), SAMPLE)
    assert "Restored 4 games. 2 games under way" in tab.text and "regulars: Zoë and Ben" in tab.text
    assert "Restored 4 games." in tab.device.spoken and tab.app.settings.speed == "fast"
    again, sample = json.loads(backed_up(tab)), json.loads(SAMPLE)
    assert again["roster"] == sample["roster"] | {"format": 3}
    settings = sample["preferences"]["settings"] | {"format": 3}
    assert again["preferences"]["settings"].items() >= settings.items()
    assert [row["name"] for row in again["preferences"]["setup:score"]["rows"]] == ["Zoë", "Ben"]
    before = games_on(tab)
    assert before == {game["id"]: game | {"format": 3} for game in sample["games"]}
    assert "No new games in that backup. 4 games already here." in restored(tab, SAMPLE).text
    assert games_on(tab) == before
    assert sum(action.startswith("go game/") for action in tab.visit("").actions()) == 2


def test_a_backup_that_holds_both_formats_comes_back_whole():
    content = (DATA / "backup-format-2.json").read_bytes()
    tab = restored(Tab(), content)
    assert "Restored 3 games." in tab.text and tab.app.store.roster().find("Ann").emblem == "cat"
    assert games_on(tab) == {g["id"]: bare(g) | {"format": 3} for g in json.loads(content)["games"]}
    assert tab.app.store.get(LESSONS_DONE) == {"base"}
    assert "3 games already here" in restored(tab, content).text


def test_this_device_s_settings_stand():
    tab = Tab().tap("sound")
    assert restored(tab, SAMPLE).app.settings[:2] == ("normal", False)


def test_a_refused_file_changes_nothing():
    tab = restored(Tab(), SAMPLE[:-40])
    assert "not restored" in tab.text and "cut short" in tab.text
    assert tab.device.storage.texts == tab.device.archive.texts == {}


def test_an_oversized_file_is_refused_unread():
    tab, reads = Tab("history"), []
    tab.app.run(lambda: restore(tab.app, 2_000_000_000, lambda: reads.append(1)))
    assert "larger than 100 MB" in tab.wait().text and reads == []


def test_a_backup_silences_the_reminder():
    tab = tab_with(*(new_tally("=60 =1", target=50) for _ in range(5)), route="")
    assert "Keep a copy" in tab.text
    content = downloaded(tab.tap("backup.download"))
    assert "Keep a copy" not in tab.text + restored(Tab(), content).visit("").text


def test_with_no_storage_at_all_a_backup_holds_the_unsaved_game():
    tab = Tab()
    tab.device.storage.full = tab.device.archive.broken = True
    tab.tap("go score").fill("name-0", "Zoë").tap("start", "bust", "backup.download")
    file = json.loads(downloaded(tab))
    assert [saves.from_json(game).sheet for game in file["games"]] == [tab.game.sheet]
    assert file["roster"]["regulars"][0]["name"] == "Zoë" and "would not open" in tab.text


def test_games_that_cannot_be_stored_are_not_claimed_as_restored():
    tab = Tab()
    tab.device.archive.broken = True
    assert (
        "Restored 2 games. 2 were left out. 2 games could not be stored"
        in restored(tab, SAMPLE).text
    )


def test_an_old_backup_does_not_undo_later_play_and_a_later_one_catches_up():
    early = played(20)
    done = played_on(twin(early))
    tab = restored(tab_with(done), backup_of(early))
    assert "further on" in tab.text and [c.game.moves for c in copies_on(tab)] == [done.moves]
    tab = restored(tab_with(early), backup_of(done))
    assert "brought up to date" in tab.text and "Continue" not in tab.visit("").text
    assert [(copy.record, copy.versions()) for copy in copies_on(tab)] == [(done.record, [])]


def test_each_device_s_own_ann_becomes_one_ann():
    def device(ann_id):
        game, ann = new_tally("=60 =1", target=50), Player(ann_id, "Ann")
        game.sheet = seating.replace(game.sheet, "Ann", ann)
        return tab_with(game, roster=roster_with(ann))

    tab = restored(device("here"), backed_up(device("there")))
    assert tab.league["Ann"] == 2 and "same name here: Ann" in tab.text


def test_a_game_that_no_longer_replays_is_named_and_keeps_its_scores():
    game = played(target=50)
    data = saves.to_json(game) | {"moves": " ".join(["hit"] * len(game.moves))}
    tab = restored(Tab(), backup_of(data))
    assert f"{max(game.result.totals)} · " in tab.device.spoken[-1] and "no review" in tab.text
    tab.tap(f"go history/{game.header.id}")
    assert tab.totals == game.result.totals and not any("review" in a for a in tab.actions())


def test_a_damaged_game_is_named_and_the_others_are_restored():
    damaged = saves.to_json(new_match()) | {"target": "far"}
    tab = restored(Tab(), backup_of(played(target=50), damaged))
    assert "Restored 1 game. 1 was left out." in tab.text
    assert 'Game 2 in the file was left out. The game has a "target"' in tab.text


def test_a_backup_mends_a_game_that_is_damaged_here():
    game = new_tally("=60 =1", target=50)
    tab = tab_with(saves.to_json(game) | {"target": "far"})
    assert "Ann wins" in restored(tab, backup_of(game)).text
    assert '"far"' in "".join(tab.app.store.damaged().values())


@pytest.mark.parametrize(
    "value",
    [
        {"9999-12-31": {"choices": "s", "started": 1, "latest": 1, "on_time": True, "rounds": 1}},
        {"2026-09-01": {"choices": "s", "started": 32_503_680_000_000, "latest": 1, "rounds": 1}},
    ],
)
def test_a_daily_result_that_no_calendar_shows_is_refused_with_the_cause(value):
    file = json.loads(SAMPLE)
    file["preferences"]["memo:daily"] = {"app": "lucky7", "format": 1, "value": value}
    tab = restored(Tab(), json.dumps(file).encode())
    assert "Some progress in the file was left out" in tab.text and "that is wrong" in tab.text
    assert tab.app.store.get(DAILY) == {}


@pytest.mark.parametrize("sample", ["1", "2-versions", "3"])
def test_whatever_a_mangled_backup_lets_in_can_be_shown_and_backed_up(sample):
    rng, opened = Random(5), 0
    sound = json.loads((DATA / f"backup-format-{sample}.json").read_text())
    for _ in range(15):
        tab = restored(Tab(), json.dumps(mangled(sound, rng, [*JUNK, *AT_A_LIMIT])).encode())
        games = games_on(tab)
        assert games_on(restored(Tab(), backed_up(tab))) == games
        for game_id in games:
            tab.visit(f"history/{game_id}").visit(f"game/{game_id}")
            opened += 1
        for route in "", "regulars", "score", "daily", *(f"league/{g}" for g in ("all", *GROUPS)):
            tab.visit(route)
    assert opened > 5
