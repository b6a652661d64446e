"""Changing who plays, in mid-game."""

from lucky7.engine.hands import read_points
from lucky7.engine.start import MAX_TARGET
from lucky7.errors import BadSetup, Lucky7Error, quoted
from lucky7.games import seating
from lucky7.games.sheet import Entrant, Sheet
from lucky7.people.emblems import set_apart
from lucky7.people.identity import person
from lucky7.people.players import Player, clean_name, free_colour, guest_name, new_id, told_apart
from web.people.questions import SameOrOther
from web.screen import action
from web.screens.scoreboard.base import SheetScreen
from web.ui.voice import about
from web.words import N_, _


def namesake(sheet: Sheet, typed: str) -> Entrant | None:
    """Someone who has left, and goes by this name."""
    name = clean_name(typed)
    gone = (entrant for entrant in sheet.entrants if entrant.removed)
    return next((e for e in gone if name and told_apart(name, [e.player.name]) != name), None)


def starting_score(sheet: Sheet, typed: str) -> int:
    try:
        return read_points(sheet.rules, typed.strip() or "0", MAX_TARGET)
    except Lucky7Error:
        why = _("{typed} cannot be a starting score in this game.", typed=quoted(typed.strip()))
        raise BadSetup(why) from None


class Seating(SheetScreen):
    def _player(self, typed: str, instead_of: str = "") -> Player:
        """The regular of that name, or a guest if no name was typed."""
        others = [e.player for e in self.game.sheet.entrants if e.player.id != instead_of]
        seated = [player for player in self.game.players if player in others]
        names, colours = [p.name for p in others], [p.colour for p in seated]
        name = told_apart(clean_name(typed), names) if clean_name(typed) else guest_name(names)
        player = Player(f"guest-{new_id()}", name, free_colour(colours))
        if clean_name(typed):
            roster = self.app.store.roster()
            regular = roster.seat(name, colours)
            self.app.store.save_roster(roster)
            if regular.id not in (other.id for other in others):
                player = regular._replace(name=name)
        return set_apart(player, seated)

    @action
    def add_player(self) -> None:
        sheet, start = self.game.sheet, self.fields.get("start", "")
        if not (former := namesake(sheet, self.fields.get("name", ""))):
            self.add_newcomer()
        elif start.strip():
            starting_score(sheet, start)
            self.app.dialog = "namesake"
        else:
            self.bring_back(former.player.id)

    @action
    def add_newcomer(self) -> None:
        sheet = self.game.sheet
        start = starting_score(sheet, self.fields.get("start", ""))
        seating.add(sheet, Player("", ""), start)  # refuse before anyone joins the regulars
        player = self._player(self.fields.get("name", ""))
        self.open("players")
        joins = N_("You join on {points}."), N_("{name} joins on {points}.")
        self.change(seating.add(sheet, player, start), about(player, *joins, points=start))

    @action
    def rename(self, player: str) -> None:
        sheet, name = self.game.sheet, clean_name(self.fields.get("name", ""))
        seated, roster = sheet.entrant(player).player, self.app.store.roster()

        def reseat() -> None:
            self.open("players")
            self.change(seating.replace(self.game.sheet, player, self._player(name, player)))

        others = [entrant.player.name for entrant in sheet.entrants if entrant.player != seated]
        regular = roster.find(person(seated, roster))
        if not name or name == seated.name:
            self.open("players")
        elif regular and name != regular.name and told_apart(name, others) == name:
            self.app.dialog = SameOrOther(self.app, regular, name, reseat)
        else:
            reseat()

    @action
    def shift(self, player: str, by: str) -> None:
        self.change(seating.move(self.game.sheet, player, int(by)))

    @action
    def deal(self, player: str) -> None:
        self.change(self.game.sheet.deal_to(player))

    @action
    def sit_out(self, player: str) -> None:
        sheet = self.game.sheet
        self.change(seating.sit_out(sheet, player, not sheet.entrant(player).sitting_out))

    @action
    def remove(self, player: str) -> None:
        sheet = seating.leave(self.game.sheet, player)
        self.close()
        leaves = N_("You leave the game."), N_("{name} leaves the game.")
        self.change(sheet, about(sheet.entrant(player).player, *leaves))

    @action
    def bring_back(self, player: str) -> None:
        sheet = seating.come_back(self.game.sheet, player)
        self.open("players")
        back = N_("You join on {points}."), N_("{name} joins on {points}.")
        points = sheet.standing.totals[player]
        self.change(sheet, about(sheet.entrant(player).player, *back, points=points))
