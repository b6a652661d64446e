"""Sharing a result, and links from one device to another."""

import asyncio
import json
from xml.etree import ElementTree

import pytest

from lucky7.formats import links, rosters, saves
from lucky7.formats.backup import Backup
from lucky7.games import seating
from lucky7.people.groups import Group
from lucky7.people.roster import Roster
from tests.helpers import new_match, new_tally
from tests.night import (
    copies_on,
    downloaded,
    games_on,
    link_to,
    played,
    restored,
    roster_with,
    tab_with,
    twin,
)
from tests.views.fake import Tab
from web.host import Site


def sharing_result(name="Ann", share_sheet=False):
    game = new_tally("=20 =0 =40 =-7", rules="brutal", target=50)
    game.sheet = seating.replace(game.sheet, "Ann", game.players[0]._replace(name=name))
    tab = Tab.showing(game)
    tab.device.share_sheet = share_sheet
    return tab.tap(f"share.result {game.header.id}")


def handing_over(game, single_file=False):
    tab = Tab.showing(game)
    tab.app.site = Site(single_file=single_file)
    return tab.tap("open menu", f"share.game {game.header.id}")


def route_copied(tab):
    return tab.tap("share.copy").device.copied[-1].removeprefix("https://example.org/lucky7/#/")


def moves_on(tab):
    return [" ".join(v.game.moves) for copy in copies_on(tab) for v in (copy, *copy.versions())]


def mine_and_a_link(mine, theirs):
    here = new_match("12 5 3", seats=3)
    there = twin(here)
    for game, moves in (here, mine), (there, theirs):
        for move in moves.split():
            game.play(move)
    return tab_with(here, route=f"link/{link_to(there)}")


def test_with_no_share_sheet_the_picture_is_downloaded_and_the_text_copied():
    tab = sharing_result().tap("share.save_file", "share.copy")
    assert downloaded(tab) == b"picture"
    assert tab.device.copied[0].startswith("Ann wins\n1. Ann: 60\n2. Ben: −7\nVengeance, Brutal")


def test_a_share_sheet_gets_the_picture_or_the_text():
    tab = sharing_result(share_sheet=True).tap("share.send_file", "share.send_text")
    (_, file), (text, no_file) = tab.device.shared
    assert (file.media_type, no_file) == ("image/png", None) and text.startswith("Ann wins")


def test_a_share_sheet_that_will_not_open_gives_way_to_a_download():
    tab = sharing_result(share_sheet=True)
    tab.device.share_sheet = False
    assert downloaded(tab.tap("share.send_file")) == b"picture"


def test_a_name_is_only_text_in_the_picture():
    drawing = ElementTree.fromstring(sharing_result("</text><a>&\uffff").device.pictures[0])
    assert {"</text><a>& wins", "60", "−7"} <= set(drawing.itertext())
    assert len(drawing.findall(".//{*}polyline")) == 2


def test_a_link_hands_a_game_over_with_its_players():
    sender = handing_over(new_tally("=20 =31 12"))
    assert sender.find(aria_label="A QR code of the link")
    tab = Tab(route_copied(sender))
    assert tab.totals == [20, 31] and games_on(tab) == {}
    assert tab.tap("take").game.sheet == sender.game.sheet
    assert [regular.name for regular in tab.app.store.roster().regulars] == ["Ann", "Ben"]


def test_a_link_too_long_to_scan_has_no_code():
    tab = handing_over(played(2500, seats=10, target=2000))
    assert not tab.find(aria_label="A QR code of the link") and "share.copy" in tab.actions()


def test_a_link_brings_a_game_up_to_date_only_when_it_is_taken():
    tab = mine_and_a_link("", "stay")
    assert "brings it up to date" in tab.text and moves_on(tab) == ["12 5 3"]
    assert moves_on(tab.tap("take")) == ["12 5 3 stay"]


def test_an_old_link_cannot_replace_later_play():
    tab = mine_and_a_link("stay", "")
    assert "has got further" in tab.text and tab.tap("take").game.moves[-1] == "stay"


