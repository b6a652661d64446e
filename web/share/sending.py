"""Offers games, or a deck, as one link. A file stands in where they do not fit in one."""

import json
from collections.abc import Sequence

from lucky7.errors import BadSave
from lucky7.formats import backup, links, saves
from lucky7.formats.backup import Backup
from lucky7.formats.links import SharedDeck
from lucky7.formats.saves import AnyGame
from lucky7.people.roster import Roster
from web.device import File
from web.files.actions import json_files
from web.host import Host
from web.result.series import finished_games
from web.share import views
from web.share.finding import GONE
from web.share.offer import Offer
from web.store.backups import parcel
from web.words import _


async def offer_games(app: Host, ids: Sequence[str], scope: str = "") -> None:
    """Offer finished games. One that belongs to a series goes with the rest, unless asked."""
    series = []
    if len(ids) == 1 and (record := await app.store.record(ids[0])):
        series = [game.header.id for game in reversed(await finished_games(app, record.header))]
    scope = (scope or views.SERIES) if len(series) > 1 else ""
    sent = await _parcel(app, series if scope == views.SERIES else ids)
    link, files = await _link(app, sent, sent, "games")
    count = len(sent.games)
    app.dialog = offer = Offer(link.address, files, lambda _: views.games(link, count, scope))
    offer.on_choice = lambda chosen: app.start(offer_games(app, ids, chosen))


async def offer_hand_over(app: Host, game: AnyGame, holds: bool) -> Offer:
    """The earlier games of its series go with it. `holds`: it will wait here once it has gone."""
    game_id = game.header.id
    sent = await _parcel(app, [game_id, *game.header.series.earlier])
    link, files = await _link(app, sent, sent, "game")
    solo = game_id if SharedDeck.of(game) else ""
    app.dialog = offer = Offer(link.address, files, lambda _: views.hand_over(link, solo, holds))
    return offer


async def offer_deck(app: Host, deck: SharedDeck) -> None:
    dealt = Backup(Roster(), [saves.to_json(deck.deal(app.device.now()))])
    link, files = await _link(app, deck, dealt, "deck")
    app.dialog = Offer(link.address, files, lambda _: views.deck(link))


async def _parcel(app: Host, ids: Sequence[str]) -> Backup:
    with app.store.foreground():
        sent = await parcel(app.store, ids)
    if not sent.games:
        raise BadSave(_(GONE))
    return sent


async def _link(
    app: Host, shared: Backup | SharedDeck, filed: Backup, what: str
) -> tuple[views.Link, list[File]]:
    """`filed` is the same thing, for the file."""
    device, now = app.device, app.device.now()
    data = None if app.site.single_file else links.write(shared)
    address = f"{device.home_address()}#/link/{data}" if data else ""
    games = (
        backup.BackupLine(json.dumps(game, separators=(",", ":")), True) for game in filed.games
    )
    more = {"device": filed.device} if filed.device else {}
    contents = await backup.write(now, games, filed.roster, {}, sent=True, **more)
    sheet = device.can_share("" if address else "text/plain") and len(contents) == 1
    return views.Link(address, views.qr_code(address), sheet), json_files(what, now, contents)
