"""`python -m tools.icons` redraws the PNG icons from icon.svg."""

from playwright.sync_api import sync_playwright

from tools.chromium import launch_options
from tools.site.workshop import STATIC, read

FOLDER = STATIC / "icons"
# iOS and Android cut their own shape from a full square, Android as much as a fifth of it.
SQUARE = "#table { rx: 0 }"
MASKABLE = SQUARE + " #cards { transform-origin: center; scale: 0.85 }"
ICONS = (("icon", 180, SQUARE), ("icon", 192, ""), ("icon", 512, ""), ("maskable", 512, MASKABLE))

with sync_playwright() as playwright:
    page = playwright.chromium.launch(**launch_options()).new_page()
    for name, size, style in ICONS:
        page.set_viewport_size({"width": size, "height": size})
        page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{read(FOLDER / 'icon.svg')}")
        page.screenshot(path=FOLDER / f"{name}-{size}.png", omit_background=True)
