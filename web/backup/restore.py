"""Restores a chosen file. It goes on, and its report waits, while other screens are shown."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cache

from lucky7.errors import BadSave
from lucky7.formats import backup
from lucky7.formats.backup import Backup
from lucky7.formats.fields import Fields
from web.backup import report
from web.backup.memos import TRAVELLING
from web.backup.report import Report
from web.host import Host
from web.store.arrival import Arrival
from web.store.form import SetupForm
from web.store.whose import Sender
from web.words import _

SENT_FILE = "link/file"  # the route that shows it
SPOKEN = 10  # lines of the report that a screen reader is told unasked
PATIENCE = 120  # seconds for the browser to read the file, which may have to come from a cloud


class RestoreStatus:
    busy = False
    running: Arrival | None = None  # once the file has been read
    report: Report | None = None
    sent: Backup | None = None  # a file of games that waits to be looked at


@cache
def status_of(app: Host) -> RestoreStatus:
    return RestoreStatus()


def restore(app: Host, size: int, read: Callable[[], Awaitable[bytes | None]]) -> None:
    """`read` fetches the file's bytes, and is not called for a file that is too large."""
    status = status_of(app)

    async def content() -> bytes:
        backup.check_size(size)
        try:
            found = await asyncio.wait_for(read(), PATIENCE)
        except TimeoutError:
            found = None
        if found is None:
            raise BadSave(_("The browser could not open it."))
        return found

    async def take() -> Report | None:
        file = await backup.read(await content())
        if not file.whole and (not file.games or "result" in Fields(file.games[0], "game").data):
            status.sent = file
            return None
        sender = Sender(
            app.store, file, TRAVELLING, lambda *form: SetupForm.from_json(*form).to_json()
        )
        status.running = Arrival(app.store, file, sender)
        # In a game that is handed over as a file, "You" is whoever carries on.
        first = [] if file.whole else [Fields(file.games[0], "game").id()]
        return report.of_outcome(await status.running.take(first, first))

    async def run() -> None:
        try:
            with app.store.foreground():
                status.report = await take()
        except BadSave as error:
            status.report = report.of_refusal(error)
        finally:
            status.busy, status.running = False, None
        if not status.report:
            app.go(SENT_FILE)
        elif app.route == "history":
            app.device.announce([status.report.headline, *status.report.lines[:SPOKEN]])
        else:
            app.say(status.report.headline)
        app.storage_changed()

    if status.busy:
        app.say(_("Another file is still being read. Choose this one again afterwards."))
        return
    if not app.route:  # Home has no place for the report
        app.go("history")
    app.dialog, status.busy, status.report = "", True, None
    app.start(run(), progress=True)
