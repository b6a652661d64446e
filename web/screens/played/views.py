"""A stored game's top bar, its menu and its end."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.games.played import PlayedGame
from web.store.form import CLOCKS
from web.store.settings import Settings
from web.table.board import Surroundings
from web.table.dialogs import hand_over, resume
from web.ui import parts
from web.ui.opponents import OPPONENTS
from web.ui.parts import icon_button, labelled, menu_item
from web.words import _, pgettext


def tools(game: PlayedGame, settings: Settings, big: bool, could_lie_flat: bool) -> Node:
    # Redo borrows the next button's place, so that Undo stays under the finger.
    if game.can_redo:
        other = icon_button("redo", "redo-2", _("Redo"), data_key="y")
    elif big:
        other = icon_button("big_screen", "minimize", _("Leave the big screen"))
    else:
        other = parts.sound_button(settings.sound)
    return (
        could_lie_flat
        and not settings.flat
        and labelled("lie_flat", "rotate-3d", flat_label(False), "button quiet small"),
        undo_button(game),
        other,
        icon_button("open menu", "menu", _("Menu")),
    )


def head_start(game: PlayedGame) -> str:
    return _("With a head start") if len(set(game.starts)) > 1 else ""


def is_tied(game: PlayedGame) -> bool:
    state = game.state
    return state.round_over and not game.over and bool(state.terms.tied(state.totals))


def share_the_win(game: PlayedGame) -> Node:
    return is_tied(game) and parts.button("share_win", "button share-win")[_("Share the win")]


def round_the_podium(game: PlayedGame) -> Surroundings:
    buttons = (
        # Translators: a button: from a flat table's podium to the whole result.
        parts.big_button("see_result", _("Full result"), "", "minor"),
        parts.big_button("rematch", _("Rematch"), "", "primary"),
    )
    menu = icon_button("open menu", "menu", _("Menu"))
    return Surroundings(_("Game over"), (undo_button(game), menu), buttons=buttons)


def flat_label(flat: bool) -> str:
    # Translators: two layouts. "Flat" is for a tablet that lies between the players.
    return _("Upright table") if flat else _("Flat table")


def undo_button(game: PlayedGame) -> Markup:
    # Not truly disabled, so that a tap can say why there is nothing to undo.
    refused = "true" if game.why_no_undo else None
    return icon_button("undo", "undo-2", _("Undo"), data_key="u", aria_disabled=refused)


def menu(game: PlayedGame, settings: Settings, big: bool, could_lie_flat: bool) -> Node:
    speeds = {
        "slow": pgettext("speed", "Slow"),
        "normal": pgettext("speed", "Normal"),
        "fast": pgettext("speed", "Fast"),
    }
    clocks = {seconds: _(label) for seconds, label in CLOCKS.items()}
    people = [seat for seat, player in enumerate(game.players) if not player.bot]
    return parts.dialog(
        _("Paused"),
        h.div(".menu")[
            menu_item("open rules", "book-open", _("Rules and cards")),
            menu_item("open log", "scroll-text", _("Log")),
            menu_item("open_terms", "trophy", _("Target and ties")),
            could_lie_flat and menu_item("lie_flat", "rotate-3d", flat_label(settings.flat)),
            menu_item("big_screen", "maximize", _("Normal screen") if big else _("Big screen")),
            parts.table_chooser(settings.table),
            menu_item(f"share.game {game.header.id}", "link", _("Hand to another device")),
            game.real and menu_item("shuffle", "shuffle", _("We shuffled the discards in")),
            game.real and menu_item("plain_scoring", "calculator", _("Drop to plain scoring")),
            menu_item("open keys", "keyboard", _("Keyboard shortcuts")),
            menu_item("end_now", "flag", _("End game now")),
        ],
        parts.switch("odds", _("Show the odds"), game.options.odds),
        any(player.bot in OPPONENTS for player in game.players)
        and parts.switch("talk", _("Table talk"), settings.talk),
        not game.real
        and (
            parts.chooser("clock", _("Turn clock"), clocks, str(game.options.clock)),
            parts.segments("speed", _("Speed"), speeds, settings.speed),
            people and h.h3[_("Stepping away?")],
            [
                h.div(".setting")[parts.name_tag(game.players[seat]), hand_over(game, seat)]
                for seat in people
            ],
        ),
        foot=resume(),
    )


def result_items(game: PlayedGame) -> Node:
    game_id = game.header.id
    return (
        bool(game.rounds) and menu_item(f"go review/{game_id}", "chart-line", _("Review")),
        menu_item("open log", "scroll-text", _("Log")),
        (game.ended_early or bool(game.state.winners))
        and menu_item("open_play_on", "flag", _("Play on")),
        len(game.players) == 1
        and not game.real
        and menu_item(f"share.deck {game_id}", "link", _("Deal a friend this deck")),
    )
