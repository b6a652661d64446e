"""Opens a link. Nothing on this device changes until a button is tapped."""

import re
from collections.abc import Awaitable

from htpy import Node

from lucky7.errors import BadSave
from lucky7.formats import links
from lucky7.formats.copies import Copy
from lucky7.formats.links import Deck
from web.game.handed_over import release
from web.host import Host
from web.screen import Screen, action
from web.screens.link import views
from web.store.arrival import Arrival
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


class DeckScreen(Screen):
    def __init__(self, app: Host, deck: Deck) -> None:
        super().__init__(app)
        self.title, self.deck = _("A deck from a friend"), deck
        self.known: bool | None = None  # until the stored games have been searched

    def enter(self) -> None:
        self.meanwhile(self._search())

    async def _search(self) -> None:
        self.known = self.deck.among((await self.app.store.everything()).texts.values())

    def view(self) -> Node:
        return views.deck(self.deck, self.known)

    @action
    def deal(self) -> None:
        game = self.deck.deal(self.app.device.now(), bool(self.known))
        self.app.store.save(game)
        self.app.go(f"game/{game.header.id}", replace=True)


class HandOverScreen(Screen):
    def __init__(self, app: Host, copy: Copy) -> None:
        super().__init__(app)
        self.title, self.copy = _("A game to carry on"), copy
        self.arrival: Arrival | None = None

    def enter(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        self.meanwhile(self._compare())

    async def _compare(self) -> None:
        store = self.app.store
        self.arrival = Arrival(store, self.copy, (await store.everything()).texts)

    def view(self) -> Node:
        return views.hand_over(self.copy.record, self.arrival.verdict if self.arrival else None)

    @action
    def take(self) -> None:
        """As a new game, or in place of this device's unfinished copy."""
        if not self.arrival or self.arrival.outdated:
            self.catch_up()
            return
        verdict, bring_back = self.arrival.verdict, self.arrival.replace()

        def undo() -> None:
            bring_back()
            self._open(verdict.id)

        self._open(verdict.id)
        if verdict.here:
            self.app.say(_("This device’s copy was replaced."), undo)

    @action
    def keep_both(self) -> None:
        if self.arrival:
            self._open(self.arrival.keep_beside())

    @action
    def keep_mine(self) -> None:
        if self.arrival:
            self._open(self.arrival.verdict.id)

    def _open(self, game_id: str) -> None:
        release(self.app, game_id)
        self.app.go(f"game/{game_id}", replace=True)


def screen(app: Host, words: list[str]) -> Screen:
    if not words[1:]:
        return PasteScreen(app)
    try:
        shared = links.read("/".join(words[1:]))
    except BadSave as error:
        return BrokenLinkScreen(app, error)
    return DeckScreen(app, shared) if isinstance(shared, Deck) else HandOverScreen(app, shared)
