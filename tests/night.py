"""Games and files for the tests of history, backups and links."""

import asyncio
import json
from random import Random

from lucky7.bots import bot_named
from lucky7.formats import backup, links, saves, trails
from lucky7.formats.backup import Backup
from lucky7.formats.copies import Copy
from lucky7.formats.fields import LARGEST, LAST_MOMENT
from lucky7.games.played import PERSON
from lucky7.people.joining import roster_of
from lucky7.people.roster import Roster
from tests.helpers import STARTED, awaited, new_match, tapped
from tests.views.fake import Tab
from web.backup.restore import restore

JUNK = [None, True, -1, 2**70, 1.5, "", "x" * 2000, "\ud800", [], {}, [[1]], {"a": {}}, "7", 0]
AT_A_LIMIT = [LARGEST, LAST_MOMENT, 999_999, -999_999, 9999, "x2 " * 17]


def played_on(match, moves=100_000):
    """Everyone stays at 25, until the game ends or that many more moves are made."""
    for _ in range(moves):
        if match.over:
            break
        asked = match.needs_a_person and not match.state.round_over
        move = bot_named("stay25")(match.state.copy(), Random(1)) if asked else match.own_move()
        match.play(move, PERSON)
        match.revision += 1
    return match


def played(moves=100_000, **setup):
    return played_on(new_match(**setup), moves)


def twin(game):
    return saves.loads(saves.dumps(game))


def corrected(game):
    """Another version of a scored game, as a program might have edited it."""
    other = twin(game)
    other.change(tapped(other.sheet, f"@{game.players[-1].id}:1 =1"))
    return other


def roster_with(*players):
    roster = Roster()
    roster.regulars = list(players)
    return roster


def backup_of(*games, roster=None):
    """Games may be given as objects, or as the JSON that they are stored as."""
    texts = [json.dumps(game) if isinstance(game, dict) else saves.dumps(game) for game in games]
    return awaited(backup.write(STARTED, map(backup.entry, texts), roster or Roster(), {}))[0]


def link_to(*games):
    roster = roster_of(player for game in games for player in game.players)
    return links.write(Backup(roster, [saves.to_json(game) for game in games]))


def mangled(data, rng, junk=JUNK):
    """A copy of some JSON with one value, at any depth, removed or replaced by junk."""
    data = inner = json.loads(json.dumps(data))
    while True:
        key = rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        if isinstance(inner[key], dict | list) and inner[key] and rng.random() < 0.8:
            inner = inner[key]
        elif rng.random() < 0.2:
            del inner[key]
            return data
        else:
            inner[key] = rng.choice(junk)
            return data


def scratched(content, rng):
    """Bytes with a short run cut out, doubled or overwritten."""
    at, length = rng.randrange(len(content)), rng.randint(1, 6)
    noise = bytes(rng.choices(b'[]{}",:\\0 aZ-\xff\x00', k=length))
    middle = rng.choice([b"", content[at : at + length] * 2, noise])
    return content[:at] + middle + content[at + length :]


# Through the app


def tab_with(*games, roster=None, route="history"):
    """A device on which these games were played. They may be objects or their stored JSON."""
    tab = Tab()
    for game in games:
        data = game if isinstance(game, dict) else saves.to_json(game)
        if "result" in data:
            tab.device.archive.texts[data["id"]] = json.dumps(data)
        else:
            tab.device.storage.set(f"lucky7:game:{data['id']}", json.dumps(data))
    if roster:
        tab.app.store.save_roster(roster)
    return tab.visit(route)


def start_restoring(tab, content):
    tab.app.run(lambda: restore(tab.app, len(content), lambda: asyncio.sleep(0, content)))
    return tab


def restored(tab, content):
    return start_restoring(tab.visit("history"), content).wait()


def backed_up(tab):
    return downloaded(tab.visit("history").tap("backup.download"))


def downloaded(tab):
    return tab.device.downloads.popitem()[1]


def copies_on(tab):
    texts = tab.device.archive.texts | tab.app.store.local.texts("game:")
    return [Copy.loads(text) for text in texts.values()]


def games_on(tab):
    texts = tab.device.archive.texts | tab.app.store.local.texts("game:")
    games = {game_id: json.loads(text) for game_id, text in texts.items()}
    return {i: trails.bare(game) for i, game in games.items()}
