"""The list of regulars and their groups."""

from htpy import Node

from lucky7.people import regulars
from lucky7.people.players import YOU
from lucky7.records.league import Book
from web.host import Host
from web.people import questions
from web.screen import Screen, action
from web.screens.regulars import views
from web.screens.regulars.editor import Editor
from web.ui.voice import name_of
from web.words import _


class RegularsScreen(Editor):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.title = _("Regulars")
        self.unclaimed: list[regulars.Unclaimed] = []

    async def take(self, book: Book) -> None:
        await super().take(book)
        self.unclaimed = regulars.unclaimed(book.roster, self.tables)

    def view(self) -> Node:
        problem, offer = "" if self.app.dialog else self.problem, questions.claim(self.unclaimed)
        return views.view(self.app.store.roster(), self.fields.get("new", ""), problem, offer)

    def fill(self, name: str, value: str) -> None:
        super().fill(name, value)
        if name == "you":
            roster = self.app.store.roster()
            roster.merged.pop(YOU.id, None)
            if roster.find(value):
                regulars.merge(roster, YOU.id, value)
            self.app.store.save_roster(roster)

    @action
    def add(self) -> None:
        roster = self.app.store.roster()
        name = regulars.free_name(roster, self.fields.get("new", ""))
        regulars.check_room(roster)
        regular, self.fields["new"] = roster.seat(name), ""
        self.keep(roster, _("{name} is now a regular.", name=name_of(regular)))


def screen(app: Host, words: list[str]) -> Screen:
    return RegularsScreen(app)
