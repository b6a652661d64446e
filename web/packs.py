"""Code that the first screens can do without comes later, in zips of its own.

The build ships with a module everything that it imports, even inside a function. So only a module
that is reached by its name, as routes, features' actions and bots are, can be missing.
"""

import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

# Where the app's extras go, and the libraries that only they use.
PATHS = ("/extras.zip", "/libraries.zip")

# The named modules that must not wait for the extras.
FIRST = (
    "web.screens.home.screen",
    "web.screens.setup.screen",
    "web.opening",
    "web.screens.rules.screen",
    "web.screens.learn.screen",
    "lucky7.bots.casual",
    "lucky7.bots.stay25",
    "lucky7.bots.steady",
)


def is_extra(module: str) -> bool:
    """Whether the extras must be there before this module is imported by its name."""
    return module not in FIRST


class Pack:
    """Finds a zip's modules even where their package began in another zip."""

    def __init__(self, path: str) -> None:
        self._path = path

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        return zipimporter(f"{self._path}/{folder}").find_spec(name)


def install(path: str, content: bytes) -> None:
    with open(path, "wb") as file:
        file.write(content)
    sys.path.append(path)
    sys.meta_path.append(Pack(path))
