"""The table: points, orders, spans and groups."""

from collections import Counter
from datetime import date, datetime, timedelta
from random import Random

import pytest

from lucky7.games.record import as_today
from lucky7.people import groups, regulars
from lucky7.people.groups import Group, Seasons
from lucky7.people.players import YOU
from lucky7.records.counting import counts, head_start, kind_of
from lucky7.records.spans import ALL_TIME, MONTH, NIGHT, SEASON, span_of, with_seasons
from tests.helpers import STARTED
from tests.league import ANN, BEN, BOT, CY, DEE, GUEST, PEOPLE, book, office, on, record
from tests.night import roster_with


def finish(*players, **more):
    return record(players, [[60 - n for n in range(len(players))]], **more)


def table(games, roster=None, kind=ALL_TIME, order="points", key="all", now=STARTED):
    league = book(games, roster, now).leagues[key]
    ranked = league.tally(league.span(kind)).ranked(order)
    return [(place, line.player.name, line.points) for place, line in ranked]


@pytest.mark.parametrize("seed", range(12))
def test_the_tally_agrees_with_a_plain_count(seed):
    rng, games = Random(seed), []
    for _ in range(80):
        players = rng.sample(list(PEOPLE.values()), rng.randint(2, 8))
        rounds = [[rng.choice((0, 10, 20, 30)) for _ in players] for _ in range(rng.randint(1, 3))]
        at = STARTED - rng.randrange(200 * 24) * 3_600_000
        games.append(record(players, rounds, at=at, header={"counted": rng.random() < 0.9}))
    league = book(games).leagues["all"]
    same = {
        NIGHT: lambda day: day,
        MONTH: lambda day: (day.year, day.month),
        SEASON: lambda day: (day.year, (day.month - 1) // 3),
        ALL_TIME: lambda day: None,
    }

    def day_of(game):
        return (datetime.fromtimestamp(game.header.started / 1000) - timedelta(hours=5)).date()

    for kind, part in same.items():
        day, points, wins, played = day_of(rng.choice(games)), Counter(), Counter(), Counter()
        for game in games:
            if game.header.counted and part(day_of(game)) == part(day):
                totals = [sum(scores) for scores in zip(*game.result.rounds, strict=True)]
                for seat, player in enumerate(game.players):
                    others = totals[:seat] + totals[seat + 1 :]
                    points[player.id] += sum(totals[seat] > total for total in others)
                    points[player.id] += others.count(totals[seat]) / 2
                    wins[player.id] += totals[seat] == max(totals)
                    played[player.id] += 1
        ranked = league.tally(league.span(kind, day)).ranked()
        found = {line.who: (place, line.points, line.wins, line.games) for place, line in ranked}
        merit = {who: (points[who], wins[who]) for who in played}
        assert found == {
            who: (1 + sum(other > own for other in merit.values()), *own, played[who])
            for who, own in merit.items()
        }


def test_first_second_and_second_takes_the_night():
    games = [finish(ANN, BEN, CY), finish(BEN, ANN, CY), finish(CY, ANN, BEN)]
    assert table(games, kind=NIGHT) == [(1, "Ann", 4), (2, "Ben", 3), (3, "Cy", 2)]


def test_whoever_left_comes_last():
    assert table([record([ANN, BEN, CY], [[50, 5, 40]], left=(2,))])[2] == (3, "Cy", 0)


@pytest.mark.parametrize("order", ["share", "average"])
def test_one_lucky_game_does_not_top_a_ranking_by_rate(order):
    games = [finish(ANN, BEN)] * 4 + [finish(BEN, ANN)] * 2 + [finish(CY, ANN, BEN)]
    assert [row[:2] for row in table(games, order=order)] == [(1, "Ann"), (2, "Ben"), (None, "Cy")]


def test_a_night_runs_past_midnight_and_only_there_do_guests_have_a_row():
    games = [finish(ANN, BEN, at=on(6, 11)), finish(GUEST, ANN, at=on(6, 12))]
    games.append(finish(GUEST, ANN, at=on(6, 13, 1)))
    assert table(games, kind=NIGHT, now=on(6, 13, 2)) == [(1, "Player 2", 2), (2, "Ann", 0)]
    assert table(games, kind=NIGHT, now=on(6, 13, 10)) == []
    assert table(games) == [(1, "Ann", 1), (2, "Ben", 0)]


def test_games_are_among_friends_with_bots_or_solo():
    tables = [ANN, BEN], [ANN, BEN, BOT], [YOU], [BOT]
    assert [kind_of(finish(*t)) for t in tables] == ["friends", "bots", "solo", "bots"]
    assert table([finish(ANN, BOT), finish(BEN, CY)], key="bots") == [(1, "Ann", 1), (2, "Fig", 0)]


def test_an_early_end_counts_as_someone_said_or_else_from_half_way():
    def ended(total, counted):
        return counts(record([ANN, BEN], [[total, 3]], early=True, header={"counted": counted}))

    assert [ended(5, None), ended(5, True), ended(25, None), ended(25, False)] == [0, 1, 1, 0]
    assert not counts(record([ANN, BEN], [], early=True, header={"counted": True}))


def test_a_league_can_leave_out_a_head_start_but_not_a_late_player():
    ahead = record([ANN, BEN], [[10, 45]], starts=[40, 0])
    late = record([ANN, BEN], [[10, None], [40, 5]], starts=[0, 10])
    assert (head_start(ahead), head_start(late)) == (True, False)
    assert len(book([ahead, late], office("Ann Ben")).leagues["g"].games) == 2
    strict = office("Ann Ben", seasons=(Seasons(head_starts=False),))
    assert len(book([ahead, late], strict).leagues["g"].games) == 1


def test_renaming_and_merging_keep_a_person_s_games():
    roster = roster_with(ANN, CY)
    regulars.merge(roster, YOU.id, CY.id)
    regulars.merge(roster, CY.id, ANN.id)
    regulars.change(roster, ANN._replace(name="Anna"))
    assert table([finish(p, GUEST) for p in (ANN, CY, YOU)], roster) == [(1, "Anna", 3)]


def test_two_merged_players_who_met_are_still_told_apart_in_that_game():
    roster = roster_with(ANN, CY)
    regulars.merge(roster, CY.id, ANN.id)
    assert as_today(finish(ANN, CY), roster).players == [ANN, CY]


def test_a_group_has_the_games_of_its_regulars_and_those_it_was_given():
    games = [
        finish(ANN, BEN),
        finish(ANN, DEE),
        finish(DEE, CY, header={"group": "g"}),
        finish(BEN, CY, header={"group": "none"}),
        finish(BEN, CY, ANN, DEE),
        finish(BEN, CY, header={"group": "deleted"}),
    ]
    leagues = book(games, office("Ann Ben Cy")).leagues
    assert [game.record for game in leagues["g"].games] == games[::2]
    assert len(leagues["all"].games) == 6


def test_a_finished_season_keeps_its_champion():
    games = [
        finish(ANN, BEN, at=on(2, 1)),
        record([BEN, ANN], [[20, 40]], at=on(5, 1), starts=[40, 0], winner=0),
    ]
    games += [finish(DEE, ANN, at=on(5, 2)), finish(DEE, BEN, at=on(5, 3))]
    games += [finish(BEN, CY, at=on(8, 1))]
    roster = office("Ann Ben Cy")

    def champions():
        finished = book(games, roster).leagues["g"].finished()
        return [(span.first.month, span.last.month, lines[0].who) for span, lines in finished]

    assert (before := champions()) == [(4, 6, "Ben"), (1, 3, "Ann")]
    tonight, couple = date(2026, 9, 21), ("Ann", "Ben")
    group = groups.with_members(roster.groups["g"], ["Ben", "Cy", "Dee"], tonight)
    roster.groups["g"] = group = with_seasons(group, 12, False, tonight)
    roster.groups["a"] = Group("a", "Family", couple, couple, tonight.toordinal())
    regulars.forget(roster, "Ann")
    assert champions() == before
    assert span_of(SEASON, date(2026, 9, 21), group)[1:] == (date(2026, 7, 1), date(2027, 1, 1))
    assert span_of(SEASON, date(2027, 5, 5), group)[1:] == (date(2027, 1, 1), date(2028, 1, 1))


def test_shorter_seasons_crown_nobody_at_once_and_can_be_taken_back():
    tonight, quarters = date(2026, 8, 21), office().groups["g"]
    months = with_seasons(quarters, 1, True, tonight)
    assert span_of(SEASON, tonight, months)[1:] == (date(2026, 7, 1), date(2026, 9, 1))
    assert span_of(SEASON, date(2026, 9, 2), months)[1:] == (date(2026, 9, 1), date(2026, 10, 1))
    assert with_seasons(months, 3, True, tonight) == quarters


def test_a_new_game_goes_to_the_group_that_has_everyone():
    roster = office("Ann Ben Cy")
    roster.groups["f"] = Group("f", "Family", ("Ann", "Ben", "Dee"))
    assert groups.fitting([ANN, BEN, DEE], roster, preferred="g") == "f"
    assert groups.fitting([ANN, BEN], roster, preferred="g") == "g"
    assert groups.fitting([CY, DEE], roster, preferred="g") == ""


def test_final_totals_and_impossible_scores_are_nobody_s_best_round():
    assert record([ANN, BEN], [[162, 120]], target=150).best_rounds == []
    assert record([ANN, BEN], [[104, 20]], ["7."], target=100).best_rounds == [104, 20]
    assert record([ANN, BEN], [[10, 20], [212, 0]], target=200).best_rounds == [10, 20]


def test_a_table_keeps_meeting_though_someone_is_away():
    games = [finish(ANN, BEN, CY), finish(ANN, BEN, CY, DEE), finish(BEN, CY, DEE, GUEST)]
    assert book(games[:2]).table_that_keeps_meeting() == []
    assert book(games).table_that_keeps_meeting() == [ANN, BEN, CY, DEE]
    assert book(games, office("Ann Ben Cy Dee")).table_that_keeps_meeting() == []
