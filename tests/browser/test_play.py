import pytest
from playwright.sync_api import expect

from lucky7 import Game
from tests.helpers import new_match


@pytest.mark.parametrize("deck", ["Base", "Vengeance", "Brutal"])
def test_a_whole_game_from_the_home_screen_to_a_winner(app, deck):
    page = app.open().page
    app.press("Play")
    page.get_by_label(deck).check()
    page.get_by_label("100").check()
    app.press("Who is in seat 3")
    page.get_by_role("button", name="Expert bot").click()
    app.press("Start")
    assert "wins" in app.play_to_the_end()

    # The same seed gives the same cards outside the browser.
    saved = app.saved()
    game = Game(3, rules=saved["rules"], target=100, seed=saved["seed"])
    moves = saved["moves"].split()
    while len(game.moves) < len(moves):
        if not game.deal():
            game.play(moves[len(game.moves)])
    assert (game.moves, game.totals) == (moves, app.totals())

    app.press("Menu", "Review")
    expect(page.locator(".course .chart")).to_be_visible(timeout=60_000)
    page.locator(".chart rect").first.click()
    expect(page.locator(".happened")).to_contain_text("Before the first card")
    app.press("Close", "Back", "Rematch")
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()


def test_reload_back_and_the_bare_address_never_lose_the_game(app):
    page = app.resume(new_match("5 6 hit flip3 @B 1 freeze")).page
    app.press("Menu", "Rules and cards")
    app.reload()
    expect(page.get_by_role("dialog")).to_contain_text("Our own rulings")
    app.press("Close")
    expect(app.button("Keep the Freeze: Freeze at 7")).to_be_visible()
    page.go_back()
    app.press("Continue")
    app.open().press("Continue", "Give the Freeze to Ann: Freeze at 5")
    expect(page.get_by_role("heading", name="Ben’s turn")).to_be_attached()
    assert app.saved()["moves"] == "5 6 hit flip3 @B 1 freeze @A 2"


def test_a_swap_among_ten_players_on_a_phone(app):
    deal = "1 2 3 4 5 6 7 8 9 10"
    page = app.resume(new_match(f"{deal} hit swap", rules="vengeance", seats=10)).page
    app.press("Cards: Ann")
    page.get_by_role("dialog").get_by_role("button", name="Choose 1").click()
    app.press("Cards: Jo")
    page.get_by_role("dialog").get_by_role("button", name="Choose 10").click()
    expect(page.locator('[data-move="A:1~J:10"]')).to_contain_text("Ann: 1 → 10")
    app.move("A:1~J:10")
    assert app.saved()["moves"].endswith("swap @A A:1~J:10")


def test_a_seat_that_has_stayed_keeps_its_tick_and_its_cards_emblems(app):
    page = app.resume(new_match("u7 9 stay hit -4", rules="vengeance")).page
    expect(page.locator("#seat-0 .label .icon")).to_be_visible()
    expect(page.locator('#seat-0 [data-face="u7"] .icon')).to_be_visible()


def test_cards_fly_unless_motion_is_reduced(app):
    page = app.resume(new_match("1 2")).page
    hit = """(hit) => { hit.click(); return document.querySelectorAll("#flying .card").length; }"""
    for motion, flies in ("no-preference", True), ("reduce", False):
        page.emulate_media(reduced_motion=motion)
        expect(page.locator('[data-move="hit"]')).to_be_enabled()
        expect(page.locator("#flying .card")).to_have_count(0)
        assert bool(page.locator('[data-move="hit"]').evaluate(hit)) == flies


def test_a_moment_is_shown_without_motion_and_can_be_tapped_through(app):
    page = app.resume(new_match("5 8 hit freeze")).page
    freeze = """(seat) => {
        seat.click();
        document.querySelector("main").click(); // through the instant in which the seat is lit
        const moment = document.querySelector("[data-moment]");
        const seen = [moment.dataset.moment, moment.innerText, document.getAnimations().length];
        moment.click();
        return [...seen, document.querySelectorAll("[data-moment]").length];
    }"""
    kind, words, moving, left = page.locator('[data-move="@B"]').evaluate(freeze)
    assert (kind, moving, left) == ("frozen", 0, 0)
    assert "8 points kept" in words


ASLEEP = """window.notes = 0;
window.AudioContext = class extends AudioContext {
    get state() { return window.awake ? "running" : "suspended"; }
    resume() { return new Promise((done) => setTimeout(() => done(window.awake = true), 80)); }
    createOscillator() { notes++; return super.createOscillator(); }
};"""


def test_the_first_sound_waits_for_audio_that_starts_asleep(app):
    app.page.add_init_script(ASLEEP)
    app.resume(new_match("12 5")).move("stay")
    app.page.wait_for_function("notes === 2")


def test_following_real_cards_with_the_coach(app):
    page = app.open().page
    app.press("Keep score", "Follow real cards", "Start")
    app.keys("12 5 11")
    app.press("Ask the coach")
    expect(page.get_by_role("dialog")).to_contain_text("Your chance to win")
    app.press("Close")
    app.move("stay")
    app.move("stay")
    expect(page.locator('[data-move="next"]')).to_be_visible()
    assert app.totals() == [23, 5]
