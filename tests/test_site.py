"""What the build ships, and what it refuses to."""

import gzip
import os
import re
import subprocess
import sys

import pytest

from tools.hosting import files_in, on_the_wire
from tools.site import build, edits, packs, runtime, trim
from tools.site.variant import next_release, site_with
from tools.site.workshop import NODE, ROOT, BuildError, esbuild


def size(files, paths):
    return sum(len(on_the_wire(path, files[path])) for path in paths)


def pack(files, ending):
    found = (content for path, content in files.items() if path.endswith(ending))
    return set().union(*(packs.contents(gzip.decompress(content)) for content in found))


def test_the_downloads_are_within_their_budgets(built):
    font = next(path for path in built if path.endswith("/latin.woff2"))
    assert size(built, ["index.html", font]) <= 80_000
    assert size(built, built.keys() - {"lucky7.html"}) <= 4_750_000
    assert len(built["lucky7.html"]) <= 6_600_000
    later = next_release()
    changed = [path for path in later if later[path] != built.get(path)]
    names = {path.split("/")[-1] for path in changed}
    assert names == {"web.core.bin", "screens.extras.bin", "index.html", "sw.js"}
    assert size(later, changed) < 561_000


def test_the_same_source_gives_the_same_site_whatever_the_order_of_sets(built, tmp_path):
    command = [sys.executable, "-m", "tools.site", tmp_path]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    again = files_in(tmp_path)
    assert [path for path in built | again if built.get(path) != again.get(path)] == []


def test_the_page_names_only_files_that_are_there_and_no_other_host(built):
    page = built["index.html"].decode().replace('\\"', '"')  # the first screens are in JSON
    named = re.findall(r'(?:assets|icons)/[\w./-]+|(?<=href=")[\w.]+(?=")', page)
    assert {"notices.txt", "lucky7.html", "manifest.webmanifest"} <= set(named) <= built.keys()
    assert re.findall(r"https?://(?!www\.w3\.org/)", page) == []
    assert ".nojekyll" in built


def test_the_notices_cover_everything_that_is_carried(built):
    titles = re.findall(r"={80}\n(.+)\n={80}", built["notices.txt"].decode())
    carried = "Lucky Pyodide Python PyScript Idiomorph Workbox Lucide Outfit"
    carried += " htpy MarkupSafe segno"
    inside = {title.partition(",")[0] for title in titles if title.endswith("inside Pyodide")}
    assert [title.split()[0] for title in titles if "inside" not in title] == carried.split()
    assert inside >= {"Emscripten", "musl", "zlib", "Expat", "libffi", "libmpdec", "HACL", "bzip2"}
    assert inside >= {"hiwire", "StackFrame-and-error-stack-parser"}
    bundled = {title.partition(",")[0] for title in titles if title.endswith("inside PyScript")}
    assert bundled >= {"polyscript", "coincident", "@webreflection/idb-map", "codedent"}


def test_an_import_on_an_error_path_brings_its_module_and_that_modules_own(built):
    rare = """
def rare():
    try:
        return "x".encode("cp866")
    except ValueError:
        import plistlib
"""
    later = site_with({"web/app.py": rare, "web/screens/review/screen.py": "import sched"})
    needed = {"plistlib", "xml.parsers.expat", "encodings.cp866"}
    assert not needed & (pack(built, "stdlib.bin") | pack(built, "core.bin"))
    assert needed <= pack(later, "stdlib.bin") | pack(later, "core.bin")
    assert "sched" in pack(later, "libraries.extras.bin")


def test_what_a_first_screen_imports_comes_with_it_and_what_is_only_named_comes_late(built):
    module = "web.screens.review.screen"
    assert module in pack(built, "extras.bin") - pack(built, "core.bin")
    later = site_with({"web/app.py": "def rare():\n    import web.screens.review.screen"})
    assert module in pack(later, "core.bin") - pack(later, "extras.bin")


