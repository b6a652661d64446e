"""The coach's advice."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.engine.state import State
from lucky7.people.players import Player
from lucky7.strategy.coach import Advice
from lucky7.strategy.options import Option
from web.coach.reasons import why
from web.table import consequences
from web.ui import parts
from web.ui.icons import icon
from web.words import _, number, percent


def measure(solo: bool) -> str:
    return _("Expected length of the game") if solo else _("Chance to win")


def own_measure(solo: bool) -> str:
    """Head a list of moves, whose figures are all the chooser's."""
    return measure(solo) if solo else _("Your chance to win")


def worth(value: float, solo: bool, fine: bool = False) -> str:
    """`fine` adds a digit, for values that would look the same without it."""
    if solo:
        # Translators: {rounds} always has decimals, such as 10.4.
        return _("{rounds} rounds", rounds=number(value, 2 if fine else 1))
    return percent(value, 1 if fine and 0.005 < value < 0.995 else 0)


def compared(
    players: Sequence[Player], state: State, options: Sequence[Option], played: str = ""
) -> Node:
    """The options with what each is worth. The best comes first."""
    solo, best = state.seats == 1, options[0]
    fine = bool(played) or len({worth(option.value, solo) for option in options}) < len(options)
    return h.div(".compared")[
        h.p[own_measure(solo)],
        h.ol[
            (
                h.li(
                    class_={"best": option is best, "played": option.move == played},
                    # Solo, more is worse, so a bar would mislead.
                    style=f"--part:{0 if solo else option.value:.3f}",
                )[
                    option is best and icon("check"),
                    option.move == played and icon("x"),
                    h.span[
                        consequences.named(players, state, option.move),
                        # Translators: marks the best of several moves.
                        played and h.small[_("Best") if option is best else _("Your choice")],
                    ],
                    h.b[worth(option.value, solo, fine)],
                ]
                for option in options
            )
        ],
    ]


def view(players: Sequence[Player], state: State, advice: Advice) -> Node:
    return parts.dialog(
        _("Coach"),
        h.p(".advice")[
            h.b[consequences.named(players, state, advice.best)],
            advice.close and h.span(".pill")[_("A close call")],
        ],
        h.p(".because")[why(state, advice.best, players)],
        compared(players, state, advice.options),
        foot=parts.button("close", "button primary")[_("Back to the table")],
    )
