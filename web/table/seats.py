"""A seat: compact among the others, or large on the stage with seven places for numbers."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.notation import BUST, FROZEN, IN, RECEIVER, STAYED, Spot
from lucky7.engine.rules import Rules
from lucky7.people.players import Player
from web.table import consequences
from web.table.scene import Scene
from web.ui import cards
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.parts import button, colour, icon_button, total, unseen
from web.ui.voice import name_of
from web.words import _, gain, labelled, language, pgettext

SIGNS = {STAYED: "check", FROZEN: "snowflake"}
MOODS = {
    "held": "worried",
    "saved": "pleased",
    "flip7": "pleased",
    "stay": "pleased",
    "chase": "pleased",
    "picked": "pleased",
    "wiped": "worried",
    "given": "worried",
}


class Seat(NamedTuple):
    """All that one seat's HTML depends on, so that unchanged seats are not drawn again."""

    language: str
    rules: Rules
    seat: int
    player: Player
    line: tuple[str, ...]
    status: str  # the engine's, or "flip7"
    points: int
    total: int
    mood: str = ""
    away: bool = False
    large: bool = False
    to_play: bool = False
    label: str = ""  # what the choice in hand would do to it
    target: tuple[str, str] | None = None  # the move that a tap makes, and its name
    opens: bool = False  # a tap enlarges its cards
    pickable: frozenset[str] = frozenset()
    picked: frozenset[str] = frozenset()
    marked: frozenset[str] = frozenset()
    coached: bool = False
    chosen: bool = False
    on_tray: bool = False  # the choice has its own buttons, at the chooser's edge
    live: bool = True  # False in a picture, whose ids could clash with the table's


def describe(scene: Scene) -> list[Seat]:
    state, choice, totals = scene.state, scene.choice, scene.totals
    aimed_at = scene.beat.aimed_at if scene.beat else None
    # The labels stay for the instant in which the chosen player is lit.
    legal = state.legal() if scene.targeting or aimed_at is not None else []
    targets = {RECEIVER[move]: move for move in legal if scene.offers(move)}
    pickable = choice.pickable if choice else set()
    picked = choice.spots if choice and choice.picking else []
    preview = choice and choice.preview
    seats = []
    for n, player in enumerate(scene.players):
        label, target = "", None
        if move := targets.get(n):
            label = consequences.of_giving(state, move)
            if aimed_at is None:
                target = move, labelled(consequences.named(scene.players, state, move), label)
        elif preview:
            label = consequences.change(state, preview, n)
        seats.append(
            Seat(
                language(),
                state.rules,
                n,
                player,
                tuple(state.cards[n]),
                "flip7" if state.flip7 == n else state.status[n],
                state.points(n),
                totals[n],
                _mood(scene, n),
                n in scene.away,
                n == scene.on_stage,
                n == scene.on_stage and scene.kind not in ("round", "deal", "given", "timeout"),
                label,
                target,
                (scene.under_way or choice is not None) and scene.offered is None,
                _held_by(n, pickable),
                _held_by(n, picked),
                _held_by(n, scene.marked),
                scene.coached and n == scene.on_stage,
                n == aimed_at,
            )
        )
    return seats


def _held_by(seat: int, spots: Collection[Spot]) -> frozenset[str]:
    return frozenset([spot.card for spot in spots if spot.seat == seat])


def _mood(scene: Scene, seat: int) -> str:
    status = scene.state.status[seat]
    if status in (BUST, FROZEN):
        return status
    if seat != scene.on_stage:
        return "worried" if scene.kind in ("flip7", "chase") else ""
    return MOODS.get(scene.kind, "") if scene.beat else "thinking"


@lru_cache(maxsize=128)
def view(seat: Seat) -> Markup:
    n, player, name = seat.seat, seat.player, name_of(seat.player)
    looks = {
        "active": seat.large,
        "target": bool(seat.target),
        "chosen": seat.chosen,
        "with-extras": seat.large and not seat.rules.numbers.issuperset(seat.line),
    }
    ask = seat.coached and icon_button("coach.ask", "lightbulb", _("Ask the coach"), data_key="a")
    inside = h.div(class_="hand" if seat.large else "compact")[
        face(player, seat.mood),
        h.span(".who")[h.bdi[name], seat.away and _stand_in()],
        _status(seat.language, seat.status, seat.label, *_standing(seat)),
        total(n, seat.total),
        _hand(seat) if seat.large else _line(seat, range(len(seat.line)), "row"),
        ask,
    ]
    return Markup(
        h.div(
            # The two sizes have different ids, so that a seat is seen to arrive on the stage.
            id=seat.live and f"{'hand' if seat.large else 'seat'}-{n}",
            class_=["seat", colour(player), f"is-{seat.status}", looks],
            role="group",
            aria_label=name,
            aria_current=seat.large and "true",
        )[inside, _cover(seat.language, n, name, seat.target, seat.opens, seat.on_tray)]
    )


