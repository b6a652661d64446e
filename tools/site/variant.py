"""The site as a later release would have it, for the tests and benchmarks of updating."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site import build
from tools.site.modules import APP
from tools.site.workshop import ROOT


def site_with(additions: dict[str, str]) -> dict[str, bytes]:
    """Build from a copy of the app that has these lines added to these files."""
    with TemporaryDirectory() as folder:
        for package in APP:
            shutil.copytree(ROOT / package, Path(folder, package))
        for name, lines in additions.items():
            with Path(folder, name).open("a", encoding="utf-8") as file:
                file.write(f"\n{lines}\n")
        return build.site(single_file=False, root=Path(folder))


def next_release() -> dict[str, bytes]:
    """Both the core and the extras differ: each has a module with `RELEASE = 2`."""
    return site_with({"web/app.py": "RELEASE = 2", "web/screens/history/screen.py": "RELEASE = 2"})
