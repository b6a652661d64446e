"""A game that was handed to another device waits here, with its bots and its clock stopped."""

import htpy as h
from htpy import Node

from lucky7.formats.fields import LARGEST
from lucky7.formats.saves import AnyGame
from lucky7.games.played import PlayedGame
from web.host import Host
from web.screen import Screen, action
from web.store.memos import Memo
from web.ui import parts
from web.ui.icons import icon
from web.words import _

# By game id, the revision that was handed over. A copy that comes back has a later one.
HANDED_OVER = Memo[dict[str, int]](
    "handed-over", lambda fields: {key: fields.whole(key, 0, LARGEST) for key in fields.data}, dict
)
REMEMBERED = 50


def is_waiting(app: Host, game: AnyGame) -> bool:
    return app.store.get(HANDED_OVER).get(game.header.id) == game.revision


def pause(app: Host, game: AnyGame) -> bool:
    """Stop a game that would move by itself, so that its link stays true while it is shown."""
    if not isinstance(game, PlayedGame) or game.over or game.real:
        return False
    if moves_by_itself := bool(game.options.clock or len(game.people) < len(game.players)):
        app.show(HandedOverScreen(app, game))
    return moves_by_itself


def hold(app: Host, game: AnyGame) -> None:
    """Note that its link has gone to another device."""
    earlier = list(app.store.get(HANDED_OVER).items())[-REMEMBERED:]
    app.store.put(HANDED_OVER, dict(earlier) | {game.header.id: game.revision})


def release(app: Host, game_id: str) -> None:
    waiting = app.store.get(HANDED_OVER)
    if waiting.pop(game_id, None) is not None:
        app.store.put(HANDED_OVER, waiting)


class HandedOverScreen(Screen):
    def __init__(self, app: Host, game: AnyGame) -> None:
        super().__init__(app)
        self.title, self.game = _("Hand-over"), game

    def view(self) -> Node:
        return parts.page(
            self.title,
            h.div(".verdict")[
                h.span(".medal")[icon("pause")],
                h.h2[_("This game is waiting")],
                is_waiting(self.app, self.game)
                and h.p[_("It was handed to another device, so nothing moves here.")],
            ],
            foot=(
                parts.labelled(f"share.game {self.game.header.id}", "link", _("Show the link")),
                parts.button("carry_on", "button main primary")[h.b[_("Carry on here")]],
            ),
            style="arrival",
        )

    def catch_up(self) -> None:
        game = self.app.store.game(self.game.header.id)
        if not (game and (is_waiting(self.app, game) or (game is self.game and self.app.dialog))):
            self.app.go(self.app.route, replace=True)

    @action
    def close(self) -> None:
        super().close()
        self.catch_up()

    @action
    def carry_on(self) -> None:
        release(self.app, self.game.header.id)
        self.app.go(self.app.route, replace=True)
