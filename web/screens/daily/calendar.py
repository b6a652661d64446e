"""A month of daily decks, with the streak above it and the spread of results below."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, datetime

import htpy as h
from htpy import Node

from lucky7.practice.daily import DAY, FIRST_DAY, Attempt, best_streak, day_at, streak
from lucky7.practice.par import pinned_par
from web import words
from web.ui.parts import button, icon_button, unseen
from web.ui.practice import rounds_line, score_line
from web.words import DateStyle, _

WEEK = 7
FEWEST, MOST = 7, 16  # rounds, at the two ends of the spread


def written(day: date, style: DateStyle) -> str:
    noon = datetime(day.year, day.month, day.day, 12)
    return words.date(int(noon.timestamp() * 1000), style)


def month_after(month: date, months: int) -> date:
    year, index = divmod(month.year * 12 + month.month - 1 + months, 12)
    return date(year, index + 1, 1)


def view(attempts: Mapping[date, Attempt], month: date, now: int, shown: date) -> Node:
    """`month` is its first day, and `shown` the day that is open."""
    today = day_at(now)
    attempts = {day: attempt for day, attempt in attempts.items() if attempt.choices}
    monday = month - month.weekday() * DAY
    days = (month + n * DAY for n in range((month_after(month, 1) - month).days))
    played = sum(bool(attempt.rounds) for attempt in attempts.values())
    figures = (
        # Translators: days in a row on which the daily deck was played.
        (_("Streak"), streak(attempts, now)),
        (_("Best streak"), best_streak(attempts)),
        (_("Decks played"), played),
    )
    return h.section(".calendar", aria_label=_("Calendar"))[
        h.dl(".figures")[(h.div[h.dt[label], h.dd[figure]] for label, figure in figures)],
        h.div(".month")[
            icon_button("turn -1", "chevron-left", _("Month before"), disabled=month <= FIRST_DAY),
            h.h3(aria_live="polite")[written(month, "month")],
            icon_button(
                "turn 1", "chevron-right", _("Month after"), disabled=month_after(month, 1) > today
            ),
        ],
        h.div(".days")[
            (
                h.small(aria_hidden="true")[written(monday + n * DAY, "weekday")]
                for n in range(WEEK)
            ),
            (h.span for _blank in range(month.weekday())),
            (_day(day, attempts.get(day), today, shown) for day in days),
        ],
        played > 0 and _spread(attempts, shown),
    ]


def _spread(attempts: Mapping[date, Attempt], shown: date) -> Node:
    """How many decks took so many rounds. The first and last bars take in all beyond them."""
    bars = {day: min(max(a.rounds, FEWEST), MOST) for day, a in attempts.items() if a.rounds}
    counts = Counter(bars.values())

    def bar(rounds: int) -> Node:
        label = {FEWEST: f"≤{FEWEST}", MOST: f"{MOST}+"}.get(rounds, str(rounds))
        share = counts[rounds] / max(counts.values())
        return h.div(class_={"open": bars.get(shown) == rounds}, style=f"--share:{share:.2f}")[
            h.dt[label], h.dd[counts[rounds] or unseen("0")]
        ]

    return h.div(".spread")[
        h.h3[_("Your decks, by rounds taken")], h.dl[map(bar, range(FEWEST, MOST + 1))]
    ]


def _day(day: date, attempt: Attempt | None, today: date, shown: date) -> Node:
    if day > today and not attempt and day != shown:
        return h.span(".day.ahead", aria_hidden="true")[day.day]
    rounds, par = attempt.rounds if attempt else 0, pinned_par(day)
    label, mark = [written(day, "day")], ""
    if attempt and rounds:
        label.append(score_line(rounds, par) if par else rounds_line(rounds))
        mark = _against(rounds - par) if par else str(rounds)
        if not attempt.on_time:
            label.append(_("Outside the streak"))
    elif attempt:
        label.append(_("Under way"))
        mark = "…"
    on_time = bool(attempt and rounds and attempt.on_time)
    looks = {"on-time": on_time, "played": bool(attempt) and not on_time, "open": day == shown}
    return button(
        f"go daily/{day}",
        " ".join(["day", *(name for name, on in looks.items() if on)]),
        aria_current="date" if day == today else None,
    )[
        h.span(aria_hidden="true")[day.day],
        mark and h.b(aria_hidden="true")[mark],
        unseen(" · ".join(label)),
    ]


def _against(over: int) -> str:
    # Translators: in a day of the calendar, where three or four letters fit.
    return words.gain(over) if over else _("par")
