"""What a first visit and an update download, beside the last release."""

from playwright.sync_api import Page, sync_playwright

from tools import release
from tools.bench.startup import OURS, new_profile, visit, wait_until_kept
from tools.hosting import Host, hosted, on_the_wire
from tools.site import build
from tools.site.modules import APP
from tools.site.variant import next_release, site_with
from tools.site.workshop import ROOT

FIRST_SCREENS = ("index.html", "latin.woff2")
# What a change to the same two modules as in `next_release` makes the release fetch.
ITS_UPDATE = ("core.bin", "extras.bin", "index.html", "pyscript.toml", "sw.js")


def _report(what: str, size: int) -> None:
    print(f"  {what:66}{size / 1000:6,.0f} KB", flush=True)


def _sent(host: Host) -> int:
    return sum(size for _, size in host.sent)


def _update(page: Page, host: Host, files: dict[str, bytes]) -> int:
    host.files, host.sent = files, []
    page.evaluate("navigator.serviceWorker.ready.then((kept) => kept.update()).then(() => {})")
    with page.expect_navigation():
        page.click("[data-act=update]")
    wait_until_kept(page)
    return _sent(host)


def run() -> None:
    ours = build.site()
    modules = (path.relative_to(ROOT) for app in APP for path in ROOT.glob(f"{app}/**/__init__.py"))
    everywhere = site_with({str(path): "RELEASE = 3" for path in modules})
    updates = {
        release.COMMIT: {"an update to this version": ours},
        OURS: {"an update of two modules": next_release(), "of every pack of the app": everywhere},
    }
    print("Bodies that the host sent, with text and WebAssembly in gzip")
    with sync_playwright() as playwright, new_profile(playwright) as context:
        for name, files in (release.COMMIT, release.files()), (OURS, ours):
            with hosted(files) as host:
                page, _ = visit(context, host.address)
                wait_until_kept(page)
                first = {path: size for path, size in host.sent if path.endswith(FIRST_SCREENS)}
                _report(f"{name}: first screens, the page and its font", sum(first.values()))
                _report(f"{name}: first visit, until fully cached", _sent(host))
                for what, newer in updates[name].items():
                    _report(f"{name}: {what}", _update(page, host, newer))
    changed = (
        on_the_wire(*file) for file in release.files().items() if file[0].endswith(ITS_UPDATE)
    )
    _report(f"{release.COMMIT}: an update of two modules", sum(map(len, changed)))
    _report("lucky7.html, as it is on disk", len(ours["lucky7.html"]))
