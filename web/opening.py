"""Opens a game at the table or on the scoreboard, whichever it belongs to."""

from lucky7.formats.saves import AnyGame
from lucky7.games.played import PlayedGame
from web.game.handed_over import HandedOverScreen, is_waiting
from web.game.screen import when_found
from web.host import Host
from web.screen import Screen


def screen_for(app: Host, game: AnyGame, big: bool) -> Screen:
    if is_waiting(app, game):
        return HandedOverScreen(app, game)
    if isinstance(game, PlayedGame):
        from web.screens.played.screen import PlayedScreen

        return PlayedScreen(app, game, big)
    from web.screens.scoreboard.screen import ScoreboardScreen

    return ScoreboardScreen(app, game, big)


def screen(app: Host, words: list[str]) -> Screen:
    big = words[2:] == ["big"]
    return when_found(app, "".join(words[1:2]), lambda game: screen_for(app, game, big))
