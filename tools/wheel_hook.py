"""Builds the site into the wheel, as lucky7/site, so that running it needs no Node."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        lines = Path(self.root, "requirements-site.txt").read_text().splitlines()
        return [line for line in lines if line and not line.startswith("#")]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":  # it serves the checkout's dist/
            return
        self._run(sys.executable, "tools/preflight.py")
        if not self._has_npm_packages():
            self._run(shutil.which("npm") or "npm", "install", "--no-audit", "--no-fund")
        self._run(sys.executable, "-m", "tools.site", self._scratch.name)
        build_data["force_include"][self._scratch.name] = "lucky7/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _has_npm_packages(self) -> bool:
        def read(*folder: str) -> Any:
            path = Path(self.root, *folder, "package.json")
            return json.loads(path.read_bytes()) if path.exists() else {}

        wanted = read()["dependencies"]
        return all(read("node_modules", name).get("version") == wanted[name] for name in wanted)

    def _run(self, *command: str) -> None:
        if subprocess.run(command, cwd=self.root).returncode:
            sys.exit("The wheel was not built: see above.")
