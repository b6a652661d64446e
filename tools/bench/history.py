"""The built site with 2,000 stored games against an empty one, and History, backup and restore."""

import asyncio
import json
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from lucky7.bots import bot_named
from lucky7.engine.decks import RULES
from lucky7.formats import backup, saves
from lucky7.games.played import PERSON, Options, PlayedGame
from lucky7.games.record import PLAY, Header
from lucky7.games.scored import ScoredGame
from lucky7.people.roster import Roster
from tools.chromium import SITE, launch_options, serve

GAMES = 2000
DISTINCT = 100  # played out in full; the rest repeat them under other ids and dates
STARTS = 5
TAPS = 16  # after each start
NAMES = ("Ann", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Zoë")

WATCH = """
new MutationObserver(() => {
    if (document.documentElement.hasAttribute("data-ready")) window.readyAt ??= performance.now();
}).observe(document, {attributes: true, subtree: true, attributeFilter: ["data-ready"]});
window.longest = 0;
new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) window.longest = Math.max(window.longest, task.duration);
}).observe({type: "longtask"});
"""
# From the tap until the page has been changed and laid out.
TAP = """(card) => {
    const key = document.querySelector(`[data-card="${card}"]`), start = performance.now();
    key.click();
    document.body.offsetHeight;
    return performance.now() - start;
}"""


def sample_backup(now: int) -> bytes:
    """Half of the games played in the app and half scored, with three to six regulars."""
    rng, roster = Random(1), Roster()
    people = [roster.seat(name) for name in NAMES]
    distinct = []
    for n in range(DISTINCT):
        header = Header("sample", PLAY, now, rng.choice(list(RULES.values())), 200)
        match = PlayedGame(header, rng.sample(people, rng.randint(3, 6)), Options(), seed=n)
        while not match.over:
            asked = match.needs_a_person and not match.state.round_over
            move = bot_named("stay25")(match.state.copy(), rng) if asked else match.own_move()
            match.play(move, PERSON)
        distinct.append(saves.to_json(ScoredGame.taking_over(match) if n % 2 else match))
    games = (
        {**distinct[n % DISTINCT], "id": rng.randbytes(8).hex(), "started": now - n * 18_000_000}
        for n in range(GAMES)
    )
    entries = (backup.entry(json.dumps(game, separators=(",", ":"))) for game in games)
    with ThreadPoolExecutor(1) as thread:  # Playwright keeps an event loop running in this one
        return thread.submit(asyncio.run, backup.write(now, entries, roster, {})).result()[0]


def profile(playwright: Playwright, folder: Path) -> BrowserContext:
    """On disk, because a private window keeps its database in memory."""
    context = playwright.chromium.launch_persistent_context(
        folder, viewport={"width": 390, "height": 844}, service_workers="block", **launch_options()
    )
    context.add_init_script(WATCH)
    context.set_default_timeout(300_000)
    return context


def open_app(context: BrowserContext, address: str) -> Page:
    page = context.new_page()
    page.goto(address)
    page.wait_for_function("window.readyAt")
    return page


def _press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def _start_and_tap(context: BrowserContext, address: str) -> tuple[float, list[float]]:
    page = open_app(context, address)
    ready = page.evaluate("readyAt")
    _press(page, "Keep score")
    _press(page, "Start")
    taps = []
    for n in range(TAPS):
        page.wait_for_timeout(40)
        taps.append(page.evaluate(TAP, str(1 + n // 2)))
    _press(page, "Home")
    _press(page, "Discard this game")
    page.close()
    return ready, taps


def _timed(page: Page, what: str, work: Callable[[], object]) -> None:
    page.evaluate("longest = 0")
    start = time.perf_counter()
    work()
    seconds = time.perf_counter() - start
    page.wait_for_timeout(100)
    longest = page.evaluate("longest")
    pause = f"{longest:.0f} ms" if longest else "under 50 ms"
    print(f"  {what:<34}{seconds:6.2f} s, longest pause {pause}", flush=True)


def _history(page: Page, until: str) -> None:
    _press(page, "History")
    page.wait_for_selector(until)


def _restore(page: Page, file: Path) -> None:
    _press(page, "Menu")
    page.set_input_files("input[type=file]", file)
    page.wait_for_selector(f"text=Restored {GAMES:,} games.")


def _download(page: Page, name: str) -> None:
    _press(page, "Menu")
    with page.expect_download():
        _press(page, name)


def _compare(what: str, empty: list[float], full: list[float]) -> None:
    was, now = median(empty), median(full)
    print(f"  {what:<26}empty {was:7.1f} ms, full {now:7.1f} ms, ratio {now / was:.2f}")


def run() -> None:
    with tempfile.TemporaryDirectory() as name, serve(SITE) as address, sync_playwright() as tool:
        folder = Path(name)
        size = (file := folder / "backup.json").write_bytes(sample_backup(int(time.time() * 1000)))
        print(f"{GAMES:,} finished games ({size / 1e6:.1f} MB as a backup), in Chromium")
        empty, full = profile(tool, folder / "empty"), profile(tool, folder / "full")

        page = open_app(empty, address)
        _timed(page, "History, empty", lambda: _history(page, "text=No finished games yet"))
        page.close()
        page = open_app(full, address)
        _history(page, "text=No finished games yet")
        _timed(page, "Restore, replaying every game", lambda: _restore(page, file))
        page.close()

        page = open_app(full, address)
        _timed(page, "History, first opening", lambda: _history(page, ".past-games"))
        _press(page, "Home")
        _timed(page, "History, again", lambda: _history(page, ".past-games"))
        _timed(page, "Back up", lambda: _download(page, "Back up"))
        _timed(page, "Spreadsheet", lambda: _download(page, "Spreadsheet"))
        page.close()

        # In turns, so that a busy moment on the machine falls on both alike.
        runs = [[_start_and_tap(app, address) for app in (empty, full)] for _ in range(STARTS)]
        starts = ([pair[n][0] for pair in runs] for n in (0, 1))
        taps = ([tap for pair in runs for tap in pair[n][1]] for n in (0, 1))
        _compare(f"Start-up, median of {STARTS}", *starts)
        _compare(f"Keypad tap, median of {STARTS * TAPS}", *taps)
        empty.close()
        full.close()
