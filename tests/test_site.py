"""What the build ships, and what it refuses to."""

import gzip
import io
import os
import re
import subprocess
import sys
import zipfile

import pytest

from tools.hosting import files_in, on_the_wire
from tools.site import build, edits, runtime, trim
from tools.site.variant import next_release, site_with
from tools.site.workshop import NODE, ROOT, BuildError, esbuild


@pytest.fixture(scope="module")
def files():
    return build.site()


def size(files, paths):
    return sum(len(on_the_wire(path, files[path])) for path in paths)


def pack(files, name):
    content = next(content for path, content in files.items() if path.endswith(name))
    return set(zipfile.ZipFile(io.BytesIO(gzip.decompress(content))).namelist())


def test_the_downloads_are_within_their_budgets(files):
    font = next(path for path in files if path.endswith("/latin.woff2"))
    assert size(files, ["index.html", font]) <= 80_000
    assert size(files, files.keys() - {"lucky7.html"}) <= 5_300_000
    assert len(files["lucky7.html"]) <= 7_500_000
    later = next_release()
    changed = [path for path in later if later[path] != files.get(path)]
    assert {"core.bin", "extras.bin", "sw.js"} <= {path.split("/")[-1] for path in changed}
    assert size(later, changed) < 800_000


def test_the_same_source_gives_the_same_site_whatever_the_order_of_sets(files, tmp_path):
    command = [sys.executable, "-m", "tools.site", tmp_path]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    again = files_in(tmp_path)
    assert [path for path in files | again if files.get(path) != again.get(path)] == []


def test_the_page_names_only_files_that_are_there_and_no_other_host(files):
    page = files["index.html"].decode().replace('\\"', '"')  # the first screens are in JSON
    named = re.findall(r'(?:assets|icons)/[\w./-]+|(?<=href=")[\w.]+(?=")', page)
    assert {"notices.txt", "lucky7.html", "manifest.webmanifest"} <= set(named) <= files.keys()
    assert re.findall(r"https?://(?!www\.w3\.org/)", page) == []
    assert ".nojekyll" in files


def test_the_notices_cover_everything_that_is_carried(files):
    titles = re.findall(r"={80}\n(.+)\n={80}", files["notices.txt"].decode())
    carried = "Lucky Pyodide Python PyScript Idiomorph Workbox fflate Lucide Outfit"
    carried += " htpy MarkupSafe segno"
    inside = {title.partition(",")[0] for title in titles if title.endswith("inside Pyodide")}
    assert [title.split()[0] for title in titles if "inside" not in title] == carried.split()
    assert inside >= {"Emscripten", "musl", "zlib", "Expat", "libffi", "libmpdec", "HACL", "bzip2"}


def test_an_import_on_an_error_path_brings_its_module_and_that_modules_own(files):
    rare = """
def rare():
    try:
        return "x".encode("cp866")
    except ValueError:
        import plistlib
"""
    later = site_with({"web/app.py": rare, "lucky7/strategy/model.py": "import sched"})
    needed = {"plistlib.pyc", "xml/parsers/expat.pyc", "encodings/cp866.pyc"}
    assert not needed & (pack(files, "stdlib.bin") | pack(files, "core.bin"))
    assert needed <= pack(later, "stdlib.bin") | pack(later, "core.bin")
    assert "sched.pyc" in pack(later, "libraries.bin")


def test_what_a_first_screen_imports_comes_with_it_and_what_is_only_named_comes_late(files):
    module = "web/screens/review/screen.pyc"
    assert module in pack(files, "extras.bin") - pack(files, "core.bin")
    later = site_with({"web/app.py": "def rare():\n    import web.screens.review.screen"})
    assert module in pack(later, "core.bin") - pack(later, "extras.bin")


def test_the_page_holds_the_styles_of_its_own_screens_alone(files):
    late_css = next(content for path, content in files.items() if path.endswith("late.css"))
    for feature, in_page in ("home", True), ("setup", True), ("table", False), ("review", False):
        sheet = min(ROOT.glob(f"web/**/{feature}/*.css"))
        rules = esbuild(sheet.read_text(), "--loader=css")[:200].encode()
        assert (rules in files["index.html"], rules in late_css) == (in_page, not in_page)


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ("def rare():\n    import numpy", "imports numpy, which the site does not carry"),
        ("def rare():\n    import_module('tkinter')", "imports tkinter, which the site does not"),
        ("def rare():\n    from lucky7 import simulate", "imports lucky7.simulate, which"),
        ("def rare():\n    import sqlite3", "imports _sqlite3, which tools/site/trim.py empties"),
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