def test_the_page_holds_the_styles_of_its_own_screens_alone(built):
    late_css = next(content for path, content in built.items() if path.endswith("late.css"))
    for feature, in_page in ("home", True), ("setup", True), ("table", False), ("review", False):
        sheet = min(ROOT.glob(f"web/**/{feature}/*.css"))
        rules = esbuild(sheet.read_text(), "--loader=css")[:200].encode()
        assert (rules in built["index.html"], rules in late_css) == (in_page, not in_page)


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ("def rare():\n    import numpy", "imports numpy, which the site does not carry"),
        ("def rare():\n    import_module('tkinter')", "imports tkinter, which the site does not"),
        ("def rare():\n    from lucky7 import simulate", "imports lucky7.simulate, which"),
        ("def rare():\n    import sqlite3", "imports _sqlite3, which tools/site/trim.py empties"),
        ("def rare():\n    'x'.encode('euc_jp')", "which tools/site/trim.py empties"),
        ("def (", r"web/app.py, line \d+"),
    ],
)
def test_the_build_fails_if_any_path_imports_what_is_not_there(lines, why):
    with pytest.raises(BuildError, match=why):
        site_with({"web/app.py": lines})


@pytest.mark.parametrize(
    ("name", "guard", "without"),
    [
        ("pyodide.mjs", "iPad|iPhone|iPod", "iPad"),
        ("pyodide.mjs", "if(!(globalThis.navigator", "if((globalThis.navigator"),
        ("pyodide.asm.mjs", "if(isIOS){return 0}", ""),
    ],
)
def test_a_pyodide_that_would_crash_an_iphone_is_refused(name, guard, without):
    scripts = {name: (NODE / "pyodide" / name).read_text() for name in runtime.IOS_GUARDS}
    runtime.check_ios_guards(scripts)
    with pytest.raises(BuildError, match=f"{name} no longer keeps iPhones"):
        runtime.check_ios_guards(scripts | {name: scripts[name].replace(guard, without)})


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("function assignWasmExports(", "function bindExports("),
        ('=wasmExports["malloc"];', '=wasmExports["malloc"]??null;'),
        ("updateGOT(origExports);", "updateGOT(origExports,true);"),
    ],
)
def test_a_pyodide_whose_script_no_longer_fits_the_trim_is_refused(was, now):
    script = (NODE / "pyodide" / "pyodide.asm.mjs").read_text()
    with pytest.raises(BuildError, match="no longer fits the trim"):
        trim.script(script.replace(was, now), "")


def test_a_script_of_another_outline_is_not_shaken():
    script = (NODE / "pyodide" / "pyodide.asm.mjs").read_text()
    with pytest.raises(BuildError, match="another outline"):
        trim.shaken(script.replace("var wasmImports=", "var imports="), "", b"\0asm\1\0\0\0")


def test_the_trim_keeps_an_export_for_whoever_names_it():
    script = (NODE / "pyodide" / "pyodide.asm.mjs").read_text()
    cut, exports = trim.script(script, "module._PyTuple_New(2)")
    assert exports - trim.script(script, "")[1] == {"PyTuple_New"}
    assert 'wasmExports["PyTuple_New"]' in cut and "PyTuple_Size" not in cut


def test_webassembly_that_lacks_what_the_script_needs_is_refused(capfd):
    with pytest.raises(BuildError, match="no longer fits the trim"):
        trim.wasm(b"\0asm\1\0\0\0", {"malloc"})
    assert "does not export malloc, BZ2_" in capfd.readouterr().err


def test_a_library_that_no_longer_fits_its_edit_is_refused():
    with pytest.raises(BuildError, match="asyncio no longer has"):
        edits.edited("asyncio", "from .loops import *")


def test_a_build_replaces_an_earlier_one_and_nothing_else(tmp_path):
    first = {".nojekyll": b"", "pyscript.toml": b"", "assets/old": b""}
    build.write(first, tmp_path / "site")
    build.write({".nojekyll": b"", "pyscript.toml": b"new"}, tmp_path / "site")
    assert not (tmp_path / "site" / "assets").exists()
    with pytest.raises(BuildError, match="holds other files"):
        build.write(first, tmp_path)
    assert (tmp_path / "site" / "pyscript.toml").read_bytes() == b"new"
