"""A lesson's first and last pages, and what it says in between."""

import htpy as h
from htpy import Node

from lucky7.engine.decks import RULES
from lucky7.practice.lessons import BASE, Lesson, LessonGame
from web.screens.learn.texts import CAPTIONS
from web.ui import cards, parts
from web.ui.parts import big_button
from web.words import _


def title(lesson: Lesson) -> str:
    return _("Learn") if lesson is BASE else _("Learn Vengeance")


def opening(lesson: Lesson) -> Node:
    """It depends on nothing stored, so that the page can show it before Python is there."""
    if lesson is BASE:
        heading = _("First to {target} points wins", target=lesson.target)
        hands: tuple[tuple[str, str, Node], ...] = (
            ("7 12 9", _("Flip cards for points"), h.span(".pill.gain")["+28"]),
            ("7 12 12", _("Never the same number twice"), h.span(".pill.bad")[_("Bust")]),
        )
    else:
        heading = _("The same race, with a meaner deck")
        hands = (
            ("-8 steal swap", _("Play cards on each other"), None),
            ("0 u7 l13", _("Three numbers have a twist"), None),
        )
    return parts.page(
        title(lesson),
        h.h2[heading],
        h.ul(".lesson-hands")[
            (h.li[_fan(lesson, held), h.div[h.p[says], worth]] for held, says, worth in hands)
        ],
        h.p(".lede")[_("Try it in a one-minute game.")],
        # Translators: a button: on to the next hand, step or puzzle.
        foot=parts.button("begin", "button main primary", data_key="n")[h.b[_("Next")]],
        style="lesson",
    )


def _fan(lesson: Lesson, held: str) -> Node:
    faces = [cards.face(RULES[lesson.rules].cards[card]) for card in held.split()]
    middle = (len(faces) - 1) / 2
    return h.div(".lesson-fan", style=f"--cards:{len(faces)}")[
        (h.span(style=f"--n:{place - middle}")[face] for place, face in enumerate(faces))
    ]


def said(game: LessonGame) -> list[str]:
    """What has happened and what to do, when it is the learner's move."""
    lines = CAPTIONS.get(game.topic, ())
    return [_(line, name=game.players[1].name) for line in lines if line]


def caption(lines: list[str]) -> Node:
    news, *to_do = lines or [""]
    return h.div(".lesson-caption")[
        news and h.p(id=f"says-{len(news)}")[news, " ", (h.b[line] for line in to_do)]
    ]


def progress(game: LessonGame) -> Node:
    return h.progress(".lesson-progress", value=f"{game.progress:.2f}", aria_label=_("Progress"))


def ending(game: LessonGame) -> Node:
    lesson, held = game.lesson, " ".join(game.state.cards[0])
    if lesson is BASE:
        heading, about = (
            _("You know how to play"),
            _("A real game goes to 200, and its deck is not stacked."),
        )
        other = big_button("go learn/vengeance", _("Learn Vengeance"), "", "minor")
    else:
        heading = _("You are ready for Vengeance")
        about, other = _("Other cards explain themselves as they turn up."), None
    return parts.page(
        title(lesson),
        h.div(".lesson-won", data_moment="win")[
            _fan(lesson, held),
            h.p(".pill.gold")[_("You win with {points}", points=game.state.totals[0])],
        ],
        h.h2[heading],
        h.p(".lede")[about],
        foot=(other, big_button("real_game", _("Play"), "", "primary")),
        style="lesson",
    )
