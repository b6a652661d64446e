"""The rules page."""

from htpy import Node

from lucky7.engine.decks import RULES
from web.host import Host
from web.rules import views
from web.screen import Screen
from web.words import _


class RulesScreen(Screen):
    def __init__(self, app: Host, name: str) -> None:
        super().__init__(app)
        self.title = _("Rules")
        self.rules = RULES.get(name, RULES["lucky7"])

    def view(self) -> Node:
        return views.view(self.rules)

    def fill(self, name: str, value: str) -> None:
        self.app.go(f"rules/{value}", replace=True)


def screen(app: Host, words: list[str]) -> Screen:
    return RulesScreen(app, words[-1])
