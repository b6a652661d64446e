from playwright.sync_api import expect

from tests.views.test_ladder import nearly_won


def test_a_win_opens_the_next_rung_and_its_review_lets_a_choice_be_tried_again(app):
    page = app.resume(nearly_won(), speed="fast").page
    app.move("stay")
    expect(page.get_by_role("heading", name="You beat")).to_be_visible()
    app.press("Next", "Menu", "Review")
    expect(page.locator(".course .chart")).to_be_visible(timeout=60_000)
    app.press("Step through the game")
    slider = page.get_by_label("Moment in the game")
    assert slider.input_value() == slider.get_attribute("max") != "0"
    expect(page.locator(".happened")).to_contain_text("Round 4")
    page.go_back()

    page.get_by_role("button", name="Try it again").click()
    expect(page.locator(".second-try")).to_have_text("Last time: Hit")
    app.move("stay")
    expect(page.locator(".second-try")).to_contain_text("A sound choice")
    app.press("Review", "Back", "Meet Bix")

    app.reload()
    expect(page.get_by_role("button", name="Pip, beaten")).to_be_visible()
    page.get_by_role("button", name="Play Bix").click()
    page.wait_for_selector("[data-move]:enabled")
    assert [player["bot"] for player in app.saved()["players"]] == ["", "bix"]
