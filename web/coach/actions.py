"""Asking the coach."""

from lucky7.strategy.coach import advise
from web.coach import views
from web.host import Host
from web.screen import action
from web.table.table import Table


@action
def ask(app: Host) -> None:
    if isinstance(table := app.screen.part, Table) and (scene := table.scene()).coached:
        game, state = table.game, scene.state
        advice = advise(state)
        if scene.choice and scene.choice.first == [advice.best]:  # keep it: so which cards?
            state = state.after(advice.best)
            advice = advise(state)
        app.dialog = table.advice = lambda: views.view(game.players, state, advice)
