"""A seat: compact among the others, or large on the stage with seven places for numbers."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal, NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.notation import BUST, FROZEN, IN, RECEIVER, STAYED, Spot
from lucky7.engine.rules import Rules
from lucky7.people.players import Player
from web.table import consequences, moods, pictures, race
from web.table.scene import Scene
from web.ui import cards
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.parts import button, colour, icon_button, total, unseen
from web.ui.voice import name_of
from web.words import _, gain, labelled, language, pgettext

SIGNS = {STAYED: "check", FROZEN: "snowflake"}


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
    # Among the others, above the buttons, across a duel, or in play at a flat table's rim.
    shape: Literal["compact", "hand", "across", "at-rim"] = "compact"
    in_turn: bool = False
    outlook: str = ""  # where it stands in the last round
    simple: bool = False  # a child is choosing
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

    @property
    def large(self) -> bool:
        return self.shape in ("hand", "at-rim")


def describe(scene: Scene, near: int | None) -> list[Seat]:
    """`near` is the seat whose hand lies above the buttons."""
    state, choice, totals = scene.state, scene.choice, scene.totals
    aimed_at = scene.beat.aimed_at if scene.beat else None
    # The labels stay for the instant in which the chosen player is lit.
    legal = state.legal() if scene.targeting or aimed_at is not None else []
    targets = {RECEIVER[move]: move for move in legal if scene.offers(move)}
    pickable = choice.pickable if choice else set()
    picked = choice.spots if choice and choice.picking else []
    preview = choice and choice.preview
    outlooks, seats = race.outlooks(state), []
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
                moods.of(scene, n),
                n in scene.away,
                "hand" if n == near else "compact",
                n == scene.on_stage,
                outlooks[n],
                bool(label) and scene.simple and state.due.wants != "bonus",
                n == scene.on_stage and scene.kind not in ("round", "deal", "given", "timeout"),
                label,
                target,
                scene.offered is None,
                _held_by(n, pickable),
                _held_by(n, picked),
                _held_by(n, scene.marked),
                scene.coached and n == scene.on_stage and not scene.simple,
                n == aimed_at,
            )
        )
    return seats


def _held_by(seat: int, spots: Collection[Spot]) -> frozenset[str]:
    return frozenset([spot.card for spot in spots if spot.seat == seat])


@lru_cache(maxsize=128)
def view(seat: Seat) -> Markup:
    n, player, name = seat.seat, seat.player, name_of(seat.player)
    looks = {
        "active": seat.large,
        "in-turn": seat.in_turn and seat.live,
        "target": bool(seat.target),
        "chosen": seat.chosen,
        "with-extras": seat.large and not seat.rules.numbers.issuperset(seat.line),
    }
    ask = seat.coached and icon_button("coach.ask", "lightbulb", _("Ask the coach"), data_key="a")
    inside = h.div(class_="hand at-rim" if seat.shape == "at-rim" else seat.shape)[
        face(player, seat.mood),
        h.span(".who")[h.bdi[name], seat.away and _stand_in()],
        _status(seat),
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
            aria_current=seat.in_turn and seat.live and "true",
        )[inside, _cover(seat.language, n, name, seat.target, seat.opens, seat.on_tray)]
    )


def _stand_in() -> Markup:
    return Markup(h.span(".stand-in")[icon("bot"), unseen(_("A bot is playing this seat"))])


def _status(seat: Seat) -> Node:
    status = seat.status
    sign = status in SIGNS and icon(SIGNS[status])
    # Translators: under a player's name, before the round's points so far. Keep it short.
    in_hand = pgettext("state", "in hand") if seat.line else ""
    word = {
        # Translators: beside a player's name. Keep it short.
        IN: pgettext("state", "to play") if seat.to_play else in_hand,
        STAYED: pgettext("state", "stayed"),
        FROZEN: pgettext("state", "frozen"),
        BUST: pgettext("state", "bust"),
        "flip7": _("Flip 7!"),
    }[status]
    if seat.label:
        label = pictures.pointing(seat.label) if seat.simple and seat.target else seat.label
        return h.span(".status.label")[sign and (sign, unseen(f"{word}, ")), h.span[label]]
    told = bool(seat.points or (seat.line and status != BUST))
    points = told and h.span(".points")[gain(seat.points)]
    if seat.outlook:
        outlook = h.span(".word")[seat.outlook]
        return h.span(".status.outlook")[sign, unseen(f"{word}, "), points, outlook]
    return h.span(class_=["status", {"to-play": seat.to_play}])[
        sign, word and h.span(".word")[word], points
    ]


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
    places = h.span(class_=["places", {"one-short": free == 1 and seat.status == IN}])
    if seat.shape == "at-rim":  # every card is full size, and the free places give way
        return places[_slots(seat, others), _slots(seat, numbers), _free_places(free)]
    return _line(seat, others, "row extras"), places[_slots(seat, numbers), _free_places(free)]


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
