"""`python -m tools.get_browser` sees that the tests have a Chromium, or says what to install."""

import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tools import chromium

ADVICE = """\
The browser tests need Chromium or Chrome, and none could be started.
Install one (Debian: sudo apt install chromium), or set CHROMIUM to the path of yours.
If Playwright's own was downloaded, it may need: .venv/bin/playwright install-deps chromium"""


def starts() -> bool:
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(**chromium.launch_options()).close()
        except Error:
            return False
    return True


def fetch() -> bool:
    print("No Chromium is on PATH, so Playwright will download its own.", flush=True)
    command = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    return subprocess.run(command, capture_output=True).returncode == 0


if not (starts() or (not chromium.find() and fetch() and starts())):
    sys.exit(ADVICE)
