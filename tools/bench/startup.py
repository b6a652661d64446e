"""First paint, ready time and download, each beside an empty stock PyScript page."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from tools.chromium import launch_options
from tools.hosting import Host, files_in, hosted
from tools.site import build
from tools.site.variant import next_release
from tools.site.workshop import NODE

STOCK_PAGE = b"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><p>Empty</p>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from js import document
document.documentElement.dataset.ready = ""
</script>"""
STOPWATCH = """window.readyAt = new Promise((ready) => {
    const watcher = new MutationObserver(() => ready(performance.now()));
    watcher.observe(document, {subtree: true, attributeFilter: ["data-ready"]});
})"""
TIMES = """async () => {
    const ready = await readyAt;
    const paint = await new Promise((painted) => new PerformanceObserver((seen) => {
        const [entry] = seen.getEntriesByName("first-contentful-paint");
        if (entry) painted(entry.startTime);
    }).observe({type: "paint", buffered: true}));
    return [paint / 1000, ready / 1000];
}"""
# A title, how many times slower the processor is, bits a second, seconds of latency, and runs.
CONDITIONS = (
    ("Full speed, on loopback", 1, 0, 0.0, 5),
    ("Processor 4 times slower, 10 Mbit/s, 40 ms latency", 4, 10_000_000, 0.04, 3),
)


def stock() -> dict[str, bytes]:
    folders = {"pyodide": NODE / "pyodide", "pyscript": NODE / "@pyscript/core/dist"}
    return {"index.html": STOCK_PAGE} | {
        f"{name}/{path}": content
        for name, folder in folders.items()
        for path, content in files_in(folder).items()
        if not path.endswith(".map")
    }


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """On disk, as a person's is: a private window would not keep files of this size."""
    with TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, viewport={"width": 390, "height": 844}, **launch_options()
        )
        context.set_default_timeout(180_000)
        context.add_init_script(STOPWATCH)
        context.pages[0].wait_for_timeout(1000)  # the browser's own start-up
        try:
            yield context
        finally:
            context.close()


def visit(context: BrowserContext, address: str, slowdown: int = 1) -> tuple[Page, list[float]]:
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(address, wait_until="commit")
    return page, page.evaluate(TIMES)


def wait_until_kept(page: Page) -> None:
    page.wait_for_selector("html[data-offline]", state="attached")


def cold_then_cached(playwright: Playwright, host: Host, slowdown: int) -> list[float]:
    with new_profile(playwright) as context:
        page, cold = visit(context, host.address, slowdown)
        if "sw.js" in host.files:
            wait_until_kept(page)
        page.close()
        return cold + visit(context, host.address, slowdown)[1]


def times(playwright: Playwright, ours: Host, theirs: Host) -> None:
    for title, slowdown, bits_per_second, latency, runs in CONDITIONS:
        for host in (ours, theirs):
            host.bits_per_second, host.latency = bits_per_second, latency
        pairs = [
            [cold_then_cached(playwright, host, slowdown) for host in (ours, theirs)]
            for _ in range(runs)
        ]
        print(f"\n{title}: median of {runs} alternating runs, seconds (least to most)")
        for column, name in enumerate(("cold paint", "cold ready", "cached paint", "cached ready")):
            line = f"  {name:13}"
            for side, who in enumerate(("Lucky Seven", "stock")):
                values = [pair[side][column] for pair in pairs]
                line += f" {who} {median(values):5.2f} ({min(values):.2f} to {max(values):.2f}) "
            if "ready" in name:
                line += f" ratio {median(a[column] / b[column] for a, b in pairs):.2f}"
            print(line, flush=True)
    print("Goal: ready in at most 0.50 of the stock page's time.")


def downloads(playwright: Playwright, ours: Host, theirs: Host) -> None:
    def report(name: str, sent: list[tuple[str, int]], goal: str = "") -> None:
        size = sum(size for _, size in sent)
        print(f"  {name:42}{size / 1000:6,.0f} KB  {goal}".rstrip(), flush=True)

    print("Bodies that the host sent, with text and WebAssembly in gzip")
    with new_profile(playwright) as context:
        visit(context, theirs.address)
        report("stock page", theirs.sent)
        page, _ = visit(context, ours.address)
        wait_until_kept(page)
        first = [sent for sent in ours.sent if sent[0].endswith(("index.html", "latin.woff2"))]
        report("first screens: the page and its font", list(dict(first).items()), "(goal: 80)")
        report("first visit, until fully cached", ours.sent, "(goal: 5,800)")
        single = len(ours.files["lucky7.html"])
        ours.files, ours.sent = next_release(), []
        page.evaluate("navigator.serviceWorker.ready.then((kept) => kept.update()).then(() => {})")
        with page.expect_navigation():
            page.get_by_role("button", name="Update").click()
        wait_until_kept(page)
        report("update of the app's core and extras", ours.sent, "(goal: 500)")
        report("lucky7.html, as it is on disk", [("", single)], "(goal: 9,000)")


def run() -> None:
    files = build.site()
    with sync_playwright() as playwright, hosted(files) as ours, hosted(stock()) as theirs:
        ours.warm_up()
        theirs.warm_up()
        downloads(playwright, ours, theirs)
        ours.files = files
        times(playwright, ours, theirs)
    if hasattr(os, "getloadavg"):
        print(f"{os.cpu_count()} cores, load average {os.getloadavg()[1]:.1f}")
