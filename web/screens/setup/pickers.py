"""The dialogs in which a seat gets its bot, or its emblem and colour."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.bots import LADDER
from lucky7.games.record import PLAY, SCORE
from lucky7.people.emblems import emblem_of
from lucky7.people.players import Player
from web.store.form import LEVELS, SetupForm
from web.ui import looks, opponents, parts
from web.ui.faces import face
from web.ui.parts import button
from web.ui.voice import name_of
from web.words import N_, _, colon

STYLES = {
    "casual": N_("Plays by feel"),
    "steady": N_("Plays by the odds"),
    "expert": N_("Plays to the score"),
}


def new_bot() -> Node:
    return parts.dialog(_("Add bot"), _bots("add_bot"))


def seat(form: SetupForm, place: int, players: Sequence[Player]) -> Node:
    row, player = form.rows[place], players[place]
    choose = f"choose_bot {row.key}"
    head_start = parts.field(
        _("Head start, in points"),
        f"start-{row.key}",
        row.start,
        placeholder="0",
        inputmode="numeric",
        maxlength=20,
        data_enter="close",
    )
    if row.bot:
        person = Player("", "", player.colour, emblem=emblem_of(player))
        return parts.dialog(
            _("Who is in seat {number}", number=place + 1),
            # Translators: a human player, as against a bot.
            _option(choose, person, _("Person"), _("Takes turns on this device"), False),
            _bots(choose, player),
            head_start,
        )
    return parts.dialog(
        h.bdi[name_of(player)],
        form.mode != SCORE and looks.child_switch(player, f"child-{row.key}"),
        head_start,
        looks.chooser(player, f"emblem-{row.key}", f"colour-{row.key}"),
        form.mode == PLAY and (h.h3[_("Or seat a bot here")], _bots(choose)),
        foot=button("close", "button primary")[_("Done")],
    )


def _bots(action: str, seated: Player | None = None) -> Node:
    levels = [
        (Player(bot, _(title), colour, bot), _(STYLES[bot]))
        for colour, (bot, title) in enumerate(LEVELS.items(), 2)
    ]
    characters = [(opponents.player(bot), opponents.style(bot)) for bot in LADDER]

    def options(bots: list[tuple[Player, str]]) -> Node:
        return h.div(".bot-choices")[(option(bot, about) for bot, about in bots)]

    def option(bot: Player, about: str) -> Node:
        chosen = seated if seated and seated.bot == bot.bot else None
        return _option(f"{action} {bot.bot}", chosen or bot, bot.name, about, bool(chosen))

    return options(levels), h.h3[_("From the ladder, easiest first")], options(characters)


def _option(action: str, player: Player, title: str, about: str, chosen: bool) -> Node:
    return button(action, "menu-item bot-choice", aria_pressed="true" if chosen else None)[
        face(player), h.span[h.b[title], parts.unseen(colon()), h.small[about]]
    ]
