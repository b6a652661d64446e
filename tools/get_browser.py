"""`python -m tools.get_browser` sees that the tests have a Chromium, or says what to install."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

from tools import chromium

ADVICE = """\
The browser tests need Chromium or Chrome, and none could be started or installed.
Install one (Debian: sudo apt install chromium), or set CHROMIUM to the path of yours.
If Playwright's own was downloaded, it may need: .venv/bin/playwright install-deps chromium"""
PLAYWRIGHT = sys.executable, "-m", "playwright"
PACKAGES = "chromium", "libatomic1"  # Playwright's own driver needs the second
APT = "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"


def starts() -> bool:
    try:
        with sync_playwright() as playwright:
            playwright.chromium.launch(**chromium.launch_options()).close()
    except Exception:  # Playwright raises no narrower one when its own driver cannot run
        return False
    return True


def ran(*command: str) -> bool:
    return not subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode


def as_root() -> tuple[str, ...] | None:
    """Return what to put before a command to run it as root, or None if that takes a password."""
    if os.geteuid() == 0:
        return ()
    return ("sudo", "-n") if shutil.which("sudo") and ran("sudo", "-n", "true") else None


def provide() -> bool:
    if starts():
        return True
    if os.environ.get("CHROMIUM"):  # no other would be used
        return False
    downloaded = False
    if not chromium.find():
        print("No Chromium is on PATH, so Playwright will download its own.", flush=True)
        downloaded = ran(*PLAYWRIGHT, "install", "--only-shell", "chromium")
        if downloaded and starts():
            return True
    if not shutil.which("apt-get") or (root := as_root()) is None:
        return False
    if downloaded:
        print("It lacks libraries, so apt-get will add them.", flush=True)
        if ran(*root, *PLAYWRIGHT, "install-deps", "chromium") and starts():
            return True
    print("That gave no browser, so apt-get will install the system's Chromium.", flush=True)
    ran(*root, *APT, "update")  # one source that cannot be updated need not stop the install
    return ran(*root, *APT, "install", "-y", "--no-install-recommends", *PACKAGES) and starts()


if __name__ == "__main__" and not provide():
    sys.exit(ADVICE)
