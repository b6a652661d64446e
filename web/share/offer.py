"""The dialog behind every way of sharing."""

from collections.abc import Callable

from htpy import Node

from web.device import File
from web.screen import Dialog


class Offer(Dialog):
    """An open dialog, with what its buttons send: a text, files or both."""

    def __init__(self, text: str, files: list[File], view: Callable[["Offer"], Node]) -> None:
        self.text, self.files, self._view = text, files, view
        self.by_hand = False  # the browser would not copy, so the text is shown
        self.failed = False  # the picture could not be made
        self.games: list[str] = []  # the ids of those that a picture shows, which can be sent
        self.on_sent: Callable[[], object] = lambda: None
        self.on_choice: Callable[[str], object] = lambda value: None

    def __call__(self) -> Node:
        return self._view(self)

    def fill(self, name: str, value: str) -> None:
        if name == "scope":
            self.on_choice(value)
