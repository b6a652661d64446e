"""First paint and ready time, beside the last release."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from tools import release
from tools.chromium import launch_options
from tools.hosting import Host, hosted
from tools.site import build

OURS, RELEASE = "Lucky Seven", release.COMMIT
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
    ("Full speed, on loopback", 1, 0, 0.0, 3),
    ("Processor 4 times slower, 10 Mbit/s, 40 ms latency", 4, 10_000_000, 0.04, 5),
)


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
        wait_until_kept(page)
        page.close()
        return cold + visit(context, host.address, slowdown)[1]


def times(playwright: Playwright, hosts: dict[str, Host]) -> None:
    for title, slowdown, bits_per_second, latency, runs in CONDITIONS:
        results: dict[str, list[list[float]]] = {name: [] for name in hosts}
        for _ in range(runs):
            for name, host in hosts.items():
                host.bits_per_second, host.latency = bits_per_second, latency
                results[name].append(cold_then_cached(playwright, host, slowdown))
        print(f"\n{title}: median of {runs} alternating runs, seconds (least to most)")
        for column, what in enumerate(("cold paint", "cold ready", "cached paint", "cached ready")):
            ours, theirs = ([row[column] for row in rows] for rows in results.values())
            ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
            print(
                f"  {what:13} {OURS} {spread(ours)}  {RELEASE} {spread(theirs)}  "
                f"ratio {spread(ratios)}",
                flush=True,
            )


def spread(values: list[float]) -> str:
    return f"{median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def run() -> None:
    sites = {OURS: build.site(single_file=False), RELEASE: release.files()}
    with sync_playwright() as playwright, ExitStack() as stack:
        hosts = {name: stack.enter_context(hosted(files)) for name, files in sites.items()}
        for host in hosts.values():
            host.warm_up()
        times(playwright, hosts)
    if hasattr(os, "getloadavg"):
        print(f"{os.cpu_count()} cores, load average {os.getloadavg()[1]:.1f}")
