"""`python -m tools.bench [NAME ...]` runs the named benchmarks, or all of them."""

import pkgutil
import sys
from importlib import import_module

from tools import bench

names = [m.name for m in pkgutil.iter_modules(bench.__path__) if not m.name.startswith("_")]
if unknown := set(sys.argv[1:]) - set(names):
    sys.exit(f"There is no benchmark {unknown.pop()}. Choose from {', '.join(names)}.")
for name in sys.argv[1:] or names:
    print(f"\n== {name}", flush=True)
    import_module(f"tools.bench.{name}").run()
