"""The browser's side of a language: its catalogue, and `Intl` for numbers, dates and lists."""

import io
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from typing import Any

from js import Intl, navigator, window
from pyodide.ffi import JsException, to_js

from web import words
from web.browser.bridge import js_object
from web.words import DateStyle

LAST_MOMENT = 8_640_000_000_000_000  # Intl refuses a later one
_DATE = {"day": "numeric", "month": "short", "year": "numeric"}
_DATE_STYLES: dict[DateStyle, dict[str, str]] = {
    "day": {"weekday": "short", **_DATE},
    "date": _DATE,
    "short": {"day": "numeric", "month": "short"},
    "month": {"month": "long", "year": "numeric"},
    "month_name": {"month": "long"},
    "weekday": {"weekday": "short"},
    "time": {"timeStyle": "short"},
}


class BrowserConventions(words.Conventions):
    """A formatter is slow to make, so each is made when it is first needed, and kept."""

    def __init__(self, code: str) -> None:
        self._code = code

    def number(self, value: float, digits: int) -> str:
        return _number(self._code, "decimal", value, digits)

    def percent(self, share: float, digits: int) -> str:
        return _number(self._code, "percent", share, digits)

    def date(self, moment: int, style: DateStyle) -> str:
        formatter = _formatter(self._code, "DateTimeFormat", **_DATE_STYLES[style])
        return str(formatter.format(float(min(moment, LAST_MOMENT))))

    def listed(self, items: tuple[str, ...], either: bool) -> str:
        kind = "disjunction" if either else "conjunction"
        return str(_formatter(self._code, "ListFormat", type=kind).format(to_js(items)))


@lru_cache(maxsize=1024)
def _number(code: str, style: str, value: float, digits: int) -> str:
    places = {"minimumFractionDigits": digits, "maximumFractionDigits": digits}
    return str(_formatter(code, "NumberFormat", style=style, **places).format(value))


@lru_cache(maxsize=64)
def _formatter(code: str, kind: str, **options: object) -> Any:
    return getattr(Intl, kind).new(_locale(code), js_object(**options))


def _locale(code: str) -> str:
    """The browser's own variety of the language, such as de-CH, if it has one."""
    for tag in navigator.languages:
        if tag.partition("-")[0] == code:
            try:
                return str(Intl.Locale.new(tag).baseName)
            except JsException:  # some systems give a name such as "en-US@posix"
                continue
    return "en-GB" if code == "en" else code


def take_over() -> str:
    """Goes on in the language that the page began in. Returns one that was chosen meanwhile."""
    words.offer(window.words.names.to_py())
    _use(window.words.ready.code, window.words.ready.bytes)
    return str(window.words.chosen)


_wanted = ""


async def speak(code: str) -> bool:
    global _wanted
    _wanted = code
    try:
        content = None if code == "en" else await window.lucky7.file(f"{code}.mo.bin")
    except JsException:
        return False
    if code == _wanted:  # or another was chosen while this one was on its way
        _use(code, content)
    return True


def _use(code: str, content: Any) -> None:
    catalogue = GNUTranslations(io.BytesIO(content.to_bytes())) if content else NullTranslations()
    words.use(code, catalogue, BrowserConventions(code))
    window.words.speak(code)
