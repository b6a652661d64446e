"""The set-up form's state, which is remembered from one game to the next."""

from __future__ import annotations

from typing import NamedTuple

from lucky7.bots import BOTS
from lucky7.engine.decks import RULES, rules_named
from lucky7.engine.hands import read_number, read_target
from lucky7.engine.judge import Terms
from lucky7.engine.notation import SEATS
from lucky7.engine.rules import Rules
from lucky7.engine.start import MAX_TARGET, check_start
from lucky7.errors import BadSetup, quoted
from lucky7.formats.fields import Fields, Json, stamped
from lucky7.games.played import Options
from lucky7.games.record import FOLLOW, LENGTHS, ONE_GAME, PLAY, SCORE
from lucky7.games.sheet import MAX_PLAYERS
from lucky7.people.emblems import EMBLEMS
from lucky7.people.players import COLOURS, Player, clean_name
from web.words import N_, _

LEVELS = {"casual": N_("Casual bot"), "steady": N_("Steady bot"), "expert": N_("Expert bot")}
DECKS = {"lucky7": N_("Base"), "vengeance": N_("Vengeance"), "brutal": N_("Brutal")}
TARGETS = ("50", "100", "150", "200")
CLOCKS = {"30": N_("30 seconds"), "60": N_("1 minute"), "120": N_("2 minutes"), "0": N_("Off")}
DEFAULT_CLOCK = 30
RANDOM = "random"

CHOICES = {
    "deck": DECKS,
    "target": (*TARGETS, "other"),
    "clock": ("auto", *CLOCKS),
    "series": tuple(map(str, LENGTHS)),
}
SWITCHES = ("wait", "odds", "coach", "take_backs", "shared")
TEXTS = ("other_target", "dealer", "group")


class SeatRow(NamedTuple):
    key: int  # stays with the row when rows move, so a field can never reach the wrong one
    name: str = ""
    bot: str = ""
    colour: int | None = None  # as chosen here, like the emblem
    emblem: str = ""
    child: bool | None = None
    start: str = ""  # a head start, as typed
    spare: bool = False  # no seat until it has a name, as when Enter opened it
    stand_by: bool = False  # a bot that nobody asked for, which plays only against one person
    regular: str = ""  # the id of who sits here, so that the row follows a change of their name
    was: Player | None = None  # the bot or guest who sat here in the game before

    @property
    def taken(self) -> bool:
        return not self.spare or bool(clean_name(self.name))


