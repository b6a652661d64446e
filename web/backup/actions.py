"""Files of everything: the backup and the spreadsheet."""

from collections.abc import Awaitable, Callable

from lucky7.formats import spreadsheet
from web.backup.memos import TRAVELLING
from web.backup.restore import status_of
from web.device import File
from web.files.actions import file_name, hand_out
from web.host import Host
from web.screen import action
from web.store.backups import back_up
from web.words import N_, _, ngettext

OUT_OF_REACH = N_("This browser would not open its store of finished games, so some are missing.")

_making: set[tuple[Host, object]] = set()


@action
async def download(app: Host) -> None:
    await _once(app, _back_up)


@action
async def scores(app: Host) -> None:
    await _once(app, _export)


@action
def dismiss(app: Host) -> None:
    status_of(app).report = None


async def _once(app: Host, make: Callable[[Host], Awaitable[None]]) -> None:
    """A second tap, while the file is being made, does not make another."""
    if (app, make) not in _making:
        _making.add((app, make))
        app.run(lambda: app.say(_("Making the file…")))
        try:
            with app.store.foreground():
                await make(app)
        finally:
            _making.discard((app, make))


async def _back_up(app: Host) -> None:
    now = app.device.now()
    contents, games, finished = await back_up(app.store, now, TRAVELLING)

    def done() -> None:
        if finished is not None:
            app.store.note_backup(finished)
        said = ngettext("Backed up {count} game.", "Backed up {count} games.", games)
        more = _(OUT_OF_REACH) if finished is None else _("Keep the file somewhere safe.")
        app.say(" ".join((said, more)))

    parts = [f"-{n + 1}-of-{len(contents)}" if contents[1:] else "" for n in range(len(contents))]
    names = [file_name(f"backup{part}", now, "json") for part in parts]
    hand_out(app, *map(File, names, contents, ["application/json"] * len(names)), then=done)


async def _export(app: Host) -> None:
    history = await app.store.history()
    content = await spreadsheet.write(history.records, app.store.roster())

    def done() -> None:
        games = sum(record.result.played for record in history.records)
        said = ngettext("Exported {count} game.", "Exported {count} games.", games)
        app.say(said if history.whole else " ".join((said, _(OUT_OF_REACH))))

    hand_out(
        app, File(file_name("scores", app.device.now(), "csv"), content, "text/csv"), then=done
    )
