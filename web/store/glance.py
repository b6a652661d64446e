"""The top of the latest league, kept so that Home can show it without reading any game."""

from typing import NamedTuple

from lucky7.formats.fields import LARGEST, Fields, Json, player_json
from lucky7.people.players import Player
from web.store.memos import Memo

SHOWN = 3  # rows


class Glance(NamedTuple):
    league: str = ""
    top: tuple[tuple[int, Player, float], ...] = ()  # place, player and points
    season: str = ""  # its first day, as in an address
    ends: int = 0
    games: int = 0  # how many finished games it was made from
    scorer: bool = False  # most of the latest games were played with real cards


def _read(fields: Fields) -> Glance:
    if not fields.has("league"):
        return Glance()
    rows = (Fields(item, "row") for item in fields.items("top", 0, SHOWN))
    top = (
        (row.whole("place", 1, SHOWN), row.player(), row.whole("halves", 0, LARGEST) / 2)
        for row in rows
    )
    league, season = fields.text("league", 100), fields.text("season", 10)
    ends, games = fields.whole("ends", 0, LARGEST), fields.whole("games", 0, LARGEST)
    return Glance(league, tuple(top), season, ends, games, fields.flag("scorer"))


def _write(glance: Glance) -> Json:
    top = [
        player_json(player) | {"place": place, "halves": int(2 * points)}
        for place, player, points in glance.top
    ]
    return glance._asdict() | {"top": top}


GLANCE = Memo("league", _read, _write)
