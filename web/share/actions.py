"""Sharing a result, a game in progress or a solo deck. Each opens a dialog over any screen."""

from collections.abc import Awaitable, Callable, Sequence

from htpy import Node
from markupsafe import Markup

from lucky7.formats.links import SharedDeck
from lucky7.games.record import as_today
from web.device import File
from web.files.actions import file_name, hand_out, shareable
from web.game import handed_over
from web.host import Host
from web.result.words import result_text
from web.screen import action
from web.share import picture, sending, views
from web.share.finding import still_there
from web.share.offer import Offer
from web.ui import parts
from web.words import _


@action
async def result(app: Host, game_id: str) -> None:
    record = as_today(await still_there(app.store.record(game_id)), app.store.roster())
    offer_picture(app, picture.view(record), result_text(record), record.header.started, [game_id])


@action
async def send(app: Host) -> None:
    """Go from the picture of some games to the games themselves."""
    if isinstance(offer := app.dialog, Offer) and offer.games:
        await sending.offer_games(app, offer.games)


@action
async def game(app: Host, game_id: str) -> None:
    found = await still_there(app.store.find(game_id))
    paused = handed_over.pause(app, found)
    offer = await sending.offer_hand_over(app, found, paused)
    if paused:
        offer.on_sent = lambda: handed_over.hold(app, found)


@action
def scanned(app: Host) -> None:
    """Only the person can tell that a code was scanned."""
    if isinstance(offer := app.dialog, Offer):
        offer.on_sent()
        app.dialog = ""


@action
async def deck(app: Host, game_id: str) -> None:
    if dealt := SharedDeck.of(await still_there(app.store.find(game_id))):
        await sending.offer_deck(app, dealt)


@action
def send_file(app: Host) -> None:
    if isinstance(offer := app.dialog, Offer) and offer.files:
        file = offer.files[0]

        def download() -> None:
            app.device.download(*file)
            offer.on_sent()

        app.start(_answered(offer, app.device.share(offer.text, shareable(file)), download))


@action
def save_file(app: Host) -> None:
    if isinstance(offer := app.dialog, Offer) and offer.files:
        hand_out(app, *offer.files, then=offer.on_sent)


@action
def send_text(app: Host) -> None:
    if isinstance(offer := app.dialog, Offer):
        app.start(_answered(offer, app.device.share(offer.text, None), lambda: copy(app)))


@action
def copy(app: Host) -> None:
    async def tell(offer: Offer, copied: Awaitable[bool]) -> None:
        offer.by_hand = not await copied
        refused = _("This browser would not copy it. Select it by hand.")
        app.say(refused if offer.by_hand else _("Copied."))
        if not offer.by_hand:
            offer.on_sent()

    if isinstance(offer := app.dialog, Offer):
        app.start(tell(offer, app.device.copy(offer.text)))


async def _answered(
    offer: Offer, sheet: Awaitable[bool | None], fallback: Callable[[], None]
) -> None:
    if shared := await sheet:
        offer.on_sent()
    elif shared is False:
        fallback()


def offer_picture(
    app: Host, svg: Node, text: str, started: int, ids: Sequence[str] = (), title: str = ""
) -> None:
    """With the `ids` of the games in the picture, it also offers to send those."""
    device, drawing = app.device, Markup(parts.html(svg))
    sheet = device.can_share("image/png"), device.can_share("")

    def view(offer: Offer) -> Node:
        by_hand = offer.text if offer.by_hand else ""
        return views.result(
            title, drawing, bool(offer.files), offer.failed, by_hand, *sheet, len(ids)
        )

    async def draw() -> None:
        """It is made now, because a share sheet opens only in direct answer to a tap."""
        png, name = await device.picture(str(drawing)), file_name("result", started, "png")
        offer.files, offer.failed = [File(name, png, "image/png")] if png else [], not png

    app.dialog = offer = Offer(text, [], view)
    offer.games = list(ids)
    app.start(draw())
