"""One way to reach each screen and dialog, for the checks that apply to all of them."""

import json
from datetime import date, datetime

from lucky7.formats import links
from lucky7.formats.daily import write_run
from lucky7.games.record import Note, Series
from lucky7.practice.daily import Attempt, choices_in
from lucky7.practice.par import expert_game, par
from lucky7.practice.progress import Progress
from lucky7.practice.runs import Run, RunRound
from tests.helpers import DATA, new_match, new_tally
from tests.league import a_year, office
from tests.night import backup_of, corrected, link_to, played, played_on, twin
from web.store.practice import DAILY, PUZZLES

SOME_DAY = date(2026, 1, 9)
SAMPLE = DATA / "backup-format-1.json"
AXE = """async () => (await axe.run()).violations.map(
    (fault) => `${fault.id}: ${fault.nodes.slice(0, 3).map((node) => node.target)}`)"""
SIDEWAYS = """() => [...document.querySelectorAll(
    "body, main, .scroll, .foot, .top-bar, .sheet:not(.wide) .sheet-body",
)].filter((pane) => pane.scrollWidth > pane.clientWidth + 1).map((pane) => pane.className)"""

TEN = "1 2 3 4 5 6 7 8 9 10"
TEN_LATER = f"{TEN} hit 12 hit 12 hit 3 stay hit 11 hit 11 hit 12 stay hit 11 hit 12"
LONG = "Wolfeschlegelsteinhausenbergerdorff the Third, Esq."


def named(game):
    """With the names that are hardest on a layout."""
    game.players[0] = game.players[0]._replace(name=LONG)
    game.players[1] = game.players[1]._replace(name="אביגיל 🎲")
    return game


def in_a_series(game):
    game.header = game.header._replace(series=Series(3), note=Note(f"Pizza with {LONG}", 1))
    return game


GAMES = {
    "turn": lambda: new_match("12 5 chance hit x2 hit 5 stay", seats=3, clock=120),
    "solo": lambda: new_match("12 hit 3 hit +4", seats=1),
    "ten": lambda: named(new_match(TEN_LATER, seats=10)),
    "target": lambda: named(new_match(f"{TEN_LATER} hit freeze", seats=10)),
    "summary": lambda: new_match("12 5 9 hit 12 hit freeze @C stay", seats=3),
    "swap": lambda: new_match("l13 0 u7 hit flip4 @A swap /2 2 3", rules="vengeance", seats=3),
    "steal": lambda: new_match("5 9 12 3 hit 11 hit 2 hit 7 hit steal", rules="vengeance", seats=4),
    "swap ten": lambda: new_match(f"{TEN_LATER} hit swap", rules="brutal", seats=10),
    "follow": lambda: new_match(TEN_LATER, rules="vengeance", seats=10, mode="follow"),
    "keypad": lambda: new_tally("=150 =20 =5 =33 12 next bust 3 7 x2", seats=4),
    "keypad ten": lambda: new_tally("=9 =0 1 2 3 l13 13 u7 8 -4 /2", rules="brutal", seats=10),
    "standings": lambda: new_tally("=50 =20 =5 =33 =12 =41 bust", seats=7),
    "last round": lambda: new_tally("=170 =160 =99 =120 =41 =5 12 9", seats=4),
    "won": lambda: named(new_match("12 5 9 stay stay stay", seats=3, target=10)),
    "series": lambda: in_a_series(new_tally("=20 =90 bust =60 =5 bust =130 =33 =8", seats=3)),
    "scored": lambda: new_tally("=150 =20 =60 =33"),
}
ONE_SCREEN = [
    name for name, game in GAMES.items() if game().header.mode != "score" and not game().over
]

# A game and the buttons to press in it.
DIALOGS = [
    ("turn", "Menu"),
    ("turn", "Menu", "Log"),
    ("turn", "Menu", "Rules and cards"),
    ("turn", "Menu", "Keyboard shortcuts"),
    ("turn", "Ask the coach"),
    ("turn", "89 cards in the pile"),
    ("ten", "Cards: Cy"),
    ("swap", "Swap"),
    ("ten", "Menu", "Big screen"),
    ("keypad", "Menu"),
    ("keypad", "Score sheet"),
    ("keypad", "Menu", "Target and ties"),
    ("keypad", "Menu", "Players and dealer"),
    ("keypad", "Menu", "Players and dealer", "Change Ann"),
    ("keypad", "Menu", "Players and dealer", "Add player"),
    ("keypad ten", "+15 or −15?"),
    ("keypad ten", "Menu", "Big screen"),
    ("won", "Menu", "Review"),
    ("won", "Menu", "Review", "Step through the game"),
    ("won", "Menu", "Review", "Cy"),
    ("won", "Menu", "Review", "Cy", "Try it again : The same table, new cards"),
    ("scored", "Menu"),
    ("scored", "Share"),
    ("series", "Menu", "Note"),
    ("series", "Menu", "BG Stats"),
    ("series", "Menu", "The night"),
    ("keypad", "Menu", "Hand to another device"),
    ("last round", "Numbers"),
]
SLOW = {
    "Note": "#field-note",
    "BG Stats": "dialog a",
    "The night": ".league-table",
    "Review": ".course",
    "Ask the coach": ".advice",
    "Share": "dialog .primary:enabled",
    "Hand to another device": ".qr",
}
PAGES = ["", "ladder", "play", "score", "follow", "rules", "rules/brutal"]


