"""notices.txt: the licence of everything that the site carries."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from tools.site.modules import LIBRARIES
from tools.site.workshop import NODE, ROOT, BuildError, npm_version, read

LICENCES = Path(__file__).parent / "licences"
NPM = {
    "@pyscript/core": "PyScript",
    "idiomorph": "Idiomorph",
    "workbox-precaching": "Workbox",
    "lucide-static": "Lucide icons",
    "@fontsource-variable/outfit": "Outfit font, from Fontsource",
}
PYODIDE = """\
Its source is at https://github.com/pyodide/pyodide. Code and tables that the app never uses are
cut out here, by tools/site in Lucky Seven's source. It holds CPython and the libraries whose
notices follow Python's. It also holds SQLite, which is in the public domain, and LLVM's runtime
libraries, under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt).
"""
HIWIRE = "Its source is at https://github.com/pyodide/hiwire.\n"
PYTHON = """\
The standard library here is cut down to the modules in use and compiled without docstrings, and
some of its imports are left out or moved into the functions that use them. The same goes for the
Python modules of Pyodide, PyScript, htpy and segno. The changes are made by tools/site in Lucky
Seven's source.
"""


def _bundled(scripts: Iterable[str]) -> list[str]:
    """The packages that are built into these scripts of PyScript's, going by their source maps."""
    maps = (NODE / "@pyscript" / "core" / "dist" / f"{name}.map" for name in scripts)
    sources = "\n".join(source for path in maps for source in json.loads(read(path))["sources"])
    return sorted(set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)", sources)))


def _licence(package: str) -> str:
    if found := min((NODE / package).glob("LICENSE*"), default=None):
        return read(found)
    about = json.loads(read(NODE / package / "package.json"))
    if about["license"] != "ISC":
        raise BuildError(f"The package {package} came without its licence.")
    return f"ISC License\n\nCopyright (c) {about['author']}\n\n{read(LICENCES / 'isc.txt')}"


def _sections(python_copyright: str, pyscript: Iterable[str]) -> Iterator[tuple[str, str]]:
    yield "Lucky Seven", read(ROOT / "LICENSE")
    yield f"Pyodide {npm_version('pyodide')}", f"{PYODIDE}\n{read(LICENCES / 'mpl.txt')}"
    yield "hiwire, inside Pyodide", f"{HIWIRE}\n{read(LICENCES / 'mpl.txt')}"
    yield "Python", f"{PYTHON}\n{python_copyright}\n\n{read(LICENCES / 'python.txt')}"
    for path in sorted((LICENCES / "inside").glob("*.txt"), key=lambda path: path.stem.lower()):
        yield f"{path.stem}, inside Pyodide", read(path)
    for package, name in NPM.items():
        yield f"{name} {npm_version(package)}", _licence(package)
    for package in _bundled(pyscript):
        yield f"{package}, inside PyScript", _licence(package)
    for name in LIBRARIES:
        library = distribution(name)
        texts = [file.read_text("utf-8") for file in library.files or () if "LICENSE" in file.name]
        if not texts:
            raise BuildError(f"The package {name} came without its licence.")
        yield f"{library.name} {library.version}", "\n".join(texts)


def text(python_copyright: str, pyscript: Iterable[str]) -> str:
    """`pyscript` names those of its scripts that are shipped."""
    rule = "=" * 80
    opening = "Lucky Seven is unofficial, and not affiliated with The Op or Table Party.\n"
    return opening + "".join(
        f"\n{rule}\n{title}\n{rule}\n\n{licence.strip()}\n"
        for title, licence in _sections(python_copyright, pyscript)
    )
