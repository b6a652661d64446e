"""What a finished duel means for the ladder."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.games.ladder import Flaw, Rivalry, duel_in, flaw
from lucky7.games.played import PlayedGame
from lucky7.games.record import ONE_GAME
from web.game.climb import CLIMB, line, score
from web.store.store import Store
from web.ui import opponents
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.opponents import OPPONENTS
from web.ui.parts import big_button, button
from web.ui.podium import confetti
from web.ui.voice import name_of
from web.words import N_, _

FLAWS: dict[Flaw, str] = {
    "short": N_("Ladder games go from 0 to 200."),
    "early": N_("The game was ended early."),
    "coach": N_("The coach was on."),
    "take-backs": N_("A move was taken back."),
    "stand-in": N_("A bot played for you."),
    "known deck": N_("These cards had been dealt here before."),
}


class LadderNews(NamedTuple):
    news: Node = None
    onward: Node = None  # the main buttons, when there is someone new to meet


def view(store: Store, game: PlayedGame, rivalry: Rivalry) -> LadderNews:
    duel = duel_in(game)
    if not duel or game.result.winner is None:
        return LadderNews()
    climb, opponent = store.get(CLIMB), OPPONENTS[duel.bot]
    if not climb.has_met(duel.bot):
        return LadderNews()
    rival = game.players[1 - duel.seat]
    if game.result.winner != duel.seat:
        hint = h.p[h.b[_("Hint")], _(opponent.tip)]
        return LadderNews(_plate(face(rival, "pleased"), h.div[hint, h.small[score(rivalry)]]))
    if why := flaw(game):
        said = h.p[h.b[_("This win does not count on the ladder.")], _(FLAWS[why])]
        return LadderNews(_plate(face(rival), said, button("go ladder")[_("Ladder")]))
    if not climb.has_beaten(duel.bot):  # someone else's game, which came by a link
        return LadderNews()
    parting = face(rival, "worried"), h.p(".says")[_(opponent.beaten)]
    if not climb.next_bot:
        top = icon("trophy"), h.p[h.b[line(store)]]
        return LadderNews(_plate(parting, top, button("go ladder")[_("Ladder")]))
    newcomer = opponents.player(climb.next_bot)
    greeting = h.div[h.b[line(store)], h.p(".says")[_(OPPONENTS[climb.next_bot].hello)]]
    news = _plate(parting, h.div(".newcomer")[face(newcomer), greeting])
    if game.header.series.best_of != ONE_GAME:
        return LadderNews(news)
    meet = big_button("go ladder", _("Meet {name}", name=newcomer.name), "", "primary meet")
    share = big_button(f"share.result {game.header.id}", _("Share"), "", "change")
    return LadderNews(news, (share, big_button("rematch", _("Rematch"), "", "change"), meet))


def triumph(store: Store, game: PlayedGame) -> Node:
    """A first win over an opponent, who makes way for the next."""
    seat = next(n for n, player in enumerate(game.players) if player.bot)
    rival, totals = game.players[seat], game.state.totals
    coming: Node = icon("trophy"), h.b[line(store)]
    if bot := store.get(CLIMB).next_bot:
        hello = h.p(".says")[_(OPPONENTS[bot].hello)]
        coming = h.b[line(store)], face(opponents.player(bot)), hello
    return h.main(".triumph", data_moment="win")[
        confetti(),
        h.div(".beaten")[
            h.h1(tabindex="-1")[_("You beat {name}!", name=name_of(rival))],
            h.p[_("Won {mine} to {theirs}", mine=totals[1 - seat], theirs=totals[seat])],
            h.span(".portrait-of")[face(rival, "worried"), icon("star")],
            h.p(".says")[_(OPPONENTS[rival.bot].beaten)],
        ],
        h.div(".coming")[coming],
        button("see_result", "cover", id="skip", data_key="n", aria_label=_("Next")),
    ]


def _plate(*inside: Node) -> Node:
    return h.div(".ladder-news")[inside]
