"""Finds the built site, and copies it without harming anyone's files."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from lucky7.errors import Lucky7Error

PACKAGE = Path(__file__).parents[1]
# What an export wrote, by checksum: only these may be replaced by the next one.
RECEIPT = ".lucky7-export.json"


def find() -> Path:
    """A wheel has the site inside the package, and a checkout has it in dist/."""
    for folder in (PACKAGE / "site", PACKAGE.parent / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise Lucky7Error("The app has not been built yet. In the checkout, run: make play")


def copy(site: Path, destination: str) -> int:
    """Everything is checked before anything is written. Returns the number of files."""
    folder = Path(destination).resolve()
    if folder.is_relative_to(site.resolve()):
        raise Lucky7Error(f"{destination} is where the site is kept. Name another folder.")
    files = {p.relative_to(site).as_posix(): p for p in sorted(site.rglob("*")) if p.is_file()}
    fresh = {name: _checksum(path) for name, path in files.items()}
    earlier = _receipt(folder / RECEIPT)

    def ours(name: str) -> bool:
        path = folder / name
        plain = path.resolve() == path and path.is_relative_to(folder) and path.is_file()
        return plain and _checksum(path) in (earlier.get(name), fresh.get(name))

    for name in files:
        path = folder / name
        blocked = [p for p in path.parents if p.is_symlink() or (p.exists() and not p.is_dir())]
        if blocked or ((path.exists() or path.is_symlink()) and not ours(name)):
            raise _in_the_way(blocked[0] if blocked else path)

    for name in filter(ours, earlier.keys() - fresh.keys()):
        (folder / name).unlink()
        with suppress(OSError):  # it holds something else
            (folder / name).parent.rmdir()
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(source.read_bytes())
    (folder / RECEIPT).write_text(json.dumps({"lucky7": fresh}, indent=1))
    return len(files)


def _checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _receipt(path: Path) -> dict[str, str]:
    if path.is_symlink():
        raise _in_the_way(path)
    if not path.exists():
        return {}
    try:
        return dict(json.loads(path.read_bytes())["lucky7"])
    except (ValueError, TypeError, KeyError):
        raise _in_the_way(path) from None


def _in_the_way(path: Path) -> Lucky7Error:
    return Lucky7Error(
        f"{path} is in the way, and is not as an export left it. Nothing was written. "
        "Move it, or name another folder."
    )
