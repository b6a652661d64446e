"""Renaming, merging, splitting and forgetting a regular, from the list or from their page."""

from htpy import Node

from lucky7.people import regulars
from lucky7.people.emblems import EMBLEMS, emblem_of
from lucky7.people.players import COLOURS, Player
from lucky7.people.roster import Roster
from lucky7.records.league import Book
from web.host import Host
from web.people import questions
from web.records.reading import BookScreen
from web.screen import action
from web.screens.regulars import views
from web.ui.voice import name_of
from web.words import _


class Editor(BookScreen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.fields: dict[str, str] = {}
        self.problem = ""
        self.tables: list[list[Player]] = []  # the players of every game

    async def take(self, book: Book) -> None:
        self.tables = await questions.tables(self.app)

    def dialog(self, name: str, *words: str) -> Node:
        roster = self.app.store.roster()
        if name == "regular" and (regular := roster.find("".join(words))):
            merged = regulars.merged_into(roster, regular.id, self.tables)
            return views.editor(self._edited(regular), roster, merged, self.fields, self.problem)
        return super().dialog(name, *words)

    def fill(self, name: str, value: str) -> None:
        self.fields[name], self.problem = value[:1000], ""

    def refused(self, why: str) -> None:
        self.problem = why
        self.app.device.announce([why])

    @action
    def close(self) -> None:
        self.app.dialog = self.problem = ""

    @action
    def edit(self, regular_id: str) -> None:
        if regular := self.app.store.roster().find(regular_id):
            looks = {"colour": str(regular.colour), "emblem": emblem_of(regular)}
            child = "on" if regular.child else ""
            self.fields |= {"name": regular.name, "into": "", "child": child, **looks}
            self.app.dialog, self.problem = f"regular {regular_id}", ""

    @action
    async def save(self, regular_id: str) -> None:
        roster = self.app.store.roster()
        if not (was := roster.find(regular_id)):
            return
        if into := roster.find(self.fields["into"]):
            note = _("{old}’s games now count for {name}.", old=name_of(was), name=name_of(into))
            self.keep(await questions.merged(self.app, was, into), note)
        else:
            name = regulars.free_name(roster, self.fields["name"], regular_id)
            regulars.change(roster, now := self._edited(was)._replace(name=name))
            renamed = _("{old} is now {name}.", old=name_of(was), name=name_of(now))
            self.keep(roster, _("Saved.") if name == was.name else renamed)

    @action
    def split(self, former_id: str) -> None:
        roster = self.app.store.roster()
        for former in regulars.merged_into(roster, roster.today(former_id), self.tables):
            if former.id == former_id:
                regular = regulars.split(roster, former)
                self.keep(roster, _("{name} is now a regular.", name=name_of(regular)))

    @action
    def forget(self, regular_id: str) -> None:
        roster = self.app.store.roster()
        if regular := roster.find(regular_id):
            regulars.forget(roster, regular_id)
            note = _("{name} is no longer a regular. The games stay.", name=name_of(regular))
            self.keep(roster, note)

    def _edited(self, regular: Player) -> Player:
        """Return the regular with what is chosen in the dialog."""
        chosen = regular._replace(
            colour=int(self.fields["colour"]) % COLOURS, child=bool(self.fields["child"])
        )
        emblem = self.fields["emblem"]
        changed = emblem in EMBLEMS and emblem != emblem_of(chosen)
        return chosen._replace(emblem=emblem) if changed else chosen

    def keep(self, roster: Roster, note: str) -> None:
        store = self.app.store
        before = store.roster()

        def undo() -> None:
            now, known = store.roster(), {p.id for p in (*before.regulars, *roster.regulars)}
            before.regulars[:0] = [p for p in now.regulars if p.id not in known]
            before.merged |= {k: v for k, v in now.merged.items() if roster.merged.get(k) != v}
            before.owners, before.groups = now.owners, now.groups
            store.save_roster(before)
            self.app.screen.catch_up()

        self.close()
        if store.save_roster(roster):
            self.app.say(note, undo)
        self.catch_up()
