"""One person's choices: the verdict, the mistakes, and one of them on the table."""

import htpy as h
from htpy import Node

from lucky7.engine.state import State
from lucky7.games.played import PlayedGame
from lucky7.strategy.options import Option
from lucky7.strategy.review import Gravity, Mistake, SeatReview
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


def verdict(found: SeatReview, won: bool | None) -> Node:
    """`won` is None if nobody did, or for someone who played alone."""
    if found.verdict == "no choices":
        return h.div(".judgement")[h.h2[_("No choices to grade")]]
    if found.verdict in ("flawless", "sound"):
        praise = _("Well played") if found.mistakes else _("Not one mistake")
        headline = _("Sound play, bad luck") if won is False else praise
        return h.div(".judgement")[h.h2[headline], h.p[_count(found)]]
    if won:
        headline = _("You won, but gave chances away")
    elif found.verdict == "one choice":
        headline = _("One choice let you down")
    else:
        headline = _("The mistakes added up")
    return h.div(".judgement")[h.h2[headline], h.p[_damage(found)]]


def _count(found: SeatReview) -> str:
    sound = found.decisions - len(found.mistakes)
    return _("Sound choices: {sound} of {choices}.", sound=sound, choices=found.decisions)


def _damage(found: SeatReview) -> str:
    if found.verdict == "one choice":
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
        found.verdict != "sound" and h.p(".about")[_count(found)],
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
