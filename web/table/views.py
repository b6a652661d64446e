"""A stored game's top bar, and its end."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.games.played import PlayedGame
from lucky7.records.series import Standing
from web.result import views as result
from web.store.settings import Settings
from web.table.clock import TurnClock
from web.table.pace import LATE
from web.ui import parts
from web.ui.icons import icon
from web.ui.parts import button, icon_button, labelled, unseen
from web.words import _, language


def bar(
    game: PlayedGame, clock: Markup | None, settings: Settings, big: bool, could_lie_flat: bool
) -> Node:
    # Redo borrows the next button's place, so that Undo stays under the finger.
    if game.can_redo:
        other = _redo_button()
    elif big:
        other = icon_button("big_screen", "minimize", _("Leave the big screen"))
    else:
        other = parts.sound_button(settings.sound)
    offers_flat = could_lie_flat and not settings.flat
    return _bar(language(), game.state.round, clock, offers_flat, _undo_button(game), other)


@lru_cache(maxsize=8)
def _bar(
    language: str, round: int, clock: Markup | None, offers_flat: bool, *tools: Markup
) -> Markup:
    return Markup(
        parts.top_bar(
            _("Round {round}", round=round),
            clock,
            offers_flat
            and labelled("lie_flat", "rotate-3d", flat_label(False), "button quiet small"),
            tools,
            icon_button("open menu", "menu", _("Menu")),
        )
    )


def flat_label(flat: bool) -> str:
    # Translators: two layouts. "Flat" is for a tablet that lies between the players.
    return _("Upright table") if flat else _("Flat table")


def _undo_button(game: PlayedGame) -> Markup:
    # Not truly disabled, so that a tap can say why there is nothing to undo.
    refused = "true" if game.why_no_undo else None
    return icon_button("undo", "undo-2", _("Undo"), data_key="u", aria_disabled=refused)


def _redo_button() -> Markup:
    return icon_button("redo", "redo-2", _("Redo"), data_key="y")


def countdown(clock: TurnClock) -> Markup:
    style = "countdown late" if clock.shown <= LATE else "countdown"
    inside = (
        h.span(".dial", style=f"--left:{min(clock.left / clock.full, 1):.2f}")[icon("pause")],
        unseen(_("Pause. Seconds left:")),
        h.span(role="timer")[clock.shown],
    )
    return Markup(button("open paused", style, title=_("Pause"))[inside])


def ended(
    game: PlayedGame, big: bool, series: Standing | None, beneath: Node, onward: Node
) -> Node:
    game_id = game.header.id
    more = (
        bool(game.rounds) and labelled(f"go review/{game_id}", "chart-line", _("Review")),
        labelled("open log", "scroll-text", _("Log")),
        len(game.players) == 1
        and not game.real
        and labelled(f"share.deck {game_id}", "link", _("Deal a friend this deck")),
    )
    return result.view(game, _undo_button(game), more, big, beneath, series, onward)
