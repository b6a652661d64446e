"""One league over one span, with everything that its page and its picture say."""

from functools import cached_property

from lucky7.games.awards import Award, awards
from lucky7.games.record import as_today
from lucky7.people.players import Player
from lucky7.records.league import League
from lucky7.records.spans import ALL_TIME, MONTH, NIGHT, SEASON, Span
from lucky7.records.tally import Order, Tally, TallyRow
from web.records import words
from web.ui.league import headline, points_text
from web.ui.voice import about, name_of
from web.words import N_, _, labelled, listed, number, percent

ORDERS: dict[Order, str] = {
    "points": N_("Points"),
    "wins": N_("Wins"),
    "share": N_("Share of games won"),
    "average": N_("Points a game"),
}


class LeagueTable:
    def __init__(self, league: League, span: Span, order: Order) -> None:
        self.league, self.span, self.tally = league, span, league.tally(span)
        self.records = [game.record for game in reversed(self.tally.games)]
        self.order, self.ranked = order, self.tally.ranked(order)
        self.leaders = [line.player for place, line in self.ranked if place == 1]

    @cached_property
    def before(self) -> Tally:
        return self.tally.before_last_game()

    @cached_property
    def awards(self) -> list[Award]:
        roster = self.league.book.roster
        night = self.records if self.span.kind == NIGHT else []
        return awards([as_today(record, roster) for record in night], roster)

    @cached_property
    def champions(self) -> list[tuple[Span, list[Player]]]:
        """The seasons that were over before this table's, from the latest."""
        seasons = self.league.finished() if self.span.kind in (SEASON, ALL_TIME) else ()
        return [
            (season, [line.player for line in lines])
            for season, lines in seasons
            if lines and (self.span.kind == ALL_TIME or season.end <= self.span.first)
        ]

    @property
    def headline(self) -> str:
        kind, over = self.span.kind, self.league.is_over(self.span)
        if self.order != "points":
            return labelled(_(ORDERS[self.order]), listed(map(name_of, self.leaders)))
        if kind == NIGHT or (kind == MONTH and over):
            if len(self.leaders) > 1:
                # Translators: nobody has the most points of the night or the month.
                return _("Honours even")
            if kind == MONTH:
                return about(
                    self.leaders[0], N_("You take the month"), N_("{name} takes the month")
                )
            return about(self.leaders[0], N_("You take the night"), N_("{name} takes the night"))
        return headline(words.top_of(self.tally), champion=over)

    @property
    def size(self) -> str:
        games = [words.games_text(len(self.records))] if self.records else []
        return " · ".join((words.span_name(self.span), *games))


def figure(line: TallyRow, order: Order) -> str:
    """Return the number by which the table is sorted."""
    match order:
        case "points":
            return points_text(line.points)
        case "wins":
            return number(line.wins)
        case "share":
            return percent(line.share)
        case "average":
            return number(line.average, 1)
