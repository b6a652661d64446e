"""`lucky7 serve`, which is also `lucky7` alone: the app on this computer, in its browser."""

import argparse

from lucky7.cli.options import Commands

# A browser keeps saved games by address, so the port must be the same from one day to the next.
PORT = 7707
OPTIONS = ("--port", "--no-browser")


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="open the app in your browser (the default)")
    parser.add_argument("--port", type=port, default=PORT, help=f"default: {PORT}")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(run=run)


def as_default(argv: list[str]) -> list[str]:
    return ["serve", *argv] if not argv or argv[0].startswith(OPTIONS) else argv


def port(text: str) -> int:
    if not (text.isdecimal() and len(text) < 6 and int(text) < 65536):
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def run(args: argparse.Namespace) -> int:
    # The other commands should not pay for these imports.
    from lucky7.cli import server, site

    server.run(site.find(), args.port, open_browser=not args.no_browser)
    return 0
