"""Any phones, in any order, end with the same history."""

import json
from datetime import date
from itertools import count, permutations
from random import Random

import pytest

from lucky7.games import seating
from lucky7.games.record import Note, as_today
from lucky7.people import regulars
from lucky7.people.groups import Group
from lucky7.people.identity import person
from lucky7.people.players import YOU, Player
from lucky7.practice.daily import Attempt
from tests.helpers import STARTED, new_tally, tapped
from tests.league import office
from tests.night import backed_up, backup_of, copies_on, restored, roster_with, tab_with
from tests.views.fake import Tab
from web.store.backups import parcel
from web.store.games import DELETED
from web.store.practice import DAILY

ANN, BEN = Player("Ann", "Ann", 0), Player("Ben", "Ben", 1)


def game_of(*players, taps="=60 =7"):
    game = new_tally(taps, seats=len(players), target=50)
    for old, player in zip(game.players, players, strict=True):
        game.sheet = seating.replace(game.sheet, old.id, player)
    return game


def phone(*games, more=()):
    people = {p.id: p for game in games for p in game.players if p != YOU and not p.bot}
    return tab_with(*games, roster=roster_with(*people.values(), *more))


def change(tab, game_id, edit):
    game = tab.result_of(tab.app.store.find(game_id))
    edit(game)
    assert tab.app.store.save(game)
    return tab.wait()


def correct(tab, game, taps):
    return change(tab, game.header.id, lambda game: game.change(tapped(game.sheet, taps)))


def edit_roster(tab, edit):
    roster = tab.app.store.roster()
    edit(roster)
    tab.app.store.save_roster(roster)
    return tab


def rename(tab, old, new):
    return edit_roster(tab, lambda r: regulars.change(r, r.named(old)._replace(name=new)))


def exchange(*tabs):
    files = [backed_up(tab) for tab in tabs]
    for tab in tabs:
        for file in files:
            restored(tab, file)


def people_on(tab):
    return sorted(tab.app.store.roster().regulars)


def test_a_correction_on_one_phone_and_a_note_on_another_make_one_game():
    game = game_of(ANN, BEN)
    one, other = correct(phone(game), game, "@Ben:1 =70"), phone(game)
    other.visit(f"history/{game.header.id}").tap(f"result.note {game.header.id}").fill(
        "note", "Pub"
    )
    exchange(one, other)
    for tab in one, other:
        assert "Pub" in tab.text and "another version" not in tab.text
        assert tab.league == {"Ben": 1, "Ann": 0}


def test_phones_count_the_same_of_two_versions_and_a_choice_travels():
    game = game_of(ANN, BEN)
    one, other = correct(phone(game), game, "@Ben:1 =9"), correct(phone(game), game, "@Ben:1 =70")
    file, compare = backed_up(one), f"backup.versions {game.header.id}"
    assert compare in restored(one, backed_up(other)).actions()
    before = restored(other, file).league
    assert one.league == before and "Has another version" in one.text
    one.tap(f"go history/{game.header.id}", compare)
    assert any(f"Ben, round 1 {scores}" in one.text for scores in ("9 70", "70 9"))
    after = one.tap("choose 1").league
    exchange(one, other)
    assert before != after == one.league == other.league
    other.tap(f"go history/{game.header.id}", compare, "settle")
    assert compare not in other.actions() and compare in other.tap("undo_toast").actions()
    other.tap(compare, "settle")
    exchange(one, other)
    assert one.league == after and "another version" not in one.text


def test_a_deleted_game_stays_deleted_until_it_is_asked_back_and_no_restore_deletes_one():
    game = game_of(ANN, BEN)
    one, other = phone(game), phone(game)
    one.visit(f"history/{game.header.id}").tap("delete")
    exchange(one, other)
    assert (len(copies_on(one)), len(copies_on(other))) == (0, 1) and "You deleted" in one.text
    assert "Ann wins" in one.tap(f"backup.bring_back {game.header.id}").text
    assert "1 game already here" in restored(one, backed_up(other)).text


@pytest.mark.parametrize("renaming", [0, 1])
@pytest.mark.parametrize("ids", [("a", "z"), ("z", "a")])
def test_a_ben_whom_a_restore_matched_stays_one_person_when_renamed(renaming, ids):
    tabs = [phone(game_of(Player(ben, "Ben"), ANN)) for ben in ids]
    restored(tabs[0], backed_up(tabs[1]))
    exchange(rename(tabs[renaming], "Ben", "Benny"), tabs[1 - renaming])
    assert tabs[0].league == tabs[1].league == {"Benny": 2, "Ann": 0}


@pytest.mark.parametrize("name", ["Barry", "Benny"])
def test_a_rename_from_before_edits_were_counted_stands(name):
    game, tab = game_of(ANN, BEN), Tab()
    for regular in BEN._replace(name=name), BEN, BEN:
        file = json.loads(backup_of(game, roster=roster_with(ANN, regular)))
        file["roster"]["format"] = 2
        restored(tab, json.dumps(file).encode())
    assert tab.league == {"Ann": 1, name: 0}


