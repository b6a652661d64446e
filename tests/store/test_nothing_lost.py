"""Full disks, silent databases, second tabs and restores lose nothing, and count nothing twice."""

import json
import pkgutil
from importlib import import_module

import pytest

import web
from lucky7.formats import backup, long_json, saves
from lucky7.games.record import Note
from lucky7.people.players import Player
from tests.helpers import awaited, new_match, new_tally, tapped
from tests.night import (
    backed_up,
    backup_of,
    copies_on,
    downloaded,
    games_on,
    restored,
    roster_with,
    start_restoring,
    tab_with,
    twin,
)
from tests.views.fake import Tab
from web.backup.memos import TRAVELLING
from web.store.memos import Memo
from web.store.practice import LESSONS_DONE

ANN, BEN = Player("Ann", "Ann", 0), Player("Ben", "Ben", 1)


def won(taps="=60 =7"):
    return new_tally(taps, target=50)


def went_on(game, taps):
    later = twin(game)
    later.change(tapped(later.sheet, taps))
    return later


def totals_on(tab):
    return sorted(v.game.sheet.totals for copy in copies_on(tab) for v in (copy, *copy.versions()))


def finished(tab):
    return tab.result_of(tab.app.store.finished())


def changed(tab, game, change):
    """As a screen would: on the stored game, through the store."""
    stored = tab.result_of(tab.app.store.find(game.header.id))
    change(stored)
    assert tab.app.store.save(stored)
    return tab.wait().visit("")


def corrected(tab, game, taps="@Ben:1 =9"):
    return changed(tab, game, lambda stored: stored.change(tapped(stored.sheet, taps)))


def noted(tab, game, text, written):
    def write(stored):
        stored.header = stored.header._replace(note=Note(text, written))

    return changed(tab, game, write)


# Storage that is full, closed or silent


@pytest.mark.parametrize("home_first", [False, True])
def test_with_storage_full_undoing_a_finished_game_leaves_it_finished(home_first):
    tab = Tab.showing(won("=60")).tap("bust")
    route = tab.app.route
    if home_first:
        tab.visit("").visit(route)
    tab.device.storage.full = True
    assert "cannot save" in tab.tap("undo").text
    assert "Ann wins" in tab.visit("").visit(route).reloaded().text


def test_a_reopened_game_leaves_history_once_it_is_stored():
    game = won()
    tab = tab_with(game, route=f"game/{game.header.id}").tap("undo")
    assert tab.device.archive.texts == {} and "Continue" in tab.visit("").text


@pytest.mark.parametrize("earlier", [0, 4])
def test_the_home_screen_does_not_move_when_the_database_answers(earlier):
    game = won("=60")
    tab = tab_with(game, *(won() for _ in range(earlier)), route=f"game/{game.header.id}")
    tab.tap("bust").device.archive.lag = 100
    at_once = tab.visit("").text
    assert at_once == tab.wait(5000).text and ("Keep a copy" in at_once) == bool(earlier)


def test_a_closed_connection_is_opened_again():
    tab = tab_with(won())
    tab.device.archive.closed = True
    assert len(json.loads(backed_up(tab))["games"]) == 1 and "missing" not in tab.text


def test_a_silent_database_delays_a_backup_by_seconds_and_is_owned_up_to():
    tab = tab_with(*(won() for _ in range(5)), new_tally("=5"))
    tab.device.archive.silent = True
    file = json.loads(downloaded(tab.tap("backup.download").wait(6000)))
    assert len(file["games"]) == 1 and "Backed up 1 game." in tab.text and "missing" in tab.text
    tab.device.archive.silent = False
    assert "Keep a copy" in tab.visit("").text


def test_history_does_not_call_a_silent_database_empty():
    tab = tab_with(won(), route="")
    tab.device.archive.silent = True
    text = tab.visit("history").wait(6500).text
    assert "will not open" in text and "No finished games" not in text
    tab.device.archive.silent = False
    assert "Ann wins" in tab.wait(12_000).text and "will not open" not in tab.text


def test_a_page_that_was_busy_for_long_does_not_give_up_on_the_database():
    tab = tab_with(won(), route="")
    tab.device.archive.lag = 600
    tab.app.tap("go history")
    for _ in range(12):
        tab.wait(100).device.time += 4000
    assert "Ann wins" in tab.wait(5000).text


def test_a_game_that_was_not_deleted_is_not_said_to_be():
    game = won()
    tab = tab_with(game, route=f"history/{game.header.id}")
    tab.device.archive.broken = True
    assert "would not delete" in tab.tap("delete").text and len(games_on(tab)) == 1


@pytest.mark.parametrize(("local", "database", "taken"), [(1, 0, 1), (0, 1, 1), (1, 1, 0)])
def test_a_restore_claims_only_what_storage_took(local, database, taken):
    tab, file = Tab(), backup_of(won(), new_tally("=5"))
    tab.device.storage.full, tab.device.archive.full = local, database
    assert f"Restored {taken} game" in restored(tab, file).text and "Keep the file" in tab.text
    assert len(games_on(tab.reloaded())) == taken
    tab.device.storage.full = tab.device.archive.full = False
    assert len(games_on(restored(tab, file))) == 2


