"""What makes the site installable, and the service worker that keeps it."""

import base64
import hashlib
import re

from tools.site.workshop import STATIC, digest, esbuild, read

HEAD = (
    '<link rel="manifest" href="manifest.webmanifest">'
    '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">'
    '<link rel="apple-touch-icon" href="icons/icon-180.png">'
    '<meta name="mobile-web-app-capable" content="yes">'
    '<meta name="apple-mobile-web-app-capable" content="yes">'
    '<meta name="apple-mobile-web-app-title" content="Lucky Seven">'
    '<meta name="apple-mobile-web-app-status-bar-style" content="default">'
)
OF_A_LANGUAGE = re.compile(r"/([\w-]+)\.(mo|pictures)\.bin$")


def installable() -> dict[str, bytes]:
    return {f"icons/{path.name}": path.read_bytes() for path in sorted(STATIC.glob("icons/*"))}


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def service_worker(files: dict[str, bytes], version: str) -> bytes:
    def entry(path: str) -> dict[str, str | None]:
        revision = None if path.startswith("assets/") else digest(files[path])
        # Hosts may rework a page, a script or a picture, but these must arrive as they were built.
        exact = path.endswith((".bin", ".wasm", ".toml"))
        check = {"integrity": integrity(files[path])} if exact else {}
        return {"url": path, "revision": revision, **check}

    language = {path: found[1] for path in sorted(files) if (found := OF_A_LANGUAGE.search(path))}
    facts = {
        "id": version,
        "files": [entry(path) for path in sorted(files) if path not in language],
        "words": [entry(path) | {"language": code} for path, code in language.items()],
    }
    production = {"process.env.NODE_ENV": "production"}
    return esbuild(read(STATIC / "sw.js"), "--bundle", BUILD=facts, **production).encode()
