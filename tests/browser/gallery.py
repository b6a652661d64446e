"""`python -m tests.browser.gallery` photographs every screen of dist/, for people to look at."""

import base64

from playwright.sync_api import sync_playwright

from tests.browser.driver import Driver
from tests.browser.scenes import GAMES, everywhere
from tests.helpers import ROOT, new_match
from tools.chromium import SITE, launch_options, serve

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1440, 900)]
PER_SHEET = 5
OUT = ROOT / "build" / "gallery"


def side_by_side(browser, rows, path, height):
    def image(png):
        return f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}">'

    style = f"""body {{ width: max-content; margin: 0; padding: 8px; background: #7d8a84 }}
        div {{ display: flex }} img {{ height: {height}px; margin: 8px; border-radius: 12px }}"""
    page = browser.new_page()
    body = "".join(f"<div>{''.join(map(image, row))}</div>" for row in rows)
    page.set_content(f"<!doctype html><style>{style}</style>{body}")
    page.locator("body").screenshot(path=path)
    page.close()


def visitor(browser, address, **options):
    page = browser.new_page(reduced_motion="reduce", service_workers="block", **options)
    return Driver(page, address).open()


def every_screen(browser, address):
    app, rows = visitor(browser, address), []
    for _ in everywhere(app):
        app.page.emulate_media(color_scheme=("light", "dark")[len(rows) % 2])
        rows.append([])
        for width, height in SIZES:
            app.page.set_viewport_size({"width": width, "height": height})
            rows[-1].append(app.page.screenshot())
    for first in range(0, len(rows), PER_SHEET):
        side_by_side(browser, rows[first : first + PER_SHEET], OUT / f"{first:02}.png", 340)


def front_picture(browser, address):
    app = visitor(browser, address, viewport={"width": 390, "height": 780}, color_scheme="dark")
    later = "12 11 9 hit 10 hit 8 hit 12 hit 6 stay stay stay next"
    played = f"{later} 9 12 7 hit 3 hit chance hit 11 hit x2 hit 5 hit 4 stay hit 8"
    shots = []
    for game in new_match(played, seats=3), GAMES["swap ten"](), GAMES["keypad"]():
        app.resume(game)
        while app.page.query_selector(".picking") and not app.page.query_selector("[data-move]"):
            app.pick_a_card()
        app.page.wait_for_timeout(500)
        shots.append(app.page.screenshot())
    side_by_side(browser, [shots], ROOT / "docs" / "screenshot.png", 780)


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    with serve(SITE) as url, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        front_picture(chromium, url)
        every_screen(chromium, url)
    print(f"See {OUT}")
