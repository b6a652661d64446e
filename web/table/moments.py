"""The moments that take over the middle of the table. Their motion is in moments.css."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.cards import FLIP7_BONUS
from web.table import consequences, narration, race
from web.table.beats import ASIDES, TWISTS, Beat
from web.table.flights import SHOWN
from web.table.scene import Scene
from web.ui import cards
from web.ui.faces import face, reacts
from web.ui.icons import icon
from web.ui.parts import name_tag
from web.words import N_, _, gain, ngettext, pgettext, worded

SPARKS = {"flip7": 22, "saved": 10, "frozen": 10, "target": 14, "lead": 14}
EMBLEMS = {"timeout": "timer", "bonus": "zap"}
NAMED = ("bust", "flip7", "saved", "frozen", *TWISTS)  # outside scripts know these, and "win"
PLAIN = ("round", "deal", "flip", "safe", "drawn", "stay", "shuffle")  # beats that are no moment
REACTIONS = {"bust": "bust", "saved": "pleased", "frozen": "frozen"}
MOST_FACES = 3
WASHES = ("held", "safe", "bust", "saved", "frozen", "flip7", *TWISTS)


def view(scene: Scene) -> Node:
    """None unless a moment is being staged."""
    beat = scene.beat
    if beat is None or not (said := words(scene, beat)):
        return None
    title, detail = said
    faces = scene.state.rules.cards
    aside = next((event for event in scene.events if event.kind in ASIDES), None)
    elsewhere = beat.seat != scene.on_stage and beat.kind not in TWISTS
    sent = beat.kind == "given" and bool(beat.flights)
    return h.div(
        id=f"moment-{beat.kind}-{beat.seat}",
        class_=[
            "staged",
            {"sent": sent, "at-the-top": beat.kind in TWISTS, "kindly": _kindly(scene)},
        ],
        data_beat=beat.kind,
        data_moment=beat.kind if beat.kind in NAMED else None,
    )[
        h.div(".props", id=SHOWN, aria_hidden="true")[
            beat.kind == "flip7" and h.i(".rays"),
            _sparks(SPARKS.get(beat.kind, 0)),
            beat.kind in TWISTS and _leaders(scene, beat),
            beat.kind in EMBLEMS and h.span(".token")[icon(EMBLEMS[beat.kind])],
            (
                h.span(".prop", style=f"--i:{n}")[cards.face(faces[card], on_table=True)]
                for n, card in enumerate(beat.cards)
            ),
        ],
        h.div(".billing")[
            # With real cards the stage has moved on, so the moment says whose it is.
            elsewhere and title and h.p[name_tag(scene.players[beat.seat])],
            title and h.h2[_whose(scene, beat), title],
            detail and h.p[detail],
            aside
            and beat.told
            and h.p(".note-line")[narration.sentence(aside, scene.state.rules, scene.voice)],
        ],
    ]


def _whose(scene: Scene, beat: Beat) -> Node:
    """The face that it happened to, large enough to be seen reacting."""
    if beat.kind not in REACTIONS or beat.seat != scene.on_stage or len(scene.players) == 1:
        return None
    player = scene.players[beat.seat]
    mood = "oops" if _kindly(scene) else REACTIONS[beat.kind]
    return face(player, mood if reacts(player) else "")


def _kindly(scene: Scene) -> bool:
    """Tell whether this is a child's bust."""
    beat = scene.beat
    return beat is not None and beat.kind == "bust" and scene.players[beat.seat].child


def _leaders(scene: Scene, beat: Beat) -> Node:
    standing = beat.state.banked
    faces = [face(scene.players[seat], "pleased") for seat in standing.leaders[:MOST_FACES]]
    return h.span(".front-runners")[faces, h.b[icon("flag"), standing.totals[beat.seat]]]


def wash(scene: Scene) -> Node:
    """Colour over the whole table, behind everything on it."""
    kind = scene.kind
    faint = kind == "bust" and scene.is_bot(scene.on_stage)
    shown = kind in WASHES and not _kindly(scene)
    return shown and h.i(id=f"wash-{kind}", class_=[f"wash of-{kind}", {"faint": faint}])


@cache
def _sparks(count: int) -> Markup:
    return Markup(
        h.fragment[
            (
                h.i(".spark", style=f"--a:{n * 360 // count}deg;--k:{n * 7 % 5}")
                for n in range(count)
            )
        ]
    )


def words(scene: Scene, beat: Beat) -> tuple[str, str] | None:
    """A title and a line, or None for a beat that is no moment."""
    state, seat = beat.state, beat.seat
    points = state.points(seat)
    match beat.kind:
        case "bust" if scene.players[seat].child:
            # Translators: to a child who has bust, under the two matching cards. Kind and short.
            return _("Two the same!"), ""
        case "bust":
            return pgettext("moment", "Bust"), _lost(
                beat.was - points, beat.risk if scene.odds else 0
            )
        case "flip7":
            return _("Flip 7!"), ngettext("{count} point", "{count} points", points)
        case "frozen":
            kept = ngettext("{count} point kept", "{count} points kept", points)
            return pgettext("moment", "Frozen"), kept
        case kind if kind in TWISTS:
            return race.headline(scene.players, state, kind)
        case "new":
            card = state.rules.cards[beat.cards[0]]
            return worded(card.name), worded(card.about)
    if beat.event is None or beat.kind in PLAIN:
        return None
    said = narration.sentence(beat.event, state.rules, scene.voice)
    match beat.kind:
        case "saved":
            # Translators: a Second Chance has prevented a bust.
            return pgettext("moment", "Saved"), said
        case "timeout":
            return _("Time’s up"), _chosen_for(scene, beat)
        case "bonus":
            return gain(FLIP7_BONUS if beat.event.seat == seat else -FLIP7_BONUS), said
    return "", said


def _chosen_for(scene: Scene, beat: Beat) -> str:
    """Say what the table did for someone whose time ran out."""
    state, seat, voice = beat.state, beat.seat, scene.voice
    if not beat.then:
        you = N_("You cannot stay, so the table flips a card for you.")
        return voice.about(seat, you, N_("{name} cannot stay, so the table flips a card."))
    if beat.then[0].kind == "stay":
        you = N_("The table stays for you, on {points}.")
        other = N_("The table stays for {name}, on {points}.")
        return voice.about(seat, you, other, points=gain(state.points(seat)))
    return _("The table chose. {move}", move=narration.sentence(beat.then[-1], state.rules, voice))


def _lost(points: int, risk: float) -> str:
    if points <= 0:
        return ""
    if risk:
        return _(
            "{points} gone, at a risk of {risk}", points=points, risk=consequences.percent(risk)
        )
    # Translators: the points that a bust has lost.
    return _("{points} gone", points=points)
