"""Checked reading of stored JSON. Every refusal names the field at fault."""

from __future__ import annotations

from collections.abc import Collection

from lucky7.engine.start import is_whole
from lucky7.errors import BadSave, NewerSave, quoted
from lucky7.people.players import COLOURS, Player, clean_name
from lucky7.phrases import Phrase

APP = "lucky7"
FORMAT = 3
LARGEST = 2**53 - 1
MOST_COUNTED = 10**12
# The end of 2199: room for a clock that is wrong, within what every calendar can show.
LAST_MOMENT = 7_258_118_400_000

Json = dict[str, object]

_NOT_OURS = {
    "backup": Phrase("It is not a Lucky Seven backup."),
    "game": Phrase("It is not a Lucky Seven game."),
    "link": Phrase("It is not a Lucky Seven link."),
}


def stamped(**fields: object) -> Json:
    """Return the fields behind what everything stored starts with."""
    return {"app": APP, "format": FORMAT, **fields}


def player_json(player: Player) -> Json:
    optional = ("emblem", "child", "head_start")
    return {key: value for key, value in player._asdict().items() if value or key not in optional}


class Fields:
    def __init__(self, data: object, what: str) -> None:
        if not isinstance(data, dict):
            # Translators: {part} and {key} are names from the file format, and stay in English.
            raise BadSave(Phrase("The {part} is not a JSON object.", part=what))
        self.data: Json = data
        self.what = what

    @classmethod
    def stamped(cls, data: object, what: str) -> Fields:
        """Fields that are this app's, in a format that this version reads."""
        if not isinstance(data, dict) or data.get("app") != APP:
            raise BadSave(
                _NOT_OURS.get(what) or Phrase("It is not a Lucky Seven {part}.", part=what)
            )
        fields = cls(data, what)
        if fields.whole("format", 1, LARGEST) > FORMAT:
            raise NewerSave(
                Phrase("It comes from a newer version of Lucky Seven. Update the app first.")
            )
        return fields

    def bad(self, key: str) -> BadSave:
        if key not in self.data:
            return BadSave(Phrase('The {part} has no "{key}".', part=self.what, key=key))
        return BadSave(
            Phrase(
                'The {part} has a "{key}" that is wrong: {value}.',
                part=self.what,
                key=key,
                value=quoted(self.data[key]),
            )
        )

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def whole(self, key: str, low: int, high: int) -> int:
        value = self.data.get(key)
        if not is_whole(value, low, high):
            raise self.bad(key)
        return value

    def count(self, key: str, low: int = 0) -> int:
        """Read a number that the app adds to. It is capped, so that the sum can be read too."""
        return min(self.whole(key, low, LARGEST), MOST_COUNTED)

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.data.get(key, default)
        if not isinstance(value, bool):
            raise self.bad(key)
        return value

    def text(self, key: str, longest: int, default: str | None = None) -> str:
        value = self.data.get(key, default)
        if not isinstance(value, str) or len(value) > longest:
            raise self.bad(key)
        return value

    def one_of(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.text(key, 100, default)
        if value not in choices:
            raise self.bad(key)
        return value

    def id(self, key: str = "id") -> str:
        """Ids go into addresses, storage keys and action texts, so they are kept plain."""
        value = self.text(key, 64)
        if not (value.isascii() and value.replace("-", "a").replace("_", "a").isalnum()):
            raise self.bad(key)
        return value

    def ids(self) -> dict[str, str]:
        """Read an object whose keys and values are ids."""
        return {Fields({"id": key}, self.what).id(): self.id(key) for key in self.data}

    def id_list(self, key: str, most: int = LARGEST) -> tuple[str, ...]:
        return tuple(Fields({key: item}, self.what).id(key) for item in self.items(key, 0, most))

    def items(self, key: str, fewest: int, most: int) -> list[object]:
        value = self.data.get(key, [])
        if not isinstance(value, list) or not fewest <= len(value) <= most:
            raise self.bad(key)
        return value

    def wholes(self, key: str, low: int, high: int, most: int) -> list[int]:
        values = self.items(key, 0, most)
        wholes = [value for value in values if is_whole(value, low, high)]
        if len(wholes) != len(values):
            raise self.bad(key)
        return wholes

    def inner(self, key: str) -> Fields:
        return Fields(self.data.get(key, {}), f'{self.what}\'s "{key}"')

    def player(self, bots: Collection[str] = ()) -> Player:
        name = clean_name(self.text("name", 1000))
        if not name:
            raise self.bad("name")
        bot = self.one_of("bot", ("", *bots), "")
        colour = self.whole("colour", 0, LARGEST) % COLOURS
        start = self.whole("head_start", 0, LARGEST) if self.has("head_start") else 0
        looks = self.text("emblem", 20, ""), self.flag("child")
        return Player(self.id(), name, colour, bot, *looks, start)
