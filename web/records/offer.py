"""The offer to make a group of a table that keeps meeting."""

from htpy import Node

from lucky7.formats.fields import Fields
from lucky7.records.league import Book
from web.host import Host
from web.store.memos import Memo
from web.ui import parts
from web.ui.voice import name_of
from web.words import _, listed


def _read(fields: Fields) -> set[str]:
    return set(fields.id_list("people"))


DECLINED = Memo("no-group", _read, lambda people: {"people": sorted(people)})


def view(app: Host, book: Book) -> Node:
    people = book.table_that_keeps_meeting()
    if {player.id for player in people} <= app.store.get(DECLINED):
        return None
    return parts.note(
        "users",
        _(
            "{names} keep meeting. As a group they get a league of their own, and sit down "
            "with one tap.",
            names=listed(map(name_of, people)),
        ),
        parts.button("go group/offered", "button small primary")[_("Make a group")],
        parts.button("records.no_group", "button small")[_("No, thanks")],
    )
