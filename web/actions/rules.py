"""The rules page."""

from htpy import Node

from lucky7.decks import RULES
from web.app import App
from web.screen import Screen
from web.views import rules


class RulesScreen(Screen):
    title = "Rules"

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self.rules = RULES.get(name, RULES["lucky7"])

    def view(self) -> Node:
        return rules.view(self.rules)

    def fill(self, name: str, value: str) -> None:
        self.app.go(f"rules/{value}", replace=True)


def screen(app: App, words: list[str]) -> Screen:
    return RulesScreen(app, words[-1])
