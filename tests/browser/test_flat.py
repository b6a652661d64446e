import pytest
from playwright.sync_api import expect

from tests.browser.scenes import AXE, TEN
from tests.browser.test_layout import FAULTS
from tests.helpers import ROOT, new_match

TABLET = {"width": 1180, "height": 820}

LONG_HANDS = TEN + "".join(f" hit {card}" for card in [12] * 10 + [11] * 10 + [13] * 10)

# What lies over something else, and cards too small to read.
CRUSHED = """() => {
    const things = [...document.querySelectorAll(
        ".seat :is(.card, .free, .face, [data-total]), .tray, .dock button, .own-line, .facing")];
    const owner = (thing) => thing.closest(".berth, .centre");
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return things.filter((a) => (a.matches(".card") && a.offsetWidth < 24) || things.some(
        (b) => owner(a) !== owner(b) && meet(a.getBoundingClientRect(), b.getBoundingClientRect())
    )).map((thing) => `${owner(thing).id} ${thing.getAttribute("class")}`);
}"""


def lay_flat(app, game):
    app.page.set_viewport_size(TABLET)
    app.resume(game).press("Flat table")
    return app.page


def test_each_seat_faces_its_own_edge(app):
    page = lay_flat(app, new_match("1 2 3 4 stay", seats=4))
    turns = "(seats) => seats.map((seat) => getComputedStyle(seat).getPropertyValue('--turn'))"
    assert page.locator(".seat").evaluate_all(turns) == ["0deg", "90deg", "180deg", "270deg"]
    assert page.locator('[data-move="hit"]').bounding_box()["x"] < 30
    app.move("stay")
    assert page.locator('#place-2 [data-move="hit"]').bounding_box()["y"] < 30
    app.press("Ask the coach")
    expect(page.get_by_role("dialog")).to_have_css("rotate", "180deg")
    app.press("Close", "Menu")
    expect(page.get_by_role("dialog")).to_have_css("rotate", "none")


def test_a_steal_is_made_at_the_far_edge(app):
    page = lay_flat(app, new_match("1 2 3 4 hit 12 hit 9 hit steal", rules="vengeance", seats=4))
    for action in "look_at 0", "pick A:12", "move A:12":
        control = page.locator(f'#place-2 [data-act="{action}"]')
        box = control.bounding_box()
        assert box["y"] + box["height"] < TABLET["height"] / 2
        control.click()
    expect(page.locator('#place-2 [data-face="12"]')).to_be_visible()


def test_ten_players_fit_wherever_the_chooser_sits_with_a_clean_axe_run(app):
    app.page.add_init_script(path=ROOT / "node_modules/axe-core/axe.min.js")
    games = {"scores": f"{TEN}{' stay' * 10}", "turn": LONG_HANDS}
    for seat in 0, 2, 3, 9:
        games[f"swap {seat}"] = f"{LONG_HANDS}{' stay' * seat} hit swap"
        games[f"target {seat}"] = f"{LONG_HANDS}{' stay' * seat} hit -4"
    faults = {}
    for name, moves in games.items():
        page = lay_flat(app, new_match(moves, rules="vengeance", seats=10))
        assert page.evaluate(AXE) == []
        for width, height in (1180, 820), (820, 1180), (1024, 768):
            page.set_viewport_size({"width": width, "height": height})
            if found := page.evaluate(FAULTS, False) + page.evaluate(CRUSHED):
                faults[name, width] = found[:3]
    assert faults == {}


def test_the_clock_faces_the_chooser(app):
    page = lay_flat(app, new_match("1 2 3 4 stay stay", seats=4, clock=120))
    expect(page.get_by_role("timer")).to_have_css("--turn", "180deg")
    assert page.get_by_role("timer").bounding_box()["y"] < TABLET["height"] / 2


@pytest.mark.parametrize(
    ("seats", "fits", "too_small"), [(2, (720, 720), (390, 844)), (5, (1024, 700), (720, 720))]
)
def test_it_is_offered_only_while_there_is_room(app, seats, fits, too_small):
    page = app.resume(new_match(" ".join(TEN.split()[:seats]), seats=seats)).page
    for (width, height), offered in (fits, 1), (too_small, 0):
        page.set_viewport_size({"width": width, "height": height})
        expect(app.button("Flat table")).to_have_count(offered)
