"""lucky7.html: the whole app in one file."""

import base64
import gzip
import html
import re

from tools.site import page
from tools.site.workshop import STATIC, cached, digest


def _data(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _element(path: str, content: bytes) -> str:
    if path.endswith("js"):
        content = re.sub(rb'(from ?|import ?|import\()"\./', rb'\1"embedded/', content)

    def pack() -> bytes:
        return gzip.compress(content, mtime=0)

    packed = cached(digest("gzip", content), pack) if len(content) > 1_000_000 else pack()
    text = base64.b64encode(packed).decode()
    return f'<script type="text/plain" data-path="{path}">{text}</script>\n'


def build(files: dict[str, bytes], facts: dict[str, object], notices: str) -> bytes:
    icon = _data((STATIC / "icons" / "icon.svg").read_bytes(), "image/svg+xml")
    head = f'<link rel="icon" href="{icon}">' + page.styles(
        lambda subset: _data(page.font(subset), "font/woff2")
    )
    embedded = f'<template id="notices">\n{html.escape(notices, quote=False)}</template>\n'
    embedded += "".join(_element(path, content) for path, content in files.items())
    return page.fill(head, facts, embedded).encode()
