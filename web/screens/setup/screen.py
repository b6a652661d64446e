"""Setting up a game, in any of the three modes."""

from collections.abc import Awaitable
from random import randrange

from htpy import Node

from lucky7.bots import BOTS
from lucky7.errors import BadSetup
from lucky7.formats.saves import AnyGame
from lucky7.games.played import PlayedGame
from lucky7.games.record import FOLLOW, ONE_GAME, PLAY, SCORE, Header, Series
from lucky7.games.scored import ScoredGame
from lucky7.people import groups
from lucky7.people.emblems import emblem_of
from lucky7.people.groups import NO_GROUP
from lucky7.people.players import Player, clean_name, new_id
from web.host import Host
from web.people.questions import SameOrOther
from web.result.series import rematch_of
from web.screen import Screen, action
from web.screens.setup import earlier, pickers, seating, views
from web.store.form import SeatRow, SetupForm
from web.ui.voice import about, name_of
from web.words import N_, _, worded


class SetupScreen(Screen):
    def __init__(self, app: Host, mode: str, rematch: AnyGame | None = None) -> None:
        """`rematch` is a game that has not begun, to be changed before it does."""
        super().__init__(app)
        self.title = _(views.TITLES[mode])
        self.roster = app.store.roster()
        self.rematch = rematch
        self.remember = rematch is None
        self.form = earlier.form_like(rematch, self.roster) if rematch else _stored(app, mode)
        self.last_table = app.store.get(earlier.LAST_TABLE)
        if not rematch:
            seating.under_todays_names(self.form, self.roster, self.last_table)
        # As chosen in its field, which outranks who is seated.
        said = rematch.header.group if rematch else self.form.values["group"]
        self.group = NO_GROUP if said == NO_GROUP else ""
        self.problem = ""
        self._chosen: dict[tuple[int, str], SeatRow] = {}  # by row, and the regular who was in it

    def view(self) -> Node:
        return views.view(
            self.form, self.roster, self.problem, self._table_on_offer(), self._group()
        )

    def dialog(self, name: str, *words: str) -> Node:
        if name == "bots" and self.form.mode == PLAY:
            return pickers.new_bot()
        if name == "seat" and (place := self.form.place("".join(words))) is not None:
            return pickers.seat(self.form, place, seating.preview(self.form, self.roster))
        return super().dialog(name, *words)

    def _group(self) -> str:
        seated = seating.preview(self.form, self.roster)
        named = [p._replace(id=p.name) if p.id == seating.NEWCOMER else p for p in seated]
        preferred = self.roster.today(self.form.values["group"])
        return self.group or groups.fitting(named, self.roster, preferred)

    def _table_on_offer(self) -> list[Player]:
        """Those of last time's table who can sit here, unless they are sitting here."""
        players = [
            self.roster.current(player)
            for player in self.last_table
            if self.form.mode == PLAY or not player.bot
        ]
        rows = seating.rows_for(players, self.roster)
        same = sorted((r.name, r.bot) for r in rows) == sorted(
            (clean_name(r.name), r.bot) for r in self.form.seats
        )
        return [] if same or self.rematch or len(players) > self.form.most else players

    def fill(self, name: str, value: str) -> None:
        if name == "group" and (value == NO_GROUP or value in self.roster.groups):
            self.group = value
        field, _dash, key = name.partition("-")
        place = self.form.place(key)
        if field in ("emblem", "colour") and place is not None:
            # Choosing one half of a look leaves the other half as it was shown.
            shown = seating.preview(self.form, self.roster)[place]
            self.form.fill(f"emblem-{key}", emblem_of(shown))
            self.form.fill(f"colour-{key}", str(shown.colour))
        self.form.fill(name, value)
        if field == "name" and place is not None:
            row, regular = self.form.rows[place], self.roster.named(clean_name(value))
            self.form.rows[place] = self._named(row, regular)
        self._keep()

    def _named(self, row: SeatRow, regular: Player | None) -> SeatRow:
        """What was chosen for one person is not for another, but comes back with their name, since
        "Anna" is typed by way of "Ann"."""
        now = regular.id if regular else ""
        if self.rematch:  # where Start asks whether the name was only mended
            return row._replace(colour=None, emblem="", child=None) if regular else row
        if now == row.regular:
            return row
        self._chosen[row.key, row.regular] = row
        fresh = row._replace(colour=None, emblem="", child=None, start=seating.start_of(regular))
        return self._chosen.get((row.key, now), fresh)._replace(name=row.name, regular=now)

    def _keep(self) -> None:
        self.problem = ""
        if not self.rematch:
            self.app.store.save_setup(self.form.mode, self.form.to_json())

    @action
    def add(self) -> None:
        self.form.add()
        self._keep()

    @action
    def add_bot(self, bot: str) -> None:
        self.close()
        if bot in BOTS and self.form.mode == PLAY:
            self.form.add(bot=bot)
            self._keep()

    @action
    def choose_bot(self, key: str, bot: str = "") -> None:
        self.close()
        self.fill(f"bot-{key}", bot)

    @action
    def next_name(self, key: str) -> None:
        """Enter goes on to the next person's name, and opens a row for one after the last."""
        form = self.form
        if (place := form.place(key)) is None:
            return
        row = form.rows[place]
        following = next((later for later in form.rows[place + 1 :] if not later.bot), None)
        if not following and clean_name(row.name) and not row.bot and len(form.seats) < form.most:
            following = form.add_spare(place + 1)
        elif not row.taken:
            form.remove(key)
        self.app.device.focus(f"field-name-{following.key}" if following else "start")

    @action
    def seat(self, regular_id: str) -> None:
        """A regular takes the first blank place that is not a bot's, or a new one."""
        for name in (p.name for p in self.roster.regulars if p.id == regular_id):
            if name in (row.name for row in self.form.rows):
                return
            blank = [r for r in self.form.rows if not (r.bot or r.was or clean_name(r.name))]
            row = blank[0] if blank else self.form.add()
            if self.rematch:
                self.form.rows[self.form.rows.index(row)] = row._replace(regular=regular_id)
            self.fill(f"name-{row.key}", name)

    @action
    def seat_last_table(self) -> None:
        if players := self._table_on_offer():
            self.form.replace_rows(seating.rows_for(players, self.roster))
            self._keep()

    @action
    def seat_group(self, group_id: str) -> None:
        group = self.roster.groups.get(group_id)
        if group and (members := groups.members(group, self.roster)):
            self.form.replace_rows(seating.rows_for(members, self.roster))
            self.group = ""
            self.form.fill("group", group_id)
            self._keep()
            if len(members) > self.form.most:
                self.app.say(_("The table is full at {count} players.", count=self.form.most))

    @action
    def remove(self, key: str) -> None:
        self.form.remove(key)
        self._keep()

    @action
    def move_row(self, key: str, to: str) -> None:
        rows = self.form.rows
        if (place := self.form.place(key)) is None:
            return
        rows.insert(int(to), rows.pop(place))
        name = name_of(seating.preview(self.form, self.roster)[int(to)])
        self.app.device.announce([_("{name}: seat {number}", name=name, number=int(to) + 1)])
        self.app.device.focus(f"grip-{key}")
        self._keep()

    @action
    def raise_row(self, key: str) -> None:
        """A tap on the handle, for those who cannot drag. The first row goes round to the end."""
        if (place := self.form.place(key)) is not None:
            self.move_row(key, str((place - 1) % len(self.form.rows)))

    @action
    def follow(self) -> None:
        form = _stored(self.app, FOLLOW)
        earlier.carry_over(self.form, form)
        self.app.store.save_setup(FOLLOW, form.to_json())
        self.app.go(FOLLOW)

    @action
    def start(self) -> None:
        app, form = self.app, self.form
        try:
            header, starts = self._header(), form.starts()
        except BadSetup as error:
            self.problem = worded(error)
            return
        self.roster = roster = app.store.roster()
        if self.rematch and (found := seating.renamed(form, roster)):
            self._ask_who(*found)
            return
        players, chosen = seating.sit_down(form, roster, starts), form.dealer()
        dealer = randrange(len(players)) if chosen is None else chosen
        game: AnyGame
        if form.mode == SCORE:
            game = ScoredGame.new(header, players, starts)
            shared = bool(form.values["shared"])
            game.sheet = game.sheet.deal_to(players[dealer].id)._replace(shared=shared)
        else:  # the last seat deals first
            first = dealer + 1
            seated, starts = players[first:] + players[:first], starts[first:] + starts[:first]
            turned = self.rematch.options.turned if isinstance(self.rematch, PlayedGame) else 0
            options = form.options()._replace(turned=(turned + first) % len(players))
            game = PlayedGame(header, seated, options, None, starts, form.terms())
        app.store.save_roster(roster)
        app.store.save(game)
        if header.group == NO_GROUP:  # that was said of this game only
            form.fill("group", "")
        self._keep()
        # A game alone between two game nights does not replace the table.
        if len(form.named) > 1:
            app.store.put(earlier.LAST_TABLE, players)
        app.go(f"game/{header.id}", replace=True)
        if chosen is None and len(players) > 1:
            app.say(about(players[dealer], N_("You deal first."), N_("{name} deals first.")))

    def _ask_who(self, row: SeatRow, was: Player) -> None:
        def go_on() -> None:
            self.form.rows[self.form.rows.index(row)] = row._replace(regular="")
            self.start()

        self.app.dialog = SameOrOther(self.app, was, clean_name(row.name), go_on)

    def _header(self) -> Header:
        form, series = self.form, Series(int(self.form.values["series"]))
        if self.rematch and series.best_of != ONE_GAME:  # "make it best of five" keeps the score
            series = series._replace(earlier=self.rematch.header.series.earlier)
        now = self.app.device.now()
        header = Header(new_id(), form.mode, now, form.rules(), form.target(), series)
        return header._replace(group=self._group())


def _stored(app: Host, mode: str) -> SetupForm:
    return app.store.setup(mode, SetupForm.from_json) or SetupForm(mode)


async def _like(app: Host, mode: str, game_id: str) -> Screen:
    if game := await app.store.find(game_id):
        return SetupScreen(app, game.header.mode, await rematch_of(app, game))
    app.say(_("That game is not on this device, or cannot be opened."))
    return SetupScreen(app, mode)


def screen(app: Host, words: list[str]) -> Screen | Awaitable[Screen]:
    """`play/ID` starts from a rematch of that game."""
    return _like(app, words[0], words[1]) if any(words[1:2]) else SetupScreen(app, words[0])
