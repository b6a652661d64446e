"""One person's choices: the verdict, the mistakes, and one of them on the table."""

import htpy as h
from htpy import Node

from lucky7.engine.state import State
from lucky7.games.played import PlayedGame
from lucky7.strategy.options import Option
from lucky7.strategy.review import MOSTLY, Gravity, Mistake, SeatReview, Verdict
from web.coach import views as coach
from web.coach.reasons import why
from web.table import board, consequences
from web.ui import parts
from web.ui.parts import button
from web.ui.track import track
from web.words import N_, _, colon, ngettext, number, percent

# Translators: three sizes of mistake, from the smallest. One short word each.
GRAVITIES: dict[Gravity, str] = {
    "slip": N_("Slip"),
    "mistake": N_("Mistake"),
    "blunder": N_("Blunder"),
}
FEW = 5  # seats that leave room on a phone for the lesson below them
FULL_BAR = {False: 0.1, True: 0.5}  # so that the worst of a few slips still looks small
HEADLINES: dict[Verdict, str] = {
    "no choices": N_("No choices to grade"),
    "flawless": N_("Not one mistake"),
    "sound": N_("Well played"),
    "unlucky": N_("Well played, but unlucky"),
    "mostly luck": N_("Luck decided this one"),
    "lucky": N_("Luck was on your side"),
    "won anyway": N_("You won, but gave chances away"),
    "one choice": N_("One choice let you down"),
    "added up": N_("The mistakes added up"),
}


def verdict(found: SeatReview) -> Node:
    kind = found.verdict
    by_luck, praised = kind in ("unlucky", "mostly luck", "lucky"), _praised(found)
    said = [
        _count(found) if praised else "",
        _luck(found) if by_luck else "" if found.well_played else _damage(found),
    ]
    return h.div(".judgement")[
        h.h2[_(HEADLINES[kind])], bool(found.decisions) and h.p[" ".join(filter(None, said))]
    ]


def _praised(found: SeatReview) -> bool:
    return found.well_played or found.sound_share >= MOSTLY


def shares(found: SeatReview) -> tuple[float, float, float, float]:
    """Return the start, what luck and the choices added, and the end, rounded to add up."""
    scale = 10 if found.solo else 100
    first, last = round(scale * found.start), round(scale * found.end)
    choices = round(scale * (found.cost if found.solo else -found.cost))
    return first / scale, (last - first - choices) / scale, choices / scale, last / scale


def _luck(found: SeatReview) -> str:
    _start, luck, choices, _end = shares(found)
    if found.solo and luck < 0:
        return _(
            "Luck saved {luck} rounds, and your choices added {choices}.",
            luck=number(-luck, 1),
            choices=number(choices, 1),
        )
    if found.solo:
        return _(
            "Luck added {luck} rounds, and your choices {choices}.",
            luck=number(luck, 1),
            choices=number(choices, 1),
        )
    return _(
        "Luck took {luck} off your chance to win, and your choices {choices}.",
        luck=percent(abs(luck)),
        choices=percent(abs(choices)),
    )


def _count(found: SeatReview) -> str:
    sound = found.decisions - len(found.mistakes)
    return _("Sound choices: {sound} of {choices}.", sound=sound, choices=found.decisions)


def _damage(found: SeatReview) -> str:
    # Luck gives back what was thrown away, so the sum can be more than there ever was to lose.
    if found.verdict == "one choice" or (found.cost > found.start and not found.solo):
        worst = found.mistakes[0].cost
        if found.solo:
            return _("Your worst choice added {rounds} rounds.", rounds=number(worst, 2))
        return _("Your worst choice took {cost} off your chance to win.", cost=percent(worst, 1))
    if found.solo:
        return _("Your choices added {rounds} rounds.", rounds=number(found.cost, 1))
    return _("Your choices took {cost} off your chance to win.", cost=percent(found.cost))


def cost(amount: float, solo: bool) -> str:
    if solo:
        return _("{rounds} rounds", rounds=number(amount, 2))
    return percent(amount, 1)


def on_the_table(game: PlayedGame, mistake: Mistake) -> Node:
    state = game.position(mistake.position)
    options = [Option(mistake.better, mistake.better_value), Option(mistake.move, mistake.value)]
    seat = state.due.seat
    return h.div(class_=["turning-point", {"crowded": state.seats > FEW}])[
        h.div[
            track(
                game.players,
                state.totals,
                state.target,
                seat,
                state.totals[seat] + state.points(seat),
            ),
            board.still(game.players, state),
        ],
        h.div(".moral")[
            h.p[why(state, mistake.better, game.players)],
            coach.compared(game.players, state, options, played=mistake.move),
        ],
    ]


def try_again(mistake: Mistake) -> Node:
    return parts.big_button(
        f"again {mistake.position}", _("Try it again"), _("The same table, new cards"), "primary"
    )


def dialog(game: PlayedGame, mistake: Mistake) -> Node:
    title = _("Round {number}", number=mistake.round)
    return parts.dialog(title, on_the_table(game, mistake), foot=try_again(mistake))


def mistakes(game: PlayedGame, found: SeatReview, listed: int) -> Node:
    if not found.mistakes:
        return None
    shown = found.mistakes[:listed]
    longest = max(found.mistakes[0].cost, FULL_BAR[found.solo])
    return h.section(".mistakes")[
        h.h3[h.span[_("Mistakes")], h.small[lost(found.solo)]],
        h.ol[
            (
                h.li(style=f"--part:{mistake.cost / longest:.3f}")[_mistake(game, found, mistake)]
                for mistake in shown
            )
        ],
        len(shown) < len(found.mistakes) and button("more", "button small quiet")[_("Show more")],
        not _praised(found) and h.p(".about")[_count(found)],
    ]


def lost(solo: bool) -> str:
    return _("Rounds lost") if solo else _("Chance to win lost")


def _mistake(game: PlayedGame, found: SeatReview, mistake: Mistake) -> Node:
    state, gravity = game.position(mistake.position), found.gravity(mistake)
    return button(f"open mistake {mistake.position}", f"mistake-row {gravity}")[
        h.span(".what")[
            h.b[consequences.named(game.players, state, mistake.move)],
            h.small[_("Round {number}", number=mistake.round), " · ", _holding(state)],
        ],
        h.span(".cost")[
            parts.unseen(lost(found.solo) + colon()),
            h.b[cost(mistake.cost, found.solo)],
            h.small[_(GRAVITIES[gravity])],
        ],
    ]


def _holding(state: State) -> str:
    points = state.points(state.due.seat)
    return ngettext("{count} point at stake", "{count} points at stake", points)
