"""The field in which a game's date is typed or picked."""

from datetime import date

import htpy as h
from htpy import Node

from lucky7.errors import BadSetup
from lucky7.records.spans import dawn_of, night_of
from web import words
from web.words import _

FIRST_YEAR = 2020


def written(moment: int, form: words.DateStyle = "day") -> str:
    """Return the date of a game's night, so that one after midnight is listed where it counts."""
    return words.date(dawn_of(night_of(moment)), form)


def field(first_shown: int, now: int) -> Node:
    """Its markup must not follow the typing: a half-typed date reads as "", and would be wiped."""
    value = str(night_of(first_shown))
    limits = {"min": str(date(FIRST_YEAR, 1, 1)), "max": str(night_of(now))}
    return h.label(".setting")[
        h.span[_("Date")], h.input("#field-date", limits, type="date", name="date", value=value)
    ]


def read(typed: str, now: int) -> date:
    """Raises BadSetup."""
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise BadSetup(_("Choose the day on which the game was played.")) from None
    if not date(FIRST_YEAR, 1, 1) <= day <= date.fromtimestamp(now // 1000):
        raise BadSetup(_("The date must be between {year} and today.", year=FIRST_YEAR))
    return min(day, night_of(now))
