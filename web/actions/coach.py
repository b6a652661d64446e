"""Asking the coach."""

from lucky7.insight import advise
from web.actions.table import TableScreen
from web.app import App
from web.screen import action
from web.views import coach


@action
def ask(app: App) -> None:
    if isinstance(app.screen, TableScreen) and (scene := app.screen.scene()).coached:
        state, names = scene.state, scene.voice.names
        advice = advise(state, names)
        if scene.choice and scene.choice.first == [advice.best]:  # keep it: so which cards?
            state = state.after(advice.best)
            advice = advise(state, names)
        app.dialog = lambda: coach.view(scene.match, state, advice)
