"""The names of leagues and of stretches of time."""

from lucky7.records.counting import BOTS, SOLO
from lucky7.records.league import League
from lucky7.records.spans import ALL_TIME, NIGHT, Span, dawn_of
from lucky7.records.tally import Tally
from web.ui.league import Top
from web.ui.voice import isolated
from web.words import _, date, ngettext


def league_name(league: League) -> str:
    if league.group.name:
        return isolated(league.group.name)
    return {BOTS: _("With bots"), SOLO: _("Solo")}.get(league.group.id) or _("All friends")


def span_name(span: Span) -> str:
    if span.kind == ALL_TIME:
        return _("All time")
    first, last = dawn_of(span.first), dawn_of(span.last)
    if span.kind == NIGHT:
        return date(first)
    months = span.last.month - span.first.month + 1
    if months in (1, 12):
        return date(first, "month") if months == 1 else str(span.first.year)
    # Translators: a season, as in "October to December 2026".
    return _("{first} to {last}", first=date(first, "month_name"), last=date(last, "month"))


def route_of(league: League, span: Span) -> str:
    """A span that is under way has no date in its address, so a bookmark stays current."""
    route = f"league/{league.group.id}"
    if span.kind == ALL_TIME:
        return route
    current = span == league.span(span.kind)
    return f"{route}/{span.kind}" if current else f"{route}/{span.kind}/{span.first}"


def top_of(tally: Tally) -> Top:
    return [(place or 0, line.player, line.points) for place, line in tally.ranked()]


def games_text(count: int) -> str:
    return ngettext("{count} game", "{count} games", count)
