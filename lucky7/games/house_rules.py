"""What a table may agree on in mid-game. None of it changes what an earlier round decided."""

from lucky7.engine.start import checked_target
from lucky7.games.periods import cut_short, played_on_after
from lucky7.games.sheet import Sheet


def play_to(sheet: Sheet, target: int, shared: bool) -> Sheet:
    """Set new terms, from the open round on."""
    return sheet._replace(target=checked_target(target), shared=shared).since(sheet)


def play_on(sheet: Sheet, target: int) -> Sheet:
    """Put the win aside. The next round to end at or past this target decides."""
    earlier = (period for period in sheet.periods if period.until < sheet.scored)
    ended = next(
        period for period in (*sheet.periods, sheet.period) if period.until == sheet.scored
    )
    periods = (*earlier, ended._replace(played_on=True))
    return sheet._replace(target=checked_target(target), periods=periods, ended_early=False)


def tied(sheet: Sheet) -> tuple[str, ...]:
    """Return who would have won the last round together, had the table shared its wins."""
    put_aside = sheet.scored <= played_on_after(sheet.periods)
    if sheet.standing.win or put_aside or not sheet.terms.tied(sheet.totals):
        return ()
    win = share_win(sheet).standing.win
    return win.winners if win and len(win.winners) > 1 else ()


def share_win(sheet: Sheet) -> Sheet:
    """A tie is a shared win, starting with the round that has just been scored."""
    return judged_again(sheet)._replace(shared=True)


def judged_again(sheet: Sheet) -> Sheet:
    """Judge the last scored round, and no earlier one, on the terms that hold from now on."""
    periods = (*sheet.periods, sheet.period)
    return sheet._replace(periods=cut_short(periods, sheet.scored - 1))
