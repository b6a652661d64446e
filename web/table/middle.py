"""The middle of the table: the pile, and beside it the one thing that matters now."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from lucky7.engine.notation import IN, STAYED, signed
from lucky7.engine.state import State
from lucky7.engine.steps import ForcedFlips, Give, why_no_stay
from web.table import consequences, moments, narration, pictures, race
from web.table.beats import dealing
from web.table.flights import PILE, SHOWN
from web.table.scene import Scene
from web.ui import cards
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.parts import button, colour, figure, name_tag, unseen
from web.words import N_, _, gain, language, ngettext, pgettext, worded

BACK = Markup(cards.back(icon("clover")))


def view(scene: Scene, instead: Node, near: int) -> Node:
    """`instead` takes the place of the pile and the stake. `near` has the hand below it."""
    beat, moment = scene.beat, moments.view(scene)
    inside = instead or moment or _in_play(scene, near)
    talk = None if moment else scene.talk
    return h.section(
        "#middle.middle", aria_label=_("Now"), style=beat and f"--beat:{beat.length}ms"
    )[
        talk
        and h.p(id=f"talk-{talk.seat}", class_=["talk", colour(scene.players[talk.seat])])[
            face(scene.players[talk.seat]), h.span[talk.line]
        ],
        inside,
    ]


def _in_play(scene: Scene, near: int) -> Node:
    state, due = scene.state, scene.state.due
    in_the_deal = scene.kind in ("round", "deal") or (not scene.beat and dealing(state))
    if in_the_deal and not state.real:
        return h.div("#in-play.in-play")[_pile(scene), _deal(scene)]
    whose = (
        scene.on_stage != near and h.p(".in-the-hand-of")[name_tag(scene.players[scene.on_stage])]
    )
    if due.wants in ("target", "pick", "bonus") and scene.on_stage == due.seat:
        return h.div("#in-play.in-play.asking")[_card_in_play(scene), _question(scene, whose)]
    return h.div("#in-play.in-play")[_pile(scene), _stake(scene, whose)]


def _pile(scene: Scene) -> Node:
    opens = scene.odds and scene.choice is not None and scene.offered is None
    pile = _face_down(language(), scene.state.pile_size, scene.kind == "held", opens)
    return h.div(".piles")[pile, _waiting(scene.state)]


@lru_cache(maxsize=256)
def _face_down(language: str, left: int, lifted: bool, opens: bool) -> Markup:
    count = ngettext("{count} card in the pile", "{count} cards in the pile", left)
    inside = (
        BACK,
        h.small(aria_hidden="true")[ngettext("{count} left", "{count} left", left)],
        lifted and h.span("#lifted.lifted")[BACK],
        unseen(count),
    )
    return Markup(
        h.span(".pile", id=PILE)[inside, opens and button("open pile", "cover", aria_label=count)]
    )


def _card_in_play(scene: Scene) -> Node:
    text = scene.state.due.card
    if not text:
        return None
    card = scene.state.rules.cards[text]
    opens = scene.choice is not None and scene.offered is None
    return h.div(".piles")[
        h.span(id=SHOWN, class_=["shown", {"turning": scene.kind == "drawn"}])[
            cards.face(card, on_table=True),
            opens and button(f"open card {text}", "cover", aria_label=worded(card.name)),
        ],
        _waiting(scene.state),
    ]


def _waiting(state: State) -> Node:
    steps = (step for step in (state.due, *reversed(state.stack)) if not isinstance(step, Give))
    waiting = [state.rules.cards[card] for step in steps for card in step.held]
    return (
        bool(waiting)
        and h.div(".waiting", role="group", aria_label=_("Waiting cards"))[
            (cards.face(card, on_table=True) for card in waiting)
        ]
    )


def _deal(scene: Scene) -> Node:
    state = scene.state
    return h.div(".readout")[
        h.p(".prompt", id=f"deal-{state.round}")[_("Round {round}", round=state.round)],
        _notes(_ruling(scene) or (deals(scene, state.dealer) if state.seats > 1 else "")),
    ]


def deals(scene: Scene, seat: int) -> str:
    return scene.voice.about(seat, N_("You deal"), N_("{name} deals"))


def _question(scene: Scene, whose: Node) -> Node:
    choice = scene.choice
    picks = choice.picks if choice and choice.picking else 0
    if not choice and scene.state.due.wants == "pick":
        picks = scene.state.rules.cards[scene.state.due.card].picks
    return h.div(".readout")[
        whose,
        h.h2(".prompt")[narration.question(scene.state, scene.voice, picks)],
        _notes(_tip(scene) or _ruling(scene)),
    ]


def _stake(scene: Scene, whose: Node) -> Node:
    state, seat, beat = scene.state, scene.on_stage, scene.beat
    due, points = state.due, state.points(seat)
    was = beat.was if beat and beat.kind in ("flip", "safe") and beat.seat == seat else points
    worth = _cheer(points - was) if scene.kind == "safe" else h.span[_worth(state, seat)]
    return h.div(class_=["readout", {"banked": state.status[seat] == STAYED}])[
        due.wants == "turn"
        and not beat
        and h.h2(".unseen")[narration.whose_turn(seat, scene.voice)],
        whose,
        h.p(".stake")[
            h.b(
                id=f"stake-{seat}-{points}",
                class_={"rises": was != points},
                style=f"--digits:{max(len(signed(points)), 2)}",
                data_was=signed(was) if was != points else None,
            )[figure(points)],
            " ",
            worth,
        ],
        _countdown(state) if isinstance(due, ForcedFlips) and due.seat == seat else None,
        _odds(scene),
        _notes(*_advice(scene)),
    ]


def _cheer(points: int) -> Node:
    # Translators: a risky card did not bust the hand. Keep it short.
    return h.span(".cheer")[_("Safe!"), " ", h.span(".pill.gain")[gain(points)]]


def _odds(scene: Scene) -> Node:
    """What a card that hangs face down could do."""
    beat = scene.beat
    if beat and beat.kind == "held" and beat.risk and scene.odds:
        said = consequences.of_hitting(beat.risk)
        return h.p(".hanging")[pictures.risk(beat.risk, said) if scene.simple else said]
    return None


def _worth(state: State, seat: int) -> str:
    if state.status[seat] == STAYED:
        return pgettext("state", "stayed")
    if state.points(seat) > 0:
        # Translators: under a large number: the points that a bust would lose.
        return _("at stake")
    # Translators: under a large number: a round's points, when they are 0 or less.
    return _("so far")


def _countdown(state: State) -> Node:
    """The flips still owed, as cards that go out one by one."""
    due = state.due
    assert isinstance(due, ForcedFlips)
    card = state.rules.cards[due.card]
    owed = ngettext("{card}: {count} to go", "{card}: {count} to go", due.left, card=card.name)
    return h.p(".owed")[
        h.span(aria_hidden="true")[
            (
                h.i(class_={"done": n > due.left, "next": n == due.left})[n]
                for n in range(card.forces, 0, -1)
            )
        ],
        h.span(".prompt")[owed],
    ]


def _advice(scene: Scene) -> list[str]:
    state, seat, beat = scene.state, scene.on_stage, scene.beat
    if beat and beat.kind == "held":
        return [_aim(scene)]
    if scene.choosing and not state.may_stay(seat):
        return [worded(why_no_stay(state, seat))]
    if urgent := _tip(scene) or _ruling(scene):
        return [urgent]
    if state.status[seat] != IN or isinstance(state.due, ForcedFlips):
        return []
    return [_aim(scene)]


def _aim(scene: Scene) -> str:
    state, seat = scene.state, scene.on_stage
    finish = race.of_hand(scene.players, state, seat)
    if state.race.decisive:
        return finish
    return "" if scene.simple else finish or consequences.to_flip7(state, seat)


def _tip(scene: Scene) -> str:
    if not scene.tip:
        return ""
    card = scene.state.rules.cards[scene.tip]
    if scene.state.due.card == scene.tip:
        return worded(card.about)
    return f"{worded(card.name)} · {worded(card.about)}"


def _ruling(scene: Scene) -> str:
    ruling = next((event for event in scene.events if event.kind in narration.RULINGS), None)
    return narration.sentence(ruling, scene.state.rules, scene.voice) if ruling else ""


def _notes(*lines: str) -> Node:
    return [h.p(".note-line")[line] for line in lines if line]
