"""The scoreboard on one screen, drawn by the fake device and shown without starting Python."""

from tests.browser.stills import SHOW
from tests.helpers import new_tally
from tests.views.fake import Tab

PHONES = [(360, 640), (390, 664), (390, 844)]
LARGER = [(844, 390), (820, 1180), (1280, 720)]

FAULTS = """(fingers) => {
    const faults = [];
    const all = (query) => [...document.querySelectorAll(query)].filter((e) => e.offsetWidth > 1);
    const name = (e) => e.getAttribute("aria-label") || e.textContent;
    for (const pane of all("main, .entrants, .ranks"))
        if (pane.scrollHeight > pane.clientHeight + 1 || pane.scrollWidth > pane.clientWidth + 1)
            faults.push(`scrolls: ${pane.className}`);
    for (const e of all("[data-total], #entry :is(bdi, .worth), #dock :is(button, input)")) {
        const box = e.getBoundingClientRect();
        if (box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth)
            faults.push(`off the screen: ${name(e)}`);
    }
    for (const e of all("li bdi"))
        if (e.offsetWidth < Math.min(20, e.scrollWidth)) faults.push(`no room: ${name(e)}`);
    for (const e of fingers ? all("#app :is(button, input)") : [])
        if (Math.min(e.offsetWidth, e.offsetHeight) < 44) faults.push(`small: ${name(e)}`);
    return faults;
}"""
KEYS = """() => JSON.stringify(
    [...document.querySelectorAll(".keypad, #next, #bust")].map((e) => e.getClientRects()))"""


def pages(seats, big=False):
    """After a round; then in the last round, with a long hand, the digits and a correction."""
    tab = Tab.showing(new_tally("=150 " + "=99 " * (seats - 1), rules="brutal", seats=seats))
    if big:
        tab.tap("open menu", "big_screen")
    yield tab.device.page
    if seats > 1:
        tab.fill("typed", "55").tap("next")
    yield tab.tap(
        *(f"card {card}" for card in ["1", "2", "3", "l13", "13", "u7", "8", "-4", "/2"])
    ).device.page
    yield tab.tap("open menu", "open sheet", "hand 0 Ann", "card 5").device.page
    yield tab.tap("enter_as numbers", "key 4").device.page


def test_every_total_is_in_view_and_the_keys_never_move(app):
    page, faults = app.page, {}
    page.route("**/*.wasm", lambda request: None)  # never answered, so Python never starts
    page.goto(app.address)
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => {})")
    tables = [(seats, False, PHONES + LARGER) for seats in (1, 3, 4, 5, 6, 7, 10, 12, 18)]
    tables += [(seats, True, [(1280, 720)]) for seats in (4, 10, 18)]
    for seats, big, sizes in tables:
        drawn = list(pages(seats, big))
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            places = set()
            for step, shown in enumerate(drawn):
                page.evaluate(SHOW, {"body": shown.body, "dialog": "", "toast": "", "notice": ""})
                places |= {page.evaluate(KEYS)} if step else set()
                assert page.locator("[data-total]").count() == seats
                if found := page.evaluate(FAULTS, seats <= 10):
                    faults[seats, big, width, height, step] = found[:2]
            assert len(places) == 1
    assert not faults, "\n".join(map(str, faults.items()))
