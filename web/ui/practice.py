"""How the daily deck and the puzzles stand, in a few words. None of this needs the model."""

from lucky7.practice.daily import day_at, day_to_open, streak
from lucky7.practice.par import pinned_par
from web.store.practice import DAILY, LESSONS_DONE, PUZZLES
from web.store.store import Store
from web.words import _, ngettext


def daily_line(store: Store, now: int) -> str:
    """Describe the deck that `#/daily` opens."""
    attempts, today = store.get(DAILY), day_at(now)
    if day_to_open(attempts, now) != today:
        return _("Yesterday’s is under way")
    attempt, par = attempts.get(today), pinned_par(today)
    if attempt and attempt.rounds:
        return score_line(attempt.rounds, par) if par else rounds_line(attempt.rounds)
    if attempt and attempt.choices:
        return _("Under way")
    return par_line(par) if par else _("The same cards for everyone")


def streak_line(store: Store, now: int) -> str:
    """Empty when there is no streak."""
    days = streak(store.get(DAILY), now)
    return days_running(days) if days else ""


def days_running(days: int) -> str:
    return ngettext("{count} day running", "{count} days running", days)


def puzzles_line(store: Store) -> str:
    progress = store.get(PUZZLES)
    return level_line(progress.level) if progress.answered else _("Hit or stay?")


def has_learnt(store: Store) -> bool:
    return bool(store.get(LESSONS_DONE))


def level_line(level: int) -> str:
    return _("Level {level}", level=level)


def par_line(par: int) -> str:
    # Translators: par as in golf, the number of rounds to match or beat.
    return ngettext("Par is {count} round", "Par is {count} rounds", par)


def rounds_line(rounds: int) -> str:
    return ngettext("{count} round", "{count} rounds", rounds)


def against_par(rounds: int, par: int) -> str:
    if rounds < par:
        return _("{rounds} under par", rounds=par - rounds)
    return _("{rounds} over par", rounds=rounds - par) if rounds > par else _("On par")


def score_line(rounds: int, par: int) -> str:
    return f"{rounds_line(rounds)} · {against_par(rounds, par)}"
