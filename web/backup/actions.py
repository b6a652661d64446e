"""Files of everything: the backup and the spreadsheet."""

from collections.abc import Awaitable, Callable

from lucky7.formats import spreadsheet
from web.backup import views
from web.backup.memos import TRAVELLING
from web.backup.restore import status_of
from web.backup.versions import VersionsDialog
from web.backup.whose import WhoseDialog
from web.device import File
from web.files.actions import file_name, hand_out, json_files
from web.host import Host
from web.screen import action
from web.share.finding import still_there
from web.store.arrival import TakenIn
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


@action
def move(app: Host) -> None:
    app.dialog = views.moving


@action
async def versions(app: Host, game_id: str) -> None:
    app.dialog = VersionsDialog(app, await still_there(app.store.copy(game_id)))


@action
async def bring_back(app: Host, game_id: str = "") -> None:
    """Take one of the deleted games that a restore left out, or all of them."""
    if outcome := _outcome(app):
        texts = {i: text for i, text in outcome.deleted.items() if game_id in ("", i)}
        left = (g for g in outcome.games if g.record.header.id not in texts)
        outcome.games = [*left]
        for each, text in texts.items():
            del outcome.deleted[each]
            await app.store.take_in(each, text)
        if texts:
            app.say(ngettext("{count} game is back.", "{count} games are back.", len(texts)))
        app.storage_changed()


@action
def mine(app: Host) -> None:
    if outcome := _outcome(app):
        outcome.sender.answer_mine()
        app.storage_changed()


@action
def friends(app: Host) -> None:
    if outcome := _outcome(app):
        if outcome.sender.games and not outcome.sender.person:
            app.dialog = WhoseDialog(app, outcome.sender)
        else:
            outcome.sender.answer_friend("")


@action
def not_mine(app: Host) -> None:
    if outcome := _outcome(app):
        outcome.sender.take_back_guess()
        friends(app)
        app.storage_changed()


def _outcome(app: Host) -> TakenIn | None:
    return (shown := status_of(app).report) and shown.outcome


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

    hand_out(app, *json_files("backup", now, contents), then=done)


async def _export(app: Host) -> None:
    # Excel splits at semicolons wherever the decimal mark is a comma.
    history, separator = await app.store.history(), ";" if app.device.decimal_comma else ","
    content = await spreadsheet.write(history.records, app.store.roster(), separator)

    def done() -> None:
        games = sum(record.result.played for record in history.records)
        said = ngettext("Exported {count} game.", "Exported {count} games.", games)
        app.say(said if history.whole else " ".join((said, _(OUT_OF_REACH))))

    hand_out(
        app, File(file_name("scores", app.device.now(), "csv"), content, "text/csv"), then=done
    )
