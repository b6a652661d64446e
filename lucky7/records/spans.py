"""The stretches of time that a table can cover. They are made of whole nights."""

from datetime import date, datetime, timedelta
from itertools import count
from typing import NamedTuple

from lucky7.people.groups import Group, Seasons

NIGHT, MONTH, SEASON, ALL_TIME = "night", "month", "season", "ever"
DAWN = timedelta(hours=5)  # when one night's games end
MOST_CHANGES = 100  # of how a league is run


class Span(NamedTuple):
    kind: str
    first: date
    end: date  # the night after its last

    @property
    def last(self) -> date:
        return self.end - timedelta(1)


def night_of(moment: int) -> date:
    """Return the day on whose night this moment falls, in the device's time zone."""
    return (datetime.fromtimestamp(moment // 1000) - DAWN).date()


def dawn_of(day: date) -> int:
    """Return the first moment that belongs to that day's night."""
    return int((datetime(day.year, day.month, day.day) + DAWN).timestamp() * 1000)


def span_of(kind: str, night: date, group: Group) -> Span:
    """Return the span of that kind in which the night lies."""
    month = _month_of(night)
    if kind == NIGHT:
        return Span(kind, night, night + timedelta(1))
    if kind == MONTH:
        return Span(kind, _first_of(month), _first_of(month + 1))
    if kind == SEASON:
        first = next(m for m in count(month, -1) if _starts_a_season(m, group))
        end = next(m for m in count(month + 1) if _starts_a_season(m, group))
        return Span(kind, _first_of(first), _first_of(end))
    return Span(ALL_TIME, date.min, date.max)


def seasons_in(group: Group, night: date) -> Seasons:
    """Return how the season in which the night lies is run."""
    return _in_force(_month_of(span_of(SEASON, night, group).last), group)


def with_seasons(group: Group, months: int, head_starts: bool, tonight: date) -> Group:
    """Change the season under way and those to come. A group made tonight has no others yet."""
    since = 0 if group.founded == tonight.toordinal() else _month_of(tonight)
    earlier = group._replace(seasons=tuple(each for each in group.seasons if each.since < since))
    if _in_force(since, earlier)[1:] == (months, head_starts):
        return earlier
    seasons = *earlier.seasons, Seasons(since, months, head_starts)
    return group._replace(seasons=seasons[-MOST_CHANGES:])


def _in_force(month: int, group: Group) -> Seasons:
    return max((each for each in group.seasons if each.since <= month), default=Seasons())


def _starts_a_season(month: int, group: Group) -> bool:
    return month % _in_force(month - 1, group).months == 0


def _month_of(day: date) -> int:
    return day.year * 12 + day.month - 1


def _first_of(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)
