"""The regulars: people who keep one identity, name and colour from game to game."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from lucky7.people.players import Player, free_colour, likeness, new_id

if TYPE_CHECKING:
    from lucky7.people.groups import Group

MAX_REGULARS = 5000


class Roster:
    def __init__(self) -> None:
        self.regulars: list[Player] = []  # whoever played most recently comes first
        self.merged: dict[str, str] = {}  # a former id, and the regular's id that it became
        self.former: dict[str, Player] = {}  # by id, those who were merged or forgotten
        self.declined: set[str] = set()  # former ids whose games a namesake did not want
        self.owners: dict[str, str] = {}  # a game from another device, and who "You" was there
        self.groups: dict[str, Group] = {}
        # `edits.count` keeps these, as the roster is saved.
        self.edits: dict[str, int] = {}  # how often each fact was changed, by its path
        self.names: dict[str, frozenset[str]] = {}  # by id, the names that they had before
        self.forgotten: set[str] = set()  # regulars and groups that a restore does not bring back

    def today(self, player_id: str) -> str:
        """Return the id that a player's id, or a group's, has become."""
        return self.merged.get(player_id, player_id)

    def find(self, regular_id: str) -> Player | None:
        return next((regular for regular in self.regulars if regular.id == regular_id), None)

    def named(self, name: str) -> Player | None:
        return next((p for p in self.regulars if likeness(p.name) == likeness(name)), None)

    def current(self, player: Player) -> Player:
        """A player from a stored game, under the name and colour that they have today."""
        now = self.today(player.id)
        return self.find(now) or self.former.get(now) or player

    def seat(self, name: str, colours_taken: Collection[int] = ()) -> Player:
        """The regular of this name, who joins the roster if new; a guest if it is full."""
        if regular := self.named(name):
            self.regulars.remove(regular)
        else:
            used = [player.colour for player in self.regulars]
            regular = Player(new_id(), name, free_colour([*used, *list(colours_taken) * 1000]))
            if len(self.regulars) >= MAX_REGULARS:
                return regular._replace(id=f"guest-{regular.id}")
        self.regulars.insert(0, regular)
        return regular
