"""Puts the site together.

All that the page loads is in assets/, in folders named for their content, so no cache can hand
one version's file to another version's page, and an update fetches only what changed.
"""

import shutil
from contextlib import closing
from pathlib import Path

from tools.site import notices, offline, packs, page, pictures, runtime, single, styles
from tools.site.compiler import Compiler
from tools.site.languages import Languages
from tools.site.modules import Modules
from tools.site.workshop import ROOT, BuildError, digest, read


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.path: dict[str, str] = {}

    def add(self, folder: str, files: dict[str, bytes]) -> None:
        folder = f"assets/{folder}-{digest(*files, *files.values())}"
        for name, content in files.items():
            self.path[name] = f"{folder}/{name}"
            self.files[self.path[name]] = content


def site(single_file: bool = True, root: Path = ROOT) -> dict[str, bytes]:
    """Every file of the site, by path. `root` is the folder that holds the app's packages."""
    assets = Assets()
    with closing(Compiler()) as compiler:
        modules = Modules(compiler, root)
        for name, pack in packs.build(modules).items():
            assets.add(name.partition(".")[0], {name: pack})
        tables = compiler.facts()["tables"]
        pyscript = runtime.pyscript()
        licences = notices.text(compiler.facts()["copyright"], pyscript)
        css, late_css = styles.first_and_late(modules.reach(pictures.IN_PAGE))
    assets.add("styles", {"late.css": late_css.encode()})
    assets.add("pyodide", runtime.pyodide(b"".join(pyscript.values()).decode(), tables))
    assets.add("pyscript", pyscript)
    languages = Languages(root)
    for folder, catalogue in languages.assets():
        assets.add(folder, catalogue)
    code, path = dict(assets.files), assets.path
    assets.add("font", {f"{subset}.woff2": styles.font(subset) for subset in styles.SUBSETS})

    config = read(ROOT / "pyscript.toml").replace('"./python.mjs"', f'"./{path["python.mjs"]}"')
    core = [name for name in code if name.endswith(packs.CORE)]
    large = [path["pyodide.asm.wasm"], path[packs.STDLIB], *core]
    scripts = [name for name in code if name.endswith("js")]
    faces = styles.font_faces(lambda subset: path[f"{subset}.woff2"])
    facts: dict[str, object] = {
        "config": (config_address := f"pyscript.toml?v={digest(config)}"),
        "configCheck": {"integrity": offline.integrity(config.encode())},
        "pyscript": path["core.js"],
        "wasm": path["pyodide.asm.wasm"],
        "stdlib": path[packs.STDLIB],
        "modules": scripts,
        "sizes": {name: len(code[name]) for name in large},
        "core": core,
        "extras": [name for name in path if name.endswith(packs.EXTRAS)],
        "files": {name: at for name, at in path.items() if at in code.keys() - {*scripts, *large}},
    }
    head = (
        f'<link rel="preload" href="{path["latin.woff2"]}" as="font" type="font/woff2" crossorigin>'
        + offline.HEAD
        + f"<style>{faces}{css}</style>"
    )
    files = assets.files | offline.installable() | languages.manifests()
    # The mark makes a browser read it as UTF-8 from a host that does not say so.
    files |= {"pyscript.toml": config.encode(), "notices.txt": licences.encode("utf-8-sig")}
    facts["id"] = version = digest(page.fill(head, facts, languages), *files.values())
    files["index.html"] = page.fill(head, facts, languages).encode()
    files["sw.js"] = offline.service_worker(files, version)

    files[".nojekyll"] = b""
    if single_file:
        files["lucky7.html"] = single.build(
            code | {config_address: config.encode()}, facts, css, licences, languages
        )
    return files


def write(files: dict[str, bytes], out: Path) -> None:
    """Replace an earlier build, and nothing else."""
    if out.exists():
        names = {path.name for path in out.iterdir()}
        if names and (".git" in names or not {".nojekyll", "pyscript.toml"} <= names):
            raise BuildError(f"{out} holds other files. Name a new or empty folder.")
        shutil.rmtree(out)
    # What marks a build comes first, so that one that is interrupted can be replaced too.
    for name in (".nojekyll", "pyscript.toml", *files):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(files[name])
