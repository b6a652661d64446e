"""`lucky7 export`: the static site, for any web host."""

import argparse

from lucky7.cli.options import Commands


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("export", help="write the static site into a folder")
    parser.add_argument("folder", metavar="DIR", help="made if need be; other files in it are kept")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from lucky7.cli import site  # the other commands should not pay for its imports

    count = site.copy(site.find(), args.folder)
    print(f"Wrote {count} files to {args.folder}. Any static web host can serve that folder.")
    return 0
