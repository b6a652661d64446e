"""The time between frames during the largest moments, with the processor slowed four times."""

from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from lucky7.engine.dealer import Dealer
from lucky7.engine.decks import RULES
from lucky7.formats import saves
from lucky7.games.played import PERSON, Options, PlayedGame
from lucky7.games.record import PLAY, Header
from lucky7.people.players import Player
from tools import release
from tools.chromium import SITE, launch_options, serve

SLOWER = 4
RUNS = 3
DEAL = "1 9 10 12 hit 2 stay stay hit 11 hit 3 hit 8"
SIX = f"{DEAL} hit 4 stay hit 5 hit 6"

# The target, the moves so far, the one that is tapped, and the card that it must bring.
MOMENTS = {
    "bust": (200, f"{DEAL} hit 12 hit 7", "hit", "12"),
    "saved": (200, f"{DEAL} hit chance hit 7", "hit", "3"),
    "frozen": (200, f"{DEAL} hit freeze", "@D", ""),
    "flip7": (200, SIX, "hit", "7"),
    "win": (30, SIX, "stay", ""),
}

# From the tap until the moment has passed; a podium stays, so it gets three seconds.
WATCH = """([move, moment]) => new Promise((done) => {
    const gaps = [];
    let last = 0, began = 0;
    requestAnimationFrame(function frame(now) {
        if (last) gaps.push(now - last);
        else setTimeout(() => document.querySelector(`[data-move="${move}"]`).click());
        last = now;
        const shown = document.querySelector(`[data-moment="${moment}"]`);
        if (shown) began ||= now;
        if (began && (!shown || now - began > 3000)) done(gaps);
        else requestAnimationFrame(frame);
    });
})"""


def leading_to(name: str, moment: str) -> PlayedGame:
    target, moves, move, card = MOMENTS[moment]
    players = [Player(f"p{n}", f"Player {n + 1}", n) for n in range(4)]
    game = PlayedGame(Header(name, PLAY, 0, RULES["lucky7"], target), players, Options(), 0)
    for made in moves.split():
        game.play(made, PERSON)
    if card:
        due = game.state.after(move)
        game.dealer = next(d for d in map(Dealer, range(10_000)) if d.next_card(due) == card)
    return game


def _gaps(page: Page, game: PlayedGame, moment: str) -> list[float]:
    page.evaluate(
        """([id, text]) => {
            localStorage[`lucky7:game:${id}`] = text;
            location.hash = `#/game/${id}`;
        }""",
        [game.header.id, saves.dumps(game)],
    )
    page.wait_for_timeout(1500)
    gaps: list[float] = page.evaluate(WATCH, [MOMENTS[moment][2], moment])
    return gaps


def _report(title: str, gaps: list[float]) -> None:
    # Frames come at multiples of 16.7 ms, so two of them make 33.4.
    share = sum(gap < 34 for gap in gaps) / len(gaps)
    print(
        f"  {title}: {len(gaps)} frames, median {median(gaps):.0f} ms, "
        f"95% within {quantiles(gaps, n=20)[-1]:.0f} ms, longest {max(gaps):.0f} ms, "
        f"{share:.1%} within 33 ms",
        flush=True,
    )


def run() -> None:
    print(f"Four players, 390x844, processor {SLOWER} times slower")
    with serve(SITE) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
        page.goto(address)
        page.wait_for_selector("html[data-ready]", state="attached")
        page.mouse.click(1, 1)  # sound needs a real tap first
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        every: list[float] = []
        for moment in MOMENTS:
            runs = (_gaps(page, leading_to(f"{moment}{n}", moment), moment) for n in range(RUNS))
            gaps = [gap for one in runs for gap in one]
            _report(moment, gaps)
            every += gaps
        _report("all", every)
    print(f"{release.COMMIT}, by its own copy of this benchmark", flush=True)
    print(release.python("from tools.bench import frames; frames.run()").decode(), end="")
