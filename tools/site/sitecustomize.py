"""Runs as the browser's Python starts, from the library that the build puts it in."""

from zipimport import zipimporter


def get_filename(self: zipimporter, fullname: str) -> str:
    """The stock method inflates and loads a module to learn its name, so each is loaded twice."""
    name = fullname.rpartition(".")[2] + "/__init__" * self.is_package(fullname)
    return f"{self.archive}/{self.prefix}{name}.pyc"


zipimporter.get_filename = get_filename  # type: ignore[method-assign]
