"""A group's name, regulars and league, at `group/ID`, `group/new` or `group/offered`."""

import htpy as h
from htpy import Node

from lucky7.errors import BadSetup
from lucky7.people import groups, regulars
from lucky7.people.groups import EVERYONE, SEASON_LENGTHS, Group
from lucky7.people.identity import name_order
from lucky7.people.players import MAX_NAME, Player, clean_name, likeness, new_id
from lucky7.people.roster import Roster
from lucky7.records import spans
from lucky7.records.league import Book
from web.host import Host
from web.records.reading import BookScreen
from web.screen import Screen, action
from web.ui import parts
from web.ui.icons import icon
from web.ui.parts import button, icon_button, labelled
from web.words import N_, _

OFFERED = "offered"
# Translators: the four lengths of a season, side by side on a phone. Short.
LENGTHS = N_("Month"), N_("Quarter"), N_("Half year"), N_("Year")


class GroupScreen(BookScreen):
    def __init__(self, app: Host, key: str) -> None:
        super().__init__(app)
        roster = app.store.roster()
        stored = roster.groups.get(roster.today(key))
        self.is_new, self.offered = not stored and key != EVERYONE, key == OFFERED
        tonight = spans.night_of(app.device.now())
        new = Group(new_id(), "", founded=tonight.toordinal())
        self.group = group = stored or (new if self.is_new else Group(EVERYONE, ""))
        seasons = spans.seasons_in(group, tonight)
        self.title = _("New group") if self.is_new else group.name or _("All friends")
        self.members = [member.id for member in groups.members(group, roster)]
        self.fields = {
            "name": group.name,
            "season": str(seasons.months),
            "head_starts": "on" if seasons.head_starts else "",
            "new": "",
        }
        self.problem = ""

    async def take(self, book: Book) -> None:
        if self.offered:
            self.offered = False
            self.members = [player.id for player in book.table_that_keeps_meeting()]

    def view(self) -> Node:
        fields, named = self.fields, self.group.id != EVERYONE
        lengths = dict(zip(map(str, SEASON_LENGTHS), map(_, LENGTHS), strict=True))
        delete = (
            named and not self.is_new and icon_button("delete", "trash-2", _("Delete this group"))
        )
        back = "regulars" if self.is_new else f"league/{self.group.id}/season"
        return h.main(".page.group")[
            parts.top_bar(self.title, delete, back=back),
            h.div(".scroll", tabindex="0", role="region", aria_label=self.title)[
                h.div(".column")[
                    named and self._who(),
                    parts.segments("season", _("A season lasts"), lengths, fields["season"]),
                    parts.switch(
                        "head_starts",
                        _("Games with a head start count"),
                        bool(fields["head_starts"]),
                    ),
                    not self.is_new and h.p(".about")[_("Finished seasons stay as they were.")],
                ]
            ],
            h.div(".foot")[
                h.div(".column")[
                    self.problem and h.div(role="alert")[parts.problem(self.problem)],
                    button("save", "button main primary", disabled=not self.book)[h.b[_("Save")]],
                ]
            ],
        ]

    def _who(self) -> Node:
        people = sorted(self.app.store.roster().regulars, key=lambda p: name_order(p.name))
        name, new = self.fields["name"], _("A new name")
        return (
            # Translators: an example of a group's name.
            parts.field(_("Name"), "name", name, maxlength=MAX_NAME, placeholder=_("Office")),
            h.fieldset(".members")[h.legend[_("Regulars")], map(self._member, people)],
            h.div(".one-line")[
                parts.text_field(
                    "new", self.fields["new"], aria_label=new, placeholder=new, data_enter="add"
                ),
                labelled("add", "plus", _("Add")),
            ],
        )

    def _member(self, player: Player) -> Node:
        field, chosen = f"member-{player.id}", player.id in self.members
        return h.label[
            h.input(".cover", type="checkbox", id=field, name=field, checked=chosen),
            h.span[parts.name_tag(player), icon("check" if chosen else "plus")],
        ]

    def fill(self, name: str, value: str) -> None:
        self.problem = ""
        if name.startswith("member-"):
            who = name.removeprefix("member-")
            self.members = [other for other in self.members if other != who] + [who] * bool(value)
        else:
            self.fields[name] = value[:1000]

    def refused(self, why: str) -> None:
        self.problem = why

    @action
    def add(self) -> None:
        roster, typed = self.app.store.roster(), self.fields["new"]
        if not (regular := roster.named(clean_name(typed))):
            regulars.check_room(roster)
            regular = roster.seat(regulars.free_name(roster, typed))
            self.app.store.save_roster(roster)
        self.fill(f"member-{regular.id}", "on")
        self.fields["new"] = ""

    @action
    def save(self) -> None:
        if not (book := self.book):
            return
        if clean_name(self.fields["new"]):
            self.add()
        roster = self.app.store.roster()
        group = roster.groups.get(self.group.id, self.group)
        if group.id != EVERYONE:
            group = group._replace(name=self._name(roster))
            group = groups.with_members(group, self.members, book.tonight)
        months, head_starts = int(self.fields["season"]), bool(self.fields["head_starts"])
        roster.groups[group.id] = spans.with_seasons(group, months, head_starts, book.tonight)
        self.app.store.save_roster(roster)
        self.app.go(f"league/{group.id}/season", replace=True)

    def _name(self, roster: Roster) -> str:
        """Raises BadSetup if the group is not ready to be kept."""
        if not (name := clean_name(self.fields["name"])):
            raise BadSetup(_("Give the group a name."))
        for other in groups.named(roster):
            if other.id != self.group.id and likeness(other.name) == likeness(name):
                raise BadSetup(_("There is already a group called {name}.", name=other.name))
        if len(self.members) < 2:
            raise BadSetup(_("Choose at least two regulars."))
        return name

    @action
    def delete(self) -> None:
        store, roster = self.app.store, self.app.store.roster()
        group = roster.groups.pop(self.group.id, self.group)

        def undo() -> None:
            now = store.roster()
            now.groups[group.id] = group
            store.save_roster(now)
            self.app.screen.catch_up()

        store.save_roster(roster)
        self.app.go("regulars", replace=True)
        self.app.say(_("The group is deleted. Its games stay."), undo)


def screen(app: Host, words: list[str]) -> Screen:
    return GroupScreen(app, "".join(words[1:2]))
