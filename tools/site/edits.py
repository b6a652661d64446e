"""Changes to library modules that spare every start some work that a page has no use for."""

import re

from tools.site.workshop import BuildError

# Patterns in PyScript's main script, and their replacements.
PYSCRIPT_EDITS = {
    # It opens two IndexedDB stores that the app never uses, and fails if it cannot.
    r"new \w+\(`\$\{\w+\}@\$\{\w+\}`\)": "Object.assign(new Map,{sync(){},close(){}})",
    r'("storage permissions not granted",\w+=)new \w+\(\w+\)': r"\1new Map",
    # It writes out its own Python at every start. The library has that compiled already.
    r'\{pyscript:\{("\w+\.py":("(\\.|[^"\\])*"|\'(\\.|[^\'\\])*\'),?)+\}\}': "{}",
    r"from pathlib import Path as _Path": "_Path = None",
}

# All that Pyodide asks of its package loader when no package is ever loaded.
NO_PACKAGES = """\
import collections, site
SITE_PACKAGES, DSO_DIR = map(collections.UserString, [site.getsitepackages()[0], "/usr/lib"])
def init_loaded_packages(): pass"""

# For each module, patterns and their replacements.
EDITS = {
    # Pyodide's event loop stands in for asyncio's own, with its sockets, TLS and subprocesses.
    "asyncio": {
        r"from \.(base_events|graph|protocols|streams|subprocess|threads|transports) import \*": "",
        r"(?s)__all__ = \(.*": "DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy",
    },
    "asyncio.events": {
        r"(?m)^import (socket|subprocess)$": "",
        r"=(socket\.AF_UNSPEC|socket\.AI_PASSIVE|subprocess\.PIPE)": "=None",
    },
    # It works out a signature and a docstring for each method of its proxies, for `help`.
    "_pyodide.docstring": {r"(?s)from inspect import _empty.*": 'return ""'},
    # Only threads' futures write to a log.
    "asyncio.futures": {r"(?m)^(import logging|STACK_DEBUG = .*)$": ""},
    "concurrent.futures._base": {r"(?m)^(import logging|LOGGER = .*)$": ""},
    # Every hash that it would report as missing is there.
    "hashlib": {r"import logging\s+logging\.exception\(.*": "raise"},
    "pyodide._package_loader": {r"(?s).*def init_loaded_packages.*": NO_PACKAGES},
    # Contexts are dataclasses, whose methods are compiled from source each time Python starts.
    "htpy": {r"from htpy\._contexts import .*": ""},
    "htpy._elements": {r"(?m)^from htpy\._contexts import .*|\| Context(Consumer|Provider)": ""},
    # Two escapes would bring an XML parser with them.
    "segno.writers": {
        r"from xml\.sax\.saxutils import quoteattr, escape": (
            """from html import escape; quoteattr = lambda text: f'"{escape(text)}"'"""
        )
    },
}


def edited(module: str, source: str) -> str:
    for pattern, replacement in EDITS.get(module, {}).items():
        source, found = re.subn(pattern, replacement, source)
        if not found:
            raise BuildError(
                f"{module} no longer has {pattern}, which tools/site/edits.py changes."
            )
    return source
