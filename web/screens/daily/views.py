"""What the daily deck shows beside the table, its result, and the text that is shared."""

from datetime import date
from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.practice.daily import TARGET
from lucky7.practice.runs import LONGEST_NAME, Run
from web.screens.daily import friends, rounds
from web.screens.daily.calendar import written
from web.screens.daily.friends import Friend
from web.ui import parts
from web.ui.parts import big_button, labelled
from web.ui.practice import against_par, days_running, par_line, score_line
from web.words import _, ngettext, number


class Choices(NamedTuple):
    made: int
    sound: int
    cost: float  # the rounds that they gave away, on average, against the best ones


class DayResult(NamedTuple):
    day: date
    run: Run
    par: int
    choices: Choices | None  # None until they are graded
    streak: int  # 0 unless this day is the latest of it
    link: str

    @property
    def luck(self) -> float:
        """The rounds against par that the choices do not explain. More is worse."""
        cost = round(self.choices.cost, 1) if self.choices else 0
        return len(self.run.rounds) - self.par - cost


def goal(rival: Friend | None, on_time: bool) -> Node:
    """What stands on the table until the first choice."""
    aim = _("Reach {target} in as few rounds as you can.", target=TARGET)
    counts = _("Your first attempt counts.") if on_time else _("A past day is outside the streak.")
    return h.div(".daily-caption")[
        h.p[h.b[friends.challenge(rival) if rival else aim], " ", counts]
    ]


def so_far(mine: Run, rival: Friend | None, par: int, round_: int) -> Node:
    return h.div(".daily-caption")[
        friends.lanes(mine, rival, par, round_)
        if rival
        else rounds.row(mine.rounds, par, max(par, round_), _("Rounds"), playing=True)
    ]


def result(outcome: DayResult, contest: Node, days: Node, asks_name: bool) -> Node:
    """Until a name has been given, its field stands by the Share button."""
    taken, par = len(outcome.run.rounds), outcome.par
    look = "gold" if taken < par else "gain" if taken == par else ""
    label, name = _("Your name, for friends"), outcome.run.name
    field = outcome.link and parts.field(label, "signature", name, maxlength=LONGEST_NAME)
    return parts.page(
        " · ".join((_("Daily deck"), written(outcome.day, "short"))),
        h.div(".daily-today")[
            h.section(".daily-score", data_moment="win")[
                h.h2[h.b[taken], " ", h.span[_rounds_word(taken)]],
                h.p(".daily-par")[
                    h.span(class_=["pill", look])[against_par(taken, par)], h.span[par_line(par)]
                ],
                not contest and rounds.row(outcome.run.rounds, par, taken, _("Rounds")),
            ],
            _skill_and_luck(outcome),
            contest,
        ],
        h.div(".daily-days")[
            days,
            not asks_name and field,
            h.div(".button-row")[labelled("again", "refresh-cw", _("Play again"))],
        ],
        foot=(
            asks_name and field,
            # Translators: a noun, on a button and as a title: the analysis of a game's choices.
            big_button("review", _("Review"), ""),
            big_button("share", _("Share"), "", "primary", data_link=outcome.link or None),
        ),
        style="daily",
    )


def _rounds_word(count: int) -> str:
    # Translators: under a large number, which is not part of the text.
    return ngettext("round", "rounds", count)


def _skill_and_luck(outcome: DayResult) -> Node:
    choices, luck = outcome.choices, outcome.luck
    why = _("Par is one bot’s run. Different choices meet different cards.")
    if not choices:
        return h.section(".daily-luck")[h.div(".grading")[_("One moment…")], h.p[why]]
    cost = _("They cost you {rounds} rounds.", rounds=number(choices.cost, 1))
    if luck > 0:
        effect = _("It cost you {rounds} rounds against par.", rounds=number(luck, 1))
    elif luck < 0:
        effect = _("It saved you {rounds} rounds against par.", rounds=number(-luck, 1))
    else:
        effect = _("It made no difference against par.")
    return h.section(".daily-luck")[
        h.div[
            h.b[_sound(choices)],
            " ",
            h.small[cost if round(choices.cost, 1) else _("They cost you nothing.")],
        ],
        h.div[h.b[_luck(luck)], " ", h.small[effect]],
        h.p[why],
    ]


def _sound(choices: Choices) -> str:
    return _("{sound} of {made} choices sound", sound=choices.sound, made=choices.made)


def _luck(rounds: float) -> str:
    if abs(rounds) < 0.5:
        return _("As lucky as par")
    return _("Less lucky than par") if rounds > 0 else _("Luckier than par")


def shared_text(outcome: DayResult) -> str:
    """No card and no score can be read in it: only how each round ended."""
    choices = outcome.choices
    lines = (
        _("Lucky Seven daily deck, {date}", date=written(outcome.day, "date")),
        score_line(len(outcome.run.rounds), outcome.par),
        choices and " · ".join((_sound(choices), _luck(outcome.luck))),
        rounds.squares(outcome.run.rounds),
        outcome.streak > 1 and days_running(outcome.streak),
        outcome.link,
    )
    return "\n".join(line for line in lines if isinstance(line, str) and line)


def by_hand(text: str) -> Node:
    label = _("This browser would not copy it. Select it by hand.")
    # Translators: a verb, on a button.
    return parts.dialog(_("Share"), h.label(".field")[label, h.textarea(readonly=True)[text]])
