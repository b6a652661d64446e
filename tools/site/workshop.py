"""Where the build finds things, its cache, and the Node tools that it runs."""

import gzip
import hashlib
import json
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).parents[2]
NODE = ROOT / "node_modules"
STATIC = ROOT / "web" / "static"
CACHE = NODE / ".cache" / "lucky7"


class BuildError(Exception):
    """The message says what to put right."""


def digest(*parts: bytes | str) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:12]


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """Entries appear whole or not at all, so builds can run side by side."""
    path = CACHE / key
    if path.exists():
        return path.read_bytes()
    content = make()
    CACHE.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)
    return content


def squeeze(content: bytes) -> bytes:
    """For a file named *.bin, which the boot script inflates.

    Hosts do not compress binary files, and some would mark a *.gz as one for the browser to unpack.
    """

    def pack() -> bytes:
        return gzip.compress(content, mtime=0)

    return cached(digest("gzip", content), pack) if len(content) > 1_500_000 else pack()


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def npm_version(package: str) -> str:
    return str(json.loads(read(NODE / package / "package.json"))["version"])


def esbuild(source: str, *options: str, **constants: object) -> str:
    """Minify for the oldest browsers that run Pyodide, filling in the named constants."""
    program = shutil.which("esbuild", path=NODE / ".bin")
    if not program:
        raise BuildError("The npm packages are not installed. Run: make site")
    defined = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    done = subprocess.run(
        [program, "--minify", "--target=chrome112,firefox121,safari16.4", *defined, *options],
        input=source.encode(),
        stdout=subprocess.PIPE,
        cwd=STATIC,
    )
    if done.returncode:
        raise BuildError("esbuild refused a script or stylesheet: see above.")
    return done.stdout.decode().strip()
