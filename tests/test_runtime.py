"""The trimmed interpreter answers as Pyodide's own does."""

import json
import subprocess

import pytest

from tools.site import memory, trim
from tools.site.workshop import NODE

RUN = """
const [folder, library, code] = process.argv.slice(1);
const { loadPyodide } = await import(`${folder}/pyodide.mjs`);
const [stdLibURL, lockFileURL] = [`${library}/python_stdlib.zip`, `${library}/pyodide-lock.json`];
console.log((await loadPyodide({ stdLibURL, lockFileURL })).runPython(code));
"""
# Reads the interpreter's other tables, those on either side of the blanked ones from end to end.
FINGERPRINTS = """
import binascii, decimal, hashlib, json, math, random, re, unicodedata as u, zlib
from xml.parsers import expat

text = "".join(map(chr, [*range(0xD800), *range(0xE000, 0x33500), *range(0xE0000, 0xE0200)]))
raw, dice = text.encode(), random.Random(7)
floats = [dice.random() * 10.0**power for power in range(-300, 300)]
names = [u.name(char, "") for char in text]
properties = u.category, u.bidirectional, u.combining, u.decomposition, u.east_asian_width
results = {
    "properties": [list(map(read, text)) for read in properties],
    "names": [names, [u.lookup(name) for name in names[::7] if name]],
    "forms": [u.normalize(form, text) for form in ("NFC", "NFD", "NFKC", "NFKD")],
    "cases": [text.casefold(), text.upper(), text.title(), re.findall(r"\\w+|\\d|\\s", text)],
    "codecs": [text.encode(codec, "replace") for codec in ("utf-16", "cp1252", "unicode-escape")],
    "zlib": [zlib.compress(raw, 1), zlib.crc32(raw), binascii.b2a_base64(raw)],
    "hashes": [hashlib.new(name, raw).digest() for name in ("md5", "sha1", "sha512", "blake2b")],
    "floats": [(f, float(repr(f)), math.log(f), math.sin(f), math.erf(f), f**0.3) for f in floats],
    "decimal": [decimal.Decimal(f).ln() for f in floats[::20]],
    "xml": [expat.ErrorString(code) for code in range(1, 40)],
    "japanese": text.encode("shift_jis", "replace"),
}
json.dumps({name: zlib.crc32(repr(result).encode()) for name, result in results.items()})
"""


def fingerprints(folder):
    command = ["node", "--input-type=module", "-e", RUN, folder, NODE / "pyodide", FINGERPRINTS]
    return json.loads(subprocess.check_output(command))


def test_only_the_east_asian_codecs_answer_otherwise(built, tmp_path):
    for path, content in built.items():
        if "/pyodide." in path:
            (tmp_path / path.rpartition("/")[2]).write_bytes(content)
    ours, stock = fingerprints(tmp_path), fingerprints(NODE / "pyodide")
    assert [name for name in stock if ours[name] != stock[name]] == ["japanese"]


def test_rewriting_the_memory_changes_nothing_but_the_tables():
    module = (NODE / "pyodide" / "pyodide.asm.wasm").read_bytes()
    before = memory.image(module)
    after = memory.image(trim.without_tables(module, [(2000, 2100), (2110, 2200)]))
    assert any(before[2000:2100])
    before[2000:2100], before[2110:2200] = bytes(100), bytes(90)
    assert after == before


@pytest.mark.parametrize("spans", [[], [(2000, 2100), (900_000, 900_100)], [(0, 90), (10, 100)]])
def test_tables_that_do_not_lie_end_to_end_are_not_blanked(spans):
    module = (NODE / "pyodide" / "pyodide.asm.wasm").read_bytes()
    with pytest.raises(trim.BuildError, match="laid out in a new way"):
        trim.without_tables(module, spans)
