"""Sorts the compiled modules into packs, by when they are needed and what changes together.

A pack is a marshalled dict, which sitecustomize.py imports from.
"""

import io
import marshal
import zipfile
from collections.abc import Iterable

from tools.site.modules import Modules, lineage, within
from tools.site.trim import EMPTIED
from tools.site.unused import UNSEEN
from tools.site.workshop import BuildError, squeeze
from web.packs import FIRST

STDLIB, CORE, EXTRAS = "stdlib.bin", ".core.bin", ".extras.bin"
ENTRY = "web.browser.main"
# An update fetches only the packs that changed. Each costs a start one more request, so they are
# few. A module goes to the first that names it, and otherwise to "libraries".
FAMILIES = {
    "engine": ("lucky7.engine", "lucky7.strategy", "lucky7.bots"),
    "games": ("lucky7",),
    "table": ("web.table",),
    "screens": ("web.screens",),
    "web": ("web",),
}
# Python imports these from its zip, before it can read a pack.
OPENING = ("encodings", "encodings.aliases", "encodings.utf_8", "sitecustomize")
PYC_HEADER = 16


def build(modules: Modules) -> dict[str, bytes]:
    """Each pack, by its file's name."""
    if gone := set(FIRST) - modules.app:
        raise BuildError(f"web/packs.py names {min(gone)}, but there is no such module.")
    everything = modules.reach([*UNSEEN, *modules.app])
    for module in sorted(everything):
        imported = {lineage(name)[0] for name, _ in modules.compiled(module).imports}
        if emptied := EMPTIED.keys() & imported:
            raise BuildError(f"{module} imports {min(emptied)}, which tools/site/trim.py empties.")

    # This one is large, so it holds only what does not change with the app.
    runtime = modules.reach([*UNSEEN, "htpy"])
    first = modules.reach([ENTRY, *FIRST])
    members: dict[str, list[str]] = {}
    for module in everything - runtime - modules.in_interpreter:
        family = next((f for f in FAMILIES if within(module, FAMILIES[f])), "libraries")
        members.setdefault(family + (CORE if module in first else EXTRAS), []).append(module)
    packs = {name: _pack(modules, members[name]) for name in sorted(members)}
    packs[STDLIB] = _library(modules, runtime - modules.in_interpreter)
    return {name: squeeze(content) for name, content in packs.items()}


def _pack(modules: Modules, names: Iterable[str]) -> bytes:
    entries = {
        name: (
            modules.sources[name].path.endswith("/__init__.py"),
            modules.compiled(name).pyc[PYC_HEADER:],
        )
        for name in sorted(names)
    }
    return marshal.dumps(entries, 2)  # later versions depend on which objects happen to be shared


def _library(modules: Modules, names: set[str]) -> bytes:
    """The zip that Python starts from. Its entries are undated, so equal code is an equal file."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as library:
        for name in OPENING:
            entry = zipfile.ZipInfo(modules.sources[name].path + "c")
            library.writestr(entry, modules.compiled(name).pyc)
        library.writestr(zipfile.ZipInfo("library"), _pack(modules, names - {*OPENING}))
    return content.getvalue()


def contents(pack: bytes) -> set[str]:
    """The names of the modules in a pack that has been inflated."""
    if pack.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(pack)) as library:
            return {*OPENING, *contents(library.read("library"))}
    return set(marshal.loads(pack))
