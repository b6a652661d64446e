"""Opens a link, or a file of games that were sent. Nothing changes until a button is tapped."""

import re
from collections.abc import Awaitable
from contextlib import suppress

from htpy import Node

from lucky7.errors import BadSave
from lucky7.formats import links
from lucky7.formats.backup import Backup
from lucky7.formats.copies import Copy, merged
from lucky7.formats.links import SharedDeck
from lucky7.games.record import Record, as_today
from web.backup import report
from web.backup.restore import SENT_FILE, status_of
from web.game.handed_over import release
from web.host import Host
from web.screen import Screen, action
from web.screens.link import views
from web.store.arrival import Arrival, TakenIn
from web.words import _, worded

# A message may break a long link's line, so all that follows it is passed on.
_ROUTE = re.compile(r"#/(link/.+|[\w/-]+)", re.DOTALL)


class PasteScreen(Screen):
    """On an iPhone, links open in Safari and never in the installed app."""

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.title = _("Paste a link")
        self.text = self.problem = ""

    def view(self) -> Node:
        return views.paste(self.text, self.problem)

    def fill(self, name: str, value: str) -> None:
        self.text, self.problem = value[: 3 * links.LONGEST], ""

    @action
    def paste(self) -> None:
        async def pasted(clipboard: Awaitable[str]) -> None:
            if text := await clipboard:
                self.fill("link", text)
                self.follow()
            else:
                self.problem = _("Nothing came from the clipboard. Paste into the box instead.")

        self.meanwhile(pasted(self.app.device.paste()))

    @action
    def follow(self) -> None:
        if found := _ROUTE.search(self.text):
            self.app.go("".join(found[1].split()), replace=True)
        else:
            self.problem = _("That is not a Lucky Seven link.")


class BrokenLinkScreen(Screen):
    def __init__(self, app: Host, why: BadSave) -> None:
        super().__init__(app)
        self.title, self.why = _("This link will not open"), why

    def view(self) -> Node:
        return views.broken(worded(self.why))


class LinkScreen(Screen):
    """A link opens in the browser, even for someone who plays in the installed app."""

    @property
    def address(self) -> str:
        return f"{self.app.device.home_address()}#/{self.app.route}"

    def elsewhere(self) -> Node:
        device = self.app.device
        in_browser = not device.installed and self.app.route != SENT_FILE
        return in_browser and views.elsewhere(self.address, device.apple)

    @action
    def copy_link(self) -> None:
        async def tell(copied: Awaitable[bool]) -> None:
            how = _("Copied. Now open the app, and choose “Paste a link”.")
            self.app.say(how if await copied else _("Copy it from the address bar instead."))

        self.meanwhile(tell(self.app.device.copy(self.address)))


class DeckScreen(LinkScreen):
    def __init__(self, app: Host, deck: SharedDeck) -> None:
        super().__init__(app)
        self.title, self.deck = _("A deck from a friend"), deck
        self.known: bool | None = None  # until the stored games have been searched

    def enter(self) -> None:
        self.meanwhile(self._search())

    async def _search(self) -> None:
        self.known = self.deck.among((await self.app.store.everything()).texts.values())

    def view(self) -> Node:
        return views.deck(self.deck, self.known, self.elsewhere())

    @action
    def deal(self) -> None:
        game = self.deck.deal(self.app.device.now(), bool(self.known))
        self.app.store.save(game)
        self.app.go(f"game/{game.header.id}", replace=True)


class GamesScreen(LinkScreen):
    """Shows what some games would add. The first may be one under way, to carry on here."""

    def __init__(self, app: Host, sent: Backup) -> None:
        super().__init__(app)
        self.sent, self.first = sent, Copy.read(sent.games[0] if sent.games else None)
        self.title = _("Games from a friend") if self.first.over else _("A game to carry on")
        self.outcome: TakenIn | None = None  # until they have been compared with the device's
        self.mine: Record | None = None  # the first game, as it is here
        self.theirs = self.first
        self._taking = False

    def enter(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        if not self._taking:
            self.meanwhile(self._look())

    async def _look(self) -> None:
        mine = await self._here()
        self.outcome = await Arrival(self.app.store, self.sent).look()
        both = merged(mine, self.first) if mine else self.first
        # Each version has what only the other phone entered, and is shown as it would be.
        self.theirs = both.nearest(self.first)
        self.mine = mine and as_today(both.nearest(mine).record, self.outcome.people.roster)

    async def _here(self) -> Copy | None:
        with suppress(BadSave):  # the arrival reports a stored game that cannot be read
            return await self.app.store.copy(self.first.id)
        return None

    def view(self) -> Node:
        outcome, elsewhere = None if self._taking else self.outcome, self.elsewhere()
        if not (game := self.first.game) or game.over:
            return views.games(outcome, elsewhere)
        game, record = self.theirs.game or game, self.theirs.record
        record = as_today(record, self.outcome.people.roster) if self.outcome else record
        return views.hand_over(record, game.race, self.mine, outcome, elsewhere)

    @action
    def take(self, version: str = "") -> None:
        """Where the game has gone two ways, `version` says which to carry on: mine or theirs."""
        if not self._taking:
            self._taking = True
            self.app.start(self._take(version))

    async def _take(self, version: str) -> None:
        app, store, first = self.app, self.app.store, self.first
        mine, own = await self._here(), [] if first.over else [first.id]
        wanted = [first.id] if own or len(self.sent.games) == 1 else []
        outcome = await Arrival(store, self.sent).take(wanted, own)
        if version and (like := mine if version == "mine" else first):
            await store.change(first.id, lambda copy: copy.nearest(like).chosen())
        release(app, first.id)
        if first.over or outcome.not_stored:
            status_of(app).report = report.of_outcome(outcome, sent=True)
        if app.screen is self:
            app.go("history" if first.over or outcome.not_stored else f"game/{first.id}", True)


def screen(app: Host, words: list[str]) -> Screen:
    sent = status_of(app).sent if words == SENT_FILE.split("/") else None
    if not words[1:] or (words == SENT_FILE.split("/") and not sent):
        return PasteScreen(app)
    try:
        shared = sent or links.read("/".join(words[1:]))
        return (
            DeckScreen(app, shared) if isinstance(shared, SharedDeck) else GamesScreen(app, shared)
        )
    except BadSave as error:
        return BrokenLinkScreen(app, error)
