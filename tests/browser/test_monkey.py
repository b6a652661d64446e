"""A seeded monkey. MONKEY_TAPS=5000 makes it a long run; MONKEY_SEED changes its path."""

import os
from collections import Counter
from random import Random

TAPS = int(os.environ.get("MONKEY_TAPS", 300))
SEED = os.environ.get("MONKEY_SEED", "1")
GAME = {"table", "scoreboard"}
TYPING = ["", "Ann", "You", "23", "12+11", "-6", "<b>&", "אבי", "😀" * 20, "999", "x y"]

# Taps or fills one of the controls within reach, and says what it was.
POKE = """([roll, second, text]) => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const controls = [...root.querySelectorAll("button, summary, select, input:not([type=file])")]
        .filter((control) => !control.disabled && control.checkVisibility());
    if (!controls.length) return "a dead end";
    const weight = ({dataset: {act = ""}}) => /^(move|skip|next|start|rematch)/.test(act) ? 12
        : /^(go$|end_now|discard|big_screen|plain_scoring|update)/.test(act) ? 0.25 : 1;
    let left = roll * controls.reduce((sum, control) => sum + weight(control), 0);
    const control = controls.find((control) => (left -= weight(control)) <= 0) ?? controls[0];
    if (control.matches("select, [type=text], [type=range]")) {
        if (control.options) control.selectedIndex = Math.floor(second * control.length);
        else control.value = control.type === "range" ? second * control.max : text;
        for (const name of ["input", "change"])
            control.dispatchEvent(new Event(name, {bubbles: true}));
    } else {
        control.click();
    }
    return document.querySelector("#app main").className;
}"""


def test_random_taps_reloads_and_back_presses_find_no_error_and_no_dead_end(app):
    rng, page, seen = Random(SEED), app.open().page, Counter()
    for tap in range(TAPS):
        chance = rng.random()
        if tap % 100 == 0:  # each mode and deck gets its share
            page.goto(f"{app.address}#/{('play', 'score', 'follow')[tap // 100 % 3]}")
            # Not by their labels, since the monkey may have changed the language.
            page.check(f"#deck-{rng.choice(['lucky7', 'vengeance', 'brutal'])}")
            page.check("#target-100")
            page.click("#start")
        elif chance < 0.01:
            app.reload()
        elif chance < 0.02:
            page.go_back()
            if not page.url.startswith(app.address):
                page.go_forward()
            app.ready()
        else:
            seen[page.evaluate(POKE, [rng.random(), rng.random(), rng.choice(TYPING)])] += 1
            page.wait_for_timeout(rng.choice([0, 0, 30, 370]))
        assert app.faults == []
    assert "a dead end" not in seen
    assert sum(times for screen, times in seen.items() if GAME & {*screen.split()}) > TAPS / 10
    assert not page.evaluate("Object.keys(localStorage).filter((key) => key.includes('damaged'))")
