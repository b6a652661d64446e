"""Asking the coach."""

from lucky7.strategy.coach import advise
from web.coach import views
from web.host import Host
from web.screen import action
from web.table.screen import TableScreen


@action
def ask(app: Host) -> None:
    if isinstance(app.screen, TableScreen) and (scene := app.screen.scene()).coached:
        game, state = app.screen.game, scene.state
        advice = advise(state)
        if scene.choice and scene.choice.first == [advice.best]:  # keep it: so which cards?
            state = state.after(advice.best)
            advice = advise(state)
        app.dialog = app.screen.advice = lambda: views.view(game.players, state, advice)
