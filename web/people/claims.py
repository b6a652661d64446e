"""Offers a regular the games that were played under their name by someone since forgotten."""

from collections.abc import Sequence

from htpy import Node

from lucky7.people import regulars
from lucky7.people.regulars import Unclaimed
from web.screen import Screen, action
from web.ui import parts
from web.ui.voice import name_of
from web.words import _, ngettext


class ClaimsScreen(Screen):
    unclaimed: Sequence[Unclaimed] = ()

    @action
    def claim(self, former: str, regular_id: str = "") -> None:
        """Without a regular, the answer is that they are two people."""
        roster = self.app.store.roster()
        if roster.find(regular_id):
            regulars.merge(roster, former, regular_id)
        else:
            roster.declined.add(former)
        self.app.store.save_roster(roster)
        self.unclaimed = [offer for offer in self.unclaimed if offer.former != former]
        self.catch_up()


def view(unclaimed: Sequence[Unclaimed]) -> Node:
    if not unclaimed:
        return None
    regular, former, games = unclaimed[0]
    return parts.note(
        "users",
        ngettext(
            "Someone called {name} played {count} game here before. Is this the same person?",
            "Someone called {name} played {count} games here before. Is this the same person?",
            games,
            name=name_of(regular),
        ),
        parts.button(f"claim {former}", "button small")[_("Someone else")],
        parts.button(f"claim {former} {regular.id}", "button small primary")[_("Count the games")],
    )
