"""Compiles Python with the very interpreter that will run it: Pyodide, under Node."""

import base64
import json
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

from tools.site.workshop import BuildError, cached, digest, npm_version, read

HERE = Path(__file__).parent


class Compiled(NamedTuple):
    pyc: bytes
    imports: list[tuple[str, str]]  # a name, and the function that imports it or ""
    codecs: list[str]  # texts in the code that might name a codec


class Compiler:
    """Node is started only if some answer is not in the cache."""

    def __init__(self) -> None:
        self._node: subprocess.Popen[bytes] | None = None
        self._version = digest(
            npm_version("pyodide"),
            npm_version("@pyscript/core"),
            read(HERE / "scan.py"),
            read(HERE / "tables.py"),
            read(HERE / "compiler.mjs"),
        )

    def facts(self) -> dict[str, Any]:
        """The `built_in` and `frozen` modules, `copyright`, `tables`, and `pyscript`'s source."""
        return self._ask("facts")

    def compile(self, path: str, source: str, ours: bool, deferred: list[str]) -> Compiled:
        """What is `ours` keeps its assertions, so that it runs as it does in the tests."""
        answer = self._ask([path, source, ours, deferred])
        if "error" in answer:
            raise BuildError(answer["error"])
        return Compiled(base64.b64decode(answer["pyc"]), answer["imports"], answer["codecs"])

    def close(self) -> None:
        if self._node:
            self._node.communicate()
            self._node = None

    def _ask(self, request: object) -> dict[str, Any]:
        line = json.dumps(request).encode() + b"\n"
        return dict(json.loads(cached(digest(self._version, line), lambda: self._send(line))))

    def _send(self, line: bytes) -> bytes:
        self._node = self._node or subprocess.Popen(
            ["node", str(HERE / "compiler.mjs")], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self._node.stdin and self._node.stdout
        self._node.stdin.write(line)
        self._node.stdin.flush()
        answer = self._node.stdout.readline()
        if not answer.startswith(b"{"):
            raise BuildError("Pyodide stopped while compiling: see above.")
        return answer