def _stand_in() -> Markup:
    return Markup(h.span(".stand-in")[icon("bot"), unseen(_("A bot is playing this seat"))])


def _standing(seat: Seat) -> tuple[bool, bool, int | None]:
    """Whether it is to play, whether it holds cards out of turn, and any points to tell."""
    told = seat.points or (seat.line and seat.status != BUST)
    return seat.to_play, bool(seat.line) and not seat.large, seat.points if told else None


@lru_cache(maxsize=512)
def _status(
    language: str, status: str, label: str, to_play: bool, holding: bool, points: int | None
) -> Markup:
    sign = status in SIGNS and icon(SIGNS[status])
    # Translators: under a player's name, before the round's points so far. Keep it short.
    in_hand = pgettext("state", "in hand") if holding else ""
    word = {
        # Translators: beside a player's name. Keep it short.
        IN: pgettext("state", "to play") if to_play else in_hand,
        STAYED: pgettext("state", "stayed"),
        FROZEN: pgettext("state", "frozen"),
        BUST: pgettext("state", "bust"),
        "flip7": _("Flip 7!"),
    }[status]
    if label:
        return Markup(h.span(".status.label")[sign and (sign, unseen(f"{word}, ")), label])
    return Markup(
        h.span(class_=["status", {"to-play": to_play}])[
            sign,
            word and h.span(".word")[word],
            points is not None and h.span(".points")[gain(points)],
        ]
    )


@lru_cache(maxsize=64)
def _cover(
    language: str, seat: int, name: str, target: tuple[str, str] | None, opens: bool, on_tray: bool
) -> Markup:
    if target and on_tray:  # for those who reach across anyway
        return Markup(h.i(".cover", data_act=f"move {target[0]}"))
    if target:
        return Markup(
            button(f"move {target[0]}", "cover on-offer", data_move=target[0], aria_label=target[1])
        )
    if opens:
        return Markup(
            button(f"open seat {seat}", "cover", aria_label=_("Cards: {name}", name=name))
        )
    return Markup()


def _hand(seat: Seat) -> Node:
    numbers = [n for n, card in enumerate(seat.line) if card in seat.rules.numbers]
    others = [n for n in range(len(seat.line)) if n not in numbers]
    free = FLIP7_COUNT - len(numbers)
    return (
        _line(seat, others, "row extras"),
        h.span(class_=["places", {"one-short": free == 1 and seat.status == IN}])[
            _slots(seat, numbers), _free_places(free)
        ],
    )


@lru_cache(maxsize=FLIP7_COUNT + 1)
def _free_places(count: int) -> Markup:
    if count <= 0:
        return Markup()
    last = h.i(".free.last", aria_hidden="true")[f"+{FLIP7_BONUS}"]
    return Markup(h.fragment[(h.i(".free") for _n in range(count - 1)), last])


def _line(seat: Seat, places: Collection[int], style: str) -> Node:
    if not places:
        return None
    return h.span(class_=style, style=f"--n:{len(places)}")[h.span(".line")[_slots(seat, places)]]


def _slots(seat: Seat, places: Collection[int]) -> list[Markup]:
    line = seat.line
    twins = seat.rules.duplicates(line) if seat.status == BUST else ()
    return [
        _slot(
            seat.language,
            seat.rules,
            Spot(seat.seat, line[n]),
            cards.card_id(seat.seat, line, n) if seat.live else None,
            "twin" if n in twins else "marked" if line[n] in seat.marked else "",
            line[n] in seat.pickable,
            line[n] in seat.picked,
        )
        for n in places
    ]


def enlarged(seat: Seat) -> Node:
    """A second view of cards that lie on the table."""
    return h.span(".line")[_slots(seat._replace(live=False), range(len(seat.line)))]


@lru_cache(maxsize=1024)
def _slot(
    language: str,
    rules: Rules,
    spot: Spot,
    key: str | None,
    look: str,
    pickable: bool,
    picked: bool,
) -> Markup:
    card = rules.cards[spot.card]
    return Markup(
        h.span(id=key, class_=["slot", look, {"pickable": pickable, "picked": picked}])[
            cards.face(card, on_table=True),
            pickable
            and button(
                f"pick {spot}",
                "pick",
                aria_label=_("Choose {card}", card=card.name),
                aria_pressed="true" if picked else "false",
            ),
        ]
    )
