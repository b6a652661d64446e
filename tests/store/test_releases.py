"""What each release stored, backed up or linked to opens whole.

The format 2 samples come from `dce5fe8` in a browser. Two phones had corrected game 1 of a series
in different ways, and the other phone's version, which Ben wins, was chosen to count. Game 2 was
corrected and given a note, Ben became Benny, and two games were left under way.
"""

import json

import pytest

from lucky7.formats import saves
from tests.helpers import DATA, new_tally
from tests.night import backed_up, copies_on, restored, tab_with
from tests.views.fake import FakeStorage, Tab
from web.store.practice import DAILY

STORED = json.loads((DATA / "storage-format-2.json").read_text())
EARLIER, LATEST = (
    (DATA / f"backup-format-2-{n}.json").read_bytes() for n in ("earlier", "versions")
)


def updated(route="history"):
    before = Tab()
    before.device.storage = FakeStorage()
    before.device.storage.texts |= STORED["localStorage"]
    before.device.archive.texts |= STORED["indexedDB"]
    return Tab(route, beside=before).wait(1000)


def games(tab):
    copies = sorted(copies_on(tab), key=lambda copy: copy.record.header.started)
    return [[v.record.result.totals for v in (copy, *copy.versions())] for copy in copies]


def is_whole(tab):
    first, second, played, scored = games(tab)
    assert (first, second, scored) == ([[110, 115], [110, 75]], [[110, 36]], [[12, 31]])
    assert len(played) == 1 and tab.league == {"Benny": 1, "Zoë": 1}
    assert "At Zoë’s" in tab.visit("history").text and len(tab.app.store.get(DAILY)) == 1
    assert tab.visit("").text.count("Continue") == 2
    return True


@pytest.mark.parametrize("route", ["", "history", "league/all"])
def test_what_the_last_release_stored_opens_whole(route):
    assert is_whole(updated(route).wait(2000))


def test_its_backup_comes_back_whole_and_is_written_again_as_today_s_format():
    assert is_whole(restored(Tab(), LATEST))
    file = backed_up(updated())
    assert b'"format": 3' in file and not any(
        f'"format":{n}' in file.decode().replace(" ", "") for n in "12"
    )
    assert is_whole(restored(Tab(), file))


def test_its_backups_undo_no_correction_choice_or_rename_in_any_order():
    assert is_whole(restored(restored(updated(), EARLIER), LATEST))
    assert games(restored(restored(Tab(), LATEST), EARLIER)) == games(updated())
    assert games(restored(restored(Tab(), EARLIER), LATEST)) == games(updated())


def test_its_game_goes_on_and_its_link_is_then_the_older_copy():
    link = "link/" + (DATA / "link-game-format-2.txt").read_text().strip()
    assert Tab(link).tap("take", "next", "bust").totals == [19, 31]
    tab = updated(link).tap("take", "next", "bust")
    assert "has got further" in tab.visit(link).text and tab.tap("take").totals == [19, 31]


def test_a_correction_that_the_first_release_left_open_is_still_open():
    data = saves.to_json(new_tally("=10 =20 =5")) | {"format": 1, "at_round": 0, "at_player": "Ann"}
    sheet = tab_with(data, route=f"game/{data['id']}").game.sheet
    assert (sheet.at_round, sheet.hand.typed, sheet.turn) == (0, 10, "Ben")


def test_the_samples_of_format_3_open_whole():
    link = (DATA / "link-game-format-3.txt").read_text().strip()
    file = (DATA / "backup-format-3.json").read_bytes()
    for tab in Tab(f"link/{link}").tap("take"), restored(Tab(), file):
        assert games(tab) == [[[110, 75], [110, 115]]] and tab.league == {"Zoë": 1, "Benny": 0}
        assert [group.name for group in tab.app.store.roster().groups.values()] == ["Office"]
