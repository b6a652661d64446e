"""An organiser's evening: a past game, a group, its table and a regular's page."""

from datetime import date, timedelta

from playwright.sync_api import expect


def table(page):
    page.wait_for_selector("[data-player]")
    return page.locator("[data-player]").evaluate_all(
        "rows => rows.map((row) => `${row.dataset.player} ${row.dataset.points}`)"
    )


def test_a_past_game_typed_by_keyboard_founds_a_group_s_league(app):
    page = app.open("history").page
    app.press("Add a past game")
    day = date.today() - timedelta(40)
    page.get_by_label("Date").press_sequentially(f"{day:%m%d%Y}")
    page.get_by_label("Name of player 1").focus()
    page.keyboard.type("Ann\n212\nBen\n150\nCy\n150\n\n")
    expect(page.locator(".by-day h3")).to_contain_text(f"{day:%b} {day.day}")

    app.press("Regulars", "New group")
    page.get_by_label("Name", exact=True).fill("Office")
    for name in "Ann", "Ben", "Cy":
        page.get_by_role("checkbox", name=name).check()
    app.press("Save")
    page.get_by_role("radio", name="Month").check()
    app.press("Earlier")
    assert table(app.reload().page) == ["Ann 2", "Ben 0.5", "Cy 0.5"]

    app.press("Ann")
    expect(page.locator(".person-top")).to_contain_text("1 win in 1 game")
    app.press("Back")
    expect(page.get_by_role("heading", name="Ann takes the month")).to_be_visible()
