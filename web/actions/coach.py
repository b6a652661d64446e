"""Asking the coach."""

from lucky7.insight import advise
from web.actions.table import TableScreen
from web.app import App
from web.screen import action
from web.views import coach


@action
def ask(app: App) -> None:
    if isinstance(app.screen, TableScreen) and (scene := app.screen.scene()).coached:
        # Someone who is already picking cards has chosen to keep the action.
        keep = scene.choice.first if scene.choice and scene.choice.spots else []
        state = scene.state.after(*keep)
        advice = advise(state, scene.voice.names)
        app.dialog = lambda: coach.view(scene.match, state, advice)
