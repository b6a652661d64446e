"""The stylesheets and the font."""

import json
from collections.abc import Callable, Collection
from pathlib import Path

from tools.site.workshop import NODE, ROOT, esbuild, read

FONT = NODE / "@fontsource-variable" / "outfit"
SUBSETS = ("latin-ext", "latin")
UI = ROOT / "web" / "ui"
THEME, PREFERENCES = UI / "theme.css", UI / "preferences.css"


def font(subset: str) -> bytes:
    return (FONT / "files" / f"outfit-{subset}-wght-normal.woff2").read_bytes()


def font_faces(address: Callable[[str], str]) -> str:
    ranges = json.loads(read(FONT / "unicode.json"))
    return "".join(
        "@font-face{font-family:Outfit;font-weight:100 900;font-display:swap;"
        f"src:url({address(subset)});unicode-range:{ranges[subset]}}}"
        for subset in SUBSETS
    )


def first_and_late(in_page: Collection[str]) -> tuple[str, str]:
    """A feature's styles come late if none of its modules draws a screen that is `in_page`.

    The cascade runs: the theme, parts, screens, then what the device prefers.
    """
    parts = sorted(UI.glob("*.css"), key=lambda path: (path.stem != "parts", path))
    parts = [path for path in parts if path not in (THEME, PREFERENCES)]
    found = (path for path in ROOT.glob("web/**/*.css") if path.parent != UI)
    screens = sorted(found, key=_by_feature)
    first = [path for path in screens if ".".join(path.parent.relative_to(ROOT).parts) in in_page]
    late = [path for path in screens if path not in first]
    return _join(THEME, *parts, *first, PREFERENCES), _join(*late, PREFERENCES)


def _by_feature(path: Path) -> tuple[list[str], str]:
    """A folder's own styles come before those of the folders inside it."""
    return [part for part in path.parent.parts if part != "screens"], path.name


def _join(*sheets: Path) -> str:
    return esbuild("".join(map(read, sheets)), "--loader=css")
