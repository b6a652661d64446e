"""Every choice, moment and dialog at the table fits, in every language."""

import pytest

from tests.browser.stills import CLIPPED, show, without_python
from tests.browser.tables import DIALOGS, DUEL, FLAT, UPRIGHT
from tests.browser.test_layout import FAULTS
from tests.words.speakers import speaking

LANGUAGES = ["en", "de", "fr", "es", "nl"]
PHONES = [(360, 640), (390, 844), (667, 340)]
TABLETS = [(1180, 820), (820, 1180), (992, 640)]

# Words that leave their seat or the middle, and things that lie over one another.
SPILLS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)]
        .filter((e) => e.offsetWidth > 1);
    const box = (e) => e.getBoundingClientRect();
    const within = (a, b, slack) => a.left >= b.left - slack && a.right <= b.right + slack
        && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const leaving = (selector, frame, slack) => all(selector)
        .filter((e) => !within(box(e), box(e.closest(frame)), slack));
    const things = all(`.seat :is(.card, .status, [data-total]), .tray, .targets, .dock button,
        .note-line, .billing, .countdown, .speech, .caption, .top-bar button`);
    const owner = (e) => e.closest(".line, .places") ?? e;
    const covered = things.filter((a) => things.some((b) => owner(a) !== owner(b)
        && !a.contains(b) && !b.contains(a) && meet(box(a), box(b))));
    const name = (e) => `${e.className} ${e.textContent}`;
    return [
        ...leaving(".status, .status > :not(.unseen)", ".seat", 3),
        ...leaving(".billing", ".middle", 4),
    ].map((e) => `spills: ${name(e)}`).concat(covered.map((e) => `covered: ${name(e)}`));
}"""

# CLIPPED measures along the screen, and a flat table's seats are turned.
CUT_SHORT = """() => [...document.querySelectorAll(
        ".status > .word, button :is(b, small), h2:not(.unseen), h3")]
    .filter((e) => e.parentElement.offsetWidth > 1 && e.scrollWidth > e.clientWidth + 1)
    .map((e) => `cut short: ${e.textContent}`)"""


def faults_of(page, tables, sizes, code):
    with speaking(code):
        pages = {name: draw().device.page for name, draw in tables.items()}
    page.evaluate("(code) => document.documentElement.lang = code", code)
    faults = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for name, shown in pages.items():
            show(page, shown)
            found = page.evaluate(CUT_SHORT if " flat " in shown.body[:60] else CLIPPED)
            if not shown.dialog:
                crowded = height < 400  # on its side, a phone scrolls its players
                found += page.evaluate(FAULTS, crowded) + ([] if crowded else page.evaluate(SPILLS))
            if found:
                faults[name, width] = found[:2]
    return faults


@pytest.mark.parametrize("code", LANGUAGES)
def test_on_a_phone(page, address, code):
    without_python(page, address, code)
    sizes = PHONES if code == "de" else PHONES[::2] if code == "fr" else PHONES[:1]
    assert faults_of(page, UPRIGHT | DUEL | DIALOGS, sizes, code) == {}


@pytest.mark.parametrize(
    ("code", "seats", "size"),
    [("en", "2|3", 0), ("es", "4|5", 2), ("nl", "6|7", 1), ("fr", "8", 2), ("de", "10", 2)],
)
def test_on_a_flat_tablet(page, address, code, seats, size):
    without_python(page, address, code)
    tables = {name: draw for name, draw in FLAT.items() if name.split()[-1] in seats.split("|")}
    assert faults_of(page, tables, [TABLETS[size]], code) == {}


def test_on_a_flat_tablet_the_cards_in_play_are_much_the_largest(page, address):
    without_python(page, address, "en")
    widths = "(cards) => cards.map((card) => card.offsetWidth)"
    for name in FLAT:
        if "turn" in name or "seat" in name:
            show(page, FLAT[name]().device.page)
            for width, height in TABLETS:
                page.set_viewport_size({"width": width, "height": height})
                mine = page.locator(".active .card").evaluate_all(widths)
                others = page.locator(".compact .card").evaluate_all(widths)
                assert min(mine) >= 1.3 * max(others), (name, width)


@pytest.mark.parametrize("size", [(360, 640), (390, 664), (390, 844), (844, 390)])
def test_with_four_on_a_phone_any_card_of_a_swap_is_one_tap(page, address, size):
    without_python(page, address, "en")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    show(page, UPRIGHT["long swap"]().device.page)
    widths = page.locator(".seat .pick").evaluate_all("(all) => all.map((e) => e.offsetWidth)")
    assert len(widths) == 24 and min(widths) >= 44
    assert page.evaluate(FAULTS, False) == []
