"""Asks whose a file or a link was."""

import htpy as h
from htpy import Node

from lucky7.people import regulars
from lucky7.people.players import YOU, clean_name
from web.host import Host
from web.screen import Dialog, action
from web.store.whose import Sender
from web.ui import parts
from web.words import _

OFFERED = 8  # regulars


class WhoseDialog(Dialog):
    """Names the friend whose games were played as "You"."""

    def __init__(self, app: Host, sender: Sender) -> None:
        self.app, self.sender, self.typed = app, sender, ""

    def __call__(self) -> Node:
        roster = self.app.store.roster()
        friends = [regular for regular in roster.regulars if regular.id != roster.today(YOU.id)]
        label = _("Their name")
        return parts.dialog(
            _("Who is the friend?"),
            h.p[_("The games that they played as “You” will count for them.")],
            h.div(".button-row")[
                (parts.button(f"pick {p.id}")[parts.name_tag(p)] for p in friends[:OFFERED])
            ],
            h.div(".one-line")[
                parts.text_field(
                    "friend", self.typed, aria_label=label, placeholder=label, data_enter="named"
                ),
                parts.button("named", "button primary")[_("Done")],
            ],
        )

    def fill(self, name: str, value: str) -> None:
        self.typed = value[:1000]

    @action
    def pick(self, regular_id: str) -> None:
        if regular := self.app.store.roster().find(regular_id):
            self.typed = regular.name
            self.named()

    @action
    def named(self) -> None:
        roster, name = self.app.store.roster(), clean_name(self.typed)
        if not roster.named(name):
            regulars.free_name(roster, name)
            regulars.check_room(roster)
        self.sender.answer_friend(name)
        self.app.dialog = ""
        self.app.storage_changed()
