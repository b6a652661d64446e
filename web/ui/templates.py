"""HTML for the few parts that are drawn anew at every tap, where htpy is too slow."""

from collections.abc import Iterable

from markupsafe import Markup, escape


def filled(template: str, /, *parts: object) -> Markup:
    """As `Markup.format`, which reads its template in Python and takes three times as long."""
    return Markup(template.format(*[p if isinstance(p, Markup) else escape(p) for p in parts]))


def joined(parts: Iterable[Markup]) -> Markup:
    return Markup("".join(parts))
