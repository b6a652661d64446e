"""How far up the ladder this device has come."""

from lucky7.bots import LADDER
from lucky7.engine.start import MAX_TOTAL
from lucky7.formats.fields import Fields, Json
from lucky7.games.ladder import DECKS, Climb, DuelWin, Rivalry
from lucky7.games.played import PlayedGame
from lucky7.people.players import Player
from web.store.memos import Memo
from web.store.store import Store
from web.ui import opponents
from web.words import _


def _read(fields: Fields) -> Climb:
    wins = {}
    for bot in LADDER:
        stored = fields.inner(bot)
        for deck in filter(stored.has, DECKS):
            totals = stored.wholes(deck, -MAX_TOTAL, MAX_TOTAL, 2)
            if len(totals) != 2:
                raise stored.bad(deck)
            wins[bot, deck] = DuelWin(*totals)
    return Climb(wins)


def _write(climb: Climb) -> Json:
    return {
        bot: {deck: list(climb.wins[bot, deck]) for deck in DECKS if (bot, deck) in climb.wins}
        for bot in filter(climb.has_beaten, LADDER)
    }


CLIMB = Memo("ladder", _read, _write, Climb.merged)


def note(store: Store, game: PlayedGame) -> bool:
    """Note a game that has just ended, and tell whether it opens a new rung."""
    before = store.get(CLIMB)
    if (after := before.after(game)) != before:
        store.put(CLIMB, after)
    return after.next_bot != before.next_bot


async def rivalry(store: Store, who: Player, bot: str) -> Rivalry:
    return Rivalry.of(who, bot, await store.finished(), store.roster())


def score(rivalry: Rivalry) -> str:
    """Say how the duels stand, or nothing before the first."""
    if not any(rivalry):
        return ""
    # Translators: a person's games against one bot.
    return _("Won {won}, lost {lost}", **rivalry._asdict())


def next_up(store: Store) -> tuple[Player, int] | None:
    """The next opponent and their rung, from 1. None at the top."""
    bot = store.get(CLIMB).next_bot
    return (opponents.player(bot), LADDER.index(bot) + 1) if bot else None


def line(store: Store) -> str:
    if not (found := next_up(store)):
        return _("You have beaten them all")
    player, rung = found
    return _("Next: {name}, {rung} of {rungs}", name=player.name, rung=rung, rungs=len(LADDER))
