"""The parts of Pyodide and PyScript that the app loads."""

import json
import re

from tools.site import trim
from tools.site.edits import PYSCRIPT_EDITS
from tools.site.workshop import NODE, STATIC, BuildError, esbuild, read

# The other chunks belong to plugins that pyscript.toml turns off, and to the package installer.
CHUNKS = ("core-", "error-", "toml-")
CHANGED = "/* Changed for Lucky Seven: what only extension modules would use is cut out. */"

# Pyodide's wasm-gc code crashed Safari on iOS 18.3. These keep iPhones and iPads away from it.
IS_IOS = r"/iPad\|iPhone\|iPod/\.test\(navigator\.userAgent\)[^;{}]*maxTouchPoints>1\)"
IOS_GUARDS = {
    "pyodide.mjs": rf"if\(!\([^;{{}}]*{IS_IOS}\)\)try\{{[^;]*WebAssembly\.compile\(",
    "pyodide.asm.mjs": rf"getPyEMTrampolinePtr\(\)\{{[^;]*{IS_IOS};if\(isIOS\)\{{return 0\}}",
}


def check_ios_guards(scripts: dict[str, str]) -> None:
    for name, guard in IOS_GUARDS.items():
        if not re.search(guard, scripts[name]):
            raise BuildError(
                f"This Pyodide's {name} no longer keeps iPhones off the code that crashes Safari. "
                'See "Upgrading Pyodide and PyScript" in docs/contributing.md.'
            )


def _script(text: str) -> bytes:
    return re.sub(r"//# sourceMappingURL=\S+\s*$", "", text).encode()


def pyodide(users: str, tables: list[tuple[int, int]]) -> dict[str, bytes]:
    """`users` is the code that may reach into it, and `tables` the memory that it never reads."""
    folder = NODE / "pyodide"
    scripts = {name: read(folder / name) for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    check_ios_guards(scripts)
    users += scripts["pyodide.mjs"]
    script, exports = trim.script(scripts["pyodide.asm.mjs"], users)
    wasm = trim.wasm((folder / "pyodide.asm.wasm").read_bytes(), exports)
    script = trim.shaken(script, users, wasm)
    lock = {"info": json.loads(read(folder / "pyodide-lock.json"))["info"], "packages": {}}
    return {
        "python.mjs": esbuild(read(STATIC / "python.js"), LOCK=lock).encode(),
        "pyodide.mjs": _script(scripts["pyodide.mjs"]),
        "pyodide.asm.mjs": _script(f"{CHANGED}\n{script}"),
        "pyodide.asm.wasm": trim.without_tables(wasm, tables),
    }


def pyscript() -> dict[str, bytes]:
    folder = NODE / "@pyscript" / "core" / "dist"
    names = ["core.js"]
    for name in names:
        for chunk in re.findall(r'"\./([\w-]+\.js)"', read(folder / name)):
            if chunk.startswith(CHUNKS) and chunk not in names:
                names.append(chunk)
    if len(names) != 1 + len(CHUNKS):
        raise BuildError(f"PyScript is no longer laid out as expected: found {', '.join(names)}.")
    scripts = {name: read(folder / name) for name in names}
    core = next(name for name in names if name.startswith("core-"))
    scripts[core] = _changed(scripts[core])
    return {name: _script(text) for name, text in scripts.items()}


def _changed(core: str) -> str:
    for pattern, replacement in PYSCRIPT_EDITS.items():
        core, found = re.subn(pattern, replacement, core)
        if not found:
            raise BuildError(
                f"PyScript no longer has {pattern}, which tools/site/edits.py changes."
            )
    note = "two IndexedDB stores are kept in memory, and its Python is shipped compiled"
    return f"/* Changed for Lucky Seven: {note}. */\n{core}"
