"""Says plainly if this machine lacks what the build needs. It must run on any Python 3."""

import re
import shutil
import subprocess
import sys

OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20


def problem() -> str:
    if sys.version_info < OLDEST_PYTHON:
        return (
            "Lucky Seven needs Python 3.11 or newer, and this is Python "
            + sys.version.split()[0]
            + ". Install a newer one and name it, as in: make play PYTHON=python3.12"
        )
    advice = " Install it from https://nodejs.org and try again."
    node = shutil.which("node")
    if not node or not shutil.which("npm"):
        return "Building Lucky Seven needs Node 20 or newer, with npm." + advice
    version = subprocess.run([node, "--version"], stdout=subprocess.PIPE).stdout.decode().strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major.group(1)) < OLDEST_NODE:
        found = version or "one that does not run"
        return "Building Lucky Seven needs Node 20 or newer, and found " + found + "." + advice
    return ""


if __name__ == "__main__":
    sys.exit(problem() or None)
