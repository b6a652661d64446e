"""`python -m tools.site [DIR]` builds the site into DIR, by default dist/."""

import argparse
import sys
from pathlib import Path

from tools.site import build
from tools.site.workshop import ROOT, BuildError

parser = argparse.ArgumentParser(prog="python -m tools.site", description="Build the static site.")
parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist", help="default: dist/")
parser.add_argument("--quick", action="store_true", help="leave out lucky7.html")
args = parser.parse_args()
try:
    build.write(build.site(single_file=not args.quick), args.folder)
except (BuildError, OSError) as error:
    sys.exit(f"The site was not built. {error}")