class SetupForm:
    def __init__(self, mode: str) -> None:
        self.mode = mode
        self.rows = [SeatRow(0), SeatRow(1)]
        if mode == PLAY:
            self.rows = [SeatRow(0), *(SeatRow(key, bot="steady", stand_by=True) for key in (1, 2))]
        self.values = {
            "deck": "lucky7",
            "target": "200",
            "other_target": "300",
            "series": str(ONE_GAME),
            "dealer": "",  # a row's key or RANDOM; otherwise the last row deals
            "group": "",  # the one last seated, which holds while most of the table is in it
            "clock": "auto",
            "wait": "on" if mode == FOLLOW else "",
            "odds": "on",
            "coach": "on",
            "take_backs": "",
            "shared": "",
        }

    @property
    def most(self) -> int:
        return MAX_PLAYERS if self.mode == SCORE else len(SEATS)

    @property
    def seats(self) -> list[SeatRow]:
        return [row for row in self.rows if row.taken]

    @property
    def named(self) -> list[SeatRow]:
        """The rows of people who have a name."""
        return [row for row in self.rows if not row.bot and clean_name(row.name)]

    def place(self, key: str) -> int | None:
        return next((n for n, row in enumerate(self.rows) if str(row.key) == key), None)

    def fill(self, name: str, value: str) -> None:
        field, _dash, key = name.partition("-")
        if (place := self.place(key)) is not None:
            self.rows[place] = self._filled(self.rows[place], field, value)
            self._stand_by()
        elif name in SWITCHES or name in TEXTS or value in CHOICES.get(name, ()):
            self.values[name] = value[:20]

    def _filled(self, row: SeatRow, field: str, value: str) -> SeatRow:
        if field == "name" and value != row.name:
            row = SeatRow(row.key) if row.stand_by else row
            return row._replace(name=value[:1000], was=None)
        if field == "bot" and value in ("", *BOTS) and self.mode == PLAY:
            return row if value == row.bot and not row.stand_by else SeatRow(row.key, bot=value)
        if field == "start":
            return row._replace(start=value.strip()[:20])
        if field == "child":
            return row._replace(child=bool(value))
        if field == "emblem" and value in EMBLEMS:
            return row._replace(emblem=value)
        if field == "colour" and value in map(str, range(COLOURS)):
            return row._replace(colour=int(value))
        return row

    def _stand_by(self) -> None:
        """Keep their rows when those bots step aside, so that nothing moves while people type."""
        friends = len(self.named) > 1
        self.rows = [row._replace(spare=friends) if row.stand_by else row for row in self.rows]

    def add(self, bot: str = "") -> SeatRow:
        self.rows = [r._replace(stand_by=False) if bot else r for r in self.seats]
        self._insert(len(self.rows), row := SeatRow(self._new_key(), bot=bot))
        return row

    def add_spare(self, place: int) -> SeatRow:
        if len(self.rows) >= self.most:
            place, self.rows = sum(row.taken for row in self.rows[:place]), self.seats
        self._insert(place, row := SeatRow(self._new_key(), spare=True))
        return row

    def _new_key(self) -> int:
        return max(row.key for row in self.rows) + 1

    def _insert(self, place: int, row: SeatRow) -> None:
        if len(self.rows) >= self.most:
            raise BadSetup(_("The table is full at {count} players.", count=self.most))
        self.rows.insert(place, row)

    def remove(self, key: str) -> None:
        others = [row for row in self.rows if str(row.key) != key]
        if any(row.taken for row in others):
            self.rows = others
            self._stand_by()
            if self.values["dealer"] == key:
                self.values["dealer"] = ""

    def replace_rows(self, rows: list[SeatRow]) -> None:
        self.rows = rows[: self.most]
        if self.values["dealer"] != RANDOM:
            self.values["dealer"] = ""

    # What the game is made from

    def rules(self) -> Rules:
        deck = self.values["deck"]
        return RULES["box"] if deck == "lucky7" and self.values["wait"] else rules_named(deck)

    def target(self) -> int:
        text = self.values["target"]
        return read_target(self.values["other_target"] if text == "other" else text)

    def terms(self) -> Terms:
        return Terms(self.target(), bool(self.values["shared"]))

    def starts(self) -> list[int]:
        """Return each seat's starting score, or raise BadSetup."""
        starts = []
        for row in self.seats:
            start = read_number(row.start or "0")
            if start is None or (start < 0 and not self.rules().below_zero) or start < -MAX_TARGET:
                why = _("{typed} cannot be a starting score in this game.", typed=quoted(row.start))
                raise BadSetup(why)
            check_start(self.terms(), [], start)
            starts.append(start)
        return starts

    def options(self) -> Options:
        clock, people = self.values["clock"], sum(not row.bot for row in self.seats)
        if self.mode != PLAY:
            seconds = 0
        elif clock == "auto":
            seconds = DEFAULT_CLOCK if people > 1 else 0
        else:
            seconds = int(clock)
        odds, coach, take_backs = (bool(self.values[k]) for k in ("odds", "coach", "take_backs"))
        return Options(odds, coach, seconds, take_backs)

    def dealer(self) -> int | None:
        """The seat that deals first, or None if it is to be drawn."""
        keys, chosen = [str(row.key) for row in self.seats], self.values["dealer"]
        if chosen == RANDOM:
            return None
        return keys.index(chosen) if chosen in keys else len(keys) - 1

    # Storage

    def to_json(self) -> Json:
        kept = ("key", "name", "bot", "colour", "emblem", "child", "start", "stand_by", "regular")
        rows = [{key: getattr(row, key) for key in kept} for row in self.seats]
        return stamped(rows=rows, **self.values)

    @classmethod
    def from_json(cls, mode: str, data: object) -> SetupForm:
        fields, form = Fields.stamped(data, "set-up"), cls(mode)
        bots = ("", *BOTS) if mode == PLAY else ("",)
        unasked, form.rows = [row[:3] for row in form.rows if row.stand_by], []
        for item in fields.items("rows", 1, form.most):
            row = Fields(item, "row")
            key = row.whole("key", 0, 10**9)
            if form.place(str(key)) is not None:
                raise row.bad("key")
            colour = row.whole("colour", 0, COLOURS - 1) if row.has("colour") else None
            seat = SeatRow(key, row.text("name", 1000), row.one_of("bot", bots), colour)
            seat = seat._replace(
                child=row.flag("child") if row.has("child") else None,
                start=row.text("start", 20, ""),
                stand_by=bool(seat.bot) and row.flag("stand_by", seat[:3] in unasked),
                regular=row.text("regular", 100, ""),
            )
            form.rows.append(form._filled(seat, "emblem", row.text("emblem", 20, "")))
        form._stand_by()
        for name, default in form.values.items():
            form.fill(name, fields.text(name, 20, default))
        return form
