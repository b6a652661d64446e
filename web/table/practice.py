"""A table for a game that is not in the store: a lesson, the daily deck, a choice tried again."""

from htpy import Node

from lucky7.games.played import PlayedGame
from web.host import Host
from web.table.screen import TableScreen
from web.ui import parts


class PracticeTable(TableScreen):
    """Besides `save`, see `bar`, `caption`, `offered`, `buttons` and `ended`."""

    remember = False
    counts_the_finish = False

    def __init__(self, app: Host, game: PlayedGame) -> None:
        super().__init__(app, game, big=False)

    def save(self) -> bool:
        """Called after every move, before it is shown."""
        return True

    def catch_up(self) -> None:
        """No other window can be playing this game."""

    def bar(self) -> Node:
        return parts.top_bar(self.title, parts.sound_button(self.app.settings.sound))

    @property
    def could_lie_flat(self) -> bool:
        return False

    @property
    def shares_pause(self) -> bool:
        return False
