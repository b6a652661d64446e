import pytest

from tests.browser.scenes import GAMES, ONE_SCREEN, SIDEWAYS, everywhere

SIZES = [(390, 844), (390, 664), (360, 640), (844, 390), (820, 1180), (1180, 820), (1920, 1080)]

# What is hidden, clipped or too small to tap.
FAULTS = """(playersMayScroll) => {
    const faults = [];
    const name = (e) => e.getAttribute("aria-label") || e.textContent || e.className;
    const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetWidth);
    const inside = (e, frame) => {
        const box = e.getBoundingClientRect();
        return box.left >= frame.left - 1 && box.right <= frame.right + 1
            && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
    };
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const pane = (e) => {
        const frame = e.parentElement;
        const clips = frame.offsetWidth && getComputedStyle(frame).overflowY !== "visible";
        return clips ? frame.getBoundingClientRect() : pane(frame);
    };
    for (const e of all(".dock :is(button, input), .top-bar button"))
        if (!inside(e, screen)) faults.push(`off the screen: ${name(e)}`);
    for (const e of all("[data-total]"))
        if (pane(e).height < 44) faults.push(`no room for players: ${name(e)}`);
    if (playersMayScroll) return faults;
    for (const e of all("[data-total], .seat .card"))
        if (!inside(e, pane(e))) faults.push(`out of view: ${name(e)}`);
    for (const e of document.querySelectorAll(".seat .card"))
        if (e.offsetWidth < 14) faults.push(`too small to read: ${name(e)}`);
    for (const e of all(".seat .who bdi"))
        if (e.offsetWidth < 12) faults.push(`no room for the name: ${name(e)}`);
    for (const e of all(".readout > :not(.unseen)"))
        if (!inside(e, e.closest(".middle").getBoundingClientRect()))
            faults.push(`spills: ${name(e)}`);
    for (const e of all("#app :is(button, input)"))
        if (Math.min(e.offsetWidth, e.offsetHeight) < 44) faults.push(`small: ${name(e)}`);
    return faults;
}"""


def test_a_game_fits_one_screen_with_every_total_in_view(app):
    faults = {}
    for name in ONE_SCREEN:
        page = app.resume(GAMES[name]()).page
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            if found := page.evaluate(FAULTS, False):
                faults[name, width, height] = found[:3]
    assert faults == {}


COLLAPSED = """() => [...document.querySelectorAll(".scroll, .sheet-body")]
    .filter((pane) => pane.clientHeight < 44).map((pane) => `collapsed: ${pane.className}`)"""


@pytest.mark.parametrize(
    ("width", "height", "text"),
    [(320, 568, ""), (320, 700, "200%"), (390, 844, "200%"), (1440, 900, "")],
)
def test_nothing_spills_or_collapses_and_only_the_players_may_scroll(app, width, height, text):
    page, faults = app.page, {}
    page.set_viewport_size({"width": width, "height": height})
    for name in everywhere(app):
        page.evaluate("(size) => document.documentElement.style.fontSize = size", text)
        found = page.evaluate(SIDEWAYS) + page.evaluate(COLLAPSED)
        if name in ONE_SCREEN:
            found += page.evaluate(FAULTS, True)
        if found:
            faults[name] = found[:3]
    assert faults == {}
