"""What someone sees on opening a link."""

import htpy as h
from htpy import Node

from lucky7.formats.copies import AHEAD, APART, BEHIND, NEW, SAME, Verdict
from lucky7.formats.links import Deck
from lucky7.games.record import Record
from web.result import words
from web.result.views import standings
from web.ui import parts
from web.ui.icons import icon
from web.ui.parts import button
from web.words import N_, _, ngettext

ALREADY = {
    SAME: N_("This device already has this game, at the same point."),
    BEHIND: N_("This device already has this game, and has got further with it."),
    AHEAD: N_("This device has this game at an earlier point. Replace it with the link’s?"),
    APART: N_("This device has this game too, and it has gone differently here."),
}


def paste(text: str, problem: str) -> Node:
    how = _("Copy the link to a game or a deck, then paste it here.")
    return parts.page(
        _("Link"),
        _banner("link", _("Paste a link"), how),
        h.div(".one-line")[
            parts.text_field(
                "link", text, aria_label=_("Link"), placeholder=_("Link"), data_enter="follow"
            ),
            button("follow")[_("Open it")],
        ],
        parts.problem(problem),
        foot=_main("paste", _("Paste")),
        style="arrival",
    )


def broken(why: str) -> Node:
    advice = _("Nothing here was changed. Ask for the link again, or for the game as a file.")
    return parts.page(
        _("Link"),
        _banner("triangle-alert", _("This link will not open"), why, advice),
        foot=_main("go", _("Go to the home screen")),
        style="arrival",
    )


def deck(dealt: Deck, known: bool | None) -> Node:
    took = dealt.rounds and ngettext(
        "Your friend needed {count} round.", "Your friend needed {count} rounds.", dealt.rounds
    )
    seen = _("This device has dealt these cards before, so this game will set no record.")
    return parts.page(
        _("Solo challenge"),
        _banner(
            "layers",
            _("A deck from a friend"),
            _(
                "The same cards, in the same order. In how few rounds can you reach {target}?",
                target=dealt.target,
            ),
            h.b[took] if took else None,
            h.span(".tag")[_("Rules: {rules}", rules=words.rules_title(dealt.rules))],
        ),
        foot=known is not None
        and (known and parts.note("triangle-alert", seen), _main("deal", _("Play this deck"))),
        style="arrival",
    )


def hand_over(record: Record, verdict: Verdict | None) -> Node:
    header, now = record.header, _("Round {number}", number=len(record.result.rounds) + 1)
    terms = " · ".join((words.rules_title(header.rules), words.first_to(header.target), now))
    return parts.page(
        _("Hand-over"),
        _banner("link", _("A game to carry on"), terms),
        standings(record),
        foot=verdict and _choices(verdict),
        style="arrival",
    )


def _choices(verdict: Verdict) -> Node:
    if verdict.standing == NEW:
        return _main("take", _("Carry on here"))
    both, mine = button("keep_both")[_("Keep both")], button("keep_mine")[_("Keep mine")]
    question = parts.note("triangle-alert", _(ALREADY[verdict.standing]))
    if verdict.standing == SAME:
        return question, _main("keep_mine", _("Open it"))
    if verdict.standing == BEHIND or not verdict.here or verdict.here.over:
        return question, both, _main("keep_mine", _("Open mine"))
    if verdict.standing == AHEAD:
        return question, h.div(".button-row")[mine, both], _main("take", _("Replace mine"))
    replace = button("take")[_("Replace mine")]
    return question, h.div(".button-row")[mine, replace], _main("keep_both", _("Keep both"))


def _banner(emblem: str, title: str, *lines: Node) -> Node:
    return h.div(".verdict")[
        h.span(".medal")[icon(emblem)], h.h2[title], (h.p[line] for line in lines if line)
    ]


def _main(action: str, label: str) -> Node:
    return button(action, "button main primary")[h.b[label]]
