"""The scoreboard in words, for a screen reader or to be read aloud."""

from lucky7.engine.notation import signed
from lucky7.games.hand import Hand
from lucky7.games.scored import ScoredGame
from web.result.views import verdict
from web.screens.scoreboard.board import last_round
from web.screens.scoreboard.entry import warning
from web.ui.cards import has_working
from web.ui.standings import headline
from web.ui.voice import about, name_of
from web.words import N_, _, labelled, worded


def standings(game: ScoredGame) -> str:
    """Who is winning, and then every total from first to last."""
    players, totals = game.players, game.sheet.totals
    if game.over:
        news: tuple[str, ...] = (verdict(game.record),)
    else:
        news = headline(players, last_round(game.sheet), game.sheet.terms)
    ranked = sorted(zip(players, totals, strict=True), key=lambda seat: -seat[1])
    # Translators: read aloud, for each player in the standings.
    each = (_("{name}, {points}", name=name_of(player), points=total) for player, total in ranked)
    return " ".join(f"{part}." for part in (*news, *each) if part)


def hand(game: ScoredGame) -> str:
    """What is on the keypad."""
    sheet = game.sheet
    if game.closed:
        return ""
    player = sheet.entrant(sheet.at_player).player
    if sheet.hand._replace(done=False) == Hand():
        return about(player, N_("Your hand."), N_("{name}’s hand."))
    score = sheet.hands.scores[player.id]
    said = worded(score.working) if has_working(score) else signed(score.points)
    return f"{labelled(name_of(player), said)}. {warning(sheet)}".strip()