@pytest.mark.parametrize(("version", "order"), [("mine", 1), ("theirs", -1)])
def test_of_two_ways_that_a_game_went_the_person_picks_one_to_carry_on(version, order):
    tab = mine_and_a_link("hit 7", "stay")
    assert moves_on(tab.tap(f"take {version}")) == ["12 5 3 hit 7", "12 5 3 stay"][::order]
    assert " ".join(tab.game.moves) == moves_on(tab)[0]


def test_a_link_loses_nothing_that_another_tab_has_played_meanwhile():
    tab = mine_and_a_link("", "stay")
    Tab(f"game/{next(iter(games_on(tab)))}", beside=tab).tap("move hit", then_wait=0)
    assert sorted(moves_on(tab.tap("take"))) == ["12 5 3 hit 11", "12 5 3 stay"]


def test_a_link_can_be_copied_from_safari_into_the_installed_app():
    safari, app = Tab(), installed(Tab("link"))
    safari.device.apple = True
    assert "Home Screen" in safari.visit(f"link/{link_to(new_tally('=20 =31'))}").text
    app.device.clipboard = safari.tap("copy_link").device.copied[0]
    assert "copy_link" not in app.tap("paste").actions() and app.tap("take").totals == [20, 31]


def test_a_link_with_a_key_nested_too_deep_is_refused_with_the_cause():
    deep = saves.to_json(new_tally()) | {"x": json.loads("[" * 36 + "]" * 36)}
    tab = Tab(f"link/{links.write(Backup(Roster(), [deep]))}")
    assert "nested far too deeply" in tab.text and "take" not in tab.actions()


# Finished games


def sending(tab, game):
    return tab.visit(f"history/{game.header.id}").tap(
        f"share.result {game.header.id}", "share.send"
    )


def link_route(tab):
    return tab.find(data_link=True)[0]["data-link"].partition("#/")[2]


def test_a_sent_game_holds_its_players_and_nothing_else_and_is_shown_before_it_is_taken():
    game, private = new_tally("=60 =7", target=50), new_tally("=60 =1 =2", seats=3, target=50)
    game.header, roster = game.header._replace(group="g"), roster_with(*private.players)
    roster.groups = {"g": Group("g", "Office", ("Ann", "Cy")), "f": Group("f", "Family")}
    sender = sending(tab_with(game, private, roster=roster), game)
    assert sender.find(aria_label="A QR code of the link")
    sent = links.read(link_route(sender).removeprefix("link/"))
    held = json.dumps([rosters.to_json(sent.roster), *sent[1:]])
    assert "Office" in held and not any(s in held for s in ('Cy"', "Family", private.header.id))
    tab = Tab(link_route(sender))
    assert "Ann wins New Ann: 60 · Ben: 7" in tab.text and "regulars: Ann and Ben" in tab.text
    assert tab.device.storage.texts == tab.device.archive.texts == {}
    assert "Added 1 game." in tab.tap("take").text and tab.league == {"Ann": 1, "Ben": 0}
    assert "Already here" in tab.visit(link_route(sender)).text


@pytest.mark.parametrize("longest", [16_000, 100])
def test_a_night_goes_as_one_link_or_else_as_a_file(longest, monkeypatch):
    monkeypatch.setattr(links, "LONGEST", longest)
    games = [new_tally(f"=60 ={n}", target=50) for n in range(3)]
    sender = tab_with(*games, route=f"night/{games[0].header.id}").tap("share", "share.send")
    if longest == 100:
        tab = restored(Tab(), downloaded(sender.tap("share.save_file")))
    else:
        tab = Tab(link_route(sender))
    assert "Add 3 games" in tab.text and games_on(tab) == {}
    assert games_on(tab.tap("take")) == games_on(sender)


def test_a_solo_game_s_deck_can_be_dealt_to_a_friend():
    game = played(12, seats=1, seed=41)
    sender = handing_over(game).tap(f"share.deck {game.header.id}")
    friend = Tab(route_copied(sender)).tap("deal").wait(3000)
    assert friend.game.dealer.seed == 41 and friend.game.moves[0] == game.moves[0]


