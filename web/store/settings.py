"""Choices that belong to the device, not to one game."""

from __future__ import annotations

from typing import NamedTuple

from lucky7.formats.fields import Fields, Json, stamped

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.4}  # how long each pause lasts


class Settings(NamedTuple):
    speed: str = "normal"
    sound: bool = True
    chances: bool = False  # the scoreboard shows each player's chance to win
    table: str = "felt"  # or "light"; index.html reads it too, before anything is painted
    language: str = ""  # or the browser's; the boot script reads it too
    aloud: bool = False  # the scoreboard reads out the standings
    any_voice: bool = False  # that was turned on under a warning that names may leave the device
    numbers: bool = False  # the scoreboard takes totals, and not cards
    big_keypad: bool = True  # the big scoreboard takes entries
    flat: bool = False  # the device lies on the table, with the players round it
    talk: bool = True  # the ladder's characters speak

    def reads_aloud(self, privately: bool) -> bool:
        return self.aloud and (privately or self.any_voice)

    def to_json(self) -> Json:
        return stamped(**self._asdict())

    @classmethod
    def from_json(cls, data: object) -> Settings:
        fields = Fields.stamped(data, "settings")
        speed = fields.one_of("speed", PACES, "normal")
        return cls(
            speed,
            fields.flag("sound", True),
            fields.flag("chances"),
            flat=fields.flag("flat"),
            talk=fields.flag("talk", True),
            table=fields.one_of("table", ("felt", "light"), "felt"),
            language=fields.text("language", 35, ""),
            aloud=fields.flag("aloud"),
            any_voice=fields.flag("any_voice"),
            numbers=fields.flag("numbers"),
            big_keypad=fields.flag("big_keypad", True),
        )
