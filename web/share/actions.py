"""Sharing a result, a game in progress or a solo deck. Each opens a dialog over any screen."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable

from htpy import Node
from markupsafe import Markup

from lucky7.formats import backup, links, rosters, saves
from lucky7.formats.copies import Copy
from lucky7.formats.links import Deck
from lucky7.formats.saves import AnyGame
from lucky7.games.record import as_today
from lucky7.people import regulars
from web.device import File
from web.files.actions import file_name, hand_out
from web.game.handed_over import hold
from web.host import Host
from web.result.words import result_text
from web.screen import action
from web.share import picture, views
from web.share.finding import still_there
from web.ui import parts
from web.words import _


class Offer:
    """An open dialog, with what its buttons send: a text, a file or both."""

    def __init__(self, text: str, file: File | None, view: Callable[[Offer], Node]) -> None:
        self.text, self.file, self._view = text, file, view
        self.by_hand = False  # the browser would not copy, so the text is shown
        self.failed = False  # the picture could not be made

    def __call__(self) -> Node:
        return self._view(self)


@action
async def result(app: Host, game_id: str) -> None:
    record = as_today(await still_there(app.store.record(game_id)), app.store.roster())
    offer_picture(app, picture.view(record), result_text(record), record.header.started)


@action
async def game(app: Host, game_id: str) -> None:
    found = await still_there(app.store.find(game_id))
    hold(app, found)
    text = await still_there(app.store.text(game_id))
    _offer_link(app, Copy.loads(text), found)


@action
async def deck(app: Host, game_id: str) -> None:
    if dealt := Deck.of(await still_there(app.store.find(game_id))):
        _offer_link(app, dealt, dealt.deal(app.device.now()))


@action
def send_file(app: Host) -> None:
    if isinstance(offer := app.dialog, Offer) and (file := offer.file):
        app.start(_or_else(app.device.share(offer.text, file), lambda: app.device.download(*file)))


@action
def save_file(app: Host) -> None:
    if isinstance(offer := app.dialog, Offer) and offer.file:
        hand_out(app, offer.file)


@action
def send_text(app: Host) -> None:
    if isinstance(offer := app.dialog, Offer):
        app.start(_or_else(app.device.share(offer.text, None), lambda: copy(app)))


@action
def copy(app: Host) -> None:
    async def tell(offer: Offer, copied: Awaitable[bool]) -> None:
        offer.by_hand = not await copied
        refused = _("This browser would not copy it. Select it by hand.")
        app.say(refused if offer.by_hand else _("Copied."))

    if isinstance(offer := app.dialog, Offer):
        app.start(tell(offer, app.device.copy(offer.text)))


async def _or_else(shared: Awaitable[bool | None], fallback: Callable[[], None]) -> None:
    if await shared is False:
        fallback()


def offer_picture(app: Host, svg: Node, text: str, started: int) -> None:
    device, drawing = app.device, Markup(parts.html(svg))
    sheet = device.can_share("image/png"), device.can_share("")

    def view(offer: Offer) -> Node:
        by_hand = offer.text if offer.by_hand else ""
        return views.result(drawing, bool(offer.file), offer.failed, by_hand, *sheet)

    async def draw() -> None:
        """Made now, because a share sheet opens only in direct answer to a tap."""
        png, name = await device.picture(str(drawing)), file_name("result", started, "png")
        offer.file, offer.failed = File(name, png, "image/png") if png else None, not png

    app.dialog = offer = Offer(text, None, view)
    app.start(draw())


def _offer_link(app: Host, shared: Copy | Deck, game: AnyGame) -> None:
    """`game` is the same thing, for the file that stands in for a link."""
    device, now, is_deck = app.device, app.device.now(), isinstance(shared, Deck)
    data = None if app.site.single_file else links.write(shared)
    address = f"{device.home_address()}#/link/{data}" if data else ""
    people = {"roster": json.dumps(rosters.to_json(regulars.roster_of(game.players)))}
    text = saves.dumps(game) if isinstance(shared, Deck) else shared.text(game.header.id)
    name = file_name("deck" if is_deck else "game", now, "json")
    file = File(name, backup.write(now, [text], people)[0], "application/json")
    code, sheet = views.qr_code(address), device.can_share("")
    solo = game.header.id if not is_deck and Deck.of(game) else ""
    app.dialog = Offer(address, file, lambda offer: views.link(is_deck, address, code, sheet, solo))
