"""A note on a finished game, and sending it to BG Stats. Each opens a dialog over any screen."""

import htpy as h
from htpy import Node

from lucky7.errors import BadSave
from lucky7.formats import bg_stats as formats
from lucky7.formats.saves import AnyGame
from lucky7.games.record import MAX_NOTE, Note
from web.host import Host
from web.screen import Dialog, action
from web.share.finding import GONE, still_there
from web.ui import parts
from web.words import _


class NoteDialog(Dialog):
    """Each letter is saved, so that neither Back nor a reload loses any."""

    def __init__(self, app: Host, game: AnyGame) -> None:
        self.app, self.game = app, game
        self.typed = game.header.note.text

    def __call__(self) -> Node:
        return parts.dialog(
            _("A note on this game"),
            h.textarea(
                "#field-note",
                name="note",
                rows=4,
                maxlength=MAX_NOTE,
                dir="auto",
                aria_labelledby="dialog-title",
                placeholder=_("Where you played, or what to remember"),
            )[self.typed],
            foot=parts.button("close", "button primary")[_("Done")],
        )

    def fill(self, name: str, value: str) -> None:
        self.typed = value[:MAX_NOTE]
        if not self._save():
            self.app.start(self._save_on_newer_copy())

    def _save(self) -> bool:
        header = self.game.header
        self.game.header = header._replace(note=Note(self.typed.strip(), self.app.device.now()))
        return self.app.store.save(self.game)

    async def _save_on_newer_copy(self) -> None:
        self.game = await still_there(self.app.store.find(self.game.header.id))
        if not self._save():
            raise BadSave(_(GONE))


@action
async def note(app: Host, game_id: str) -> None:
    app.dialog = NoteDialog(app, await still_there(app.store.find(game_id)))
    app.device.focus("field-note")


@action
async def bg_stats(app: Host, game_id: str) -> None:
    record = await still_there(app.store.record(game_id))
    address = formats.link(record, app.store.roster())
    app.dialog = lambda: parts.dialog(
        _("Log it in BG Stats"),
        h.p[_("This sends the names, scores and date to BG Stats, an app for logging plays.")],
        foot=h.a(".button.primary", href=address, target="_blank", rel="noreferrer")[
            _("Open BG Stats")
        ],
    )
