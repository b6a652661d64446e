"""The controls for files, and what a restore has to say. History and Home show them."""

import htpy as h
from htpy import Node

from web.backup.report import Report
from web.backup.restore import status_of
from web.host import Host
from web.ui import parts
from web.ui.icons import icon
from web.ui.parts import icon_button, labelled
from web.words import _, ngettext

MOST_LINES = 2000  # of a report


def controls(any_games: bool) -> Node:
    return (
        labelled("backup.download", "download", _("Back up")),
        h.label(".button")[
            icon("upload"),
            h.span[_("Restore")],
            h.input("#restore.cover", type="file", aria_label=_("Restore")),
        ],
        labelled("backup.scores", "table", _("Spreadsheet"), disabled=not any_games),
    )


def status(app: Host) -> Node:
    """Show how far a restore has got, and then its report."""
    restore = status_of(app)
    if job := restore.running:
        return parts.progress(_("Reading the file"), job.done, job.total)
    return restore.report and _report(restore.report)


def _report(report: Report) -> Node:
    more = len(report.lines) - MOST_LINES
    return h.div(class_=["note report", {"trouble": report.trouble}])[
        icon("triangle-alert" if report.trouble else "check"),
        # Translators: a noun: what a backup or a restore did.
        h.div(tabindex="0", role="group", aria_label=_("Report"))[
            h.h2[report.headline],
            (h.p[line] for line in report.lines[:MOST_LINES]),
            more > 0 and h.p[ngettext("{count} more", "{count} more", more)],
        ],
        icon_button("backup.dismiss", "x", _("Dismiss")),
    ]
