"""Cuts from Pyodide what only extension modules would use. The app loads none.

Its WebAssembly exports thousands of symbols for them, and its script binds each one as it starts.
It also holds built-in modules that nothing here imports.
"""

import json
import re
import subprocess
from pathlib import Path

from tools.site import memory
from tools.site.workshop import BuildError, cached, digest, esbuild, npm_version, read

BINARYEN = Path(__file__).with_suffix(".mjs")
# Built-in modules that nothing may import, and how the names in their C libraries begin.
EMPTIED = {
    "_bz2": ("BZ2_",),
    "_lzma": ("lzma_",),
    "_sqlite3": ("sqlite3_",),
    "_zstd": ("ZSTD_", "FSE_", "HUF_"),
    # Every East Asian codec imports this. They keep their code, and lose their tables.
    "_multibytecodec": (),
}
# A table's rows lie end to end, and the tables close together. They must fill this much of the
# memory that they stretch over.
DENSE = 0.8
# Emscripten looks this one up in a table of its own.
MAIN = "__main_argc_argv"

BINDINGS = re.compile(r"var [\w,]+;function assignWasmExports\(wasmExports\)\{([^{}]+)\}")
BINDING = re.compile(
    r'(?P<names>(?:(?:\w+|Module\["\w+"\])=)+)wasmExports\["(?P<export>\w+)"\](?:\.value>>>0)?'
)
BY_NAME = re.compile(r'wasmExports(?:\["|\.)(\w+)')
IMPORTS = re.compile(r"(?<=var wasmImports=\{)[^{}]+")
SIGNATURE = re.compile(r'(?<=[;}])\w+\.sig="\w+"(?=;)')
OFFER = re.compile(r'(?<=[;}])Module\["(\w+)"\]=\1(?=;)')
BY_PROPERTY = re.compile(r'(?:\.|\[")(\w+)')
FACTORY = re.compile(r"(async function \w+\(moduleArg=\{\}\)\{)(.*)(;return moduleRtn\}.*)", re.S)


def misfit(what: str) -> BuildError:
    return BuildError(
        f"This Pyodide no longer fits the trim: {what}. "
        'See "Upgrading Pyodide and PyScript" in docs/contributing.md.'
    )


def script(source: str, users: str) -> tuple[str, set[str]]:
    """The script with only the bindings that it or its `users` name, and the exports in use."""
    found = BINDINGS.search(source)
    if not found:
        raise misfit("assignWasmExports was not found")
    before, after = source[: found.start()], source[found.end() :]
    words = set(re.findall(r"\w+", f"{before} {after} {users}"))
    exports = {MAIN, *BY_NAME.findall(before + after)}
    lines, variables = [], []
    for line in found[1].split(";"):
        binding = BINDING.fullmatch(line)
        if not binding:
            raise misfit(f"assignWasmExports has a new kind of line, {line[:80]}")
        if not words.isdisjoint(set(re.findall(r"\w+", binding["names"])) - {"Module"}):
            exports.add(binding["export"])
            lines.append(line)
            variables += re.findall(r"(\w+)=", binding["names"])
    assign = f"function assignWasmExports(wasmExports){{{';'.join(lines)}}}"
    return _without_linking(f"{before}var {','.join(variables)};{assign}{after}"), exports


def _without_linking(source: str) -> str:
    """Neither step has a use but to link extension modules, and each visits every function."""
    for step in ("updateGOT(origExports);", "updateTableMap(0,wasmTable.length)"):
        if source.count(step) != 1:
            raise misfit(f"{step} was not found once")
        source = source.replace(step, "")
    return source


def shaken(source: str, users: str, module: bytes) -> str:
    """The script without Emscripten's libraries, such as for sound, that `module` does not call."""
    kept = {*BY_PROPERTY.findall(OFFER.sub("", source)), *re.findall(r"\w+", users)}
    called = _imports(module)
    source, lists = IMPORTS.subn(
        lambda found: ",".join(i for i in found[0].split(",") if i.partition(":")[0] in called),
        source,
    )
    source = OFFER.sub(lambda found: found[0] if found[1] in kept else "", source)
    # Signatures are for the dynamic linker. A direct eval, also its, would keep every name alive.
    factory = FACTORY.fullmatch(SIGNATURE.sub("", source).replace("eval(", "(0,eval)("))
    if lists != 1 or not factory or re.search(r"\}=Module[,;]", source):
        raise misfit("its script has another outline")
    # esbuild drops only what is unused at the top of a module.
    options = "--format=esm", "--tree-shaking=true", "--minify-identifiers=false"
    inside = f"{factory[2]};export{{moduleRtn}}"
    key = digest(inside, *options, npm_version("esbuild"))
    body = cached(key, lambda: esbuild(inside, *options, "--log-level=error").encode()).decode()
    return factory[1] + body.replace("export{moduleRtn};", "") + factory[3]


def _imports(module: bytes) -> set[str]:
    listing = "WebAssembly.Module.imports(new WebAssembly.Module(fs.readFileSync(0)))"
    command = ["node", "--print", f"{listing}.map((found) => found.name).join(' ')"]
    names = cached(digest(module, *command), lambda: subprocess.check_output(command, input=module))
    return set(names.decode().split())


def wasm(module: bytes, exports: set[str]) -> bytes:
    """The module with only these exports, and the code that they can reach."""
    empty = [start for starts in EMPTIED.values() for start in starts]
    plan = json.dumps({"keep": sorted(exports), "empty": empty})

    def cut() -> bytes:
        done = subprocess.run(["node", BINARYEN, plan], input=module, stdout=subprocess.PIPE)
        if done.returncode:
            raise misfit("its WebAssembly was refused, see above")
        return done.stdout

    return cached(digest(module, plan, read(BINARYEN), npm_version("binaryen")), cut)


def without_tables(module: bytes, spans: list[tuple[int, int]]) -> bytes:
    """The module with zeros in these spans of its memory, which tables.py found."""
    try:
        image = memory.image(module)
    except ValueError as error:
        raise misfit(str(error)) from None
    filled = sum(end - start for start, end in spans)
    if not spans or not DENSE <= filled / (spans[-1][1] - spans[0][0]) <= 1:
        raise misfit("the tables of its East Asian codecs are laid out in a new way")
    for start, end in spans:
        image[start:end] = bytes(end - start)
    return memory.with_image(module, image)
