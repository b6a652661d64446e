"""The moments that take over the middle of the table. Their motion is in moments.css."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.cards import FLIP7_BONUS
from web.table import consequences, narration
from web.table.beats import ASIDES, Beat
from web.table.flights import SHOWN
from web.table.scene import Scene
from web.ui import cards
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.parts import name_tag
from web.words import _, gain, ngettext, pgettext, worded

SPARKS = {"flip7": 22, "saved": 10, "frozen": 10}
EMBLEMS = {"timeout": "timer", "chase": "flag", "bonus": "zap"}
NAMED = ("bust", "flip7", "saved", "frozen")  # the values that outside scripts know, with "win"
PLAIN = ("round", "deal", "flip", "safe", "drawn", "stay", "shuffle")  # beats that are no moment
REACTIONS = {"bust": "bust", "saved": "pleased", "frozen": "frozen"}
WASHES = ("held", "safe", "bust", "saved", "frozen", "flip7", "timeout")


def view(scene: Scene) -> Node:
    """None unless a moment is being staged."""
    beat = scene.beat
    if beat is None or not (said := words(scene, beat)):
        return None
    title, detail = said
    faces = scene.state.rules.cards
    aside = next((event for event in scene.events if event.kind in ASIDES), None)
    return h.div(
        id=f"moment-{beat.kind}-{beat.seat}",
        class_=["staged", {"sent": beat.kind == "given" and bool(beat.flights)}],
        data_beat=beat.kind,
        data_moment=beat.kind if beat.kind in NAMED else None,
    )[
        h.div(".props", id=SHOWN, aria_hidden="true")[
            beat.kind == "flip7" and h.i(".rays"),
            _sparks(SPARKS.get(beat.kind, 0)),
            beat.kind in EMBLEMS and h.span(".token")[icon(EMBLEMS[beat.kind])],
            (
                h.span(".prop", style=f"--i:{n}")[cards.face(faces[card], on_table=True)]
                for n, card in enumerate(beat.cards)
            ),
        ],
        h.div(".billing")[
            # With real cards the stage has moved on, so the moment says whose it is.
            title and beat.seat != scene.on_stage and h.p[name_tag(scene.players[beat.seat])],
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
    return face(player, REACTIONS[beat.kind] if player.bot else "")


def wash(scene: Scene) -> Node:
    """Colour over the whole table, behind everything on it."""
    kind = scene.kind
    faint = kind == "bust" and scene.is_bot(scene.on_stage)
    return kind in WASHES and h.i(id=f"wash-{kind}", class_=[f"wash of-{kind}", {"faint": faint}])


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
        case "bust":
            return pgettext("moment", "Bust"), _lost(
                beat.was - points, beat.risk if scene.odds else 0
            )
        case "flip7":
            return _("Flip 7!"), ngettext("{count} point", "{count} points", points)
        case "frozen":
            kept = ngettext("{count} point kept", "{count} points kept", points)
            return pgettext("moment", "Frozen"), kept
        case "chase":
            total = state.totals[seat] + points
            # Translators: someone has enough to win, and the others have this round to pass them.
            return _("Last chase"), _("Pass {total} this round, or the game is over", total=total)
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
            return _("Time’s up"), ""
        case "bonus":
            return gain(FLIP7_BONUS if beat.event.seat == seat else -FLIP7_BONUS), said
    return "", said


def _lost(points: int, risk: float) -> str:
    if points <= 0:
        return ""
    if risk:
        return _(
            "{points} gone, at a risk of {risk}", points=points, risk=consequences.percent(risk)
        )
    # Translators: the points that a bust has lost.
    return _("{points} gone", points=points)
