"""History, the league, a regular's page and Back up, beside the last release's History and at ten
times the games. Each opening is the first after a start, so it includes reading the database."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, sync_playwright

from tools import release
from tools.bench.history import open_app, profile
from tools.chromium import SITE, serve

FEW, MANY = 2_000, 20_000
RUNS = 3

# The release makes the games, so that both versions can restore them.
SAMPLE = """
import sys, time
from tools.bench import history
history.GAMES = history.DISTINCT
sys.stdout.buffer.write(history.sample_backup(int(time.time() * 1000)))
"""
# Repeats the stored games under other ids, five hours apart, up to that many.
REPEAT = """async (count) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const database = (await done(indexedDB.open("lucky7"))).target.result;
    const store = database.transaction("games", "readwrite").objectStore("games");
    const had = (await done(store.count())).target.result;
    const games = (await done(store.getAll(null, 100))).target.result.map(JSON.parse);
    for (let n = had; n < count; n++) {
        const id = (Math.imul(n, 2654435761) >>> 0).toString(16).padStart(16, "0");
        store.put(JSON.stringify({...games[n % 100], id, started: Date.now() - n * 18e6}), id);
    }
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
}"""
OPEN = """([route, shows]) => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => {
        if (document.querySelector(shows)) resolve((performance.now() - start) / 1000);
    }).observe(document.body, {childList: true, subtree: true});
    location.hash = "#/" + route;
})"""


def _restore(context: BrowserContext, address: str, file: Path, count: int) -> None:
    page = open_app(context, f"{address}#/history")
    page.wait_for_selector(".nothing-yet")
    if (menu := page.get_by_role("button", name="Menu")).count():
        menu.click()
    page.set_input_files("input[type=file]", file)
    page.wait_for_selector("text=Restored 100 games.")
    page.goto(f"{address}#/rules")
    page.evaluate(REPEAT, count)
    page.close()


def _seconds(context: BrowserContext, address: str, route: str, shows: str) -> tuple[float, float]:
    """Return how long the screen took by the clock, and in the page's processor time."""
    page = open_app(context, f"{address}#/rules")
    page.evaluate("lucky7.extras().then(() => {})")
    session = context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    waited = page.evaluate(OPEN, [route, shows])
    metrics = session.send("Performance.getMetrics")["metrics"]
    page.close()
    return waited, next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def _back_up(context: BrowserContext, address: str) -> float:
    """Return the processor time from the tap until the file, or the offer of several, is there."""
    page = open_app(context, f"{address}#/history")
    page.wait_for_selector(".past-games")
    page.get_by_role("button", name="Menu").click()
    session = context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.get_by_role("button", name="Back up", exact=True).click()
    page.wait_for_selector("text=/Backed up|Your files are ready/")
    metrics = session.send("Performance.getMetrics")["metrics"]
    page.close()
    return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))


def run() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as tool:
        folder = Path(name)
        for path, content in release.files().items():
            (target := folder / "site" / path).parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
        source = release.check_out(folder)
        sample = subprocess.check_output([sys.executable, "-c", SAMPLE], cwd=source)
        (file := folder / "backup.json").write_bytes(sample)
        ann = json.loads(sample)["roster"]["regulars"][0]["id"]
        screens = {
            "History": ("history", ".past-games"),
            "The league": ("league/all", "[data-player]"),
            "A regular's page": (f"regular/{ann}", ".rivalries"),
        }
        with serve(folder / "site") as theirs, serve(SITE) as ours:
            old, few, many = (profile(tool, folder / each) for each in ("old", "few", "many"))
            for context, address, count in (old, theirs, FEW), (few, ours, FEW), (many, ours, MANY):
                _restore(context, address, file, count)
            print(f"Seconds to open, median of {RUNS} runs in turns, in Chromium")
            for title, screen in screens.items():
                cases = (
                    (old, theirs, *screens["History"]),
                    (few, ours, *screen),
                    (many, ours, *screen),
                )
                runs = [[_seconds(*case) for case in cases] for _ in range(RUNS)]
                for n, measure in enumerate(("clock", "processor")):
                    was, now, large = (median(run[case][n] for run in runs) for case in range(3))
                    print(
                        f"  {title:<17}{measure:<10}{FEW:,} games {now:5.2f}, {now / was:.2f} of "
                        f"{release.COMMIT}'s History ({was:.2f}); "
                        f"{MANY:,} games {large:5.2f}, {large / now:.1f} times",
                        flush=True,
                    )
            pairs = [[_back_up(context, ours) for context in (few, many)] for _ in range(RUNS)]
            now, large = (median(pair[case] for pair in pairs) for case in range(2))
            print(
                f"  {'Back up':<17}{'processor':<10}{FEW:,} games {now:5.2f}; "
                f"{MANY:,} games {large:5.2f}, {large / now:.1f} times"
            )