def test_regulars_that_storage_refused_are_owned_up_to():
    tab = Tab()
    tab.device.storage.full = True
    assert "Not all of that backup" in restored(tab, backup_of(roster=roster_with(ANN))).text


def with_local_storage_full(tab):
    tab.device.storage.full, tab.device.spare.full = True, False
    return tab


def test_rounds_scored_with_local_storage_full_outlast_a_reload():
    tab = with_local_storage_full(Tab("score")).fill("name-0", "Zoë").tap("start")
    tab.tap(*["card 5", "next", "bust"] * 3)
    assert "cannot save" not in tab.text
    tab = tab.reloaded()
    assert tab.totals == [15, 0] and tab.app.store.roster().named("Zoë")
    tab.device.storage.full = False
    tab = tab.reloaded()
    assert tab.totals == [15, 0] and tab.device.spare.texts == {}


def test_a_game_finished_with_local_storage_full_is_in_history_once():
    tab = with_local_storage_full(Tab.showing(won("=60"))).tap("card 5", "next").reloaded()
    assert "Ann wins" in tab.text and "Continue" not in tab.visit("").text
    assert totals_on(tab.reloaded()) == [[60, 5]]


@pytest.mark.parametrize("game", [new_tally(), new_match("12 5", mode="follow")])
def test_redo_outlasts_a_reload(game):
    taps = (
        ["card 5", "next", "bust", "card 7"] if game.header.mode == "score" else ["move stay"] * 2
    )
    tab = Tab.showing(game).tap(*taps, then_wait=3000)
    played = {k: v for k, v in saves.to_json(tab.game).items() if k != "revision"}
    tab = tab.tap(*["undo"] * len(taps)).reloaded().wait(1000).tap("redo").reloaded().wait(1000)
    tab.tap(*["redo"] * (len(taps) - 1), then_wait=3000)
    assert saves.to_json(tab.game).items() >= played.items() and not tab.game.can_redo


def test_history_reads_again_only_what_has_changed_and_misses_nothing_of_another_tab_s():
    first, second = won(), won()
    tab = tab_with(first, second).wait(2000)
    tab.device.archive.page = None  # so that reading them all would fail
    assert [r.result.totals for r in finished(corrected(tab, first))].count([60, 9]) == 1
    del tab.device.archive.page
    corrected(Tab(beside=tab), second)
    assert [r.result.totals for r in finished(tab)] == [[60, 9]] * 2


# Two tabs


@pytest.mark.parametrize("then", ["card 1", "go"])
def test_moves_made_while_storage_was_full_survive_another_tab_s(then):
    one = Tab.showing(new_tally())
    two = one.reloaded()
    one.device.storage.full = True
    one.tap("card 5", "next", "bust")
    one.device.storage.full = False
    two.tap("card 9", "next", "bust")
    assert totals_on(one.tap(then).reloaded()) == [[5, 0], [9, 0]]


def test_what_two_tabs_added_while_storage_was_full_is_joined():
    one = Tab("regulars")
    two = one.reloaded()
    one.device.storage.full = True
    one.fill("new", "Ann").tap("add").app.store.put(LESSONS_DONE, frozenset("a"))
    one.device.storage.full = False
    two.fill("new", "Ben").tap("add").app.store.put(LESSONS_DONE, frozenset("b"))
    store = one.visit("").tap("sound").reloaded().app.store
    assert {regular.name for regular in store.roster().regulars} == {"Ann", "Ben"}
    assert store.get(LESSONS_DONE) == {"a", "b"}


def test_a_tab_that_slept_through_a_correction_cannot_undo_over_it():
    game = won()
    asleep = tab_with(game, route=f"game/{game.header.id}")
    corrected(Tab(beside=asleep), game)
    assert [60, 9] in totals_on(asleep.tap("undo"))


# Copies


@pytest.mark.parametrize("played_here", [False, True])
def test_a_backup_from_before_a_correction_does_not_bring_the_mistake_back(played_here):
    """A game that was not played here stands for one that the last release stored."""
    game = won("=60") if played_here else won()
    tab = Tab.showing(game).fill("typed", "7").tap("next") if played_here else tab_with(game)
    before = backed_up(tab)
    assert totals_on(restored(corrected(tab, game), before)) == [[60, 9]]
    other = restored(restored(Tab(), before), backed_up(tab))
    assert totals_on(other) == [[60, 9]] and "1 game brought up to date" in other.text


def test_a_backup_from_the_middle_of_a_game_is_older_than_a_later_correction():
    game = won("")
    tab = Tab.showing(game).tap("card 5", "next", "card 7", "next")
    before = backed_up(tab)
    corrected(corrected(tab, game, "=60 =1"), game)
    assert totals_on(restored(tab, before)) == [[65, 10]]


