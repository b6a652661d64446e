"""Undo for a sheet whose history of taps has gone with a reload."""

from lucky7.games.hand import Hand
from lucky7.games.seating import reseated
from lucky7.games.sheet import MAX_PLAYERS, Sheet


def step_back(sheet: Sheet) -> Sheet:
    """The same sheet, if there is nowhere to go back to."""
    if sheet.correction:
        return sheet.uncorrected()
    if sheet.ended_early:
        return sheet._replace(ended_early=False)
    if sheet.hand != Hand():
        return sheet.holding(_less(sheet.hand))
    if begun := _entered(sheet):
        return _reopened(sheet, begun[-1])
    if not sheet.scored or any(hand != Hand() for hand in sheet.rounds[-1].values()):
        return sheet
    if sheet.periods and sheet.periods[-1].until == sheet.scored:
        return _on_earlier_terms(sheet)
    playing = sheet.playing
    dealer = playing[playing.index(sheet.dealer) - 1]
    earlier = sheet._replace(rounds=sheet.rounds[:-1], dealer=dealer)
    begun = [player for player in _entered(earlier) if player in playing]
    return _reopened(earlier, begun[-1]) if begun else sheet


def _less(hand: Hand) -> Hand:
    """Without whatever was most likely entered last."""
    if hand.draft:
        return hand._replace(draft="")
    if hand.bust:
        return hand._replace(bust=False, done=False)
    if hand.bonus_to:
        return hand._replace(bonus_to="", done=False)
    return Hand(hand.cards[:-1])


def _entered(sheet: Sheet) -> list[str]:
    hands = sheet.rounds[-1]
    return [player for player in sheet.playing if hands.get(player, Hand()) != Hand()]


def _reopened(sheet: Sheet, player: str) -> Sheet:
    sheet = sheet._replace(turn=player)
    return sheet.holding(sheet.hand._replace(done=False) if sheet.hand.done else _less(sheet.hand))


def _on_earlier_terms(sheet: Sheet) -> Sheet:
    """As before the target changed or someone left, so the last round is judged as it was."""
    _until, terms, gone, _played_on = sheet.periods[-1]
    entrants = tuple(e._replace(removed=e.player.id in gone) for e in sheet.entrants)
    seated = [entrant for entrant in entrants if not entrant.removed]
    if len(seated) > MAX_PLAYERS or all(entrant.sitting_out for entrant in seated):
        return sheet
    return reseated(sheet, entrants)._replace(
        target=terms.target, shared=terms.shared, periods=sheet.periods[:-1]
    )
