"""A past game's date, players and totals, at `past`, or at `past/ID` to put one right."""

from collections.abc import Awaitable
from datetime import date

from htpy import Node

from lucky7.engine.decks import rules_named
from lucky7.engine.hands import read_points
from lucky7.errors import BadHand, BadSetup
from lucky7.games.past import from_totals
from lucky7.games.record import SCORE, Header, as_today
from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import MAX_PLAYERS
from lucky7.people import groups
from lucky7.people.emblems import set_apart
from lucky7.people.players import Player, clean_name, likeness, new_id
from lucky7.people.roster import Roster
from lucky7.records.league import group_of
from lucky7.records.spans import dawn_of, night_of
from web.host import Host
from web.records import dates
from web.records.reading import forget
from web.screen import Screen, action
from web.screens.past import views
from web.screens.past.views import TypedTotal
from web.store.form import DECKS
from web.words import _, labelled, worded

NOON = 7 * 3_600_000  # after dawn


class PastScreen(Screen):
    def __init__(self, app: Host, game: ScoredGame | None = None) -> None:
        super().__init__(app)
        self.title = _("Change the totals") if game else _("Add a past game")
        self.game, self.problem = game, ""
        self.tapped = ""  # the group that was seated
        self.opened = started = game.header.started if game else app.device.now()
        self.fields = {"date": str(night_of(started)), "deck": "lucky7", "group": ""}
        self.entries = [TypedTotal(key) for key in range(3)]
        if game:
            record = as_today(game.record, roster := app.store.roster())
            seats = enumerate(zip(record.players, record.result.totals, strict=True))
            self.entries = [
                TypedTotal(key, player.name, str(total)) for key, (player, total) in seats
            ]
            self.fields |= {"deck": game.header.rules.name, "group": group_of(record, roster)}

    def view(self) -> Node:
        roster, now = self.app.store.roster(), self.app.device.now()
        date_field = dates.field(self.opened, now)
        fields = self.fields | {"group": self._group(roster)}
        back = f"history/{self.game.header.id}" if self.game else "history"
        return views.view(
            self.title, self.entries, fields, roster, date_field, self.problem, back, not self.game
        )

    def _group(self, roster: Roster) -> str:
        names = filter(None, (clean_name(entry.name) for entry in self.entries))
        players = [roster.named(name) or Player(name, name, 0) for name in names]
        return self.fields["group"] or groups.fitting(players, roster, self.tapped)

    def fill(self, name: str, value: str) -> None:
        self.problem = ""
        field, _dash, key = name.partition("-")
        for place, entry in enumerate(self.entries):
            if str(entry.key) == key:
                typed = value[:1000]
                self.entries[place] = (
                    entry._replace(name=typed) if field == "name" else entry._replace(total=typed)
                )
        if name in ("date", "group") or (name == "deck" and value in DECKS):
            self.fields[name] = value[:100]

    def refused(self, why: str) -> None:
        self.problem = why

    @action
    def add(self) -> None:
        if len(self.entries) >= MAX_PLAYERS:
            raise BadSetup(_("The table is full at {count} players.", count=MAX_PLAYERS))
        self.entries.append(TypedTotal(self.entries[-1].key + 1))
        self.app.device.focus(f"field-name-{self.entries[-1].key}")

    @action
    def seat(self, *regular_ids: str) -> None:
        first = None
        for regular in filter(None, map(self.app.store.roster().find, regular_ids)):
            if regular.name not in (entry.name for entry in self.entries):
                if all(entry.name.strip() for entry in self.entries):
                    self.add()
                blank = next(entry for entry in self.entries if not entry.name.strip())
                self.fill(f"name-{blank.key}", regular.name)
                first = first or blank
        if first:
            self.app.device.focus(f"field-total-{first.key}")

    @action
    def seat_group(self, group_id: str) -> None:
        roster, self.tapped = self.app.store.roster(), group_id
        if group := roster.groups.get(group_id):
            self.seat(*(member.id for member in groups.members(group, roster)))

    @action
    def remove(self, key: str) -> None:
        self.entries = [entry for entry in self.entries if str(entry.key) != key] or [TypedTotal(0)]
        self.problem = ""

    @action
    def next_field(self, field: str, key: str) -> None:
        """Enter goes from a name to its total, and on to whatever is missing in the next row."""
        later = [entry for entry in self.entries if entry.key > int(key)]
        if field == "name":
            self.app.device.focus(f"field-total-{key}")
        elif later:
            self.app.device.focus(f"field-{'total' if later[0].name else 'name'}-{later[0].key}")
        else:
            self.app.device.focus("save")

    @action
    def save(self, another: str = "") -> None:
        app, roster = self.app, self.app.store.roster()
        day, rules = (
            dates.read(self.fields["date"], app.device.now()),
            rules_named(self.fields["deck"]),
        )
        entries = [entry for entry in self.entries if clean_name(entry.name) or entry.total.strip()]
        names, totals = _names(entries), []
        for name, entry in zip(names, entries, strict=True):
            if not entry.total.strip():
                raise BadSetup(_("Type {name}’s total, or remove that row.", name=name))
            try:
                totals.append(read_points(rules, entry.total))
            except BadHand as error:
                raise BadSetup(labelled(name, worded(error))) from None
        players: list[Player] = []
        for name in names:
            players.append(set_apart(roster.seat(name, [p.colour for p in players]), players))
        group = self._group(roster)
        header = self.game.header if self.game else Header(new_id(), SCORE, 0, rules, 0)
        header = header._replace(started=self._moment(day), rules=rules, group=group)
        game = from_totals(header, players, totals)
        if self.game:
            self.game.header = game.header
            self.game.change(game.sheet)
        app.store.save_roster(roster)
        if not app.store.save(self.game or game):
            app.say(_("This game moved on in another tab, so this one has caught up."))
        elif not self.game:
            app.say(_("The game is in your history."))
        forget(app)
        if another:  # of the same night, most likely
            self.entries = [entry._replace(total="") for entry in entries]
        else:
            app.go(f"history/{header.id}" if self.game else "history", replace=True)

    def _moment(self, day: date) -> int:
        """Put it in the afternoon, so that games entered one after another keep their order."""
        now = self.app.device.now()
        if self.game and night_of(self.game.header.started) == day:
            return self.game.header.started
        today = night_of(now)
        return now if day == today else dawn_of(day) + NOON + (now - dawn_of(today)) // 8


def _names(entries: list[TypedTotal]) -> list[str]:
    """Raises BadSetup."""
    names = [clean_name(entry.name) for entry in entries]
    if not all(names):
        raise BadSetup(_("Type a name beside each total."))
    if len(names) < 2:
        raise BadSetup(_("A past game needs at least two players."))
    for place, name in enumerate(names):
        if likeness(name) in map(likeness, names[:place]):
            raise BadSetup(_("{name} is in two rows.", name=name))
    return names


async def _mending(app: Host, game_id: str) -> Screen:
    game = await app.store.find(game_id)
    return PastScreen(
        app, game if isinstance(game, ScoredGame) and game.header.totals_only else None
    )


def screen(app: Host, words: list[str]) -> Screen | Awaitable[Screen]:
    return _mending(app, words[1]) if "".join(words[1:2]) else PastScreen(app)
