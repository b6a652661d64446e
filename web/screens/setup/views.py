"""The set-up form."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.engine.decks import RULES
from lucky7.games.record import FOLLOW, ONE_GAME, OPEN_ENDED, PLAY, SCORE
from lucky7.people import groups
from lucky7.people.players import MAX_NAME, Player
from lucky7.people.roster import Roster
from web.people import pickers
from web.screens.setup import seating
from web.store.form import CLOCKS, DECKS, DEFAULT_CLOCK, RANDOM, TARGETS, SeatRow, SetupForm
from web.ui import cards, opponents, parts
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.parts import button, icon_button, labelled
from web.ui.voice import name_of, shown
from web.words import N_, _

TITLES = {PLAY: N_("Play"), SCORE: N_("Keep score"), FOLLOW: N_("Follow real cards")}
ABOUT_DECK = {
    "lucky7": N_("The original 94 cards."),
    "vengeance": N_("108 cards that steal, swap and subtract. Staying is not safe."),
    "brutal": N_("Vengeance, where scores can go below zero."),
}
SAMPLES = {
    "lucky7": ("freeze", "7", "x2"),
    "vengeance": ("steal", "l13", "swap"),
    "brutal": ("-10", "u7", "/2"),
}


def view(
    form: SetupForm,
    roster: Roster,
    problem: str,
    last_table: Sequence[Player] = (),
    group: str = "",
) -> Node:
    players = seating.preview(form, roster)
    return parts.page(
        _(TITLES[form.mode]),
        form.mode == FOLLOW
        and h.p(".lede")[
            _("Tap each card as your dealer flips it. The app keeps the turns, scores and odds.")
        ],
        _players(form, players, roster, last_table, group),
        _game(form, players),
        foot=(
            problem and h.div(role="alert")[parts.problem(problem)],
            # Translators: the button that starts the game.
            button("start", "button main primary", id="start")[h.b[_("Start")]],
        ),
        back=SCORE if form.mode == FOLLOW else "",
        style="setup",
    )


def _players(
    form: SetupForm, players: list[Player], roster: Roster, last_table: Sequence[Player], group: str
) -> Node:
    full, defaults = len(form.seats) >= form.most, seating.default_names(form)
    seated = {player.id for player in players}
    waiting = [regular for regular in roster.regulars if regular.id not in seated]
    tables = {each.id: groups.members(each, roster) for each in groups.named(roster)}
    waiting.sort(key=lambda regular: regular not in tables.get(group, ()))
    for_friends = len(form.seats) > 1 and not any(row.bot for row in form.seats)
    return h.section(".setup-players", aria_labelledby="players-title")[
        h.h2("#players-title")[
            _("Players"),
            h.small[
                _("solo challenge: how few rounds?") if len(form.seats) == 1 else _("in seat order")
            ],
        ],
        (
            pickers.table(f"seat_group {key}", roster.groups[key].name, members)
            for key, members in tables.items()
            if members
        ),
        h.ol(".rows")[
            (_row(form, n, row, players[n], defaults[n]) for n, row in enumerate(form.rows))
        ],
        h.div(".adding")[
            labelled("add", "plus", _("Add player"), disabled=full),
            form.mode == PLAY and labelled("open bots", "bot", _("Add bot"), disabled=full),
        ],
        bool(last_table) and pickers.table("seat_last_table", _("Last time’s table"), last_table),
        pickers.chips(waiting),
        for_friends and pickers.group(group, roster),
    ]


def _row(form: SetupForm, place: int, row: SeatRow, player: Player, default: str) -> Node:
    number, alone = place + 1, len(form.rows) == 1
    kind = row.bot and (opponents.kind(row.bot) if row.taken else _("Not playing"))
    start = row.start.strip("0") and _("Starts on {points}", points=row.start)
    note = " · ".join(filter(None, (kind, start)))
    looks = {"spare": not row.taken, "is-bot": bool(row.bot), "noted": bool(note)}
    return h.li(id=f"row-{row.key}", class_=looks)[
        button(
            f"open seat {row.key}",
            "portrait",
            aria_label=_("Who is in seat {number}", number=number),
        )[face(player), icon("pencil")],
        parts.text_field(
            f"name-{row.key}",
            row.name,
            placeholder=_("Anyone else?") if row.spare and not row.bot else shown(default),
            aria_label=_("Name of player {number}", number=number),
            maxlength=MAX_NAME,
            autocapitalize="words",
            enterkeyhint="next",
            data_enter=f"next_name {row.key}",
        ),
        note and h.small[note],
        icon_button(
            f"raise_row {row.key}",
            "grip-vertical",
            _("Move seat {number}", number=number),
            id=f"grip-{row.key}",
            data_drag=f"move_row {row.key}",
            aria_keyshortcuts="ArrowUp ArrowDown",
            disabled=alone,
        ),
        icon_button(
            f"remove {row.key}",
            "x",
            _("Remove seat {number}", number=number),
            disabled=row.taken and len(form.seats) == 1,
        ),
    ]


def _game(form: SetupForm, players: list[Player]) -> Node:
    values = form.values
    decks = {deck: _(name) for deck, name in DECKS.items()}
    targets = {target: target for target in TARGETS}
    if form.mode != PLAY or values["target"] == "other":
        # Translators: another target than 100, 150 or 200. Short.
        targets["other"] = _("Other")
    series = {
        str(ONE_GAME): _("One game"),
        "3": _("Best of {count}", count=3),
        "5": _("Best of {count}", count=5),
        str(OPEN_ENDED): _("Open-ended"),
    }
    return h.div(".setup-game")[
        parts.segments("deck", _("Deck"), decks, values["deck"]),
        _about_deck(values["deck"]),
        form.mode == FOLLOW and _wait(form),
        # Translators: labels the choice of the target: 100, 150, 200.
        parts.segments("target", _("First to"), targets, values["target"]),
        values["target"] == "other"
        and parts.field(_("Target"), "other_target", values["other_target"], inputmode="numeric"),
        parts.segments("series", _("Series"), series, values["series"]),
        h.details[h.summary[_("More options")], _dealer(form, players), _more(form)],
        form.mode == SCORE
        and h.div(".door.aside")[
            button("follow", "stretched")[_("Follow real cards")],
            h.p[_("Tap each card as it is flipped, for turns, odds and a coach")],
        ],
    ]


def _about_deck(deck: str) -> Node:
    return h.div(".about-deck")[
        h.span(aria_hidden="true")[(cards.face(RULES[deck].cards[card]) for card in SAMPLES[deck])],
        h.p[_(ABOUT_DECK[deck])],
    ]


def _dealer(form: SetupForm, players: list[Player]) -> Node:
    choices = {"": _("The last seat"), RANDOM: _("Drawn at random")}
    for row, player in zip(form.rows, players, strict=True):
        if row.taken:
            choices[str(row.key)] = name_of(player)
    chosen = form.values["dealer"] if form.values["dealer"] in choices else ""
    return parts.chooser("dealer", _("Who deals first"), choices, chosen)


def _more(form: SetupForm) -> Node:
    shared = _switch(form, "shared", _("A tie is a shared win"))
    if form.mode == SCORE:
        return shared
    aids = (
        shared,
        _switch(form, "odds", _("Show the odds")),
        _switch(form, "coach", _("Coach"), _("Advice when you ask. It is off when the odds are.")),
    )
    if form.mode == FOLLOW:
        return aids
    clocks = {
        "auto": _("{seconds} s if 2+ people", seconds=DEFAULT_CLOCK),
        **{seconds: _(label) for seconds, label in CLOCKS.items()},
    }
    no_record = _("Undo past a seen card. That game sets no record.")
    return (
        parts.chooser("clock", _("Turn clock"), clocks, form.values["clock"]),
        aids,
        _switch(form, "take_backs", _("Take-backs"), no_record),
        _wait(form),
    )


def _wait(form: SetupForm) -> Node:
    base = form.values["deck"] == "lucky7"
    return base and _switch(form, "wait", _("Action cards wait during a Flip Three"))


def _switch(form: SetupForm, name: str, label: str, about: str = "") -> Node:
    return parts.switch(name, label, bool(form.values[name]), about)
