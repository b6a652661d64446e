"""Which modules the first screens can do without. They come later, in zips of their own."""

import sys
from importlib import import_module

# Where the app's extras go, and the libraries that only they use.
PATHS = ("/extras.zip", "/libraries.zip")

EXTRAS = (
    "lucky7.bots.expert",
    "lucky7.insight",
    "lucky7.night",
    "web.actions.backup",
    "web.actions.coach",
    "web.actions.history",
    "web.actions.link",
    "web.actions.regulars",
    "web.actions.review",
    "web.actions.share",
    "web.browser.sharing",
    "web.night",
    "web.views.coach",
    "web.views.night",
    "web.views.review",
)


def is_extra(module: str) -> bool:
    return any(module == name or module.startswith(f"{name}.") for name in EXTRAS)


def install(path: str, content: bytes) -> None:
    with open(path, "wb") as file:
        file.write(content)
    sys.path.append(path)
    if path == PATHS[0]:
        # The packages that the core zip began have more modules in this one.
        for package in {name.rpartition(".")[0] for name in EXTRAS}:
            import_module(package).__path__.append(f"{path}/{package.replace('.', '/')}")
