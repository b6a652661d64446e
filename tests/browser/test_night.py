"""History, backups and sharing, between real browsers that share no storage."""

import json
import struct

import pytest

from lucky7.games import seating
from tests.browser.driver import Driver
from tests.browser.scenes import SAMPLE
from tests.formats.test_links import packed
from tests.helpers import new_tally

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({text, files}) => { window.shared = [text, files?.[0].type]; };
"""


@pytest.fixture
def other(browser, browser_context_args, address):
    """A second device."""
    with browser.new_context(**browser_context_args) as context:
        driver = Driver(context.new_page(), address)
        yield driver
    assert driver.faults == []


def download(app, button):
    with app.page.expect_download() as started:
        app.press(button)
    return started.value.path().read_bytes()


def test_a_backup_resaved_on_windows_restores_on_another_device(app, other):
    game = new_tally("=60", target=50)
    game.sheet = seating.replace(game.sheet, "Ann", game.players[0]._replace(name="Zoë"))
    app.resume(game).press("Next", "Home", "History")
    text = json.dumps(json.loads(download(app, "Back up")), indent=2, ensure_ascii=False)
    assert "Zoë" in download(app, "Spreadsheet").decode("utf-8-sig")

    other.open().press("History")
    other.restore(text[:-9].encode(), "cut short")
    other.restore(b'{"games": [' + b"[" * 200_000, "nested far too deeply")
    other.restore(text.replace("\n", "\r\n").encode("utf-16"), "Restored 1 game.")
    other.restore(text.encode("cp1252"), "save it again as UTF-8")
    other.restore(text.encode(), "1 game already here.")
    other.reload().press("Zoë wins")
    other.page.wait_for_selector(".chart")
    assert other.totals() == [60, 0]


def test_a_link_hands_a_game_to_another_device(app, other):
    app.resume(new_tally("=20 =31 12")).press("Menu", "Hand to another device")
    app.page.get_by_role("img", name="QR code").wait_for()
    other.page.goto(app.page.get_by_label("Link", exact=True).input_value())
    other.ready().press("Carry on here", "Next", "Bust")
    assert other.reload().totals() == [32, 31]
    for hostile, cause in (b" " * 20_000_000, "unpacks to"), (b"[" * 90_000, "nested"):
        other.visit(f"link/{packed(hostile)}", f"text={cause}")


def test_the_result_is_a_picture_to_download_or_share(app):
    app.resume(new_tally("=60 =1", target=50)).press("Share")
    png = download(app, "Save picture")
    width, height = struct.unpack(">II", png[16:24])
    assert png.startswith(b"\x89PNG") and width == 1080 and height > 900 and len(png) > 30_000

    app.page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    app.press("Close", "Share", "Share picture")
    text, media_type = app.page.wait_for_function("window.shared").json_value()
    assert text.startswith("Ann wins\n1. Ann: 60") and media_type == "image/png"


def test_the_regulars_and_restore_work_by_keyboard(app):
    # Playwright starts to intercept choosers without waiting, and a key press can overtake that.
    app.page.on("filechooser", lambda _: None)
    page = app.open("regulars").page
    page.get_by_label("A new name").press_sequentially("Ann\n")
    page.keyboard.press("Shift+Tab")
    app.button("Change Ann").press("Enter")
    page.get_by_label("Name", exact=True).fill("Anna")
    for key in "Tab", "Tab", "ArrowRight", "Shift+Tab", "Shift+Tab", "Enter":
        page.keyboard.press(key)
    assert page.locator(".regulars .name-tag.c1").inner_text() == "Anna"
    assert page.evaluate("document.activeElement.closest('.regulars') !== null")

    app.press("Back", "Menu")
    app.button("Back up").press("Tab")
    with page.expect_file_chooser() as chooser:
        page.keyboard.press("Space")
    chooser.value.set_files(SAMPLE)
    page.wait_for_selector("#spoken >> text=Restored 4 games.", state="attached")
