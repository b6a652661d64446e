"""The ladder: beat one opponent, one against one, to meet the next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from lucky7.bots import LADDER
from lucky7.engine.notation import STAYED
from lucky7.engine.rules import Rules
from lucky7.games.played import Options, PlayedGame
from lucky7.games.record import Record
from lucky7.people.identity import person
from lucky7.people.players import Player
from lucky7.people.roster import Roster

TARGET = 200
OPTIONS = Options(coach=False, take_backs=False)
BASE, VENGEANCE = DECKS = ("lucky7", "vengeance")

Flaw = Literal["short", "early", "coach", "take-backs", "stand-in", "known deck"]


class DuelWin(NamedTuple):
    mine: int
    theirs: int


class Duel(NamedTuple):
    """A game between one person and one of the ladder's opponents."""

    bot: str
    deck: str
    seat: int  # the person's


class Rivalry(NamedTuple):
    """How a person's finished duels with one bot have gone."""

    won: int = 0
    lost: int = 0

    @classmethod
    def of(cls, who: Player, bot: str, records: Iterable[Record], roster: Roster) -> Rivalry:
        key, winners = person(who, roster), []
        for record in records:
            players, result = record.players, record.result
            duel = len(players) == 2 and bot in (player.bot for player in players)
            decided = len(result.winners) == 1 and not result.early
            if duel and decided and key in (person(player, roster) for player in players):
                winners.append(players[result.winners[0]].bot)
        return cls(winners.count(""), winners.count(bot))


class Climb(NamedTuple):
    wins: Mapping[tuple[str, str], DuelWin]  # the widest, by opponent and deck

    def has_beaten(self, bot: str) -> bool:
        return any((bot, deck) in self.wins for deck in DECKS)

    @property
    def next_bot(self) -> str | None:
        """None at the top."""
        return next((bot for bot in LADDER if not self.has_beaten(bot)), None)

    def has_met(self, bot: str) -> bool:
        return self.has_beaten(bot) or bot == self.next_bot

    def merged(self, other: Climb) -> Climb:
        by_margin = sorted(
            [*self.wins.items(), *other.wins.items()],
            key=lambda item: (item[1].mine - item[1].theirs, item[1]),
        )
        return Climb(dict(by_margin))

    def after(self, game: PlayedGame) -> Climb:
        """With this game, if it is a fair win over an opponent who has been met."""
        duel = duel_in(game)
        if not duel or game.result.winner != duel.seat or flaw(game) or not self.has_met(duel.bot):
            return self
        totals = game.result.totals
        win = DuelWin(totals[duel.seat], totals[1 - duel.seat])
        return self.merged(Climb({(duel.bot, duel.deck): win}))


def deck_of(rules: Rules) -> str:
    return VENGEANCE if STAYED in rules.reach else BASE


def duel_in(game: PlayedGame) -> Duel | None:
    bots = [player.bot for player in game.players]
    if len(bots) != 2 or "" not in bots:
        return None
    seat = bots.index("")
    bot = bots[1 - seat]
    return Duel(bot, deck_of(game.header.rules), seat) if bot in LADDER else None


def flaw(game: PlayedGame) -> Flaw | None:
    """Whatever would make a win in this game cheap."""
    flaws: dict[Flaw, bool] = {
        "short": game.header.target < TARGET or not game.on_even_terms,
        "early": game.ended_early,
        "coach": game.options.coach,
        "take-backs": bool(game.take_backs),
        "stand-in": game.helped,
        "known deck": game.known_deck,
    }
    return next((name for name, found in flaws.items() if found), None)
