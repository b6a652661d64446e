"""The regulars: adding, renaming, merging, splitting and forgetting them."""

from htpy import Node

from lucky7.errors import BadSetup
from lucky7.formats.fields import Json
from lucky7.games.record import SETUP_KEYS
from lucky7.people import regulars
from lucky7.people.emblems import EMBLEMS, emblem_of
from lucky7.people.players import COLOURS, YOU, Player, clean_name, likeness
from lucky7.people.roster import Roster
from web.host import Host
from web.people import claims
from web.screen import Screen, action
from web.screens.regulars import views
from web.store.form import Form
from web.ui.voice import name_of
from web.words import _


class RegularsScreen(claims.ClaimsScreen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.title = _("Regulars")
        self.fields: dict[str, str] = {}
        self.problem = ""
        self.tables: list[list[Player]] = []  # the players of every game

    def enter(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        self.meanwhile(self._read_games())

    async def _read_games(self) -> None:
        store = self.app.store
        finished = [record.players for record in await store.finished()]
        self.unclaimed = regulars.unclaimed(store.roster(), finished)
        self.tables = finished + [game.record.players for game in store.under_way()]

    def view(self) -> Node:
        problem, offer = "" if self.app.dialog else self.problem, claims.view(self.unclaimed)
        return views.view(self.app.store.roster(), self.fields.get("new", ""), problem, offer)

    def dialog(self, name: str, *words: str) -> Node:
        roster = self.app.store.roster()
        if name == "regular" and (regular := roster.find("".join(words))):
            merged = regulars.merged_into(roster, regular.id, self.tables)
            return views.editor(self._edited(regular), roster, merged, self.fields, self.problem)
        return super().dialog(name, *words)

    def fill(self, name: str, value: str) -> None:
        self.fields[name], self.problem = value[:1000], ""
        if name == "you":
            roster = self.app.store.roster()
            roster.merged.pop(YOU.id, None)
            if roster.find(value):
                regulars.merge(roster, YOU.id, value)
            self.app.store.save_roster(roster)

    def refused(self, why: str) -> None:
        self.problem = why
        self.app.device.announce([why])

    @action
    def close(self) -> None:
        self.app.dialog = self.problem = ""

    @action
    def add(self) -> None:
        roster = self.app.store.roster()
        name = regulars.free_name(roster, self.fields.get("new", ""))
        regulars.check_room(roster)
        regular, self.fields["new"] = roster.seat(name), ""
        self._keep(roster, _("{name} is now a regular.", name=name_of(regular)))

    @action
    def edit(self, regular_id: str) -> None:
        if regular := self.app.store.roster().find(regular_id):
            looks = {"colour": str(regular.colour), "emblem": emblem_of(regular)}
            self.fields |= {"name": regular.name, "into": "", **looks}
            self.app.dialog, self.problem = f"regular {regular_id}", ""

    @action
    def save(self, regular_id: str) -> None:
        roster = self.app.store.roster()
        if was := roster.find(regular_id):
            name = regulars.free_name(roster, self.fields["name"], regular_id)
            regulars.change(roster, now := self._edited(was)._replace(name=name))
            renamed = _("{old} is now {name}.", old=name_of(was), name=name_of(now))
            self._keep(roster, _("Saved.") if name == was.name else renamed, was.name, name)

    @action
    async def merge(self, regular_id: str) -> None:
        chosen = self.fields["into"]
        await self._read_games()
        roster = self.app.store.roster()
        former, into = roster.find(regular_id), roster.find(chosen)
        if former and into and former != into:
            names = {"old": name_of(former), "name": name_of(into)}
            if regulars.met(roster, former.id, into.id, self.tables):
                why = _("{old} and {name} sat in the same game, so they are two people.", **names)
                raise BadSetup(why)
            regulars.merge(roster, former.id, into.id)
            note = _("{old}’s games now count for {name}.", **names)
            self._keep(roster, note, former.name, into.name)

    @action
    def split(self, former_id: str) -> None:
        roster = self.app.store.roster()
        for former in regulars.merged_into(roster, roster.today(former_id), self.tables):
            if former.id == former_id:
                regular = regulars.split(roster, former)
                self._keep(roster, _("{name} is now a regular.", name=name_of(regular)))

    @action
    def forget(self, regular_id: str) -> None:
        roster = self.app.store.roster()
        if regular := roster.find(regular_id):
            regulars.forget(roster, regular_id)
            note = _("{name} is no longer a regular. The games stay.", name=name_of(regular))
            self._keep(roster, note, regular.name, "")

    def _edited(self, regular: Player) -> Player:
        """With the colour and emblem that are chosen in the dialog."""
        chosen = regular._replace(colour=int(self.fields["colour"]) % COLOURS)
        emblem = self.fields["emblem"]
        changed = emblem in EMBLEMS and emblem != emblem_of(chosen)
        return chosen._replace(emblem=emblem) if changed else chosen

    def _keep(self, roster: Roster, note: str, old_name: str = "", new_name: str = "") -> None:
        store = self.app.store
        before = store.roster()
        setups = self._reseat(old_name, new_name) if old_name != new_name else {}

        def undo() -> None:
            now, known = store.roster(), {p.id for p in (*before.regulars, *roster.regulars)}
            before.regulars[:0] = [p for p in now.regulars if p.id not in known]
            before.merged |= {k: v for k, v in now.merged.items() if roster.merged.get(k) != v}
            before.owners = now.owners
            store.save_roster(before)
            for mode, form in setups.items():
                store.save_setup(mode, form)
            self.app.screen.catch_up()

        self.close()
        if store.save_roster(roster):
            self.app.say(note, undo)
        self.catch_up()

    def _reseat(self, old_name: str, new_name: str) -> dict[str, Json]:
        """A remembered set-up seats people by name, and would bring the old name back as a new
        regular. Returns what each set-up that was changed held before."""
        store, before = self.app.store, {}
        for mode in SETUP_KEYS:
            if form := store.setup(mode, Form.from_json):
                names = {likeness(clean_name(row.name)): row for row in form.rows if not row.bot}
                if row := names.pop(likeness(old_name), None):
                    before[mode] = form.to_json()
                    form.fill(f"name-{row.key}", "" if likeness(new_name) in names else new_name)
                    store.save_setup(mode, form.to_json())
        return before


def screen(app: Host, words: list[str]) -> Screen:
    return RegularsScreen(app)
