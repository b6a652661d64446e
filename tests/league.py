"""Finished games on chosen days, for the tests of leagues."""

from datetime import datetime, timedelta
from random import Random

from lucky7.engine.decks import RULES
from lucky7.games.record import Header, Record, Result
from lucky7.games.scored import ScoredGame
from lucky7.people.groups import Group
from lucky7.people.players import Player, new_id
from lucky7.records.league import Book
from tests.helpers import NAMES, STARTED, awaited, tapped
from tests.night import played, roster_with

PEOPLE = {name: Player(name, name, n) for n, name in enumerate(NAMES[:8])}
ANN, BEN, CY, DEE = list(PEOPLE.values())[:4]
GUEST, BOT = Player("guest-2", "Player 2", 9), Player("steady-2", "Fig", 10, "steady")
TODAY = datetime.fromtimestamp(STARTED / 1000)  # late in September 2026


def on(month, day, hour=20, year=2026):
    return int(datetime(year, month, day, hour).timestamp() * 1000)


def record(players, rounds, marks=None, at=STARTED, target=50, header=None, **how):
    """Won by the highest total, unless `how` says otherwise."""
    marks = marks or ["." * len(players)] * len(rounds)
    result = Result([0] * len(players), rounds, marks)
    top = tuple(n for n, total in enumerate(result.totals) if total == max(result.totals))
    result = result._replace(**{"winner": top[0], "shared": top if top[1:] else (), **how})
    stamp = Header(new_id(), "score", at, RULES["lucky7"], target)._replace(**header or {})
    return Record(stamp, list(players), result)


def office(members="Ann Ben Cy Dee Eli", **more):
    """A roster of everyone, with a group of some."""
    roster = roster_with(*PEOPLE.values())
    if members:
        roster.groups["g"] = Group("g", "Office", ids := tuple(members.split()), ids, **more)
    return roster


def book(records, roster=None, now=STARTED):
    newest_first = sorted(records, key=lambda each: each.header.started)[::-1]
    return awaited(Book.of(newest_first, roster or roster_with(*PEOPLE.values()), now))


def game(order, at=STARTED - 60_000, **header):
    """A scored game that these people, as in "Ann Ben Cy", finish in that order."""
    players = [PEOPLE[name] for name in order.split()]
    made = ScoredGame.new(Header(new_id(), "score", at, RULES["lucky7"], 50, **header), players)
    made.sheet = tapped(made.sheet, " ".join(f"={55 - 7 * n}" for n in range(len(players))))
    return made


def a_year(games=60, now=TODAY, apart=6):
    """An office's games, card by card, two a night and some days `apart`, up to now."""
    rng, made = Random(2), []
    for n in range(games):
        table = rng.sample(list(PEOPLE.values())[:5], rng.choice((4, 5, 5)))
        match = played(seats=len(table), seed=n)
        match.players = table
        started = now - timedelta(days=n // 2 * apart, minutes=30 + 40 * (n % 2))
        match.header = match.header._replace(started=int(started.timestamp() * 1000))
        made.append(ScoredGame.taking_over(match))
    return made
