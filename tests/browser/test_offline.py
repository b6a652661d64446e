"""Installing, working with the server gone, and changing version."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.browser.loading import in_python
from tests.browser.test_storage import fill
from tests.helpers import new_match
from tools import release
from tools.hosting import files_in, hosted
from tools.site.variant import next_release, site_with

pytestmark = pytest.mark.browser_context_args(service_workers="allow")

PATIENCE = 60_000
RELEASES = """
import web.screens.history.screen, web.app
result = [getattr(module, "RELEASE", 1) for module in (web.app, web.screens.history.screen)]
"""
FIND_WORKER = """async () => {
    while (!(window.worker = (await navigator.serviceWorker.getRegistration())?.installing)) {
        await new Promise((later) => setTimeout(later, 20));
    }
}"""
# Resolves with how the download of a new version ended.
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const ended = new Promise((end) => registration.onupdatefound = () => {
        registration.installing.onstatechange = (event) => end(event.target.state);
    });
    dispatchEvent(new Event("online"));
    return ended;
}"""

CACHED = """async () => {
    const names = await caches.keys();
    const all = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map((request) => request.url).filter((url) => url.includes("/assets/"));
}"""


@pytest.fixture
def host(site):
    with hosted(files_in(site)) as host:
        yield host


@pytest.fixture
def app(page, host):
    return Driver(page, host.address)


def kept(app):
    app.page.wait_for_selector("html[data-offline]", state="attached", timeout=PATIENCE)
    return app


def go_offline(app, host):
    host.down = True
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")


def releases(app):
    """The release of the core, and of the extras, which opening History brings in."""
    app.press("History")
    expect(app.page.locator(".history")).to_be_visible(timeout=PATIENCE)
    return in_python(app.page, RELEASES)


def test_after_one_visit_the_app_is_installable_and_works_with_the_server_gone(app, host, page):
    kept(app.open())
    expect(page.get_by_text("Ready to work offline")).to_be_visible()
    browser = page.context.new_cdp_session(page)
    obstacles = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    manifest = browser.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        width = int.from_bytes(host.files[icon["src"]][16:20])
        assert icon["sizes"] == f"{width}x{width}"
    assert "lucky7.html" not in dict(host.sent)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as one file").click()
    assert download.value.path().read_bytes() == host.files["lucky7.html"]

    go_offline(app, host)
    page.goto(host.address + "?from=a-message")
    assert releases(kept(app.ready())) == [1, 1]
    app.resume(new_match("5 6")).move("stay")
    assert app.saved()["moves"] == "5 6 stay"
    page.goto(host.address + "notices.txt")
    expect(page.locator("body")).to_contain_text("Mozilla Public License")


def test_a_first_download_that_is_cut_off_claims_nothing_and_is_taken_up_again(app, host, page):
    host.cut = (".wasm",)
    page.goto(host.address)
    expect(page.get_by_role("alert")).to_contain_text("connection", timeout=PATIENCE)
    # Now the app starts, but the rest of what it keeps does not arrive.
    host.cut = host.held = ("libraries.extras.bin",)
    app.reload()
    page.evaluate(FIND_WORKER)
    host.held = ()
    page.wait_for_function("worker.state == 'redundant'")
    assert page.locator("html[data-offline]").count() == 0
    expect(page.get_by_text("Ready to work offline")).to_have_count(0)

    host.cut, host.sent = (), []
    page.evaluate("dispatchEvent(new Event('online'))")
    go_offline(kept(app), host)
    assert not [path for path, _ in host.sent if path.endswith(".wasm")]
    assert releases(app.reload()) == [1, 1]


def test_a_cache_that_another_site_on_the_host_cleared_is_filled_again(app, host, page):
    kept(app.open())
    page.evaluate("caches.keys().then((all) => Promise.all(all.map((key) => caches.delete(key))))")
    go_offline(app, host)
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_selector("html:not([data-offline])", state="attached")
    host.down = False
    page.evaluate("dispatchEvent(new Event('online'))")
    go_offline(kept(app), host)
    assert releases(app.reload()) == [1, 1]


def test_a_new_version_waits_for_the_home_screen_and_never_mixes_with_the_old(app, host, page):
    kept(app.open()).resume(new_match("5 6"))
    old, new = host.files, next_release()

    # A host that is half-way through publishing.
    host.files, host.sent = new | {"index.html": old["index.html"]}, []
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    host.files, host.sent = new, [sent for sent in host.sent if sent[0].startswith("assets/")]
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert 0 < sum(size for _, size in host.sent) < 561_000
    go_offline(app, host)

    expect(app.button("Update")).to_have_count(0)
    app.reload().move("stay")
    page.evaluate("window.untouched = true")

    other = Driver(page.context.new_page(), host.address).open()
    with other.page.expect_navigation():
        other.press("Update")
    expect(kept(other.ready()).button("Continue")).to_be_visible()
    expect(other.button("Update")).to_have_count(0)
    assert releases(other) == [2, 2]
    other.page.close()

    # The game went on in the first tab, which still has all of the old version.
    app.move("stay")
    assert page.evaluate("window.untouched")
    assert app.saved()["moves"].startswith("5 6 stay stay")
    page.evaluate("location.hash = ''")
    assert releases(app) == [1, 1]
    page.go_back()
    with page.expect_navigation():
        app.press("Update")
    app.ready().press("Continue")
    assert app.saved()["moves"].startswith("5 6 stay stay")
    page.go_back()
    assert releases(app) == [2, 2]


def test_an_update_fetches_only_the_language_in_use_and_the_others_still_work(app, host, page):
    def speak(code, keep_score):
        page.locator("[name=language]").select_option(code)
        expect(page.get_by_role("button", name=keep_score)).to_be_visible(timeout=PATIENCE)

    def catalogues_sent():
        return [path.rpartition("/")[2] for path, _ in host.sent if path.endswith(".mo.bin")]

    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['de']})")
    kept(app.open())
    entry = '\nmsgid "A new text"\nmsgstr "?"'
    host.files = site_with({f"web/locales/{code}.po": entry for code in ("de", "fr", "nl")})
    host.sent = []
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert catalogues_sent() == ["de.mo.bin"]

    go_offline(app, host)
    with page.expect_navigation():
        page.click("[data-act=update]")
    kept(app.ready())
    speak("fr", "Compter les points")
    host.down = False
    speak("nl", "Score bijhouden")
    assert catalogues_sent() == ["de.mo.bin", "nl.mo.bin"]


def test_the_last_release_updates_to_this_one_with_its_game_and_goes_on_offline(app, host, page):
    if not release.is_in_history():
        pytest.skip(f"{release.COMMIT} is not in this checkout's history")
    new, host.files = host.files, release.files()
    fill(app, "storage-format-2.json")
    kept(app.open()).press("Keep score", "Start")
    for key in "[data-card='12']", "[data-act=next]", "[data-card='7']":
        page.click(key)
    page.evaluate("location.hash = ''")

    host.files = new
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    go_offline(app, host)
    with page.expect_navigation():
        app.press("Update")
    kept(app.ready())
    assert page.evaluate("lucky7.version") in new["index.html"].decode()
    app.button("Continue").first.click()
    app.keys("Next")
    assert app.totals() == [12, 7]
    app.visit("league/all", "[data-player=Benny][data-points='1']")
    app.visit("history", "text=Has another version")
    assert page.locator(".past-games > li").count() == 2
    page.evaluate("location.hash = ''")
    assert releases(app) == [1, 1]
    cached = page.evaluate(CACHED)
    assert {path.removeprefix(host.address).partition("?")[0] for path in cached} <= new.keys()
