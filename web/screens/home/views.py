"""The home screen."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.engine.decks import RULES
from lucky7.engine.notation import signed
from lucky7.formats.saves import AnyGame
from lucky7.games.record import FOLLOW, PLAY, SCORE
from lucky7.people.players import Player
from web.store.settings import Settings
from web.ui import cards, language, parts
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.parts import button, icon_button, labelled, note
from web.ui.voice import BRIEF, name_of, standings_line
from web.words import N_, _, listed, ngettext

# Translators: a button that starts a game in the app, and the title of its set-up.
MODES = {PLAY: N_("Play"), SCORE: N_("Keep score"), FOLLOW: N_("Follow real cards")}
NEWEST = 2  # games under way that are offered at once
LEADERS = 3  # faces shown for each of them
NAMED = 5  # of the last table
FAN = ("3", "5", "7", "4", "8")
ONE_FILE = "lucky7.html"


class DeviceNotes(NamedTuple):
    disputed: Sequence[str] = ()  # the ids of games under way that have another version
    offline: bool = False
    update: bool = False
    single_file: bool = False
    damaged: int = 0
    newer: bool = False
    backup: Node = None
    installed: bool = False


class PracticeNotes(NamedTuple):
    """How the things to come back for stand. The defaults are those of a first visit."""

    newcomer: bool = True
    until: int = 0  # when what is said of the daily deck stops being true
    daily: str = ""
    streak: str = ""
    ladder: str = ""
    opponent: Player | None = None
    puzzles: str = ""
    scorer: bool = False  # they mostly keep score, so that comes first
    league: Node = None
    table: Sequence[Player] = ()  # whom Keep score has seated


def view(
    games: Sequence[AnyGame], notes: DeviceNotes, progress: PracticeNotes, settings: Settings
) -> Node:
    faces = RULES["lucky7"].cards
    return h.main(class_=["home", {"busy": bool(games), "scorer": progress.scorer}])[
        h.div(".top-bar")[
            language.chooser(),
            parts.table_button(settings.table),
            parts.sound_button(settings.sound),
        ],
        h.div(".scroll")[
            h.div(".home-inside")[
                h.header(".hero")[
                    h.div(".fan", aria_hidden="true")[(cards.face(faces[card]) for card in FAN)],
                    h.h1(tabindex="-1")["Lucky Seven"],
                    h.p[_("One more card?")],
                ],
                h.div(".first-of-all")[
                    _unfinished(games[:NEWEST], _("Games under way")),
                    map(parts.other_version, notes.disputed[:1]),
                    progress.newcomer
                    and _door(
                        "learn",
                        # Translators: a button for a one-minute lesson. Short.
                        _("Learn"),
                        _("New to the game? Start here."),
                        "invitation",
                        icon("lightbulb"),
                    ),
                ],
                h.div(".doors")[
                    _doors(progress),
                    h.nav(aria_label=_("More"))[
                        not progress.newcomer and _link("learn", "lightbulb", _("Learn")),
                        _link("rules", "book-open", _("Rules")),
                        _link("history", "history", _("History")),
                    ],
                    _notes(notes),
                    _older(games[NEWEST:]),
                ],
                _small_print(notes),
            ]
        ],
    ]


def _doors(progress: PracticeNotes) -> Node:
    until = progress.until or None
    streak = progress.streak and h.span(".pill.gain", data_until=until)[progress.streak]
    opponent = progress.opponent and face(progress.opponent)
    play = PLAY, _("Play"), _("With friends, bots or both")
    score = SCORE, _("Keep score"), _names(progress.table) or _("For a table with real cards")
    practice = (
        _door(
            "daily",
            _("Daily deck"),
            h.span(data_until=until)[progress.daily or _("The same cards for everyone")],
            aside=streak or icon("calendar-days"),
        ),
        h.div(".pair")[
            _door(
                "ladder",
                # Translators: eight bots to beat one after another. It has half a phone's width.
                _("Ladder"),
                progress.ladder or _("Eight to beat"),
                "half",
                opponent or icon("trophy"),
            ),
            _door(
                "puzzles",
                _("Puzzles"),
                progress.puzzles or _("Hit or stay?"),
                "half",
                icon("puzzle"),
            ),
        ],
    )
    if progress.scorer:
        first = _door(*score, "primary", icon("calculator"))
        return progress.league, first, _door(*play, aside=icon("play")), practice
    return practice, _door(*play, "primary", icon("play")), _door(*score, aside=icon("calculator"))


def _names(players: Sequence[Player]) -> str:
    names = [name_of(player, BRIEF) for player in players]
    if len(names) > NAMED:
        more = len(names) - NAMED + 1
        names[NAMED - 1 :] = [ngettext("{count} more", "{count} more", more)]
    return listed(names) if len(names) > 1 else ""


def _door(route: str, title: str, about: Node, style: str = "", aside: Node = None) -> Node:
    return h.div(class_=["door way", style])[
        button(f"go {route}", "stretched", aria_describedby=f"about-{route}")[title],
        h.p(id=f"about-{route}")[about],
        h.span(".beside")[aside or icon("chevron-right")],
    ]


def _link(route: str, emblem: str, label: str) -> Node:
    return labelled(f"go {route}", emblem, label, "button quiet")


def _unfinished(games: Sequence[AnyGame], label: str) -> Node:
    return bool(games) and h.ul(".unfinished", aria_label=label)[map(_game, games)]


def _older(games: Sequence[AnyGame]) -> Node:
    label = ngettext("{count} older game under way", "{count} older games under way", len(games))
    return bool(games) and h.details[h.summary[label], _unfinished(games, label)]


def _game(game: AnyGame) -> Node:
    header, record = game.header, game.record.as_it_stands(game.race)
    about, places = f"about-{header.id}", record.result.places
    this_round = _("Round {number}", number=len(game.result.rounds) + 1)
    return h.li(".door.resume", id=f"resume-{header.id}")[
        # Translators: a button that opens a game under way.
        button(f"go game/{header.id}", "stretched", aria_describedby=about)[_("Continue")],
        h.small[f"{_(MODES[header.mode])} · {this_round}"],
        h.p(".unseen", id=about)[standings_line(record)],
        h.p(".leaders", aria_hidden="true")[
            (
                h.span[parts.name_tag(record.players[seat]), h.b[signed(total)]]
                for _place, seat, total in places[:LEADERS]
            ),
        ],
        icon_button(f"discard {header.id}", "x", _("Discard this game")),
    ]


def _small_print(notes: DeviceNotes) -> Node:
    return h.footer[
        h.p[
            notes.offline and h.span(".offline")[icon("check"), _("Ready to work offline")],
            notes.installed and button("go link", "paste")[_("Paste a link")],
            not notes.single_file
            and (
                h.a(href=ONE_FILE, download=True, data_act="one_file")[_("Download as one file")],
                h.a(href="notices.txt", target="_blank")[_("Licences")],
            ),
        ],
        h.p[_("Unofficial. Not affiliated with The Op or Table Party.")],
    ]


def _notes(notes: DeviceNotes) -> Node:
    small = "button small"
    return (
        notes.update
        and note("refresh-cw", _("A new version is ready."), button("update", small)[_("Update")]),
        bool(notes.damaged)
        and note(
            "triangle-alert",
            ngettext(
                "We set aside {count} damaged save that could not be read.",
                "We set aside {count} damaged saves that could not be read.",
                notes.damaged,
            ),
            button("take_damaged", small)[_("Download")],
            button("clear_damaged", small)[_("Delete")],
        ),
        notes.newer
        and note(
            "triangle-alert",
            _("Something here was saved by a newer version. It is untouched: update to open it."),
        ),
        notes.backup,
    )
