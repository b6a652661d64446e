"""The controls for files, and what a restore has to say. History and Home show them."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from web.backup import report
from web.backup.reminder import SMALL, restore_button
from web.backup.report import Report
from web.backup.restore import status_of
from web.host import Host
from web.store.arrival import Novelty, TakenIn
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
        h.ol(".move-steps")[(h.li[h.p[text], control] for text, control in steps)],
        h.p[_("From then on, play in the app. Games played in Safari stay in Safari.")],
    )


def _report(shown: Report) -> Node:
    more, outcome = len(shown.lines) - MOST_LINES, shown.outcome
    return h.div(class_=["note report", {"trouble": shown.trouble}])[
        icon("triangle-alert" if shown.trouble else "check"),
        h.h2[shown.headline],
        icon_button("backup.dismiss", "x", _("Dismiss")),
        # Translators: a noun: what a backup or a restore did.
        h.div(tabindex="0", role="group", aria_label=_("Report"))[
            _to_decide(outcome) if outcome else None,
            (h.p[line] for line in shown.lines[:MOST_LINES]),
            _taken(outcome.sender) if outcome else None,
            more > 0 and h.p[ngettext("{count} more", "{count} more", more)],
        ],
    ]


def _asking(text: str, detail: str, *buttons: Node) -> Node:
    return h.div(".to-decide")[h.p[text], detail and h.small[detail], h.div[buttons]]


def _taken(sender: Sender) -> Iterator[Node]:
    if sender.preferences:
        yield h.p[_("Settings and set-ups came back where this device had none.")]
    if sender.progress:
        yield h.p[_("Progress in the file was added to this device’s.")]
    if sender.games and (person := sender.person):
        yield h.p[_("The file’s games played as “You” count for {name}.", name=name_of(person))]
    if sender.guessed and (sender.games or sender.progress):
        not_mine = button("backup.not_mine", SMALL)[_("It is not mine")]
        yield _asking(_("This device was empty, so the file was taken as yours."), "", not_mine)


def _to_decide(outcome: TakenIn) -> Iterator[Node]:
    if outcome.sender.in_question:
        yield _asking(
            _("Whose is this?"),
            _("Its progress, and its games as “You”, count for its owner."),
            # Translators: the answer to "Whose is this?", of a file or a link.
            button("backup.mine", SMALL)[_("Mine")],
            button("backup.friends", SMALL)[_("A friend’s")],
        )
    for game in outcome.having(Novelty.APART)[:MOST_ASKED]:
        said = _("This game differs here, so both are kept and one counts.")
        yield _asking(
            said, report.named(game.record, outcome), parts.compare_versions(game.record.header.id)
        )
    if (count := len(deleted := outcome.having(Novelty.DELETED))) > 1:
        said = ngettext(
            "{count} deleted game was left out.", "{count} deleted games were left out.", count
        )
        yield _asking(said, "", button("backup.bring_back", SMALL)[_("Bring them all back")])
    for game in deleted[:MOST_ASKED]:
        again = button(f"backup.bring_back {game.record.header.id}", SMALL)[_("Bring it back")]
        said = _("You deleted this game here, so it stays out.")
        yield _asking(said, report.named(game.record, outcome), again)
