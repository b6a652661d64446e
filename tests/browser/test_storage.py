"""The browser's real storage: what the first release left in it, and when it misbehaves."""

import json

from lucky7.formats import saves
from lucky7.formats.trails import bare
from tests.browser.test_night import SHARE_SHEET, download
from tests.helpers import DATA, new_tally

# Everything that the first release had stored after an evening's use.
STORED = json.loads((DATA / "storage-format-1.json").read_text())
FILL = """(stored) => new Promise((filled) => {
    Object.assign(localStorage, stored.localStorage);
    const request = indexedDB.open("lucky7", 1);
    request.onupgradeneeded = () => {
        const games = request.result.createObjectStore("games");
        for (const [id, text] of Object.entries(stored.indexedDB)) games.put(text, id);
    };
    request.onsuccess = () => filled(request.result.close());
})"""
WATCH = """const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...words) {
    if (this.name == "lucky7") window.connection = this;
    return transaction.apply(this, words);
};"""
FILL_UP = """() => {
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage["filler" + n++] = "x".repeat(size); } catch { size >>= 1; }
    }
}"""
SILENCE = "() => { connection.close(); indexedDB.open = () => new EventTarget(); }"


def games_in(content):
    return {game["id"]: bare(game) for game in json.loads(content)["games"]}


def fill(app, sample):
    app.page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    app.page.goto(f"{app.address}blank")
    app.page.evaluate(FILL, json.loads((DATA / sample).read_text()))


def test_what_the_first_release_stored_opens_whole(app):
    page, local = app.page, STORED["localStorage"]
    fill(app, "storage-format-1.json")
    texts = [*STORED["indexedDB"].values(), *(local[key] for key in local if ":game:" in key)]
    games = {game["id"]: game for game in map(json.loads, texts)}

    app.open("game/5a3b1e0000000003")
    assert app.totals() == [20, 31]
    app.visit("", ".unfinished")
    assert page.locator("[data-act^='go game/']").count() == 3
    app.press("History")
    page.locator(".past-games li", has_text="207").get_by_text(
        "Cy", exact=True
    ).first.wait_for()  # Cyrus was merged into Cy
    file = download(app, "Back up")
    assert (
        games_in(file) == {i: game | {"format": 3} for i, game in games.items()}
        and json.loads(file)["unreadable"] == []
    )
    roster = json.loads(local["lucky7:roster"]) | {"format": 3}
    assert json.loads(file)["roster"].items() >= roster.items()
    assert json.loads(file)["preferences"]["settings"]["speed"] == "fast"
    for game_id, game in games.items():
        if "result" in game:
            app.visit(f"history/{game_id}", ".past-game")
            app.press("Reopen")
            page.wait_for_selector(".finish")
            assert app.totals() == saves.read_record(game).result.totals
    app.visit("game/0232500fac8f3619", "[data-move]:enabled")
    app.visit("score", "[name=name-0]")
    assert page.input_value("[name=name-0]") == "Cy"


def test_a_backup_outlasts_a_closed_or_silent_database_and_an_installed_app_shares_it(app):
    page = app.page
    page.add_init_script(WATCH)
    app.resume(new_tally("=60", target=50)).press("Bust", "Home")
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes(':game:'))")
    app.resume(new_tally("=5")).press("Home", "History")
    page.wait_for_selector(".past-games")
    page.evaluate("connection.close()")
    assert len(games_in(download(app, "Back up"))) == 2

    page.evaluate(SILENCE)
    page.evaluate(f"() => {{ {SHARE_SHEET} navigator.standalone = true; }}")
    page.evaluate("Object.defineProperty(navigator, 'userActivation', {value: {}}) && 0")
    app.press("Back up")
    page.locator("dialog").get_by_role("button", name="Save lucky7-backup").click()
    page.wait_for_selector("#toast >> text=Backed up 1 game. This browser would not open")
    assert page.evaluate("shared[1]") == "text/plain"


def test_rounds_scored_with_local_storage_really_full_outlast_a_reload(app):
    app.resume(new_tally())
    app.page.evaluate(FILL_UP)
    app.keys("5 Next Bust " * 3)
    app.page.wait_for_timeout(300)
    app.reload().page.wait_for_selector("[data-total='15']", state="attached")
    assert len(app.saved()["rounds"]) == 1
