"""A result as a link that the BG Stats app opens as a new play."""

import json
import time
from urllib.parse import quote

from lucky7.formats.fields import Json
from lucky7.games.record import SCORE, Record, as_today
from lucky7.people.identity import person
from lucky7.people.roster import Roster

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
# The name and the BoardGameGeek id of each box.
BASE, VENGEANCE = ("Flip 7", 420087), ("Flip 7: With a Vengeance", 463441)
BOXES = {"lucky7": BASE, "box": BASE, "vengeance": VENGEANCE, "brutal": VENGEANCE}
LONGEST = 12 * 60  # minutes: a game that took longer was put down and picked up again


def link(record: Record, roster: Roster) -> str:
    play = _play(as_today(record, roster), roster)
    return ADDRESS + quote(json.dumps(play, separators=(",", ":")), safe="")


def _play(record: Record, roster: Roster) -> Json:
    # BG Stats remembers whom an id stands for, and two seats at one table must differ.
    ids = [person(player, roster) for player in record.players]
    if len(set(ids)) < len(ids):
        ids = [player.id for player in record.players]
    header, result = record.header, record.result
    name, bgg_id = BOXES[header.rules.name]
    end = time.gmtime((header.ended or header.started) // 1000)
    play: Json = {
        "sourceName": "Lucky Seven",
        "sourcePlayId": header.id,
        "playDate": "{:04}-{:02}-{:02} {:02}:{:02}:{:02}".format(*end),
        "game": {
            "name": name,
            "sourceGameId": f"bgg-{bgg_id}",
            "bggId": bgg_id,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": record.players[seat].name,
                "sourcePlayerId": ids[seat],
                "score": total,
                "rank": place,
                "winner": seat in result.winners,
                # A score sheet does not say who began.
                "startPlayer": seat == 0 and header.mode != SCORE,
            }
            for place, seat, total in sorted(result.places, key=lambda placed: placed[1])
        ],
    }
    if header.ended and 0 <= (minutes := (header.ended - header.started) / 60_000) <= LONGEST:
        play["durationMin"] = max(1, round(minutes))
    return play
