"""How long the bots, the coach and the review take at ten seats, in Pyodide under Node."""

import subprocess
from pathlib import Path

HERE = Path(__file__).parent


def run() -> None:
    print("Pyodide under Node, not in a browser; a fresh interpreter for each rule set", flush=True)
    for rules in ("lucky7", "vengeance", "brutal"):
        script = f"from tools.bench._decisions import report; report({rules!r})"
        subprocess.run(["node", HERE / "_in_pyodide.mjs", script], check=True)
