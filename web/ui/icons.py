"""Lucide icons. The build puts the ones named here into the page as a sprite."""

from functools import cache

from htpy import svg, use
from markupsafe import Markup

ICONS = (
    "arrow-left-right", "book-open", "bot", "calculator", "chart-line", "check", "chevron-down",
    "chevron-left", "chevron-right", "chevron-up", "circle-stop", "clover", "copy", "download",
    "flag", "globe", "hand-grab", "heart", "history", "house", "keyboard", "layers", "lightbulb",
    "link", "maximize", "menu", "minimize", "pause", "pencil", "plus", "redo-2", "refresh-cw",
    "scroll-text", "share-2", "shuffle", "snowflake", "star", "sun", "moon", "minus",
    "calendar-days", "grip-vertical", "play", "puzzle", "delete", "hash",
    "gallery-horizontal-end", "copy-plus", "piggy-bank", "pointer",
    "rotate-3d", "table", "timer", "trash-2", "triangle-alert",
    "trophy", "undo-2", "upload", "users", "volume-2", "volume-x", "x", "zap",
)  # fmt: skip


@cache
def icon(name: str) -> Markup:
    if name not in ICONS:
        raise LookupError(f"Add {name} to ICONS.")
    return Markup(svg(".icon", aria_hidden="true")[use(href=f"#i-{name}")])
