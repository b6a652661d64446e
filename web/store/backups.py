"""Everything on the device, or only some of its games, as it goes into a file or a link."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from lucky7.errors import BadSave
from lucky7.formats import backup, headers, saves, upgrades
from lucky7.formats.backup import Backup
from lucky7.formats.fields import Fields
from lucky7.formats.text import read_json
from lucky7.games.record import SETUP_KEYS
from lucky7.pauses import pause
from lucky7.people.edits import people
from lucky7.people.groups import of_game
from lucky7.people.joining import excerpt, roster_of
from lucky7.people.players import YOU, Player
from web.store.games import both, supersedes
from web.store.memos import MEMO, Memo
from web.store.store import Store
from web.store.whose import device_id


class Files(NamedTuple):
    contents: list[bytes]  # more than one if a restore would refuse so much at once
    games: int
    finished: int | None  # None if finished games were out of reach


async def back_up(store: Store, now: int, memos: Sequence[Memo[Any]]) -> Files:
    texts, filed, whole = await store.everything()
    games = []
    for game_id, text in texts.items():
        with suppress(BadSave):  # one that another tab's copy hides may hold more
            if (hidden := filed.get(game_id, text)) != text and not supersedes(text, hidden):
                text = both(hidden, text)
        games.append(backup.entry(text))
        await pause()
    keys = "settings", *SETUP_KEYS.values(), *(MEMO + memo.name for memo in memos)
    others = {key: found for key in keys if (found := store.local.text(key))}
    roster, device = store.roster(), device_id(store)  # a damaged roster is set aside by this
    if "roster" in store.local.newer:
        others["roster"] = store.local.text("roster") or ""
    games += map(backup.as_string, store.damaged().values())
    contents = await backup.write(now, games, roster, others, device=device)
    return Files(contents, sum(game.readable for game in games), len(filed) if whole else None)


async def parcel(store: Store, ids: Sequence[str]) -> Backup:
    """Return these games, their players and their groups, and nothing else of the device's."""
    games: list[object] = []
    roster, seated, groups, owners = store.roster(), set[str](), set[str](), {}
    players: list[Player] = []
    for game_id in dict.fromkeys(ids):
        if text := await store.text(game_id):
            games.append(data := upgrades.game(read_json(text)))
            players += (table := saves.everyone_in(fields := Fields(data, "game")))
            owner = roster.owners.get(game_id, YOU.id)
            seated |= {owner if player.id == YOU.id else player.id for player in table}
            groups.add(of_game(headers.read(fields).group, table, roster))
            owners[game_id] = owner
        await pause()
    part, known = excerpt(roster, seated | groups, {p.name for p in players}), people(roster)
    strangers = roster_of(p for p in players if p.id not in part.merged and p.id not in known)
    part.regulars += strangers.regulars
    part.edits |= strangers.edits
    part.owners = {game_id: owner for game_id, owner in owners.items() if owner != YOU.id}
    return Backup(part, games, device=device_id(store) if YOU.id in seated else "")
