"""From a tap to the painted frame, at ten seats, through a scripted game of 30 rounds.

The last release plays the same games, and the two take turns round by round.
"""

from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from tools import release
from tools.chromium import SITE, launch_options, serve
from tools.hosting import hosted

ROUNDS = 30
TIMED = (1, 2, 3, 15, 28, 29, 30)

# The release makes the games, so that both versions can open them.
GAMES = """
from tools.bench.taps import *
players = [Player(f"p{n}", f"Player {n + 1}", n) for n in range(10)]
header = Header("bench", PLAY, 0, RULES["lucky7"], 9999)
print(saves.dumps(PlayedGame(header, players, Options(), seed=1)))
print(saves.dumps(ScoredGame.new(header._replace(mode=SCORE), players)))
"""
HANDS = ["card 12", "card 9", "card 5", "next"] * 10

# Timed rounds run at the app's own pace. In the others its timers are cut short.
HURRY = """const wait = window.setTimeout;
window.setTimeout = (then, delay, ...rest) => wait(then, window.hurry ? 0 : delay, ...rest);"""

ROUND = """async ([round, timed, script]) => {
    const find = (selector) => document.querySelector(selector);
    const painted = () => new Promise((done) => requestAnimationFrame(() => {
        const channel = new MessageChannel();  // its message arrives after the frame is drawn
        channel.port1.onmessage = done;
        channel.port2.postMessage(0);
    }));
    const times = [];
    let keyed = 0;
    window.hurry = !timed;
    while (find("h1").firstChild.data === `Round ${round}`) {
        const points = Number(find(".seat.active .points")?.textContent.replace(/\\D/g, ""));
        const key = script && find(`[data-act="${script[keyed]}"]:enabled`);
        if (key) keyed++;
        const control = script ? key || find("[data-act=score_round]:enabled")
            : (points >= 20 && find("[data-move=stay]:enabled"))
                || find("[data-move=hit]:enabled") || find("[data-move]:enabled");
        if (control) {
            const start = performance.now();
            control.click();
            if (timed) await painted();
            times.push(performance.now() - start);
        }
        await new Promise((done) => setTimeout(done, timed ? 60 + Math.random() * 17 : 0));
    }
    return times;
}"""


def _opened(browser: Browser, address: str, game: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
    page.add_init_script(HURRY)
    page.goto(address)
    page.evaluate("(text) => void (localStorage['lucky7:game:bench'] = text)", game)
    page.goto(f"{address}#/game/bench")
    page.wait_for_selector("html[data-ready] :is(.table, .scoreboard)")
    return page


def _report(name: str, rounds: dict[int, list[float]]) -> None:
    times = [time for n in TIMED for time in rounds[n]]
    print(
        f"  {name:12}{len(times)} taps: median {median(times):.1f} ms, "
        f"95% within {quantiles(times, n=20)[-1]:.0f} ms, "
        f"round {ROUNDS} / round 1 {median(rounds[ROUNDS]) / median(rounds[1]):.2f}",
        flush=True,
    )


def run() -> None:
    played, scored = release.python(GAMES).decode().splitlines()
    with serve(SITE) as ours, hosted(release.files()) as theirs, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        sites = {"Lucky Seven": ours, release.COMMIT: theirs.address}
        for title, game, script in ("The scoreboard", scored, HANDS), ("The table", played, None):
            print(f"{title}, ten people, 390x844, with motion and sound on", flush=True)
            pages = {name: _opened(browser, address, game) for name, address in sites.items()}
            rounds: dict[str, dict[int, list[float]]] = {name: {} for name in pages}
            for n in range(1, ROUNDS + 1):
                for name, page in pages.items():
                    rounds[name][n] = page.evaluate(ROUND, [n, n in TIMED, script])
            for name, page in pages.items():
                _report(name, rounds[name])
                page.close()
