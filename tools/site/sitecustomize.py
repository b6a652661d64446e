"""Runs as the browser's Python starts, and from then on imports modules from the site's packs."""

import gc
import marshal
import sys

TYPE_CHECKING = False  # `typing` itself is in a pack
if TYPE_CHECKING:
    from typing import Any


class Packs:
    """A finder and a loader. `zipimport` would take a twentieth of a start to do the same."""

    def __init__(self) -> None:
        self._modules: dict[str, tuple[bool, bytes]] = {}  # whether it is a package, and its code

    def add(self, pack: bytes) -> None:
        self._modules.update(marshal.loads(pack))

    def find_spec(self, name: str, path: object, target: object = None) -> Any:
        if name in self._modules:
            return type(__spec__)(name, self, is_package=self._modules[name][0])  # type: ignore[arg-type]
        return None

    def create_module(self, spec: object) -> None:
        """Leaves it to Python to make the usual kind of module."""

    def exec_module(self, module: Any) -> None:
        exec(marshal.loads(self._modules[module.__name__][1]), vars(module))


packs = Packs()
packs.add(__spec__.loader.get_data("library"))  # type: ignore[union-attr]
sys.meta_path.insert(0, packs)
# Starting leaves next to no garbage. index.html turns the collector on again.
gc.disable()
