"""Shows the tour's pages in the built site without starting Python, which makes hundreds cheap.

`python -m tests.browser.stills CODE [PLACE]` photographs them at 360×640 into build/words/.
"""

import re
import shutil
import sys

from playwright.sync_api import sync_playwright

from tests.browser.gallery import side_by_side
from tests.helpers import ROOT
from tests.words.tour import tour
from tools.chromium import SITE, launch_options, serve

PHONE = {"width": 360, "height": 640}

SHOW = """(page) => {
    const part = (id) => document.getElementById(id);
    part("dialog").close();
    part("app").innerHTML = page.body;
    part("toast").innerHTML = page.toast;
    part("notice").innerHTML = page.notice;
    part("dialog").firstElementChild.innerHTML = page.dialog;
    (page.dialog ? part("dialog") : document.body).append(part("messages"));
    if (page.dialog) part("dialog").showModal();
    for (const more of document.querySelectorAll("details")) more.open = true;
    for (const motion of document.getAnimations())
        if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
}"""

# Words that are cut off, or spill out of their control. A player's name may be shortened.
CLIPPED = """() => {
    const faults = [];
    const front = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const holder = text.parentElement;
        if (!/\\p{L}{2}/u.test(text.data) || !holder.checkVisibility({visibilityProperty: true})
            || holder.closest("bdi, .unseen, select, textarea, script, style")) continue;
        const range = document.createRange();
        range.selectNode(text);
        const box = range.getBoundingClientRect();
        // A line's box is taller than its letters.
        const slack = 0.35 * parseFloat(getComputedStyle(holder).fontSize);
        let [across, down] = [box.width > 0, box.width > 0];
        for (let frame = holder; frame && (across || down); frame = frame.parentElement) {
            const style = getComputedStyle(frame);
            const edge = frame === document.body
                ? new DOMRect(0, 0, innerWidth, innerHeight) : frame.getBoundingClientRect();
            if (edge.width <= 1 && style.overflowX !== "visible") break; // for screen readers
            const bounds = frame === document.body || frame.matches("button, .card");
            const scrolls = (overflow) => /auto|scroll/.test(overflow);
            if (scrolls(style.overflowY)) down = false;
            if (scrolls(style.overflowX) && frame.querySelector("table")) across = false;
            const wide = box.left < edge.left - 1.5 || box.right > edge.right + 1.5;
            const tall = box.top < edge.top - slack || box.bottom > edge.bottom + slack;
            if ((across && wide && (bounds || style.overflowX !== "visible"))
                || (down && tall && (bounds || style.overflowY !== "visible"))) {
                faults.push(`${frame.localName}.${frame.classList[0] ?? ""}: ${text.data}`);
                break;
            }
            if (frame === front) break;
        }
    }
    return faults;
}"""


def without_python(page, address, code):
    # These are never answered, so Python never starts.
    page.route(re.compile(r"(\.wasm|/stdlib\.bin|/core\.bin)$"), lambda request: None)
    page.goto(address)
    page.evaluate(
        """async (code) => {
            await lucky7.extras();
            await Promise.all([...document.fonts].map((font) => font.load()));
            document.getElementById("waking").style.display = "none";
            document.documentElement.lang = code;
        }""",
        code,
    )


def show(page, shown):
    parts = ("body", "dialog", "toast", "notice")
    page.evaluate(SHOW, {part: getattr(shown, part) for part in parts})


def stills(page, address, code):
    """Shows each page of the tour that says something new, and yields its stop."""
    page.set_viewport_size(PHONE)
    without_python(page, address, code)
    shown = None
    for stop in tour(code):
        if stop.page and stop.page is not shown:
            shown = stop.page
            show(page, shown)
            yield stop


def main(code, place=""):
    out = ROOT / "build" / "words"
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    with serve(SITE) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(reduced_motion="reduce", service_workers="block")
        shots, faults = [], set()
        for stop in stills(page, address, code):
            if place == "clipped" or stop.place.startswith(place):
                new = set(page.evaluate(CLIPPED)) - faults
                faults |= new
                for fault in sorted(new):
                    print(f"[{stop.place}] clipped in {fault}")
                if new or (place != "clipped" and (len(stop.texts) > 2 or place)):
                    shots.append(page.screenshot())
        for first in range(0, len(shots), 10):
            rows = shots[first : first + 5], shots[first + 5 : first + 10]
            side_by_side(browser, rows, out / f"{first // 10:02}.png", PHONE["height"])
    print(f"{len(shots)} screens are in {out}")


if __name__ == "__main__":
    main(*sys.argv[1:])
