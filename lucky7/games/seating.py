"""Changing who plays on a score sheet. Nobody loses a hand by it, and no earlier win moves."""

import zlib

from lucky7.engine.start import check_start
from lucky7.errors import BadSetup
from lucky7.games.hand import Hand, Hands
from lucky7.games.house_rules import judged_again, tied
from lucky7.games.sheet import MAX_ENTRANTS, MAX_PLAYERS, Correction, Entrant, Sheet
from lucky7.people.players import Player, likeness
from lucky7.phrases import Phrase


def add(sheet: Sheet, player: Player, start: int) -> Sheet:
    check_start(sheet.terms, sheet.totals, start)
    # The seat goes by the name, so that two phones which each add this person add one seat.
    seat = f"late-{zlib.crc32(likeness(player.name).encode()):08x}"
    taken = any(entrant.was == seat for entrant in sheet.entrants)
    return reseated(sheet, (*sheet.entrants, Entrant(player, start, was="" if taken else seat)))


def sit_out(sheet: Sheet, player: str, out: bool) -> Sheet:
    return _with(sheet, sheet.entrant(player)._replace(sitting_out=out))


def leave(sheet: Sheet, player: str) -> Sheet:
    """Leaving before a play-off has begun concedes it, if only one rival was level."""
    level, left = tied(sheet), _with(sheet, sheet.entrant(player)._replace(removed=True))
    concedes = player in level and len(level) == 2 and sheet.between_rounds
    return judged_again(left) if concedes else left


def come_back(sheet: Sheet, player: str) -> Sheet:
    return _with(sheet, sheet.entrant(player)._replace(removed=False, sitting_out=False))


def move(sheet: Sheet, player: str, by: int) -> Sheet:
    seated, entrant = sheet.seated, sheet.entrant(player)
    place = (seated.index(entrant) + by) % len(seated)
    seated.remove(entrant)
    seated.insert(place, entrant)
    return sheet._replace(entrants=(*seated, *(e for e in sheet.entrants if e.removed)))


def replace(sheet: Sheet, old: str, player: Player) -> Sheet:
    """The same place and hands, under another name or identity."""

    def now(who: str) -> str:
        return player.id if who == old else who

    first = sheet.entrant(old).was or old
    seat = sheet.entrant(old)._replace(player=player, was="" if first == player.id else first)
    entrants = (seat if e.player.id == old else e for e in sheet.entrants)
    periods = (period._replace(gone=frozenset(map(now, period.gone))) for period in sheet.periods)
    correction = sheet.correction and Correction(
        sheet.at_round, now(sheet.at_player), sheet.hand._replace(bonus_to=now(sheet.hand.bonus_to))
    )
    return sheet._replace(
        entrants=tuple(entrants),
        rounds=tuple(hands.replaced(old, player.id) for hands in sheet.rounds),
        dealer=now(sheet.dealer),
        turn=now(sheet.turn),
        correction=correction,
        periods=tuple(periods),
    )


def _with(sheet: Sheet, entrant: Entrant) -> Sheet:
    who = entrant.player.id
    return reseated(sheet, tuple(entrant if e.player.id == who else e for e in sheet.entrants))


def reseated(before: Sheet, entrants: tuple[Entrant, ...]) -> Sheet:
    sheet = before if before.correction else before.taken()
    sheet = sheet._replace(entrants=entrants).since(before)
    if len(sheet.seated) > MAX_PLAYERS or len(entrants) > MAX_ENTRANTS:
        raise BadSetup(Phrase("A sheet holds {most} players at most.", most=MAX_PLAYERS))
    if not (playing := sheet.playing):
        raise BadSetup(Phrase("At least one person must be playing."))
    # A hand that is in stands when its player goes. One half entered waits for their return.
    begun = {**sheet.rounds[-1].aside, **sheet.rounds[-1]}
    hands = {who: hand for who, hand in sheet.rounds[-1].items() if hand.done}
    hands |= {who: begun.get(who, Hand()) for who in playing}
    aside = {who: hand for who, hand in begun.items() if hand != Hand()}
    sheet = sheet._replace(
        rounds=(*sheet.rounds[:-1], Hands(sheet.rules, hands, aside)),
        dealer=sheet.dealer if sheet.dealer in playing else sheet.after(sheet.dealer, playing),
    )
    keypad_stays = sheet.turn in hands and sheet.turn not in sheet.gone
    return sheet if sheet.missing and keypad_stays else sheet.settled()
