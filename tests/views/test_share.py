"""Sharing a result, and links from one device to another."""

import asyncio
from xml.etree import ElementTree

import pytest

from lucky7.formats import links, saves
from lucky7.games import seating
from tests.helpers import new_match, new_tally
from tests.night import downloaded, games_on, played, restored, tab_with, twin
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
    return sorted(game["moves"] for game in games_on(tab).values())


def mine_and_a_link(mine, theirs):
    here = new_match("12 5 3", seats=3)
    there = twin(here)
    for game, moves in (here, mine), (there, theirs):
        for move in moves.split():
            game.play(move)
    return tab_with(here, route=f"link/{links.write(there)}")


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


def test_a_link_asks_before_replacing_a_game_and_that_can_be_undone():
    tab = mine_and_a_link("", "stay")
    assert "earlier point" in tab.text and moves_on(tab) == ["12 5 3"]
    assert moves_on(tab.tap("take")) == ["12 5 3 stay"]
    assert moves_on(tab.tap("undo_toast")) == ["12 5 3"] and tab.game.moves[-1] == "3"


def test_an_old_link_cannot_replace_later_play():
    tab = mine_and_a_link("stay", "")
    assert "take" not in tab.actions() and tab.tap("keep_mine").game.moves[-1] == "stay"


def test_copies_that_went_different_ways_can_both_be_kept():
    tab = mine_and_a_link("hit 7", "stay")
    link = tab.app.route
    assert moves_on(tab.tap("keep_both")) == ["12 5 3 hit 7", "12 5 3 stay"]
    assert "at the same point" in tab.visit(link).text


def test_a_link_asks_again_if_another_tab_has_played_on():
    tab = mine_and_a_link("", "stay")
    Tab(f"game/{next(iter(games_on(tab)))}", beside=tab).tap("move hit", then_wait=0)
    assert "gone differently" in tab.tap("take").text and moves_on(tab) == ["12 5 3 hit 11"]


def test_a_solo_game_s_deck_can_be_dealt_to_a_friend():
    game = played(12, seats=1, seed=41)
    sender = handing_over(game).tap(f"share.deck {game.header.id}")
    friend = Tab(route_copied(sender)).tap("deal").wait(3000)
    assert friend.game.dealer.seed == 41 and friend.game.moves[0] == game.moves[0]


@pytest.mark.parametrize(
    ("seed", "moves", "counts"), [(41, 12, False), (41, 9999, False), (411, 9999, True)]
)
def test_a_deck_that_this_device_has_dealt_before_sets_no_record(seed, moves, counts):
    link = links.write(links.Deck.of(new_match(seats=1, seed=41)))
    tab = tab_with(played(moves, seats=1, seed=seed), route=f"link/{link}")
    assert ("will set no record" not in tab.text) == counts
    assert tab.tap("deal").reloaded().game.result.counts == counts


def test_the_single_file_offers_a_download_that_restore_reads():
    sender = handing_over(new_tally("=20 =31 12"), single_file=True)
    assert "share.copy" not in sender.actions()
    tab = restored(Tab(), downloaded(sender.tap("share.save_file")))
    assert games_on(tab) == games_on(sender)


def test_a_broken_link_says_why():
    tab = Tab(f"link/{links.write(new_match())[:60]}")
    assert "cut short" in tab.text and tab.tap("go").app.route == ""


# A game that was handed over


@pytest.mark.parametrize("setup", [{"bots": ["steady"]}, {"clock": 30}])
def test_a_game_that_was_handed_over_waits_in_every_tab_until_it_is_taken_up(setup):
    tab = Tab.showing(new_match("12 5 stay" if "bots" in setup else "12 5", **setup))
    beside, game = tab.reloaded(), tab.game
    tab.app.tap(f"share.game {game.header.id}")
    moves = list(tab.wait().game.moves)
    beside.app.storage_changed()
    for waiting in tab.tap("close"), beside, tab.reloaded():
        assert "This game is waiting" in waiting.wait(120_000).text
    assert tab.reloaded().game.moves == moves
    assert len(tab.tap("carry_on").wait(60_000).game.moves) > len(moves)


# In an installed app


def installed(tab):
    tab.device.installed = tab.device.share_sheet = True
    return tab


@pytest.mark.parametrize("action", ["backup.download", "backup.scores"])
def test_an_installed_app_hands_out_files_by_the_share_sheet(action):
    tab = installed(tab_with(new_tally("=60 =1", target=50))).tap(action)
    assert len(tab.device.shared) == 1 and not tab.device.downloads and "1 game." in tab.text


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
    link, tab = links.write(new_tally("=20 =31")), installed(Tab()).visit("").tap("go link")
    assert "Nothing came" in tab.tap("paste").text
    assert "not a Lucky Seven link" in tab.fill("link", "hello").tap("follow").text
    tab.device.clipboard = f"Here: https://example.org/#/link/{link[:40]}\n{link[40:]} Have fun!"
    assert tab.tap("paste", "take").totals == [20, 31]
    assert tab.visit("link").fill("link", "See x.org/#/rules.").tap("follow").app.route == "rules"


def test_undoing_a_replacement_after_playing_on_keeps_both_copies():
    mine = new_tally("=1 =2")
    theirs = new_tally("=7 =8")
    theirs.header = mine.header
    tab = tab_with(mine, route=f"link/{links.write(theirs)}").tap("take")
    tab.reloaded().tap("card 5", "next", "bust")
    tab.tap("undo_toast")
    totals = sorted(saves.from_json(game).sheet.totals for game in games_on(tab).values())
    assert totals == [[1, 2], [12, 8]]
