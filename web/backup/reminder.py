"""Home's word on keeping games safe. It goes by what the browser says of its storage."""

import htpy as h
from htpy import Node

from web.host import Host
from web.store.memos import Memo
from web.ui.icons import icon
from web.ui.parts import button, note
from web.words import _

WORTH_KEEPING = 5  # finished games since the last backup
SMALL = "button small"


def _flag(name: str) -> Memo[bool]:
    return Memo(name, lambda fields: fields.flag("yes"), lambda yes: {"yes": yes})


# The browser's last answer, so that Home need not change under a finger when it answers again.
PERSISTED = _flag("persisted")
MOVE_OFFERED = _flag("move-offered")


async def ask_to_keep(app: Host) -> None:
    if (kept := await app.device.keep_storage()) != app.store.get(PERSISTED):
        app.store.put(PERSISTED, kept)
        app.run()


def view(app: Host, finished: int, under_way: int) -> Node:
    store, device = app.store, app.device
    kept, due = store.get(PERSISTED), finished - store.backed_up() >= WORTH_KEEPING
    not_now, offered = button("not_now", SMALL)[_("Not now")], store.get(MOVE_OFFERED)
    if device.apple and device.installed and not (finished or under_way or offered):
        why = _(
            "Did you play in Safari before? This app starts empty. Back up there, and restore here."
        )
        return note("upload", why, restore_button(SMALL), not_now)
    if device.apple and not (device.installed or kept or app.site.single_file):
        why = _(
            "Safari can erase your games after seven days without a visit. "
            "An app on your Home Screen keeps them."
        )
        move = button("backup.move", SMALL)[_("Move my games")]
        return bool(due or (finished and not offered)) and note("download", why, move, not_now)
    if kept:
        why = _("Your games are on this device only. Keep a copy in case you lose it.")
    else:
        why = _("This browser may erase what a site stores. Keep a copy of your games.")
    return due and note(
        "download", why, button("backup.download", SMALL)[_("Save a copy")], not_now
    )


def restore_button(style: str = "button") -> Node:
    field = h.input("#restore.cover", type="file", aria_label=_("Restore"))
    return h.label(class_=[style, "restore"])[icon("upload"), h.span[_("Restore")], field]


def put_off(app: Host, finished: int) -> None:
    app.store.note_backup(finished)
    if app.device.apple:
        app.store.put(MOVE_OFFERED, True)
