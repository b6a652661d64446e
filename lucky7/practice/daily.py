"""The daily deck: one solo game for each calendar date, and the streak."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, timedelta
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


def day_at(moment: int) -> date:
    """The date on this device's calendar, at so many milliseconds since 1970."""
    return date.fromtimestamp(moment / 1000)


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
    on_time: bool  # begun on its own day, and not left unfinished past the next
    rounds: int = 0  # 0 until it is finished


def attempt_after(before: Attempt | None, day: date, game: PlayedGame, now: int) -> Attempt:
    today = day_at(now)
    on_time = before.on_time and today <= day + DAY if before else today == day
    rounds = game.state.round if game.over else 0
    return Attempt(choices_in(game), before.started if before else now, now, on_time, rounds)


def first_of(one: Attempt, other: Attempt) -> Attempt:
    """Which of two attempts at one deck counts. A finished day is never undone."""
    return min(one, other, key=_precedence)


def _precedence(attempt: Attempt) -> tuple[object, ...]:
    """One order over all attempts, so that devices agree however their copies meet."""
    if attempt.rounds:
        return 0, not attempt.on_time, attempt.started, attempt.latest, attempt
    return 1, attempt.started, -len(attempt.choices), attempt.latest, attempt


def merged(ours: Mapping[date, Attempt], theirs: Mapping[date, Attempt]) -> dict[date, Attempt]:
    both = {day: first_of(ours[day], theirs[day]) for day in ours.keys() & theirs.keys()}
    return {**ours, **theirs, **both}


def streak(attempts: Mapping[date, Attempt], today: date) -> int:
    """Days running. Today's deck does not break it until today is over."""
    days = _streak_days(attempts)
    return _run_to(today if today in days else today - DAY, days)


def best_streak(attempts: Mapping[date, Attempt]) -> int:
    days = _streak_days(attempts)
    return max((_run_to(day, days) for day in days if day + DAY not in days), default=0)


def _streak_days(attempts: Mapping[date, Attempt]) -> set[date]:
    return {day for day, attempt in attempts.items() if attempt.on_time and attempt.rounds}


def _run_to(last: date, days: set[date]) -> int:
    length = 0
    while last - length * DAY in days:
        length += 1
    return length