def test_a_sent_game_carries_no_name_that_its_players_once_had():
    tab = rename(phone(game_of(ANN, BEN)), "Ben", "Robert")
    tab.app.store.save(game := game_of(ANN, BEN._replace(name="Robert")))
    assert tab.result_of(parcel(tab.app.store, [game.header.id])).roster.names == {}


def test_a_sent_game_brings_the_group_that_took_it_in():
    tab = tab_with(game := game_of(ANN, BEN), roster=office("Ann Ben Cy"))
    sent = tab.result_of(parcel(tab.app.store, [game.header.id])).roster
    assert sent.groups["g"].founders == sent.groups["g"].members == ("Ann", "Ben")


def test_the_order_of_three_files_does_not_decide_who_is_who():
    tabs = [phone(game_of(Player(ben, "Ben"), ANN)) for ben in "xyz"]
    rename(restored(tabs[0], backed_up(tabs[1])), "Ben", "Benny")
    for files in permutations(map(backed_up, tabs)):
        tab = Tab()
        for file in files:
            restored(tab, file)
        assert tab.league == {"Benny": 3, "Ann": 0}


def test_two_who_sat_in_one_game_are_two_though_a_phone_had_merged_them():
    annie = Player("Annie", "Annie", 2)
    one, other = phone(game_of(ANN, BEN), more=[annie]), phone(game_of(annie, ANN))
    edit_roster(one, lambda roster: regulars.merge(roster, annie.id, ANN.id))
    file = backed_up(one)
    assert "Annie is a regular again" in restored(one, backed_up(other)).text
    assert one.league == restored(other, file).league == {"Ann": 1, "Annie": 1, "Ben": 0}


def test_namesakes_who_sat_in_one_game_are_not_matched():
    bens = Player("y", "Ben", 2), Player("z", "Ben", 3)
    one, other = (tab_with(roster=roster_with(ben)) for ben in bens)
    exchange(one, restored(other, backed_up(tab_with(game_of(*bens)))))
    assert one.league == other.league == {"Ben": 1, "Ben 2": 0}


def test_someone_who_was_forgotten_stays_so_here_and_is_not_forgotten_elsewhere():
    one, other = phone(game_of(ANN, BEN)), phone(game_of(ANN, BEN))
    exchange(edit_roster(one, lambda roster: regulars.forget(roster, BEN.id)), other)
    assert (people_on(one), people_on(other)) == ([ANN], [ANN, BEN])


def test_groups_of_one_name_become_one_and_each_change_of_members_stands():
    def office(tab, group_id, *members):
        group = Group(group_id, "Office", members)
        return edit_roster(tab, lambda roster: roster.groups.update({group_id: group}))

    one, other = (tab_with(roster=roster_with(*new_tally(seats=4).players)) for _ in range(2))
    exchange(office(one, "g", "Ann", "Ben"), office(other, "h", "Ben", "Cy"))
    exchange(office(one, "g", "Ann", "Cy"), office(other, "g", "Ann", "Ben", "Cy", "Dee"))
    for roster in (tab.app.store.roster() for tab in (one, other)):
        (group,) = roster.groups.values()
        assert sorted(group.members) == ["Ann", "Cy", "Dee"] and roster.today("h") == group.id


# Whose file it is

DAY = date(2026, 9, 1)


def solo_player(choices):
    tab = phone(game_of(YOU, taps="=60"))
    tab.app.store.put(DAILY, {DAY: Attempt(choices, len(choices), 9, True, 5)})
    return tab


def soloists(tab):
    roster = tab.app.store.roster()
    games = tab.result_of(tab.app.store.finished())
    return sorted(as_today(game, roster).players[0].name for game in games)


def test_a_friend_s_games_and_daily_deck_are_not_mine_and_i_am_asked_once():
    me, friend = solo_player("hhs"), solo_player("s")
    assert "Whose is this?" in restored(me, backed_up(friend)).text
    assert soloists(me) == ["Someone", "You"]
    me.tap("backup.friends").fill("friend", "Zoë").tap("named")
    friend.app.store.save(game_of(YOU, taps="=70"))
    assert "Whose" not in restored(me, backed_up(friend)).text
    assert soloists(me) == ["You", "Zoë", "Zoë"] and me.app.store.get(DAILY)[DAY].choices == "hhs"
    assert soloists(restored(friend, backed_up(me))) == ["Someone", "Zoë", "Zoë"]


def test_my_other_phone_s_games_and_progress_are_mine():
    me = restored(solo_player("hhs"), backed_up(solo_player("s"))).tap("backup.mine")
    assert soloists(me) == ["You", "You"] and me.app.store.get(DAILY)[DAY].choices == "s"


def test_an_empty_device_takes_a_backup_as_its_owner_s_unless_it_is_told_otherwise():
    tab = restored(Tab(), backed_up(solo_player("s")))
    assert soloists(tab) == ["You"] and tab.app.store.get(DAILY)
    tab.tap("backup.not_mine").fill("friend", "Zoë").tap("named")
    assert soloists(tab) == ["Zoë"] and not tab.app.store.get(DAILY)


