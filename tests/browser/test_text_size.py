"""A reader who has set the browser's text size to 200%."""

import pytest

from tests.browser.scenes import GAMES, ONE_SCREEN, everywhere
from tests.browser.test_layout import FAULTS
from tests.helpers import new_match

# Each visible text's size. Cards and the shared picture are drawings, and are left out. So are the
# digit keys, which fill their height, and the last round's headline, which the rows repeat.
SIZES = """() => {
    const sizes = {};
    const front = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const holder = text.parentElement;
        if (!text.data.trim() || !holder.checkVisibility() || holder.closest(".card, .picture")
            || holder.closest(".digits, #last-round")
            || holder.getBoundingClientRect().width < 2) continue;
        const scale = holder.getScreenCTM?.().a ?? 1;
        text.number ??= window.numbered = (window.numbered ?? 0) + 1;
        const size = parseFloat(getComputedStyle(holder).fontSize) * scale;
        sizes[`${text.number} ${text.data}`] = size;
    }
    return sizes;
}"""
OFF_SCREEN = """() => [...document.querySelectorAll("#app :is(.dock, .entry-dock, .foot) button")]
    .filter((control) => {
        const box = control.getBoundingClientRect();
        return box.top < -1 || box.bottom > innerHeight + 1;
    }).map((control) => control.dataset.act)"""
SETTLED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture
def text_size(app):
    session = app.page.context.new_cdp_session(app.page)

    def choose(percent):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
        app.page.evaluate(SETTLED)

    return choose


def test_on_a_phone_text_doubles_or_reaches_64px_and_the_buttons_stay_in_view(app, text_size):
    page, faults, measured = app.page, {}, 0
    for name in everywhere(app):
        usual = page.evaluate(SIZES)
        text_size(200)
        large = page.evaluate(SIZES)
        measured += len(both := usual.keys() & large.keys())
        found = [text for text in both if large[text] < min(1.95 * usual[text], 63.9)]
        page.set_viewport_size({"width": 360, "height": 640})
        if found := found + page.evaluate(OFF_SCREEN):
            faults[name] = found[:3]
        page.set_viewport_size({"width": 390, "height": 844})
        text_size(100)
    assert faults == {}
    assert measured > 1000


def test_a_cards_figure_grows_to_fill_it_and_an_enlarged_card_doubles(app, text_size):
    page = app.resume(new_match("3 5 hit 10 stay")).page

    def figures():
        on_table = page.locator('.active [data-face="3"] b, .active [data-face="10"] b')
        widths = on_table.evaluate_all("(all) => all.map((b) => b.offsetWidth)")
        assert max(widths) <= page.locator(".active .card").first.bounding_box()["width"]
        app.press("Cards: Ann")
        widths.append(page.locator("dialog .card").first.bounding_box()["width"])
        app.press("Close")
        return widths

    usual = figures()
    text_size(200)
    grown = [large / small for large, small in zip(figures(), usual, strict=True)]
    assert grown == pytest.approx([2, 1.35, 2], abs=0.1)


@pytest.mark.parametrize(("width", "height"), [(844, 390), (1180, 820), (1920, 1080)])
def test_on_a_wide_screen_the_buttons_and_the_players_keep_their_room(
    app, text_size, width, height
):
    page, faults = app.open().page, {}
    page.set_viewport_size({"width": width, "height": height})
    text_size(200)
    for name in ONE_SCREEN:
        app.resume(GAMES[name]())
        seats = page.locator(".seat").evaluate_all("(all) => all.map((seat) => seat.offsetWidth)")
        if found := page.evaluate(FAULTS, True) + [seat for seat in seats if seat < 300]:
            faults[name] = found[:3]
    assert faults == {}
