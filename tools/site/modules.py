"""Every module that the site could carry, and which of them some code can reach."""

import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from tools.site.compiler import Compiled, Compiler
from tools.site.edits import edited
from tools.site.unused import DEFERRED, FROM_JAVASCRIPT, IF_CALLED, NEVER_CALLED, NEVER_IMPORTED
from tools.site.workshop import NODE, ROOT, BuildError, read

APP = ("lucky7", "web")
LIBRARIES = ("htpy", "markupsafe", "segno")
COMMAND_LINE = ("lucky7.__main__", "lucky7.cli", "lucky7.simulate")


class Source(NamedTuple):
    path: str
    text: str


def within(module: str, names: Iterable[str]) -> bool:
    return any(module == name or module.startswith(f"{name}.") for name in names)


def lineage(name: str) -> list[str]:
    """a.b.c gives a, a.b and a.b.c."""
    words = name.split(".")
    return [".".join(words[: count + 1]) for count in range(len(words))]


def _package(folder: Path) -> Iterator[Source]:
    for path in sorted(folder.rglob("*.py")):
        yield Source(path.relative_to(folder.parent).as_posix(), read(path))


def _sources(compiler: Compiler, root: Path) -> Iterator[Source]:
    with zipfile.ZipFile(NODE / "pyodide" / "python_stdlib.zip") as library:
        for name in library.namelist():
            if name.endswith(".py"):
                yield Source(name, library.read(name).decode())
    for name, text in compiler.facts()["pyscript"].items():
        yield Source(f"pyscript/{name}", text)
    yield Source("sitecustomize.py", read(Path(__file__).with_name("sitecustomize.py")))
    for name in LIBRARIES:
        spec = find_spec(name)
        if not (spec and spec.origin):
            raise BuildError(f"The Python package {name} is not installed. Run: make site")
        yield from _package(Path(spec.origin).parent)
    for name in APP:
        yield from _package(root / name)


class Modules:
    def __init__(self, compiler: Compiler, root: Path = ROOT) -> None:
        self._compiler = compiler
        self._compiled: dict[str, Compiled] = {}
        self.sources = {
            source.path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): source
            for source in _sources(compiler, root)
        }
        facts = compiler.facts()
        self.in_interpreter = {*facts["built_in"], *facts["frozen"]}
        self.app = {m for m in self.sources if within(m, APP) and not within(m, COMMAND_LINE)}

    def compiled(self, module: str) -> Compiled:
        if module not in self._compiled:
            path, text = self.sources[module]
            deferred = DEFERRED.get(module, [])
            self._compiled[module] = self._compiler.compile(
                path, edited(module, text), module in self.app, deferred
            )
        return self._compiled[module]

    def reach(self, roots: Iterable[str]) -> set[str]:
        """The roots, and every module that any path through them could import."""
        found: set[str] = set()
        waiting = [module for root in roots for module in lineage(root)]
        while waiting:
            module = waiting.pop()
            if module in self.sources and module not in found:
                found.add(module)
                for name in self._wanted_by(module):
                    waiting += lineage(name)
        return found

    def _wanted_by(self, module: str) -> Iterator[str]:
        compiled = self.compiled(module)
        for name, function in compiled.imports:
            if module in self.app:
                self._check(module, name)
            if f"{module}.{function}" not in NEVER_CALLED and not within(name, NEVER_IMPORTED):
                yield name
        if within(module, APP + LIBRARIES):
            text = self.sources[module].text
            yield from {f"encodings.{codec}" for codec in compiled.codecs} - {*NEVER_IMPORTED}
            yield from (name for call, name in IF_CALLED.items() if call in text)

    def _check(self, module: str, name: str) -> None:
        top = name.partition(".")[0]
        known = top in self.sources or top in self.in_interpreter or top in FROM_JAVASCRIPT
        if not known or within(name, COMMAND_LINE):
            raise BuildError(f"{module} imports {name}, which the site does not carry.")
