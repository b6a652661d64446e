"""Sorts the compiled modules into zips, by when they are needed and how often they change."""

import io
import zipfile
from collections.abc import Iterable

from tools.site.modules import Modules, lineage
from tools.site.unused import UNSEEN
from tools.site.workshop import BuildError
from web.packs import is_extra

STDLIB, CORE, EXTRAS, EXTRA_LIBRARIES = "stdlib.zip", "core.zip", "extras.zip", "libraries.zip"


def sort(modules: Modules) -> dict[str, set[str]]:
    """The modules of each zip."""
    extras = set(filter(is_extra, modules.app))
    core = modules.app - extras
    _check_core_stands_alone(modules, core)
    everything = modules.reach([*UNSEEN, *modules.app])

    def whole(roots: Iterable[str]) -> set[str]:
        """Python looks for a library's modules only in the zip where it found the package."""
        found = modules.reach(roots)
        packages = {lineage(module)[0] for module in found}
        rest = {m for m in everything - found - modules.app if lineage(m)[0] in packages}
        return whole(found | rest) if rest else found

    # This zip is large, so it holds only what does not change with the app.
    runtime = whole([*UNSEEN, "htpy"])
    first = whole(runtime | core)
    packs = {
        STDLIB: runtime,
        CORE: first - runtime,
        EXTRAS: extras,
        EXTRA_LIBRARIES: everything - first - extras,
    }
    return {name: pack - modules.in_interpreter for name, pack in packs.items()}


def _check_core_stands_alone(modules: Modules, core: set[str]) -> None:
    for module in sorted(core):
        for name, function in modules.compiled(module).imports:
            if is_extra(name) and not function:
                raise BuildError(
                    f"{module} imports {name}, which is not there until the extras have come. "
                    f"Import it through App.needs, or list {module} in web/packs.py."
                )


def archive(modules: Modules, names: Iterable[str]) -> bytes:
    """Deflated, since hosts do not compress a zip; undated, so that equal code is an equal file."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as pack:
        for name in sorted(names):
            entry = zipfile.ZipInfo(modules.sources[name].path + "c")
            pack.writestr(entry, modules.compiled(name).pyc, zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()
