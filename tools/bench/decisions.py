"""How long the bots, the coach and the review take, in Pyodide under Node."""

import subprocess
from pathlib import Path

HERE = Path(__file__).parent


def run() -> None:
    print("Pyodide under Node, not in a browser; a fresh interpreter for each table", flush=True)
    for rules, seats in (("lucky7", 10), ("vengeance", 10), ("brutal", 10), ("vengeance", 1)):
        script = f"from tools.bench._decisions import report; report({rules!r}, {seats})"
        subprocess.run(["node", HERE / "_in_pyodide.mjs", script], check=True)
