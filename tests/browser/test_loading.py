"""The page before Python is there, and when Python never comes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.browser.loading import names
from tests.helpers import ROOT, new_match, new_tally
from tests.league import game
from tests.night import backup_of
from tools.hosting import files_in, hosted
from tools.site.variant import site_with

PATIENCE = 60_000
WASM = (".wasm",)


@pytest.fixture
def host(site):
    with hosted(files_in(site)) as host:
        host.max_age = 0
        yield host


@pytest.fixture
def app(page, host):
    return Driver(page, host.address)


def says(page, words):
    expect(page.get_by_role("alert")).to_contain_text(words, timeout=PATIENCE)
    assert not re.search("Traceback|Error", page.locator("body").inner_text())


def test_set_up_is_filled_in_and_started_while_python_is_on_its_way(app, host, page):
    host.held = WASM
    page.goto(host.address)
    app.press("Play")
    page.get_by_label("100").check()
    page.go_back()
    app.press("Keep score")
    names(page).nth(0).fill("Żaneta <b>")
    names(page).nth(1).fill("Ben")
    seats = names(page).count()
    app.press("Add player", "Add player")
    app.button("Start").dblclick()
    expect(page.locator(".queued")).to_have_count(2)
    expect(page.locator("#waking")).to_contain_text(re.compile(r"game: [3-7]\d%"))
    assert page.locator("html[data-ready]").count() == 0

    host.held = ()
    app.ready()
    assert app.totals() == [0] * (seats + 2)
    expect(page.locator("#app")).to_contain_text("Żaneta <b>")
    expect(page.locator("#waking")).to_have_count(0)
    page.goto(host.address + "#/play")
    expect(page.get_by_label("100")).to_be_checked()
    assert app.faults == []


def test_python_wakes_in_the_middle_of_a_word_without_taking_the_keyboard(app, host, page):
    host.held = WASM
    page.goto(host.address + "#/score")
    names(page).first.press_sequentially("Mar")
    host.held = ()
    app.ready()
    page.keyboard.type("ia")
    expect(names(page).first).to_have_value("Maria")

    host.held = WASM
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(names(page).first).to_have_value("Maria")

    # A later version has no picture of these choices, and must not offer the default ones.
    page.add_init_script("""localStorage["lucky7:screen:score"] = '{"build": "older"}'""")
    page.reload()
    expect(page.locator("#waking.awaited")).to_be_visible()
    expect(names(page)).to_have_count(0)


def reload_and_hold(page, host):
    host.held = WASM
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator("html.asleep")).to_be_attached()


def test_a_reload_shows_the_table_at_once_and_only_taps_on_the_true_position_count(app, host, page):
    app.resume(new_match("5 6"))
    expect(page.locator("[data-move=stay]")).to_be_enabled()
    reload_and_hold(page, host)
    app.move("stay")
    expect(page.locator("[data-move=stay]")).to_have_class(re.compile("queued"))
    host.held = ()
    assert app.ready().saved()["moves"] == "5 6 stay"

    expect(page.locator("[data-move=stay]")).to_be_enabled()
    reload_and_hold(page, host)
    page.evaluate("document.querySelector('main').dataset.at -= 1")  # another tab has played on
    app.move("stay")
    host.held = ()
    assert app.ready().saved()["moves"] == "5 6 stay"
    assert app.faults == []


def test_a_reopened_scoreboards_keys_answer_at_once_and_the_score_follows(app, host, page):
    def down():
        keys = page.locator("[data-card][aria-pressed=true]").all()
        return [key.get_attribute("data-card") for key in keys]

    app.resume(new_tally(seats=3)).keys("5")
    reload_and_hold(page, host)
    app.keys("12 7 5 x2")
    assert down() == ["7", "12", "x2"]
    app.keys("Next")
    page.keyboard.type("22\n1")
    expect(page.get_by_label("Type a score")).to_have_value("1")
    assert down() == [] and app.totals()[1] == 0
    host.held = ()
    app.ready()
    page.keyboard.type("5\n")
    assert app.totals() == [38, 22, 15]
    assert app.faults == []


def test_the_league_is_shown_at_once_and_its_taps_wait_for_its_code_and_games(app, host, page):
    app.open("history").restore(backup_of(game("Ann Ben", page.evaluate("Date.now()"))), "1 game")
    app.visit("league/all", "[data-player]")
    page.goto(host.address + "#/")
    host.held = (*WASM, "extras.bin")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("about:blank")
    page.goto(host.address + "#/league/all")
    page.get_by_role("radio", name="Month").check()
    host.held = ("extras.bin",)
    app.ready().page.click("[data-act=share]")
    expect(page.locator("[data-player]").first).to_be_visible()
    host.held = ()
    expect(page.locator("dialog[open]")).to_be_visible(timeout=PATIENCE)
    assert "/month" in page.url and app.faults == []


def test_the_rules_can_be_read_first_and_python_leaves_the_reader_in_place(app, host, page):
    host.held = (*WASM, "pictures.bin")
    page.goto(host.address)
    app.press("Rules")
    expect(page.locator(".queued")).to_be_visible()
    host.held = WASM
    expect(page.locator(".rules")).to_contain_text("Second Chance")
    page.get_by_label("Vengeance").click()
    last = page.locator(".rules > *").last
    expect(page.locator(".rules")).to_contain_text("Steal")
    last.scroll_into_view_if_needed()
    before = last.bounding_box(), page.locator(".rules h2").all_inner_texts()
    host.held = ()
    app.ready()
    assert (last.bounding_box(), page.locator(".rules h2").all_inner_texts()) == before
    page.go_back()
    expect(app.button("Keep score")).to_be_visible()
    assert app.faults == []


def test_the_lesson_opens_before_python_and_begins_without_the_extras(app, host, page):
    host.held = (*WASM, "extras.bin")
    page.goto(host.address)
    app.press("Learn")
    expect(page.locator(".lesson-hands")).to_be_visible()
    app.press("Next")
    host.held = ("extras.bin",)
    expect(app.ready().page.locator("[data-move]:enabled").first).to_be_visible(timeout=PATIENCE)

    # Python finds the lesson under way, where the opening's button means nothing.
    host.held = WASM
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    app.press("Next")
    host.held = ()
    expect(app.ready().page.locator("[data-move]:enabled").first).to_be_visible(timeout=PATIENCE)
    assert app.faults == []


@pytest.mark.parametrize(
    "name", ["stdlib.bin", "web.core.bin", ".toml", "pyodide.asm.mjs", "late.css"]
)
def test_a_download_that_is_cut_off_gets_a_sentence(host, page, name):
    host.cut = (name,)
    page.goto(host.address)
    says(page, "Check the connection")


def test_reload_recovers_from_a_missing_file_even_on_a_host_that_mislabels_wasm(app, host, page):
    core = next(path for path in host.files if path.endswith("core.bin"))
    content = host.files.pop(core)
    page.goto(host.address)
    says(page, "could not finish loading")
    host.files[core], host.types[".wasm"] = content, "application/octet-stream"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    app.press("Reload")
    app.ready()


def test_settings_from_another_version_are_refused(host, page):
    host.files["pyscript.toml"] += b"\n# another version"
    page.goto(host.address)
    says(page, "could not finish loading")


def test_an_interpreter_that_will_not_run_gets_a_sentence(host, page):
    host.files |= {path: b"\0asm nonsense" for path in host.files if path.endswith(WASM)}
    page.goto(host.address)
    says(page, "could not start")


def test_an_error_in_the_apps_own_start_gets_a_sentence(host, page):
    host.files = site_with({"web/browser/main.py": "start = None"})
    page.goto(host.address)
    says(page, "could not start")


def test_a_browser_that_stores_nothing_still_plays(app, page):
    page.add_init_script("""
        const refuse = () => { throw new DOMException("Access is denied", "SecurityError") };
        IDBFactory.prototype.open = refuse;
        Object.defineProperty(window, "localStorage", {get: refuse});
        delete Navigator.prototype.serviceWorker;""")
    app.open().press("Keep score", "Start")
    app.keys("7 Next" + " Bust" * (len(app.totals()) - 1))
    assert 7 in app.totals()
    expect(page.locator("#notice")).not_to_be_empty()
    assert page.locator("html[data-offline]").count() == 0
    assert app.faults == []


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete HTMLScriptElement.supports", "too old"),
        ("Object.defineProperty(navigator, 'userAgent', {value: 'Chrome/111.0'})", "too old"),
        ("Object.defineProperty(navigator, 'userAgent', {value: 'Firefox/120.0'})", "too old"),
    ],
)
def test_a_browser_that_cannot_run_python_is_told_before_it_downloads_any(host, page, lack, words):
    page.add_init_script(lack)
    page.goto(host.address, wait_until="networkidle")
    says(page, words)
    assert not [path for path, _ in host.sent if path.endswith((".wasm", ".bin"))]


def test_without_javascript_the_page_says_so(new_context, host):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(host.address)
    assert "needs JavaScript" in page.locator("body").inner_text()


def test_index_html_opened_as_a_file_says_what_to_do_built_or_not(page, site):
    page.goto((ROOT / "index.html").as_uri())
    expect(page.locator("#app")).to_contain_text("make play")
    page.goto((site / "index.html").resolve().as_uri())
    says(page, "open lucky7.html")


def test_the_single_file_plays_and_keeps_score_alone_with_no_network(page, site, tmp_path):
    alone = tmp_path / "Lucky Seven (1).html"
    alone.write_bytes((site / "lucky7.html").read_bytes())
    page.context.set_offline(True)
    app = Driver(page, alone.as_uri()).open()
    expect(page.get_by_role("link", name="Download as one file")).to_have_count(0)
    app.press("Play")
    app.press("Who is in seat 3")
    page.get_by_role("button", name="Expert bot").click()
    app.press("Start")
    page.wait_for_selector("[data-move=hit]:enabled, [data-move^='@']:enabled", timeout=PATIENCE)
    page.goto(app.address + "#/score")
    app.press("Start")
    app.keys("12 7 Next" + " Bust" * (len(app.totals()) - 1))
    assert 19 in app.reload().totals()
    assert app.faults == []


def test_the_daily_deck_under_way_is_there_before_python_but_not_on_another_day(app, host, page):
    page.clock.set_system_time("2026-09-21T12:00")
    app.open("daily").move("hit")
    page.wait_for_selector("[data-move=stay]")
    app.visit("", ".home")
    app.visit("daily", "[data-move=stay]")

    def reload_without_python():
        host.held = WASM
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()

    reload_without_python()
    app.move("stay")
    host.held = ()
    app.ready()
    expect(page.locator("[data-move=next]")).to_be_visible()

    page.clock.set_system_time("2026-09-24T12:00")
    reload_without_python()
    expect(page.locator("#waking")).to_be_visible()
    app.visit("", ".home")
    expect(page.get_by_text("Under way", exact=True)).to_be_hidden()
    page.go_back()
    expect(page.locator(".table")).to_have_count(0)
