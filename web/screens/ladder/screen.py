"""The ladder: who is next, and starting a game against them."""

from typing import NamedTuple

from htpy import Node

from lucky7.bots import LADDER
from lucky7.engine.decks import RULES
from lucky7.games.ladder import BASE, DECKS, OPTIONS, TARGET, Rivalry, duel_in, flaw
from lucky7.games.played import PlayedGame
from lucky7.games.record import PLAY, Header, Record
from lucky7.people.players import YOU, Player, free_colour, new_id, told_apart
from web.game.climb import CLIMB
from web.host import Host
from web.screen import Screen, action
from web.screens.ladder import views
from web.store.memos import Memo
from web.ui import opponents
from web.words import _

REGULARS_OFFERED = 30


class LadderChoices(NamedTuple):
    deck: str
    player: str  # a regular's id, or YOU's


PICKED = Memo(
    "ladder-terms",
    lambda fields: LadderChoices(
        fields.one_of("deck", DECKS, BASE), fields.text("player", 64, YOU.id)
    ),
    LadderChoices._asdict,
)


class LadderScreen(Screen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.title = _("Ladder")
        self.catch_up()
        self.bot = self.climb.next_bot or LADDER[-1]
        self.hinted = False
        self._games: list[Record] = []

    def enter(self) -> None:
        self.meanwhile(self._read_games())

    async def _read_games(self) -> None:
        self._games = [game for game in await self.app.store.finished() if len(game.players) == 2]

    def catch_up(self) -> None:
        store = self.app.store
        self.climb, self.picked = store.get(CLIMB), store.get(PICKED)
        self.people = [YOU, *store.roster().regulars[:REGULARS_OFFERED]]
        self.under_way = [game for game in store.under_way() if isinstance(game, PlayedGame)]

    @property
    def person(self) -> Player:
        return next((player for player in self.people if player.id == self.picked.player), YOU)

    @property
    def unfinished(self) -> PlayedGame | None:
        """A game on these terms that can still count."""
        for game in self.under_way:
            duel = duel_in(game)
            same = duel and (duel.bot, duel.deck) == (self.bot, self.picked.deck)
            if same and self.person.id in (p.id for p in game.players) and not flaw(game):
                return game
        return None

    @property
    def meaning(self) -> str:
        return self.bot

    def view(self) -> Node:
        person, deck = self.person, self.picked.deck
        rivalry = Rivalry.of(person, self.bot, self._games, self.app.store.roster())
        shown = views.Rung(self.bot, deck, person, self.hinted, self.unfinished, rivalry)
        return views.view(self.climb, shown, self.people)

    def fill(self, name: str, value: str) -> None:
        if name == "deck" and value in DECKS:
            self.picked = self.app.store.put(PICKED, self.picked._replace(deck=value))
        elif name == "player" and value in (player.id for player in self.people):
            self.picked = self.app.store.put(PICKED, self.picked._replace(player=value))

    @action
    def meet(self, bot: str) -> None:
        self.bot, self.hinted = bot, False

    @action
    def hint(self) -> None:
        self.hinted = True

    @action
    def challenge(self) -> None:
        if not self.climb.has_met(self.bot):
            return
        game = self.unfinished or self._new_game()
        self.app.go(f"game/{game.header.id}")

    def _new_game(self) -> PlayedGame:
        person, rival = self.person, opponents.player(self.bot)
        rival = rival._replace(name=told_apart(rival.name, [person.name]))
        if rival.colour == person.colour:
            rival = rival._replace(colour=free_colour([person.colour]))
        header = Header(new_id(), PLAY, self.app.device.now(), RULES[self.picked.deck], TARGET)
        game = PlayedGame(header, [person, rival], OPTIONS)
        self.app.store.save(game)
        return game


def screen(app: Host, words: list[str]) -> Screen:
    return LadderScreen(app)
