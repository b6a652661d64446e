"""The last release's site, built from the history: a baseline, and something to update from.

`python -m tools.release` builds it ahead of time. That is done once, and needs the network for npm.
"""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site import build
from tools.site.workshop import ROOT, cached

COMMIT = "dce5fe8"


def is_in_history() -> bool:
    """It is not in a shallow clone, or in a downloaded archive."""
    look = ["git", "cat-file", "-e", f"{COMMIT}^{{commit}}"]
    return bool(shutil.which("git")) and not subprocess.run(look, cwd=ROOT).returncode


def files() -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(cached(f"release-{COMMIT}", _build))) as site:
        return {name: site.read(name) for name in site.namelist() if not name.endswith("/")}


def python(code: str) -> bytes:
    """Run code in its source, with its site built, and return what that prints."""
    with TemporaryDirectory() as folder:
        checkout = check_out(Path(folder))
        build.write(files(), site := checkout / "dist")
        environment = os.environ | {"LUCKY7_SITE": str(site), "PYTHONPATH": str(checkout)}
        return subprocess.check_output([sys.executable, "-c", code], cwd=checkout, env=environment)


def check_out(folder: Path) -> Path:
    """Unpack its source inside the folder, and return where."""
    source, checkout = folder / "source.zip", folder / "checkout"
    subprocess.run(["git", "archive", "-o", source, COMMIT], cwd=ROOT, check=True)
    shutil.unpack_archive(source, checkout)
    return checkout


def _build() -> bytes:
    with TemporaryDirectory() as folder:
        checkout = check_out(Path(folder))
        for command in (
            [shutil.which("npm") or "npm", "install", "--no-audit", "--no-fund"],
            [sys.executable, "-m", "tools.site", "--quick"],
        ):
            subprocess.run(command, cwd=checkout, check=True)
        return Path(shutil.make_archive(f"{folder}/site", "zip", checkout / "dist")).read_bytes()


if __name__ == "__main__" and is_in_history():
    files()
