"""The daily deck: one solo game for each calendar date, and the streak."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from lucky7.engine.decks import RULES
from lucky7.engine.notation import HIT, NEXT, STAY
from lucky7.games.played import PERSON, Options, PlayedGame
from lucky7.games.record import PLAY, Header
from lucky7.people.players import YOU, Player

TARGET = 200
FIRST_DAY = date(2020, 1, 1)  # the calendar goes no further back
DAY = timedelta(days=1)
CHOICES = {"h": HIT, "s": STAY}
MINUTE = 60_000  # milliseconds
STILL_PLAYING = 15 * MINUTE  # for so long, a deck that runs past midnight stays the one to open
FIRST_ZONE = timedelta(hours=14)  # each day begins there
DATE_LINE = 12 * 60  # minutes: a clock that jumps further ahead than this has crossed it


def day_at(moment: int) -> date:
    """The date on this device's calendar, at so many milliseconds since 1970."""
    return date.fromtimestamp(moment / 1000)


def zone_at(moment: int) -> int:
    """Return the minutes by which this device's clock is ahead of UTC."""
    here, utc = (datetime.fromtimestamp(moment // 1000, zone) for zone in (None, UTC))
    return round((here - utc.replace(tzinfo=None)) / timedelta(minutes=1))


def latest_day(now: int) -> date:
    """Return the last day whose deck a friend, in any time zone, could have played."""
    return max(day_at(now) + DAY, (datetime.fromtimestamp(now / 1000, UTC) + FIRST_ZONE).date())


def seed_of(day: date) -> int:
    """Links, pars and stored attempts all depend on this, so it never changes."""
    return 7 * 10**14 + day.year * 10_000 + day.month * 100 + day.day


def deal(day: date, choices: str = "", started: int = 0, player: Player = YOU) -> PlayedGame:
    """The day's game after these choices, run on to the next thing that needs a tap."""
    header = Header(f"daily-{day}-{started}", PLAY, started, RULES["lucky7"], TARGET)
    game = PlayedGame(header, [player], Options(coach=False), seed_of(day))
    for letter in choices:
        run_to_a_choice(game)
        if not game.over:
            game.play(CHOICES[letter], PERSON)
    while not game.needs_a_person:
        game.play(game.own_move())
    return game


def run_to_a_choice(game: PlayedGame) -> None:
    while not game.over and game.state.due.wants != "turn":
        game.play(NEXT if game.state.round_over else game.own_move())


def choices_in(game: PlayedGame) -> str:
    return "".join(move[0] for move in game.moves if move in (HIT, STAY))


class Attempt(NamedTuple):
    """The one go at a day's deck that counts. Choices are only ever added to it."""

    choices: str
    started: int  # when the first choice was made
    latest: int  # and the last
    on_time: bool  # opened by its own day, and not left unfinished past the next
    rounds: int = 0  # 0 until it is finished
    zone: int | None = None  # where it was opened, as `zone_at` has it, if that is known


def opened(day: date, now: int) -> Attempt:
    """Return the attempt as it stands before its first choice."""
    return Attempt("", now, now, day_at(now) <= day, zone=zone_at(now))


def attempt_after(before: Attempt, day: date, game: PlayedGame, now: int) -> Attempt:
    return before._replace(
        choices=choices_in(game),
        started=before.started if before.choices else now,
        latest=now,
        on_time=before.on_time and day_at(now) <= day + DAY,
        rounds=game.state.round if game.over else 0,
    )


def day_to_open(attempts: Mapping[date, Attempt], now: int) -> date:
    """Return today, or yesterday while its deck is still being played."""
    today = day_at(now)
    late = None if today in attempts else attempts.get(today - DAY)
    playing = late and not late.rounds and late.on_time and now - late.latest < STILL_PLAYING
    return today - DAY if playing else today


def next_change(attempts: Mapping[date, Attempt], now: int) -> int:
    """Return the moment at which `day_to_open` may next give another day."""
    today = day_at(now)
    if (day := day_to_open(attempts, now)) != today:
        return min(attempts[day].latest, now) + STILL_PLAYING
    return int(datetime.combine(today + DAY, time()).timestamp() * 1000)


def first_of(one: Attempt, other: Attempt) -> Attempt:
    """Which of two attempts at one deck counts. A finished day is never undone."""
    return min(one, other, key=_precedence)


def _precedence(attempt: Attempt) -> tuple[object, ...]:
    """One order over all attempts, so that devices agree however their copies meet."""
    rest = attempt.latest, attempt[:-1], str(attempt.zone)
    if attempt.rounds:
        return 0, not attempt.on_time, attempt.started, rest
    if attempt.choices:
        return 1, attempt.started, -len(attempt.choices), rest
    return 2, not attempt.on_time, -attempt.latest, rest


def merged(ours: Mapping[date, Attempt], theirs: Mapping[date, Attempt]) -> dict[date, Attempt]:
    both = {day: first_of(ours[day], theirs[day]) for day in ours.keys() & theirs.keys()}
    return {**ours, **theirs, **both}


def streak(attempts: Mapping[date, Attempt], now: int) -> int:
    """Count the days running. Today's deck does not break it until today is over."""
    today, zone = day_at(now), zone_at(now)
    lengths = _streaks(attempts)
    alive = (day for day in lengths if _leads_on(day, attempts[day].zone, today, zone))
    return max(map(lengths.__getitem__, alive), default=0)


def best_streak(attempts: Mapping[date, Attempt]) -> int:
    return max(_streaks(attempts).values(), default=0)


def _streaks(attempts: Mapping[date, Attempt]) -> dict[date, int]:
    """Return how long the streak was on each day that is in one."""
    lengths: dict[date, int] = {}
    last = None
    for day in sorted(
        day for day, attempt in attempts.items() if attempt.on_time and attempt.rounds
    ):
        goes_on = last and _leads_on(last, attempts[last].zone, day, attempts[day].zone)
        lengths[day], last = lengths[last] + 1 if last and goes_on else 1, day
    return lengths


def _leads_on(day: date, zone: int | None, later: date, later_zone: int | None) -> bool:
    """Tell whether no day was missed between. Flying west over the date line skips one."""
    flew = zone is not None and later_zone is not None and later_zone - zone > DATE_LINE
    return later <= day + DAY * (1 + flew)