@pytest.mark.parametrize(
    ("seed", "moves", "counts"), [(41, 12, False), (41, 9999, False), (411, 9999, True)]
)
def test_a_deck_that_this_device_has_dealt_before_sets_no_record(seed, moves, counts):
    link = links.write(links.SharedDeck.of(new_match(seats=1, seed=41)))
    tab = tab_with(played(moves, seats=1, seed=seed), route=f"link/{link}")
    assert ("will set no record" not in tab.text) == counts
    assert tab.tap("deal").reloaded().game.result.counts == counts


def test_the_single_file_offers_a_download_that_restore_reads():
    sender = handing_over(new_tally("=20 =31 12"), single_file=True)
    assert "share.copy" not in sender.actions()
    tab = restored(Tab(), downloaded(sender.tap("share.save_file")))
    assert games_on(tab) == games_on(sender)


def test_a_broken_link_says_why():
    tab = Tab(f"link/{link_to(new_match())[:60]}")
    assert "cut short" in tab.text and tab.tap("go").app.route == ""


# A game that was handed over


@pytest.mark.parametrize("setup", [{"bots": ["steady"]}, {"clock": 30}])
def test_a_game_that_was_handed_over_waits_in_every_tab_until_it_is_taken_up(setup):
    tab = Tab.showing(new_match("12 5 stay" if "bots" in setup else "12 5", **setup))
    beside, game = tab.reloaded(), tab.game
    tab.app.tap(f"share.game {game.header.id}")
    moves = list(tab.wait().wait(60_000).tap("share.copy").game.moves)
    beside.app.storage_changed()
    for waiting in tab.tap("close"), beside, tab.reloaded():
        assert "This game is waiting" in waiting.wait(120_000).text
    assert tab.reloaded().game.moves == moves
    assert len(tab.tap("carry_on").wait(60_000).game.moves) > len(moves)


@pytest.mark.parametrize(("tap", "waits"), [("close", False), ("share.scanned", True)])
def test_only_looking_at_the_hand_over_does_not_hand_the_game_over(tap, waits):
    tab = handing_over(new_match("12 5", bots=["steady"]))
    assert "It was handed" not in tab.text
    assert ("It was handed" in tab.tap(tap).text) == waits == ("It was" in tab.reloaded().text)


# In an installed app


def installed(tab):
    tab.device.installed = tab.device.share_sheet = True
    return tab


@pytest.mark.parametrize("action", ["backup.download", "backup.scores"])
def test_an_installed_app_hands_out_files_by_the_share_sheet(action):
    tab = installed(tab_with(new_tally("=60 =1", target=50))).tap(action)
    assert len(tab.device.shared) == 1 and not tab.device.downloads and "1 game." in tab.text


def test_a_backup_is_shared_as_a_file_that_android_takes():
    _text, file = installed(tab_with(new_tally("=5"))).tap("backup.download").device.shared[0]
    assert (file.name[-4:], file.media_type) == (".txt", "text/plain")
    assert "Restored 1 game." in restored(Tab(), file.content).text


def test_a_file_that_took_long_to_make_waits_for_another_tap():
    tab = installed(Tab("history"))
    tab.device.tapped = False
    assert "Your file is ready" in tab.tap("backup.download").text and not tab.device.shared
    assert "Backed up" in tab.tap("files.save 0").text and not tab.app.dialog


@pytest.mark.parametrize(("answer", "downloads"), [(None, 0), (False, 1)])
def test_a_share_sheet_that_is_closed_is_no_backup_and_a_broken_one_gives_way(answer, downloads):
    tab = installed(Tab("history"))
    tab.device.share = lambda text, file: asyncio.sleep(0, answer)
    tab.tap("backup.download")
    assert len(tab.device.downloads) == ("Backed up" in tab.text) == downloads


def test_a_link_can_be_pasted_from_the_middle_of_a_message():
    link, tab = link_to(new_tally("=20 =31")), installed(Tab()).visit("").tap("go link")
    assert "Nothing came" in tab.tap("paste").text
    assert "not a Lucky Seven link" in tab.fill("link", "hello").tap("follow").text
    tab.device.clipboard = f"Here: https://example.org/#/link/{link[:40]}\n{link[40:]} Have fun!"
    assert tab.tap("paste", "take").totals == [20, 31]
    assert tab.visit("link").fill("link", "See x.org/#/rules.").tap("follow").app.route == "rules"
