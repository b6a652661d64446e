"""A bot works out its move in the background, while the last move is still being shown."""

import asyncio
from collections.abc import Callable

from lucky7.games.played import PlayedGame
from web.device import Cancel, nothing
from web.host import Host, NotDownloaded
from web.words import worded

RETRY = 5  # seconds before asking again for a bot that could not be downloaded


class Thinking:
    def __init__(self, app: Host, done: Callable[[], None]) -> None:
        self._app, self._done = app, done
        self._stop: Cancel = nothing
        self.move = ""  # empty until the bot has made up its mind

    def start(self, game: PlayedGame) -> None:
        """Forget the last position, and think about this one if a bot is to choose."""
        self.stop()
        if bot := game.bot_to_choose:
            self._stop = self._app.start(self._think(game, bot), draw=False)

    def stop(self) -> None:
        self._stop()
        self._stop, self.move = nothing, ""

    async def _think(self, game: PlayedGame, bot: str) -> None:
        while not await self._fetched(bot):
            await asyncio.sleep(RETRY)
        self.move = await game.bots_move()
        self._stop = nothing
        self._done()

    async def _fetched(self, bot: str) -> bool:
        app = self._app
        try:
            await app.needs(f"lucky7.bots.{bot}")
        except NotDownloaded as error:
            app.say(worded(error))
            app.run()
            return False
        return True
