"""Uses the app as a person would, by the names that outside scripts rely on."""

import json

from lucky7.formats import saves

WINS = "h1:has-text('wins'), h2:has-text('wins')"


class Driver:
    def __init__(self, page, address):
        self.page, self.address, self.faults = page, address, []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("request", self._check_host)

    def _check_host(self, request):
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.faults.append(f"asked for {request.url}")

    def open(self, route=""):
        self.page.goto(self.address + (f"#/{route}" if route else ""))
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
        return self

    def resume(self, game, speed="normal"):
        """Open a game as if it had been saved here earlier."""
        if not self.page.url.startswith(self.address):
            self.open()
        stored = {
            f"lucky7:game:{game.header.id}": saves.dumps(game),
            "lucky7:settings": json.dumps({"app": "lucky7", "format": 1, "speed": speed}),
        }
        self.page.evaluate(
            """([stored, id]) => new Promise((shown) => {
                Object.assign(localStorage, stored);
                dispatchEvent(new StorageEvent("storage"));
                addEventListener("hashchange", shown, {once: true});
                location.hash = "#/game/" + id;
            })""",
            [stored, game.header.id],
        )
        return self

    def keep(self, memo, value):
        """Store a memo, as another tab would."""
        self.page.evaluate(
            """([key, text]) => {
                localStorage[key] = text;
                dispatchEvent(new StorageEvent("storage"));
            }""",
            [f"lucky7:memo:{memo.name}", json.dumps(memo.to_json(value))],
        )

    def visit(self, route, shows):
        self.page.evaluate("route => location.hash = '#/' + route", route)
        self.page.wait_for_selector(shows)

    def restore(self, content, saying):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        self.press("Menu")
        self.page.get_by_label("Restore").set_input_files(file)
        self.page.locator(".report", has_text=saying).wait_for()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            if name in ("Back up", "Spreadsheet") and self.page.url.endswith("#/history"):
                self.page.locator(".history").get_by_role("button", name="Menu").click()
                self.page.locator("dialog").get_by_role("button", name=name).click()
            else:
                self.button(name).click()

    def move(self, move):
        self.page.locator(f'[data-move="{move}"]').click()

    def keys(self, taps):
        """Cards, "Next" and "Bust"."""
        for tap in taps.split():
            if (standings := self.page.locator("#score")).count():
                standings.click()
            if tap in ("Next", "Bust"):
                self.press(tap)
            else:
                self.page.locator(f'[data-card="{tap}"]').click()

    def totals(self):
        return self.page.evaluate(
            """() => [...document.querySelectorAll("#app [data-seat]")]
                .sort((a, b) => a.dataset.seat.localeCompare(b.dataset.seat))
                .map((total) => Number(total.dataset.total))"""
        )

    def saved(self):
        """The stored form of the game on the screen."""
        text = self.page.evaluate("localStorage['lucky7:game:' + location.hash.split('/')[2]]")
        return json.loads(text)

    def play_to_the_end(self, stay_at=20):
        """Tap through a played game until someone wins."""
        page = self.page
        ready = f"{WINS}, [data-move]:enabled, #skip:enabled, .picking .pickable"
        for _ in range(3000):
            page.wait_for_selector(ready)
            step = page.evaluate(NEXT_TAP, stay_at)
            if step == "won":
                return page.locator(WINS).inner_text()
            if step == "pick":
                self.pick_a_card()
        raise AssertionError("The game did not end.")

    def pick_a_card(self):
        seat = self.page.locator(".seat:has(.pickable):not(:has(.picked))").last
        if seat.locator(".pick").first.is_visible():
            seat.locator(".pick").first.click()
        else:
            seat.locator(".cover").click()
            self.page.locator("dialog .pick").first.click()


# Finding and tapping are one step, since the bots do not wait between the two.
NEXT_TAP = """(stayAt) => {
    const find = (selector) => document.querySelector(selector);
    if (find(".verdict")) return "won";
    const points = Number(find(".stake")?.textContent.replace(/\\D/g, ""));
    const control = (points >= stayAt && find("[data-move=stay]:enabled"))
        || find("[data-move=hit]:enabled") || find("[data-move]:enabled") || find("#skip:enabled");
    control?.click();
    return !control && find(".picking") && !find("[data-move]") ? "pick" : "";
}"""
