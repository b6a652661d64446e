"""The scoreboard in words, for a screen reader or to be read aloud."""

from lucky7.engine.judge import Twist
from lucky7.engine.notation import signed
from lucky7.games.hand import Hand
from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import Sheet
from web.result.views import verdict
from web.screens.scoreboard import stage
from web.screens.scoreboard.board import last_round, typed_in
from web.screens.scoreboard.entry import does, warning
from web.ui.cards import has_working
from web.ui.standings import headline
from web.ui.voice import about, name_of
from web.words import N_, _, labelled, worded


def standings(game: ScoredGame) -> str:
    """Say who is winning, and then every total from first to last."""
    sheet, players = game.sheet, game.players
    totals = sheet.totals if game.over else sheet.race.totals
    if game.over:
        news: tuple[str, ...] = (verdict(game.record),)
    elif sheet.between_rounds:
        news = headline(players, last_round(sheet), sheet.terms)
    else:
        news = stage.news(sheet) if sheet.race.decisive else ()
    ranked = sorted(zip(players, totals, strict=True), key=lambda seat: -seat[1])
    # Translators: read aloud, for each player in the standings.
    each = (_("{name}, {points}", name=name_of(player), points=total) for player, total in ranked)
    return _sentences(*news, *each)


def last_hands(sheet: Sheet, twist: Twist | None) -> str:
    """Say how a last round stands after a hand, and what the next player needs."""
    said, up = stage.news(sheet, twist), stage.next_up(sheet)
    return _sentences(*said, up[1] if up else "")


def _sentences(*parts: str) -> str:
    return " ".join(f"{part.replace(' · ', '. ')}." for part in parts if part)


def hand(game: ScoredGame) -> str:
    """Say what is on the keypad."""
    sheet = typed_in(game.sheet)
    if game.closed:
        return ""
    player = sheet.entrant(sheet.at_player).player
    if sheet.hand._replace(done=False) == Hand():
        return about(player, N_("Your hand."), N_("{name}’s hand."))
    score = sheet.hands.scores[player.id]
    said = worded(score.working) if has_working(score) else signed(score.points)
    return f"{_sentences(labelled(name_of(player), said), does(sheet))} {warning(sheet)}".strip()
