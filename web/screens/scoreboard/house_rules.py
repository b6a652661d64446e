"""The table's own rules: where the game ends, and what a tie means."""

from lucky7.engine.hands import read_number, read_target
from lucky7.engine.start import MAX_TARGET
from lucky7.games import house_rules
from web.screen import action
from web.screens.scoreboard.base import SheetScreen
from web.words import _

STEP = 50


def stepped(points: int, steps: int) -> int:
    """The next round number, up or down."""
    below = points // STEP if steps > 0 else -(-points // STEP)
    return min(max((below + steps) * STEP, min(points, STEP), 1), MAX_TARGET)


class HouseRules(SheetScreen):
    @action
    def open_terms(self) -> None:
        sheet = self.game.sheet
        self.open("terms")
        self.fields = {"target": str(sheet.target), "shared": "on" if sheet.shared else ""}

    @action
    def step_target(self, steps: str) -> None:
        target = read_number(self.fields.get("target", "")) or self.game.sheet.target
        self.fields["target"], self.problem = str(stepped(target, int(steps))), ""

    @action
    def agree(self) -> None:
        was = self.game.sheet
        target = read_target(self.fields["target"])
        sheet = house_rules.play_to(was, target, bool(self.fields["shared"]))
        self.close()
        moved = target != was.target
        self.change(sheet, _("The target is now {target}.", target=target) if moved else "")

    @action
    def share_win(self) -> None:
        if house_rules.tied(self.game.sheet):
            self.change(house_rules.share_win(self.game.sheet))

    @action
    def open_play_on(self) -> None:
        sheet = self.game.sheet
        if not sheet.standing.win:  # it was ended by hand
            self.change(sheet._replace(ended_early=False))
        else:
            self.open("play_on")
            best = max(*sheet.totals, sheet.target)
            self.fields = {"target": str(stepped(best + STEP // 2, 1))}

    @action
    def play_on(self) -> None:
        target = read_target(self.fields["target"])
        self._play_on(target, _("The target is now {target}.", target=target))

    @action
    def one_more_round(self) -> None:
        self._play_on(self.game.sheet.target, _("Another round decides it"))

    def _play_on(self, target: int, note: str) -> None:
        self.close()
        self.change(house_rules.play_on(self.game.sheet, target), note)

    @action
    def end_now(self) -> None:
        self.close()
        self.change(self.game.sheet.taken()._replace(ended_early=True))
