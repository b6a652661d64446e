import pytest
from playwright.sync_api import expect

from tests.browser.scenes import AXE, GAMES, TEN, TEN_LATER
from tests.browser.test_layout import FAULTS
from tests.helpers import ROOT, new_match

TABLET = {"width": 1180, "height": 820}

# Controls that something else lies over.
COVERED = """() => [...document.querySelectorAll(".dock button")].filter((control) => {
    const {x, y, width, height} = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((control) => control.dataset.act)"""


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
        assert box["y"] + box["height"] < TABLET["height"] / 4
        control.click()
    expect(page.locator('#place-2 [data-face="12"]')).to_be_visible()


def test_ten_players_fit_with_a_clean_axe_run(app):
    app.page.add_init_script(path=ROOT / "node_modules/axe-core/axe.min.js")
    target = new_match(f"{TEN_LATER} hit flip3", seats=10)
    for game in target, GAMES["swap ten"](), new_match(TEN + " stay" * 10, seats=10):
        page = lay_flat(app, game)
        assert page.evaluate(AXE) == []
        for width, height in (1180, 820), (820, 1180), (1024, 768):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FAULTS, False) + page.evaluate(COVERED) == []


@pytest.mark.parametrize(
    ("seats", "fits", "too_small"), [(2, (720, 720), (390, 844)), (5, (1024, 700), (720, 720))]
)
def test_it_is_offered_only_while_there_is_room(app, seats, fits, too_small):
    page = app.resume(new_match(" ".join(TEN.split()[:seats]), seats=seats)).page
    for (width, height), offered in (fits, 1), (too_small, 0):
        page.set_viewport_size({"width": width, "height": height})
        expect(app.button("Flat table")).to_have_count(offered)
