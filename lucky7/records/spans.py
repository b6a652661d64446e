"""The stretches of time that a table can cover. They are made of whole nights."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from lucky7.people.groups import Group

NIGHT, MONTH, SEASON, ALL_TIME = "night", "month", "season", "ever"
DAWN = timedelta(hours=5)  # when one night's games end
QUARTER = 3
MOST_CHANGES = 100  # of a group's length of season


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
        since, months = max((s for s in group.seasons if s[0] <= month), default=(0, QUARTER))
        first = month - month % months
        end = min(
            [first + months, *(change for change, _months in group.seasons if change > month)]
        )
        return Span(kind, _first_of(max(first, since)), _first_of(end))
    return Span(ALL_TIME, date.min, date.max)


def season_length(group: Group) -> int:
    return max(group.seasons, default=(0, QUARTER))[1]


def with_seasons_of(months: int, group: Group, tonight: date, has_past: bool) -> Group:
    """Change the length from the season under way. `has_past` keeps earlier ones as they were."""
    if months == season_length(group):
        return group
    since = _month_of(span_of(SEASON, tonight, group).first) if has_past else 0
    earlier = [season for season in group.seasons if season[0] < since]
    return group._replace(seasons=(*earlier, (since, months))[-MOST_CHANGES:])


def _month_of(day: date) -> int:
    return day.year * 12 + day.month - 1


def _first_of(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)
