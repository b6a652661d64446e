from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.helpers import new_tally

MARKUP = '<img src=x onerror="throw 1">'


def test_a_scored_game_from_the_home_screen_to_a_winner(app):
    page = app.open().page
    app.press("Keep score", "Add player", "Add player")
    page.get_by_role("textbox").first.fill(MARKUP)
    app.press("Start")
    app.keys("12 11 5 +4 Next Bust 3 7")
    app.reload().keys("x2 Next 0 1 2 3 4 5 6 Next")
    assert app.totals() == [32, 0, 20, 36]

    # A real keyboard types scores, even under Cards and with the standings up.
    page.keyboard.type("100+71\n15\n\n2\n3\n")  # with no pause, and one Enter too many
    expect(page.get_by_role("heading", name="wins")).to_have_text(f"{MARKUP} wins")
    app.press("Undo")
    assert app.totals() == [203, 15, 22, 36]
    expect(page.get_by_label("Type a score")).to_have_value("3")
    app.press("Redo", "Home")

    # By now the game has left localStorage, so this reads it from IndexedDB.
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes(':game:'))")
    page.go_back()
    expect(page.get_by_role("heading", name="wins")).to_be_visible()
    assert app.totals() == [203, 15, 22, 39]


def test_two_tabs_keep_in_step_and_a_killed_one_loses_nothing(app, context):
    app.resume(new_tally())
    other = Driver(context.new_page(), app.address)
    other.page.goto(app.page.url)
    other.ready().keys("9 Next 4")
    other.page.close(run_before_unload=False)
    expect(app.page.locator('[data-card="4"]')).to_have_attribute("aria-pressed", "true")
    app.keys("Next")
    assert app.totals() == [9, 4]


def test_with_storage_blocked_play_goes_on_and_a_backup_is_offered(app):
    app.page.add_init_script(
        """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
            get() { throw new DOMException("Blocked", "SecurityError"); } });"""
    )
    app.open().press("Keep score", "Start")
    app.keys("9 Next Bust")
    assert app.totals() == [9, 0]
    expect(app.page.locator("#notice")).to_contain_text("cannot save")
    with app.page.expect_download() as download:
        app.press("Back up")
    assert '"9"' in download.value.path().read_text()


def test_the_screen_is_kept_awake_and_again_after_being_refused_dropped_or_hidden(app):
    app.page.add_init_script(
        """window.held = 0;
        window.refusing = true;
        Object.defineProperty(navigator, "wakeLock", {value: {async request() {
            if (refusing) throw (window.refused = new DOMException("", "NotAllowedError"));
            window.held++;
            return (window.lock = {released: false, async release() {
                if (!this.released) window.held--;
                this.released = true;
            }});
        }}});
        window.hide = (value) => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        };"""
    )
    page = app.resume(new_tally()).page
    page.wait_for_function("window.refused")
    for step, card in ("refusing = false", "7"), ("lock.release()", "8"):
        page.evaluate(step)
        app.keys(card)
        page.wait_for_function("window.held === 1")
    for step, held in ("hide(true)", 0), ("hide(false)", 1), ("location.hash = '#/'", 0):
        page.evaluate(step)
        page.wait_for_function(f"window.held === {held}")


def test_a_browser_with_few_extras_does_without(app):
    app.page.add_init_script(
        """for (const name of ["wakeLock", "share", "serviceWorker", "vibrate", "clipboard"])
            delete Navigator.prototype[name];
        delete window.AudioContext;
        delete Document.prototype.fullscreenEnabled;"""
    )
    app.open().press("Keep score", "Start")
    app.keys("9 Next Bust")
    app.press("Menu", "Big screen")
    assert app.totals() == [9, 0]


def test_a_score_is_worked_out_as_it_is_typed_without_moving_the_caret(app):
    page = app.resume(new_tally("=20 =5")).page
    app.press("Score round 2", "Numbers")
    page.get_by_label("Type a score").press_sequentially("2+11")
    assert page.locator("#entry .holder small").inner_text() == "20 → 33"
    for key in "Home", "1", "0":
        page.keyboard.press(key)
    assert page.get_by_label("Type a score").input_value() == "102+11"
    assert page.locator(".worth b").inner_text() == "+113"


# A server's voice, a foreign one and a joke come before the one that may be used.
VOICES = """window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => [
        {voiceURI: "server", lang: "en-US", localService: false, default: true},
        {voiceURI: "foreign", lang: "nl-NL", localService: true, default: true},
        {voiceURI: "com.apple.speech.synthesis.voice.Bells", lang: "en-US", localService: true,
            default: true},
        {voiceURI: "local", lang: "en_GB", localService: true, default: false},
    ],
    cancel() {},
    speak: ({voice, text}) => said.push([voice.voiceURI, text]),
}});"""


def test_the_standings_give_the_keypad_back_where_it_was_and_are_read_by_a_local_voice(app):
    app.page.add_init_script(VOICES)
    page = app.resume(new_tally("=30")).page
    app.press("Menu")
    page.get_by_label("Read the standings aloud").check()
    app.press("Close")
    before = page.locator("#dock").bounding_box(), page.locator('[data-card="5"]').bounding_box()
    app.keys("Bust")
    expect(page.get_by_role("heading", name="Ann takes the lead")).to_be_visible()
    app.press("Score round 2")
    after = page.locator("#dock").bounding_box(), page.locator('[data-card="5"]').bounding_box()
    assert after == before
    news = "Ann takes the lead. 170 more wins it. Ann, 30. Ben, 0."
    assert page.evaluate("said.at(-1)") == ["local", news]
    app.keys("5 Next 6 Next")
    assert app.totals() == [35, 6]


def test_hurried_digits_all_count(app):
    page = app.resume(new_tally()).page
    app.press("Numbers")
    page.locator("[data-digit='3']").dblclick()
    app.keys("Next Bust")
    assert app.totals() == [33, 0]


def test_a_slip_on_a_real_keyboard_is_questioned_and_typed_again(app):
    page = app.resume(new_tally()).page
    page.keyboard.type("999\n")
    app.press("Change it")
    page.keyboard.type("99\n15\n")
    assert app.totals() == [99, 15]
