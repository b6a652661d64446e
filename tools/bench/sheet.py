"""Opening a very long scored game and its score sheet, beside a short one."""

from random import Random
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from lucky7.engine.decks import RULES
from lucky7.formats import saves
from lucky7.games.record import SCORE, Header
from lucky7.games.scored import ScoredGame
from lucky7.people.players import COLOURS, Player
from tools.chromium import SITE, launch_options, serve

PLAYERS, SHORT, LONG, RUNS = 18, 3, 300, 5

# A step's name, the action to tap (none opens the game), and what shows that it is done.
STEPS = [
    ("Open the game", "", ".scoreboard"),
    ("Open its sheet", "open sheet", "dialog[open] .cell"),
    ("Close it", "close", "dialog:not([open])"),
    ("The keypad", "score_round", "[data-card]"),
    ("First card", "card 4", "[data-card='4'][aria-pressed=true]"),
    ("Next card", "card 5", "[data-card='5'][aria-pressed=true]"),
]

# Each step is timed until the frame that shows its result has been drawn.
TIMED = """async ([action, shows]) => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = done;
        channel.port2.postMessage(0);
    }));
    const start = performance.now();
    if (action) document.querySelector(`[data-act="${action}"]`).click();
    else location.hash = "#/game/long";
    do await painted(); while (!document.querySelector(shows));
    return performance.now() - start;
}"""


def _saved(rounds: int) -> str:
    players = [Player(f"p{n}", f"Player {n + 1}", n % COLOURS) for n in range(PLAYERS)]
    game, rng = ScoredGame.new(Header("long", SCORE, 0, RULES["lucky7"], 9999), players), Random(1)
    for _ in range(rounds * PLAYERS):
        for card in rng.sample(range(13), 4):
            game.sheet = game.sheet.toggle(str(card))
        game.sheet = game.sheet.bust() if rng.random() < 0.3 else game.sheet.next()
    return saves.dumps(game)


def _measure(browser: Browser, address: str, text: str) -> dict[str, tuple[float, float]]:
    """For each step, milliseconds on the clock and of the page's processor time."""
    page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
    page.goto(address)
    page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
    page.evaluate("(text) => void (localStorage['lucky7:game:long'] = text)", text)
    session, times = page.context.new_cdp_session(page), {}
    session.send("Performance.enable")

    def worked() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(m["value"] for m in metrics if m["name"] == "ThreadTime"))

    for name, *step in STEPS:
        page.wait_for_timeout(400)
        before = worked()
        times[name] = page.evaluate(TIMED, step), worked() - before
    page.close()
    return times


def run() -> None:
    short, long = _saved(SHORT), _saved(LONG)
    with serve(SITE) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        runs = [[_measure(browser, address, text) for text in (short, long)] for _ in range(RUNS)]
    print(f"{PLAYERS} players at 390x844, in a new page each time; median of {RUNS}")
    for step in runs[0][0]:
        for n, rounds in enumerate((SHORT, LONG)):
            clock, work = map(median, zip(*(pair[n][step] for pair in runs), strict=True))
            print(f"  {step}, {rounds} rounds: {clock:.0f} ms, {work:.0f} ms of processor time")