def test_a_file_edited_by_hand_is_not_taken_for_the_state_that_it_came_from():
    game = won("=60")
    tab = Tab.showing(game).fill("typed", "7").tap("next")
    file = json.loads(backed_up(tab))
    file["games"][0] |= saves.to_json(went_on(tab.app.store.game(game.header.id), "@Ann:1 =70"))
    restored(corrected(tab, game), json.dumps(file).encode())
    assert totals_on(tab) == [[60, 9], [70, 7]]


def test_a_note_on_one_copy_and_more_play_on_the_other_make_one_game():
    game = new_tally("=10 =20")
    one, other = noted(tab_with(game), game, "Pizza", 5), tab_with(went_on(game, "=1 =2"))
    files = backed_up(one), backed_up(other)
    for tab in one, other:
        for file in (*files, *files):
            restored(tab, file)
        (kept,) = map(saves.from_json, games_on(tab).values())
        assert (kept.header.note.text, kept.sheet.totals) == ("Pizza", [11, 22])


def test_a_note_on_a_finished_game_comes_with_a_backup_and_shows_in_history():
    game = won()
    tab = restored(tab_with(game), backed_up(noted(tab_with(game), game, "<Pizza>", 5)))
    assert "<Pizza>" in tab.text and len(games_on(tab)) == 1


# While long work runs


@pytest.mark.parametrize("head_start", range(0, 400, 40))
@pytest.mark.parametrize("in_the_file", ["=60", "=60 =1"])
def test_a_game_finished_during_a_restore_is_kept(head_start, in_the_file):
    game = won("=60")
    theirs = won(in_the_file)
    theirs.header = game.header
    tab = Tab.showing(game)
    tab.device.archive.lag = 20
    start_restoring(tab, backup_of(*[won() for _ in range(3)], new_tally(), theirs))
    if tab.wait(head_start).game.over:  # the file got there first
        tab.tap("undo", then_wait=0)
    tab.fill("typed", "8").tap("next", then_wait=0).visit("").wait(3000)
    assert [60, 8] in totals_on(tab) and tab.visit("").wait(500).text.count("Continue") == 1


@pytest.mark.parametrize("in_another_tab", [False, True])
@pytest.mark.parametrize("head_start", range(0, 400, 50))
def test_a_game_finished_during_a_backup_is_in_the_file(head_start, in_another_tab, monkeypatch):
    monkeypatch.setattr("web.store.database.PAGE", 2)
    game = won("=60")
    game.header = game.header._replace(id="0")  # filed behind the pages that have been read
    tab = tab_with(game, *(won() for _ in range(6)))
    tab.device.archive.lag = 50
    tab.tap("backup.download", then_wait=head_start)
    playing = Tab(beside=tab) if in_another_tab else tab
    playing.visit("game/0").tap("bust", then_wait=0).visit("")
    games = json.loads(downloaded(tab.wait(5000)))["games"]
    assert len(games) == 7 and all("result" in game for game in games)


# Whatever is written can be read


@pytest.mark.parametrize(
    ("limit", "value"), [("MOST_MEGABYTES", 0.003), ("MOST_CONTAINERS", 100), ("MOST_PIECES", 24)]
)
def test_too_much_for_one_file_is_backed_up_in_several(limit, value, monkeypatch):
    for module in backup, long_json:
        monkeypatch.setattr(module, limit, value, raising=False)
    tab, fresh = tab_with(*(won() for _ in range(30))).tap("backup.download"), Tab()
    saving = [action for action in tab.actions() if action.startswith("files.save")]
    for action in saving:
        assert "Backed up" not in tab.text
        restored(fresh, downloaded(tab.tap(action)))
    assert len(saving) > 1 and "Backed up 30 games" in tab.text
    assert games_on(fresh) == games_on(tab)


def test_a_text_too_deep_for_a_file_travels_as_a_string():
    deep = json.dumps(saves.to_json(won()))[:-1] + f', "x": {"[" * 39}{"]" * 39}}}'
    file = awaited(backup.read(backup_of(json.loads(deep), won())))
    assert (len(file.games), file.unreadable) == (1, 1)


# Memos


def test_progress_travels_in_a_backup_and_is_merged_once():
    one, other = Tab(), Tab()
    one.app.store.put(LESSONS_DONE, frozenset("a"))
    other.app.store.put(LESSONS_DONE, frozenset("b"))
    assert "Progress" in restored(other, backed_up(one)).tap("backup.mine").text
    assert other.app.store.get(LESSONS_DONE) == {"a", "b"}
    assert "rogress" not in restored(other, backed_up(one)).text


def test_every_memo_with_a_merge_rule_is_in_backups():
    names = (m.name for m in pkgutil.walk_packages(web.__path__, "web."))
    modules = [import_module(name) for name in names if not name.startswith("web.browser")]
    memos = {value for m in modules for value in vars(m).values() if isinstance(value, Memo)}
    assert {memo.name for memo in memos if memo.merge} == {memo.name for memo in TRAVELLING}
    assert len({memo.name for memo in memos}) == len(memos)
