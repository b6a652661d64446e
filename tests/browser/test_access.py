import pytest
from playwright.sync_api import expect

from tests.browser.scenes import AXE, everywhere
from tests.helpers import ROOT, new_match
from tools.bench.frames import MOMENTS, leading_to
from web.taps import PASS


@pytest.mark.parametrize("table", ["felt", "light"])
def test_axe_reports_nothing_on_any_screen_or_dialog(app, table):
    app.page.add_init_script(path=ROOT / "node_modules/axe-core/axe.min.js")
    faults = {}
    for name in everywhere(app):
        app.page.evaluate("(table) => layTable(table)", table)
        faults[name] = app.page.evaluate(AXE)
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("moment", MOMENTS)
def test_axe_reports_nothing_during_a_moment(app, moment):
    page = app.page
    page.add_init_script(path=ROOT / "node_modules/axe-core/axe.min.js")
    app.resume(leading_to("staged", moment), speed="slow").move(MOMENTS[moment][2])
    page.wait_for_selector(f"[data-moment={moment}]")
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # which holds it
    assert page.evaluate(AXE) == []
    expect(page.locator(f"[data-moment={moment}]")).to_be_visible()


class Keyboard:
    """Presses keys, and fails if the focus is ever lost."""

    def __init__(self, page):
        self.page, self.last = page, ""

    def press(self, *keys):
        for key in keys:
            # A person does not press within the rests of the tap rule.
            self.page.wait_for_timeout(PASS if key == self.last else 0)
            self.page.wait_for_selector("html:not([data-resting])", state="attached")
            self.last = key
            self.page.keyboard.press(key)
            assert self.page.evaluate("document.activeElement.matches(':focus-visible')"), key

    def choose(self, selector):
        self.page.wait_for_selector(f"{selector}:enabled")
        for _ in range(60):
            if self.page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return self.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {selector}")

    def shortcut(self, key):
        self.page.wait_for_selector(f'[data-key="{key}"]:enabled')
        self.press(key)


def test_a_game_is_scored_by_keyboard_alone(app):
    page = app.open().page
    keys = Keyboard(page)
    keys.choose('[data-act="go score"]')
    keys.choose('[data-act="start"]')
    keys.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Keyboard shortcuts")
    keys.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.type("15\nb" + "100+71nbu")
    assert app.totals() == [15 + 171, 0]
    page.keyboard.type("5\n" + "20\nb")
    expect(page.get_by_role("heading", name="wins")).to_be_visible()


def test_a_game_with_a_swap_is_played_by_keyboard_alone(app):
    match = new_match("1 2 3 4 5 6 7 8 9 10 hit swap", rules="vengeance", seats=10, target=10)
    page = app.resume(match).page
    keys = Keyboard(page)
    for seat, card in (0, "A:1"), (9, "J:10"):
        keys.choose(f'[data-act="open seat {seat}"]')
        keys.choose(f'dialog [data-act="pick {card}"]')
    for key in "nsu" + "s" * 10:
        keys.shortcut(key)
    expect(page.get_by_role("heading", name="wins")).to_have_text("Ann wins")
    heard = page.get_by_role("log").locator("p").all_inner_texts()
    assert heard.count("Jo stays.") == 1


def test_the_focus_comes_back_to_a_button_that_rested(app):
    page = app.resume(new_match("12 5")).page
    Keyboard(page).choose('[data-move="stay"]')
    expect(page.locator('[data-move="stay"]')).to_be_focused()


def test_in_forced_colours_the_turn_is_marked_by_more_than_colour(app):
    page = app.resume(new_match("12 5")).page
    page.emulate_media(forced_colors="active")
    widths = page.locator(".seat").evaluate_all(
        "(seats) => seats.map((seat) => getComputedStyle(seat).borderTopWidth)"
    )
    assert widths == ["1px", "4px"]
    expect(page.locator(".seat").last).to_contain_text("to play")
