"""What a screen gives the table to play."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from lucky7.games.played import PlayedGame


class Playing(NamedTuple):
    game: PlayedGame
    # Stores the game before a change is shown. False means that a newer copy was there.
    keep: Callable[[], bool] = lambda: True
    # The moves that can be tapped now, or None for every legal one.
    offered: Callable[[], Collection[str] | None] = lambda: None
    explains_cards: bool = True  # a card that is new to the device introduces itself
    stages_the_finish: bool = False  # the last round has its moments, and is counted aloud
    in_other_windows: bool = False  # it may be open elsewhere, so its pause is shared
