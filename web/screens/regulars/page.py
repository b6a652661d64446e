"""A regular's page, at `regular/ID`. Whatever follows in the address is where Back leads."""

from htpy import Node

from lucky7.games.played import PlayedGame
from lucky7.people.groups import EVERYONE, named
from lucky7.records.counting import BOTS, SOLO
from lucky7.records.league import Book
from lucky7.records.profile import BestRound, Profile, titles
from lucky7.records.spans import SEASON
from web.host import Host
from web.records import rows
from web.screen import Screen, action
from web.screens.regulars import page_views as views
from web.screens.regulars.editor import Editor
from web.ui import parts
from web.ui.voice import name_of
from web.words import _

FEW = 5  # games listed at first
HANDS_TRIED = 5  # of equal best rounds, since a score that was typed has no cards


class PersonScreen(Editor):
    def __init__(self, app: Host, who: str, back: list[str]) -> None:
        super().__init__(app)
        self.asked_for = who  # who may since have been merged, or split off again
        self.who, self.back = who, "/".join(back) or "history"
        self.wanted = back[1] if back[:1] == ["league"] and back[1:] else EVERYONE
        self.page: views.Figures | None = None
        self.listed = FEW

    async def take(self, book: Book) -> None:
        await super().take(book)
        self.who = who = book.roster.today(self.asked_for)
        played = {
            key: sum(who in game.placings for game in league.games)
            for key, league in book.leagues.items()
        }
        if any(played[group.id] == played[EVERYONE] for group in named(book.roster)):
            played[EVERYONE] = 0  # it would only repeat their group's figures
        order = sorted(filter(played.__getitem__, played), key=lambda key: key in (BOTS, SOLO))
        theirs = {key: book.leagues[key] for key in order}
        league = theirs.get(self.wanted) or next(iter(theirs.values()), book.leagues[EVERYONE])
        profile = await Profile.of(who, league)
        seated = (game.record.players[game.placings[who].seat] for game in profile.games)
        if not (player := book.names.get(who) or next(seated, None)):
            self.app.go("regulars", replace=True)
            return
        season = league.tally(league.span(SEASON)).places()
        self.title, self.page = (
            name_of(player),
            views.Figures(
                player,
                profile,
                list(theirs.values()),
                season.get(who) if len(season) > 1 else None,
                await titles(who, book),
                await self._best_hand(profile),
            ),
        )

    async def _best_hand(self, profile: Profile) -> tuple[BestRound, list[str]] | None:
        scored = sorted(profile.best_rounds, key=lambda best: -best.points)
        for best in scored[:HANDS_TRIED]:
            if best.points == scored[0].points and (cards := await self._cards(best)):
                return best, cards
        return (scored[0], []) if scored else None

    async def _cards(self, best: BestRound) -> list[str]:
        game = await self.app.store.find(best.record.header.id)
        if isinstance(game, PlayedGame):
            held = game.rounds[best.round].cards[best.seat] if game.rounds[best.round :] else []
            return [card for card in held if game.header.rules.cards[card].kind != "action"]
        hand = (
            game.sheet.rounds[best.round].get(game.record.players[best.seat].id) if game else None
        )
        return list(hand.cards) if hand and hand.typed is None else []

    def view(self) -> Node:
        if not ((page := self.page) and self.book):
            return parts.page(_("Regulars"), self.reading(), back=self.back)
        roster, records = self.app.store.roster(), [game.record for game in page.profile.games]
        games = rows.by_day(records[::-1], self.listed, roster, self.app.device.now())
        return views.view(page, bool(roster.find(self.who)), self.back, bool(records) and games)

    def fill(self, name: str, value: str) -> None:
        if name == "league":
            self.wanted, self.listed = value, FEW
            self.catch_up()
        else:
            super().fill(name, value)

    @action
    def more(self) -> None:
        self.listed += rows.LISTED


def screen(app: Host, words: list[str]) -> Screen:
    return PersonScreen(app, "".join(words[1:2]), words[2:])
