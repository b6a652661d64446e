"""Double taps and the Back button, as a hurried person uses them."""

import time

from playwright.sync_api import expect

from tests.helpers import new_match, new_tally


def twice(control):
    """Both taps are sent before the page has answered the first."""
    control.dblclick()
    control.page.wait_for_selector("#shield", state="hidden")


def test_a_double_tap_acts_once(app):
    page = app.open().page
    for number in range(3):
        game = new_match("5 6")
        game.header = game.header._replace(id=f"game{number}")
        app.resume(game)
    twice(page.locator("[data-act='open menu']"))
    expect(page.locator("dialog")).to_be_visible()
    app.visit("", ".home")
    twice(page.get_by_label("Discard this game").first)
    assert (
        page.evaluate("Object.keys(localStorage).filter((k) => k.includes(':game:')).length") == 2
    )

    app.press("Keep score", "Add player", "Add player")
    seats = page.locator("[data-act^=remove]")
    before = seats.count()
    twice(seats.first)
    expect(seats).to_have_count(before - 1)


def test_back_closes_a_dialog_before_it_leaves_the_game(app):
    page = app.open().page
    app.press("Keep score", "Start")
    menu, dialog, keypad = app.button("Menu"), page.locator("dialog"), app.button("Bust")
    menu.click()
    game = page.url
    page.evaluate("history.back()")
    expect(dialog).to_be_hidden()
    expect(keypad).to_be_visible()

    menu.click()
    app.reload()
    expect(dialog).to_be_visible()
    page.evaluate("history.back()")
    expect(dialog).to_be_hidden()
    assert page.url == game

    for _ in range(2):  # a dialog closed by a tap costs no press of Back
        app.press("Menu", "Close")
    page.evaluate("history.back()")
    expect(app.button("Keep score")).to_be_visible()


def slowed(app):
    session = app.page.context.new_cdp_session(app.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return session


def pair(session, control, apart):
    """Two taps that were made `apart` milliseconds apart, however late the page hears of them."""
    box, made = control.bounding_box(), time.time()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for delay in 0, apart / 1000:
        time.sleep(max(0, made + delay - time.time()))
        for step in "mousePressed", "mouseReleased":
            tap = {"type": step, "button": "left", "clickCount": 1, "timestamp": made + delay}
            session.send("Input.dispatchMouseEvent", spot | tap)
        control.page.wait_for_timeout(0 if delay else 400)  # past the rest, as a busy page would be
    control.page.wait_for_selector("#shield", state="hidden")


def test_on_a_slow_phone_a_second_tap_is_timed_by_when_it_was_made(app):
    page = app.resume(new_match("5 6 7", seats=3)).page
    session = slowed(app)
    pair(session, page.locator("[data-move=stay]:enabled"), 470)
    assert app.saved()["moves"] == "5 6 7 stay"

    app.visit("", ".home")
    resume = page.locator("[data-act^='go game/']").first
    resume.evaluate(  # where Stay will be
        "e => e.style.cssText = 'position:fixed;left:20px;bottom:20px;width:100px;height:40px'"
    )
    pair(session, resume, 150)
    expect(page.locator("[data-move=stay]")).to_be_enabled()
    assert app.saved()["moves"] == "5 6 7 stay"


def test_on_a_slow_phone_a_double_tap_does_not_undo_a_toggle(app):
    page = app.resume(new_match("5 9 hit 3 hit 4 hit swap", rules="vengeance")).page
    session = slowed(app)
    pair(session, page.locator(".pick").first, 150)
    expect(page.locator(".pick[aria-pressed=true]")).to_have_count(1)
    pair(session, app.button("Turn sound off"), 150)
    expect(app.button("Turn sound on")).to_be_visible()
    app.press("Menu")
    pair(session, page.locator("dialog [data-act^=hand_over]").first, 150)
    assert app.saved()["away"] == [0]

    app.visit("score", ".setup")
    pair(session, page.locator("summary"), 150)
    expect(page.locator("details")).to_have_attribute("open", "")
    page.locator("#switch-shared").scroll_into_view_if_needed()
    pair(session, page.get_by_text("A tie is a shared win"), 150)
    expect(page.locator("#switch-shared")).to_be_checked()


def test_a_screen_opens_at_its_top(app):
    page = app.open("score").page
    page.set_viewport_size({"width": 360, "height": 640})
    page.locator("summary").click()
    assert page.locator(".scroll").evaluate("pane => (pane.scrollTop = 999, pane.scrollTop)") > 0
    app.press("Start")
    page.keyboard.type("171\n1\n")
    page.keyboard.type("40\n2\n")
    expect(page.get_by_role("heading", name="wins")).to_be_in_viewport()
    assert page.locator(".scroll").evaluate("pane => pane.scrollTop") == 0


def test_the_enter_that_ends_a_composition_in_safari_stays_in_its_seat(app):
    first = app.open("score").page.get_by_role("textbox").first
    first.fill("さくら")
    first.dispatch_event("keydown", {"key": "Enter", "keyCode": 229, "isComposing": False})
    expect(first).to_be_focused()
    first.dispatch_event("keydown", {"key": "Enter", "keyCode": 13})
    expect(first).not_to_be_focused()


def test_a_second_tap_anywhere_on_the_winning_button_leaves_the_result_up(app):
    page = app.resume(new_tally("=60 7", target=50)).page
    box = app.button("Next").bounding_box()
    for across in 10, box["width"] - 10:
        page.mouse.click(box["x"] + across, box["y"] + 30)
        page.wait_for_timeout(400)
    expect(page.locator(".verdict")).to_contain_text("Ann wins")


def test_a_minus_can_come_first_and_enter_after_a_mouse_takes_the_score(app):
    page = app.resume(new_tally(rules="brutal", seats=3)).page
    page.keyboard.type("-4\n")
    app.press("Numbers", "1", "5")
    page.keyboard.press("Enter")
    assert app.totals() == [-4, 15, 0]
