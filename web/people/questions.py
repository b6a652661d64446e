"""The two questions about who is who: a changed name, and a namesake's games."""

from collections.abc import Callable, Sequence
from functools import partial

from htpy import Node

from lucky7.errors import BadSetup
from lucky7.people import regulars
from lucky7.people.players import Player
from lucky7.people.regulars import Unclaimed
from lucky7.people.roster import Roster
from web.host import Host
from web.screen import Dialog, action
from web.ui import parts
from web.ui.voice import name_of, shown
from web.words import _, ngettext, worded


async def tables(app: Host) -> list[list[Player]]:
    """Return the players of every game, finished or not."""
    finished = [record.players for record in await app.store.finished()]
    return finished + [game.record.players for game in app.store.under_way()]


async def merged(app: Host, former: Player, into: Player) -> Roster:
    """Return the roster with the two as one person. Raises BadSetup if they ever met."""
    met_at, roster = await tables(app), app.store.roster()
    if regulars.met(roster, former.id, into.id, met_at):
        names = {"old": name_of(former), "name": name_of(into)}
        raise BadSetup(_("{old} and {name} sat in the same game, so they are two people.", **names))
    regulars.merge(roster, former.id, into.id)
    return roster


class SameOrOther(Dialog):
    """The dialog for a regular's seat that was given another name. `then` runs on either answer,
    by when the roster knows who has that name."""

    def __init__(self, app: Host, was: Player, name: str, then: Callable[[], object]) -> None:
        self.app, self.was, self.name, self.then = app, was, name, then

    def __call__(self) -> Node:
        names = {"old": name_of(self.was), "name": shown(self.name)}
        return parts.dialog(
            _("Is {name} the same person as {old}?", **names),
            parts.big_button(
                "correct_name",
                _("Correct the name"),
                _("{old}’s games will count for {name}.", **names),
                "primary",
            ),
            parts.big_button(
                "someone_else",
                _("Someone else"),
                _("{name} takes the seat, and {old} stays a regular.", **names),
            ),
            style="same-or-other",
        )

    @action
    async def correct_name(self) -> None:
        app, roster = self.app, self.app.store.roster()
        was, owner = roster.current(self.was), roster.named(self.name)
        if owner and owner.id != was.id:
            try:
                roster = await merged(app, was, owner)
            except BadSetup as error:
                app.say(worded(error))
                return
        else:
            regulars.change(roster, was._replace(name=self.name))
        if app.dialog is self:
            app.store.save_roster(roster)
            self.someone_else()
            if owner and owner.id != was.id:
                names = {"old": name_of(was), "name": name_of(owner)}
                app.say(
                    _("{old}’s games now count for {name}.", **names), partial(self._split, was)
                )

    def _split(self, former: Player) -> None:
        regulars.split(roster := self.app.store.roster(), former)
        self.app.store.save_roster(roster)

    @action
    def someone_else(self) -> None:
        self.app.dialog = ""
        self.then()


def claim(unclaimed: Sequence[Unclaimed]) -> Node:
    """Offer a regular the games that someone since forgotten played under their name."""
    if not unclaimed:
        return None
    regular, former, games = unclaimed[0]
    answer = f"people.claim {former}"
    return parts.note(
        "users",
        ngettext(
            "Someone called {name} played {count} game here before. Is this the same person?",
            "Someone called {name} played {count} games here before. Is this the same person?",
            games,
            name=name_of(regular),
        ),
        parts.button(answer, "button small")[_("Someone else")],
        parts.button(f"{answer} {regular.id}", "button small primary")[_("Count the games")],
    )
