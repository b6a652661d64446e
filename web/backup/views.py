"""The controls for files, and what a restore has to say. History and Home show them."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from web.backup import report
from web.backup.reminder import SMALL, restore_button
from web.backup.report import Report
from web.backup.restore import status_of
from web.host import Host
from web.store.arrival import News, Outcome
from web.store.whose import Sender
from web.ui import parts
from web.ui.icons import icon
from web.ui.parts import button, icon_button, labelled
from web.ui.voice import name_of
from web.words import _, ngettext

MOST_LINES = 2000  # of a report
MOST_ASKED = 20


def controls(any_games: bool) -> Node:
    return (
        labelled("backup.download", "download", _("Back up")),
        restore_button(),
        labelled("backup.scores", "table", _("Spreadsheet"), disabled=not any_games),
    )


def status(app: Host) -> Node:
    """Show how far a restore has got, and then its report."""
    restore = status_of(app)
    if restore.busy:
        done, total = (job.done, len(job.file.games)) if (job := restore.running) else (0, 0)
        return parts.progress(_("Reading the file"), done, total)
    return restore.report and _report(restore.report)


def moving() -> Node:
    """Lead someone from Safari to the installed app, which starts empty."""
    steps = (
        (
            _("Save your games as a file."),
            labelled("backup.download", "download", _("Back up"), "button primary"),
        ),
        (_("In Safari, tap Share, then Add to Home Screen."), None),
        (_("Open Lucky Seven from the Home Screen, tap Restore, and choose that file."), None),
    )
    return parts.dialog(
        _("Move my games"),
        h.ol(".moving")[(h.li[h.p[text], control] for text, control in steps)],
        h.p[_("From then on, play in the app. Games played in Safari stay in Safari.")],
    )


def other_version(game_id: str) -> Node:
    return parts.note("copy", _("This game has another version."), _compare(game_id))


def _compare(game_id: str) -> Node:
    return button(f"backup.versions {game_id}", SMALL)[_("See what differs")]


def _report(shown: Report) -> Node:
    more, outcome = len(shown.lines) - MOST_LINES, shown.outcome
    return h.div(class_=["note report", {"trouble": shown.trouble}])[
        icon("triangle-alert" if shown.trouble else "check"),
        # Translators: a noun: what a backup or a restore did.
        h.div(tabindex="0", role="group", aria_label=_("Report"))[
            h.h2[shown.headline],
            _to_decide(outcome) if outcome else None,
            (h.p[line] for line in shown.lines[:MOST_LINES]),
            _taken(outcome.sender) if outcome else None,
            more > 0 and h.p[ngettext("{count} more", "{count} more", more)],
        ],
        icon_button("backup.dismiss", "x", _("Dismiss")),
    ]


def _asking(text: str, *buttons: Node) -> Node:
    return h.div(".asking")[h.p[text], h.div[buttons]]


def _taken(sender: Sender) -> Iterator[Node]:
    if sender.preferences:
        yield h.p[_("Settings and set-ups came back where this device had none.")]
    if sender.progress:
        yield h.p[_("Progress in the file was added to this device’s.")]
    if sender.games and (person := sender.person):
        yield h.p[_("The file’s games played as “You” count for {name}.", name=name_of(person))]
    if sender.guessed and (sender.games or sender.progress):
        not_mine = button("backup.not_mine", SMALL)[_("It is not mine")]
        yield _asking(_("This device was empty, so the file was taken as yours."), not_mine)


def _to_decide(outcome: Outcome) -> Iterator[Node]:
    if outcome.sender.in_question:
        yield _asking(
            _("Whose is this? Its progress and its games as “You” go to its owner."),
            # Translators: the answer to "Whose is this?", of a file or a link.
            button("backup.mine", SMALL)[_("Mine")],
            button("backup.friends", SMALL)[_("A friend’s")],
        )
    for game in outcome.having(News.APART)[:MOST_ASKED]:
        name = report.named(game.record, outcome)
        said = _("Differs here, so both are kept and one counts: {game}", game=name)
        yield _asking(said, _compare(game.record.header.id))
    for game in (deleted := outcome.having(News.DELETED))[:MOST_ASKED]:
        said = _(
            "You deleted this one here, so it stays out: {game}",
            game=report.named(game.record, outcome),
        )
        again = button(f"backup.bring_back {game.record.header.id}", SMALL)[_("Bring it back")]
        yield _asking(said, again)
    if len(deleted) > 1:
        count = len(deleted)
        said = ngettext(
            "{count} deleted game was left out.", "{count} deleted games were left out.", count
        )
        yield _asking(said, button("backup.bring_back", SMALL)[_("Bring them all back")])
