"""Puts the trimmed interpreter and its library through their error paths, in any browser."""

import gzip
import zipfile

from tools.site import packs
from tools.site.workshop import NODE

PACKS = packs.STDLIB, packs.CORE, packs.EXTRAS
EXERCISE = """
import importlib, sys

class Watcher:
    "Last on the path, so it hears only of what nothing else could find."
    missed = []
    def find_spec(self, name, path=None, target=None):
        self.missed.append(name)
sys.meta_path.append(Watcher())

for name in NAMES:
    importlib.import_module(name)

import asyncio, gc, js, json, random, re, traceback, unicodedata, warnings, zlib
import segno
from pyodide.ffi import create_proxy, to_js

def deep(): deep()
def faulty(*_): raise KeyError("from Python")
errors = []
for mistake in [
    "json.load_s", "json.loads('{')", "re.compile('(')", "b'\\\\xff'.decode()", "int('9' * 9000)",
    "whille True: pass", "from json import lods", "{}[1]", "deep()", "[0] * (2**30 - 64)",
    "zlib.decompress(b'junk')", "open('/nowhere')", "js.JSON.parse('{')", "js.nothing",
    "to_js([1]).map(create_proxy(faulty))", "to_js(object(), create_pyproxies=False)",
    "p = create_proxy(faulty); p.destroy(); to_js([1]).map(p)",
]:
    try:
        exec(mistake)
    except Exception as error:
        errors.append(type(error).__name__)
        traceback.format_exception(error)
with warnings.catch_warnings(record=True):
    warnings.warn("careful")
warnings.formatwarning("careful", UserWarning, "web/app.py", 1)
random.Random("seed").random(), 10**9000 // 7**4000
json.loads('["é"]'.encode("utf-16")), "é".encode("ascii", "backslashreplace")
unicodedata.normalize("NFKC", "Zoë"), js.BigInt(2**70), to_js({"a": {1}, "b": b"x"}).to_py()
for text in ("abc", "é", "https://example.org/#/link/a-Z_0"):
    segno.make(text).svg_inline(title="<&>")

async def fails(): faulty()
async def outcome():
    cancelled = asyncio.ensure_future(asyncio.Event().wait())
    cancelled.cancel()
    waits = (
        asyncio.wait_for(asyncio.Queue().get(), 0.01), js.Promise.reject(js.Error.new("no")),
        js.Promise.resolve(create_proxy(asyncio.ensure_future(fails()))), cancelled,
    )
    for wait in waits:
        try:
            await wait
        except BaseException as error:
            errors.append(type(error).__name__)
            traceback.format_exception(error), repr(wait)
    importlib.util.find_spec("unittest")  # shows that the watcher hears
    return {"errors": errors, "missed": Watcher.missed, "collects": gc.isenabled()}
result = outcome()
"""
ERRORS = """
    AttributeError JSONDecodeError PatternError UnicodeDecodeError ValueError
    SyntaxError ImportError KeyError RecursionError MemoryError
    error FileNotFoundError JsException AttributeError
    KeyError ConversionError
    JsException
    TimeoutError JsException JsException CancelledError
"""


def _modules(pack):
    with zipfile.ZipFile(pack) as archive:
        paths = [name.rpartition(".")[0] for name in archive.namelist() if ".py" in name]
    return {path.removesuffix("/__init__").replace("/", ".") for path in paths}


def check_library(site, in_python):
    """`in_python` runs code in a page that has fetched its extras."""
    found = (path for path in site.glob("assets/*/*") if path.name.endswith(PACKS))
    shipped = set().union(*(packs.contents(gzip.decompress(path.read_bytes())) for path in found))
    trimmed = _modules(NODE / "pyodide" / "python_stdlib.zip") - shipped
    assert {"web.app", "lucky7.bots.expert", "json"} <= shipped

    outcome = in_python(f"NAMES = {sorted(shipped)}\n{EXERCISE}")
    assert isinstance(outcome, dict), outcome
    assert outcome["errors"] == ERRORS.split(), outcome
    assert trimmed.intersection(outcome["missed"]) == {"unittest"}, outcome
    assert outcome["collects"]
