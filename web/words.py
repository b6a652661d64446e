"""Texts in the reader's language. Each is a whole sentence or label, with named blanks.

A blank may hold a phrase from the engine, such as a card's name, which is translated with it.
"""

import time
from collections.abc import Iterable, Mapping
from functools import reduce
from gettext import NullTranslations
from typing import Literal

from lucky7.engine.notation import signed
from lucky7.errors import Lucky7Error
from lucky7.phrases import Phrase

DateStyle = Literal["day", "date", "short", "month", "month_name", "weekday", "time"]


class Conventions:
    """How numbers, dates and lists are written. A browser has its own, for every language."""

    def number(self, value: float, digits: int) -> str:
        return f"{value:,.{digits}f}"

    def percent(self, share: float, digits: int) -> str:
        return f"{share:.{digits}%}"

    def date(self, moment: int, style: DateStyle) -> str:
        local = time.localtime(moment // 1000)
        patterns = {
            "day": f"%a {local.tm_mday} %b %Y",
            "date": f"{local.tm_mday} %b %Y",
            "short": f"{local.tm_mday} %b",
            "month": "%B %Y",
            "month_name": "%B",
            "weekday": "%a",
            "time": "%H:%M",
        }
        return time.strftime(patterns[style], local)

    def listed(self, items: tuple[str, ...], either: bool) -> str:
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {'or' if either else 'and'} {items[-1]}"


offered = {"en": "English"}  # not translated: each language's own name, by its code
_language = "en"
_catalogue = NullTranslations()
_conventions = Conventions()


def offer(names: Mapping[str, str]) -> None:
    offered.clear()
    offered.update(names)


def use(code: str, catalogue: NullTranslations, conventions: Conventions) -> None:
    global _language, _catalogue, _conventions
    _language, _catalogue, _conventions = code, catalogue, conventions


def language() -> str:
    """Its code, such as "de". A cache that holds any text needs this in its key."""
    return _language


# Texts


def _(message: str, /, **blanks: object) -> str:
    if isinstance(message, Phrase):
        return worded(message)
    return _filled(_catalogue.gettext(message) if message else "", blanks)


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """`{count}` is filled in too."""
    return _filled(_catalogue.ngettext(one, many, abs(count)), {"count": number(count), **blanks})


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For a word with two meanings, such as "Bust" on a button and as a state."""
    return _filled(_catalogue.pgettext(context, message), blanks)


def N_(message: str, /) -> str:
    """Marks a text in a table of constants. It goes through `_` where it is shown."""
    return message


def worded(fact: str | Lucky7Error) -> str:
    """What the engine reports: a card's name or text, a working, a refusal. Other text is kept."""
    text = fact.reason if isinstance(fact, Lucky7Error) else fact
    if not isinstance(text, Phrase):
        return text
    if text.plural:
        count = abs(int(str(text.blanks["count"])))
        template = _catalogue.ngettext(text.template, text.plural, count)
    elif text.context:
        template = _catalogue.pgettext(text.context, text.template)
    else:
        template = _catalogue.gettext(text.template) if text else ""
    return _filled(template, text.blanks)


def _filled(template: str, blanks: Mapping[str, object]) -> str:
    return template.format_map({name: _blank(value) for name, value in blanks.items()})


def _blank(value: object) -> object:
    if isinstance(value, Phrase | Lucky7Error):
        return worded(value)
    return signed(value) if isinstance(value, int) else value


# Numbers, dates and lists


def number(value: float, digits: int = 0) -> str:
    """A count or an average: "1,204", "23.5". Points are never grouped: see `signed`."""
    value = round(value, digits) + 0  # the sum turns a negative zero into 0
    if digits == 0 and abs(value) < 1000:
        return signed(int(value))
    return _conventions.number(value, digits).replace("-", "−")


def gain(value: float, digits: int = 0) -> str:
    """A change, always with its sign: "+12", "−3", "+0"."""
    text = number(value, digits)
    return text if text.startswith("−") else f"+{text}"


def percent(share: float, digits: int = 0) -> str:
    """0.31 is "31%", or "31 %". A whole figure is never rounded to a certainty."""
    if not digits and 0 < share <= 0.005:
        return f"<{percent(0.01)}"
    if not digits and 0.995 <= share < 1:
        return f">{percent(0.99)}"
    return _conventions.percent(round(share, digits + 2) + 0, digits).replace("-", "−")


def date(moment: int, style: DateStyle = "day") -> str:
    """Milliseconds since 1970, in the device's time zone."""
    return _conventions.date(moment, style)


def labelled(label: str, value: str) -> str:
    """ "Ann: 12". French has a space before the colon."""
    # Translators: only the punctuation, as in "Ann: 12"
    return _("{label}: {value}", label=label, value=value)


def colon() -> str:
    """What `labelled` puts between the two, for when they are separate elements."""
    return labelled("", "")


def clauses(items: Iterable[str]) -> str:
    """ "Ann: 5, 12; Bo: 0, 9". There must be at least one."""
    # Translators: only the punctuation, between two parts of a list
    return reduce(lambda first, second: _("{first}; {second}", first=first, second=second), items)


def listed(items: Iterable[str], either: bool = False) -> str:
    """ "Ann, Bo and Cy", or with `either` "Ann, Bo or Cy"."""
    return _conventions.listed(tuple(map(worded, items)), either)
