"""What someone sees on opening a link."""

import htpy as h
from htpy import Node

from lucky7.engine.judge import Race
from lucky7.formats.links import SharedDeck
from lucky7.games.record import Record, as_today
from web.backup import report
from web.result import words
from web.result.views import standings, verdict
from web.store.arrival import ArrivedGame, Novelty, TakenIn
from web.ui import parts
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.parts import button
from web.ui.voice import standings_line
from web.words import N_, _, date, ngettext

LISTED = 30
TAKEN = Novelty.NEW, Novelty.AHEAD, Novelty.APART
ALREADY = {
    Novelty.SAME: N_("This device already has this game, at the same point."),
    Novelty.BEHIND: N_("This device already has this game, and has got further with it."),
    Novelty.AHEAD: N_("This device has this game already. The link brings it up to date."),
    Novelty.APART: N_("This game has gone differently here. Both versions are kept."),
}
TAGS = {
    # Translators: this and the next four are tags on a game that someone has sent.
    Novelty.NEW: N_("New"),
    Novelty.SAME: N_("Already here"),
    Novelty.BEHIND: N_("Already here"),
    Novelty.AHEAD: N_("Brings changes"),
    Novelty.APART: N_("Differs here"),
    Novelty.DELETED: N_("Deleted here"),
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


def deck(dealt: SharedDeck, known: bool | None, elsewhere: Node) -> Node:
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
        elsewhere,
        foot=known is not None
        and (known and parts.note("triangle-alert", seen), _main("deal", _("Play this deck"))),
        style="arrival",
    )


def elsewhere(address: str, explained: bool) -> Node:
    copy = parts.labelled("copy_link", "copy", _("Copy link"), "button small", data_link=address)
    why = _(
        "Do you play in the app on your Home Screen? It keeps its own games, so paste this there."
    )
    return parts.note("link", why, copy) if explained else h.div(".button-row")[copy]


def hand_over(
    record: Record, race: Race, mine: Record | None, outcome: TakenIn | None, elsewhere: Node
) -> Node:
    header, now = record.header, _("Round {number}", number=len(record.result.rounds) + 1)
    terms = " · ".join((words.rules_title(header.rules), words.first_to(header.target), now))
    found = {game.record.header.id: game.news for game in outcome.games} if outcome else {}
    news, earlier = (
        found.pop(header.id, Novelty.SAME),
        sum(n is Novelty.NEW for n in found.values()),
    )
    series = ngettext(
        "It comes with {count} earlier game of its series.",
        "It comes with {count} earlier games of its series.",
        earlier,
    )
    return parts.page(
        _("Hand-over"),
        _banner("link", _("A game to carry on"), terms, bool(earlier) and series),
        standings(record.as_it_stands(race)),
        elsewhere,
        foot=_choices(news, mine) if outcome else None,
        style="arrival",
    )


def _choices(news: Novelty, mine: Record | None) -> Node:
    note = news in ALREADY and parts.note("copy", _(ALREADY[news]))
    if news is Novelty.APART:
        scores = mine and h.small[standings_line(mine)]
        keep = button("take mine", "button own-version")[h.span[_("Carry on with mine")], scores]
        return note, keep, _main("take theirs", _("Carry on with the link’s"))
    return note, _main(
        "take", _("Open it") if news in (Novelty.SAME, Novelty.BEHIND) else _("Carry on here")
    )


def games(outcome: TakenIn | None, elsewhere: Node) -> Node:
    if not outcome:
        return parts.page(_("Link"), parts.waiting(_("One moment…")))
    found, roster = outcome.games, outcome.people.roster
    taken = outcome.having(*TAKEN) if len(found) > 1 else outcome.having(*TAKEN, Novelty.DELETED)
    title = ngettext("{count} game from a friend", "{count} games from a friend", len(found))
    add = ngettext("Add {count} game", "Add {count} games", len(taken))
    listed = sorted(found, key=lambda game: (game.news in TAKEN, game.record.header.started))[::-1]
    more = len(found) - LISTED
    return parts.page(
        _("Link"),
        _banner("link", title, not taken and _("This device has nothing to add.")),
        elsewhere,
        h.ul(".arriving")[(_game(game, as_today(game.record, roster)) for game in listed[:LISTED])],
        more > 0 and h.p(".about")[ngettext("{count} more", "{count} more", more)],
        [parts.note("users", line) for line in report.people(outcome)],
        [parts.problem(line) for line in report.damaged(outcome)],
        foot=_main("take", add if taken else _("Open History")),
        style="arrival sent-games",
    )


def _game(game: ArrivedGame, record: Record) -> Node:
    winner, started = record.result.winner, record.header.started
    return h.li[
        icon("flag") if winner is None else face(record.players[winner]),
        h.b[verdict(record)],
        h.span(class_=["tag", {"lit": game.news in TAKEN}])[_(TAGS[game.news])],
        h.p[standings_line(record)],
        h.small[f"{date(started)} · {date(started, 'time')}"],
    ]


def _banner(emblem: str, title: str, *lines: Node) -> Node:
    return h.div(".verdict")[
        h.span(".medal")[icon(emblem)], h.h2[title], (h.p[line] for line in lines if line)
    ]


def _main(action: str, label: str) -> Node:
    return button(action, "button main primary")[h.b[label]]