def test_nobody_is_asked_about_a_file_of_games_between_friends():
    assert "Whose" not in restored(solo_player("s"), backed_up(phone(game_of(ANN, BEN)))).text


# The promise


class Club:
    """Three phones whose clocks disagree. Every score and note is a different number."""

    NAMES = "Ann", "Ben", "Cy", "Dee", "Eli"

    def __init__(self, rng):
        self.rng, self.numbers, self.files, self.owed = rng, count(20), [], set()
        self.tabs = [Tab("history") for _ in range(3)]
        for tab, hours in zip(self.tabs, (0, -40_000, 9), strict=True):
            tab.device.time = STARTED + hours * 3_600_000

    def step(self):
        self.tab = self.rng.choice(self.tabs)
        acts = [self.start, self.rename, self.merge, self.delete, self.choose, self.back_up]
        self.rng.choice(acts + [self.edit] * 8 + [self.back_up] + [self.restore] * 3)()

    def start(self):
        roster = self.tab.app.store.roster()
        game = game_of(*map(roster.seat, self.rng.sample(self.NAMES, 2)), taps="")
        game.header = game.header._replace(started=self.tab.device.now())
        self.tab.app.store.save_roster(roster)
        self.tab.app.store.save(game)

    def some_game(self):
        return self.rng.choice(sorted(copies_on(self.tab), key=lambda copy: copy.id) or [None])

    def edit(self):
        def edit(game):
            way, number = self.rng.random(), next(self.numbers)
            if way < 0.15:
                game.undo()
            elif way < 0.3:
                game.header = game.header._replace(note=Note(f"<{number}>", self.tab.device.now()))
            elif game.over or (way < 0.45 and game.sheet.scored):
                game.change(tapped(game.sheet, f"@{game.players[0].id}:1 ={number}"))
            else:
                game.change(tapped(game.sheet, f"={number} ={next(self.numbers)}"))

        if not (before := self.some_game()):
            return self.start()
        change(self.tab, before.id, edit)
        after = self.tab.result_of(self.tab.app.store.copy(before.id))
        was, now = (entered(copy.trail.shown.values()) for copy in (before, after))
        self.owed = (self.owed | now - was) - (was - now)  # only a person replaces an entry
        return None

    def choose(self):
        if (copy := self.some_game()) and copy.versions():
            self.tab.visit(f"history/{copy.id}").app.tap(f"backup.versions {copy.id}")
            self.tab.wait().tap("choose 1")

    def delete(self):
        if (copy := self.some_game()) and self.tab is self.tabs[0]:
            self.files.append(backed_up(self.tab))  # or what only it had would go with the game
            self.tab.result_of(self.tab.app.store.delete(copy.id))

    def rename(self):
        roster, name = self.tab.app.store.roster(), self.rng.choice([*self.NAMES, "Zed", "Yan"])
        if roster.regulars and not roster.named(name):
            rename(self.tab, self.rng.choice(roster.regulars).name, name)

    def merge(self):
        roster, tables = (
            self.tab.app.store.roster(),
            [c.record.players for c in copies_on(self.tab)],
        )
        if len(roster.regulars) > 1:
            one, other = (regular.id for regular in self.rng.sample(roster.regulars, 2))
            if not regulars.met(roster, one, other, tables):
                edit_roster(self.tab, lambda roster: regulars.merge(roster, one, other))

    def back_up(self):
        self.files.append(backed_up(self.tab))

    def restore(self):
        if self.files:
            restored(self.tab, self.rng.choice(self.files))


def entered(values):
    found = (v.get("text") or (v.get("done") and v.get("typed")) for v in values if type(v) is dict)
    return set(filter(None, found))


def shown_on(tab, deleted):
    roster, games = tab.app.store.roster(), {}
    for copy in copies_on(tab):
        record = as_today(copy.record, roster)
        seats = [person(player, roster) for player in record.players]
        assert len(set(seats)) == len(seats)
        games[copy.id] = record, seats, [version.record for version in copy.versions()]
    return {i: game for i, game in games.items() if i not in deleted}, people_on(tab)


@pytest.mark.parametrize("seed", [*range(6), 65, 68])
def test_three_phones_that_have_exchanged_their_files_agree_and_have_lost_nothing(
    seed, monkeypatch
):
    rng = Random(seed)
    monkeypatch.setattr("os.urandom", Random(seed).randbytes)
    club = Club(rng)
    for _ in range(70):
        club.step()
    for file in club.files:
        restored(club.tabs[1], file)
    for tab in (*rng.sample(club.tabs, 3), *rng.sample(club.tabs, 3)):
        file = backed_up(tab)
        for other in club.tabs:
            restored(other, file)
    one, two, three = club.tabs
    deleted = one.app.store.get(DELETED)
    assert shown_on(one, ()) == shown_on(two, deleted) and shown_on(two, ()) == shown_on(three, ())
    assert two.league == three.league
    kept = entered(edit.value for copy in copies_on(two) for edit in copy.trail.edits)
    assert club.owed and club.owed <= kept
    settled = shown_on(three, ())
    for file in club.files[::3]:
        assert shown_on(restored(three, file), ()) == settled
