"""The dialogs in which a table changes what it is playing to, in any kind of game."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from lucky7.engine.hands import read_number, read_target
from lucky7.engine.judge import Terms, leaders
from lucky7.engine.start import MAX_TARGET
from lucky7.errors import BadSetup
from lucky7.people.players import Player
from web.host import Host
from web.screen import Dialog, action
from web.ui import parts
from web.ui.parts import button, icon_button
from web.ui.voice import about
from web.words import N_, _, worded

STEP = 50

Agreed = Callable[[Terms, str], object]  # takes the new terms, and a line that says what changed


def stepped(points: int, steps: int) -> int:
    """Return the next round number, up or down."""
    below = points // STEP if steps > 0 else -(-points // STEP)
    return min(max((below + steps) * STEP, min(points, STEP), 1), MAX_TARGET)


class TargetAndTies(Dialog):
    def __init__(
        self,
        app: Host,
        players: Sequence[Player],
        totals: Sequence[int],
        terms: Terms,
        then: Agreed,
    ) -> None:
        self.app, self.players, self.totals, self.terms = app, players, totals, terms
        self.then = then
        self.typed, self.shared, self.problem = str(terms.target), terms.shared, ""

    def __call__(self) -> Node:
        otherwise = _("Otherwise everyone plays another round")
        return parts.dialog(
            _("Target and ties"),
            self._dial(),
            len(self.players) > 1
            and parts.switch("shared", _("A tie is a shared win"), self.shared, otherwise),
            foot=button("agree", "button primary")[_("Done")],
        )

    def fill(self, name: str, value: str) -> None:
        self.problem = ""
        if name == "target":
            self.typed = value
        elif name == "shared":
            self.shared = bool(value)

    @action
    def step_target(self, steps: str) -> None:
        self.fill("target", str(stepped(read_number(self.typed) or self.terms.target, int(steps))))

    @action
    def agree(self) -> None:
        try:
            target = read_target(self.typed)
        except BadSetup as refusal:
            self.problem = worded(refusal)
            self.app.device.announce([self.problem])
            return
        self.app.dialog = ""
        moved = target != self.terms.target
        note = _("The target is now {target}.", target=target) if moved else ""
        self.then(Terms(target, self.shared), note)

    def _dial(self) -> Node:
        return h.div(".target-dial")[
            icon_button("step_target -1", "minus", _("Lower the target")),
            parts.text_field(
                "target",
                self.typed,
                aria_label=_("Target"),
                inputmode="numeric",
                maxlength=20,
                data_enter="agree",
                data_live=True,
            ),
            icon_button("step_target 1", "plus", _("Raise the target")),
            parts.problem(self.problem) or h.p[self._consequence()],
        ]

    def _consequence(self) -> str:
        try:
            terms = Terms(read_target(self.typed))
        except BadSetup:
            return _("Type a target: a whole number from 1 to 9,999.")
        if terms.reached(self.totals):
            return _("That is already reached, so the next round to be scored decides.")
        leader = leaders(self.totals)[0]
        needs = N_("You need {points} more."), N_("{name} needs {points} more.")
        return about(self.players[leader], *needs, points=terms.need(self.totals, leader).points)


class PlayOn(TargetAndTies):
    """After a win. It suggests a target that is at least half a step beyond the winner."""

    def __init__(
        self,
        app: Host,
        players: Sequence[Player],
        totals: Sequence[int],
        terms: Terms,
        then: Agreed,
    ) -> None:
        super().__init__(app, players, totals, terms, then)
        self.typed = str(stepped(max(*totals, terms.target) + STEP // 2, 1))

    def __call__(self) -> Node:
        return parts.dialog(
            _("Play on"),
            h.p(".about")[_("This win is put aside, and the next one counts.")],
            self._dial(),
            foot=(
                button("one_more_round")[_("One more round")],
                button("agree", "button primary")[_("Play on")],
            ),
        )

    @action
    def one_more_round(self) -> None:
        self.app.dialog = ""
        self.then(self.terms, _("Another round decides it"))
