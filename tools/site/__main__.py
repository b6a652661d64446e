"""`python -m tools.site [DIR]` builds the site into DIR, by default dist/."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

from lucky7.kept.record import FOLLOW, PLAY, SCORE
from lucky7.kept.roster import Roster
from web.form import Form
from web.packs import is_extra
from web.views import home, parts, setup
from web.views.icons import ICONS

ROOT = Path(__file__).parents[2]
NODE = ROOT / "node_modules"
STATIC = ROOT / "web" / "static"


def esbuild(source: str, *options: str) -> str:
    command = [str(NODE / ".bin" / "esbuild"), "--minify", *options]
    done = subprocess.run(
        command, input=source, text=True, stdout=subprocess.PIPE, check=True, cwd=ROOT
    )
    return done.stdout


def packs(out: Path) -> None:
    with (
        zipfile.ZipFile(out / "core.zip", "w") as core,
        zipfile.ZipFile(out / "extras.zip", "w") as extras,
    ):
        for package in ("lucky7", "web", "htpy", "markupsafe", "segno"):
            spec = find_spec(package)
            assert spec and spec.origin
            folder = Path(spec.origin).parent
            for path in sorted(folder.rglob("*.py")):
                name = path.relative_to(folder.parent)
                module = ".".join(name.with_suffix("").parts)
                (extras if is_extra(module) else core).write(path, name)


def sprite() -> str:
    def symbol(name: str) -> str:
        svg = (NODE / "lucide-static" / "icons" / f"{name}.svg").read_text()
        shapes = "".join(re.findall(r"<(?!svg|!|/)[^>]+>", svg))
        return f'<symbol id="i-{name}" viewBox="0 0 24 24">{" ".join(shapes.split())}</symbol>'

    return f'<svg hidden style="display:none">{"".join(map(symbol, ICONS))}</svg>'


def build(out: Path) -> None:
    shutil.rmtree(out, ignore_errors=True)
    (out / "pyodide").mkdir(parents=True)
    for name in (
        "pyodide.mjs",
        "pyodide.asm.mjs",
        "pyodide.asm.wasm",
        "python_stdlib.zip",
        "pyodide-lock.json",
    ):
        shutil.copy(NODE / "pyodide" / name, out / "pyodide")
    shutil.copytree(
        NODE / "@pyscript/core/dist", out / "pyscript", ignore=shutil.ignore_patterns("*.map")
    )
    shutil.copy(ROOT / "pyscript.toml", out)
    shutil.copy(
        NODE / "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2",
        out / "outfit.woff2",
    )
    (out / ".nojekyll").touch()
    (out / "page.js").write_text(esbuild((STATIC / "page.js").read_text(), "--bundle"))
    packs(out)

    font = (
        "@font-face{font-family:Outfit;font-weight:100 900;font-display:swap;src:url(outfit.woff2)}"
    )
    css = esbuild(
        font + "".join(p.read_text() for p in sorted(STATIC.glob("css/*.css"))), "--loader=css"
    )
    screens = {"": home.view([], home.Notes(), True)}
    screens |= {mode: setup.view(Form(mode), Roster(), "") for mode in (PLAY, SCORE, FOLLOW)}
    large = ("pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip", "core.zip")
    facts = {
        "id": hashlib.sha256((out / "core.zip").read_bytes() + css.encode()).hexdigest()[:12],
        "sizes": {name: (out / name).stat().st_size for name in large},
        "extras": "extras.zip",
        "cutOff": "Lucky Seven could not finish loading. Check the connection, then reload the page.",
    }
    boot = esbuild(
        f"const BUILD={json.dumps(facts)};{(STATIC / 'boot.js').read_text()}", "--format=iife"
    )
    fills = {
        "head": f'<link rel="icon" href="data:,"><style>{css}</style>',
        "screen": "",
        "boot": sprite()
        + "".join(
            f'<template data-route="{r}">{parts.html(v)}</template>' for r, v in screens.items()
        )
        + '<div id="waking"><progress aria-label="Loading" value="0"></progress><span></span></div>'
        + f'<script>{boot}</script><script defer src="page.js"></script>'
        + '<script type="module" src="pyscript/core.js"></script>',
    }
    page = (ROOT / "index.html").read_text()
    page = re.sub(
        r"<!-- build:(\w+) -->.*?<!-- /build -->", lambda m: fills[m[1]], page, flags=re.S
    )
    (out / "index.html").write_text(page)


build(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "dist")
