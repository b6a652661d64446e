"""Restores a chosen file. It goes on, and its report waits, while other screens are shown."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cache

from lucky7.errors import BadSave
from lucky7.formats import backup
from web.backup import report
from web.backup.memos import TRAVELLING
from web.backup.report import Report
from web.host import Host
from web.store.backups import Restore
from web.store.form import Form
from web.words import _

SPOKEN = 10  # lines of the report that a screen reader is told unasked
PATIENCE = 120  # seconds for the browser to read the file, which may have to come from a cloud


class Status:
    running: Restore | None = None
    report: Report | None = None


@cache
def status_of(app: Host) -> Status:
    return Status()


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

    async def run(job: Restore) -> None:
        try:
            with app.store.foreground():
                status.report = report.of_outcome(await job.run(await content()))
        except BadSave as error:
            status.report = report.of_refusal(error)
        finally:
            status.running = None
        if app.route == "history":
            app.device.announce([status.report.headline, *status.report.lines[:SPOKEN]])
        else:
            app.say(status.report.headline)
        app.storage_changed()

    if status.running:
        app.say(_("Another file is still being read. Choose this one again afterwards."))
    else:
        job = Restore(app.store, TRAVELLING, lambda *form: Form.from_json(*form).to_json())
        status.running, status.report = job, None
        app.start(run(job), progress=True)
