"""The field in which a game's date is typed or picked."""

from datetime import date

import htpy as h
from htpy import Node

from lucky7.errors import BadSetup
from web.words import _

FIRST_YEAR = 2020


def day_of(moment: int) -> date:
    return date.fromtimestamp(moment // 1000)


def field(first_shown: int, now: int) -> Node:
    """Its markup must not follow the typing: a half-typed date reads as "", and would be wiped."""
    value = str(day_of(first_shown))
    limits = {"min": str(date(FIRST_YEAR, 1, 1)), "max": str(day_of(now))}
    return h.label(".setting")[
        h.span[_("Date")], h.input("#field-date", limits, type="date", name="date", value=value)
    ]


def read(typed: str, now: int) -> date:
    """Raises BadSetup."""
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise BadSetup(_("Choose the day on which the game was played.")) from None
    if not date(FIRST_YEAR, 1, 1) <= day <= day_of(now):
        raise BadSetup(_("The date must be between {year} and today.", year=FIRST_YEAR))
    return day
