"""Asking the coach."""

from lucky7.pauses import in_slices
from lucky7.strategy.coach import advise
from web.coach import views
from web.host import Host
from web.screen import action
from web.table.table import Table


@action
def ask(app: Host) -> None:
    if isinstance(table := app.screen.part, Table) and table.scene().coached:
        app.screen.meanwhile(_answer(app, table))


async def _answer(app: Host, table: Table) -> None:
    game, scene = table.game, table.scene()
    state, moves = scene.state.copy(), game.moves[:]
    advice = await in_slices(advise(state))
    if scene.choice and scene.choice.first == [advice.best]:  # keep it: so which cards?
        state = state.after(advice.best)
        advice = await in_slices(advise(state))
    if table.game.moves == moves:  # else the choice was made while the coach was thinking
        app.dialog = table.advice = lambda: views.view(game.players, state, advice)