def everywhere(app):
    """Shows each screen and dialog in turn, yielding its name."""
    page = app.open().page
    # A window in full screen could not be resized.
    page.evaluate("void (document.documentElement.requestFullscreen = async () => {})")
    for route in PAGES:
        page.evaluate("(route) => location.hash = '#/' + route", route)
        page.wait_for_timeout(100)
        page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        yield f"#/{route}"
    app.visit("play", ".setup")
    for seat in "Who is in seat 1", "Who is in seat 2":
        app.press(seat)
        yield f"set-up > {seat}"
        app.press("Close")
    yield from game_night(app)
    yield from between_phones(app)
    yield from league(app)
    yield from practice(app)
    for name, *presses in [*((name,) for name in GAMES), *DIALOGS]:
        app.resume(GAMES[name]()).press(*presses)
        if presses and presses[-1] in SLOW:
            page.wait_for_selector(SLOW[presses[-1]])
        page.wait_for_selector(
            "#skip, :is(#next, [data-move], [data-act=rematch]):disabled", state="detached"
        )
        yield " > ".join([name, *presses])
    app.visit("", ".unfinished")
    yield "home, with games under way"


def league(app):
    app.visit("history", ".history")
    app.restore(backup_of(*a_year(12, datetime.now(), apart=30), roster=office()), "Restored")
    pages = {
        "league/g/season": ".champions",
        "regular/Ann": ".rivalries",
        "group/g": ".members",
        "past": ".final-totals",
        "score": ".last-table",
        "": ".league-door",
    }
    for route, shows in pages.items():
        app.visit(route, shows)
        yield f"#/{route}, with a league"


def practice(app):
    app.visit("learn", ".lesson")
    yield "a lesson's opening"
    app.press("Next")
    app.page.wait_for_selector(".lesson-caption p")
    yield "a lesson"
    app.visit("daily", ".daily-caption")
    yield "the daily deck"
    app.press("Calendar")
    yield "the calendar"
    app.press("Close")
    app.keep(
        DAILY, {SOME_DAY: Attempt(choices_in(expert_game(SOME_DAY)), 0, 0, True, par(SOME_DAY))}
    )
    app.visit(f"daily/{SOME_DAY}", ".daily-score")
    yield "a day's result"
    run = Run("Christopher Robin", (RunRound(0, "."), *[RunRound(0, "b"), RunRound(29, ".")] * 7))
    app.visit(f"daily/{SOME_DAY}/{write_run(SOME_DAY, run)}", ".daily-duel")
    yield "a day's result beside a friend's"
    app.keep(PUZZLES, Progress(answered=3))
    app.visit("puzzles", "[data-move]")
    yield "a puzzle"
    app.page.locator("[data-move]").first.click()
    app.page.wait_for_selector(".puzzle-verdict")
    yield "a puzzle's answer"


def game_night(app):
    app.visit("history", ".nothing-yet")
    yield "no history"
    app.restore(SAMPLE.read_bytes(), "Restored")
    app.page.wait_for_selector(".past-games")
    yield "history"
    app.visit(f"history/{json.loads(SAMPLE.read_text())['games'][0]['id']}", ".by-round")
    yield "a past game"
    app.visit("regulars", ".regulars")
    yield "regulars"
    app.press("Change Ben")
    yield "a regular"

    solo = played(5, seats=1)
    app.resume(solo)
    app.visit(f"link/{link_to(played_on(twin(solo), 60))}", "text=up to date")
    yield "an arriving game"
    app.visit(f"link/{links.write(links.SharedDeck.of(solo))}", "text=Play this deck")
    yield "an arriving deck"
    app.visit("link/eNo", "text=cut short")
    yield "a broken link"
    app.visit("link", "[data-act=paste]")
    yield "pasting a link"
    app.resume(new_match("12 5", bots=["steady"])).press("Menu", "Hand to another device")
    app.press("They have scanned it")
    app.page.wait_for_selector("text=This game is waiting")
    yield "a game that was handed over"


def between_phones(app):
    games = [new_tally(f"=30 =20 =25 =3{n} =7 =12", seats=3, target=50) for n in range(3)]
    app.visit(f"link/{link_to(*games)}", "text=Add 3 games")
    yield "games that were sent"
    app.press("Add 3 games")
    app.page.wait_for_selector("text=Added 3 games")
    app.restore(backup_of(corrected(games[0]), new_tally("=60", seats=1, target=50)), "differs")
    yield "a report with a choice"
    app.press("See what differs")
    app.page.wait_for_selector(".differences")
    yield "two versions"
    app.visit(f"history/{games[1].header.id}", ".past-game")
    app.press("Share", "Send")
    app.page.wait_for_selector("[data-link]")
    yield "sending a game"
