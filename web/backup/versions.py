"""Shows where two versions of a game differ, and lets a person say which one counts."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.engine.notation import signed
from lucky7.formats.copies import Copy
from lucky7.games.record import as_today
from lucky7.games.scored import ScoredGame
from lucky7.people.roster import Roster
from web.host import Host
from web.screen import Dialog, action
from web.ui import parts
from web.ui.voice import name_of
from web.words import _, date, listed, number

MOST_ROWS = 40


class Fact(NamedTuple):
    label: str
    value: str


class VersionsDialog(Dialog):
    def __init__(self, app: Host, copy: Copy) -> None:
        self.app, self.versions = app, [copy, *copy.versions()]

    def __call__(self) -> Node:
        roster, places = self.app.store.roster(), range(len(self.versions))
        facts = [dict(_facts(version, roster)) for version in self.versions]
        labels = {key: fact.label for each in facts for key, fact in each.items()}
        rows = [
            (labels[key], values)
            for key in sorted(labels)
            if len({*(values := [each[key].value if key in each else "–" for each in facts])}) > 1
        ]
        heads = (_("Counts now") if not n else _("Other version") for n in places)
        choose = (
            n > 0 and parts.button(f"choose {n}", "button small primary")[_("Count this one")]
            for n in places
        )
        return parts.dialog(
            _("What differs"),
            h.p[_("Your choice goes to other devices with the game.")],
            h.table(".differences")[
                h.thead[h.tr[(h.th(scope="col")[head] for head in heads)]],
                (_row(label, values) for label, values in rows[:MOST_ROWS]),
                h.tfoot[h.tr[(h.td[button] for button in choose)]],
            ],
            not rows and h.p[_("The scores are the same, and only details of the play differ.")],
            foot=parts.labelled("settle", "check", _("Keep only the one that counts")),
        )

    @action
    async def choose(self, place: str) -> None:
        version = self.versions[int(place)]
        await self._change(
            lambda copy: copy.nearest(version).chosen(), _("That version counts now.")
        )

    @action
    async def settle(self) -> None:
        await self._change(Copy.alone, _("The other version is deleted."))

    async def _change(self, change: Callable[[Copy], Copy], done: str) -> None:
        app, before = self.app, self.versions[0]

        async def undo() -> None:
            await app.store.change(before.id, lambda copy: copy.back_to(before))
            app.storage_changed()

        if app.dialog is self:
            app.dialog = ""
            await app.store.change(before.id, change)
            app.say(done, lambda: app.run(lambda: app.start(undo())))
            app.storage_changed()


def _row(label: str, values: list[str]) -> Node:
    return h.tbody[
        h.tr[h.th(scope="rowgroup", colspan=len(values))[label]],
        h.tr[(h.td(dir="auto")[value] for value in values)],
    ]


def _facts(copy: Copy, roster: Roster) -> Iterator[tuple[tuple[int, int, str], Fact]]:
    """Yield what a person could compare, each under a key that sorts it."""
    record = as_today(copy.record, roster)
    header, result, names = record.header, record.result, [*map(name_of, record.players)]
    group = roster.groups.get(roster.today(header.group))
    about = {
        _("Winner"): listed([names[seat] for seat in result.winners]) if result.winners else "–",
        _("Players"): listed(names),
        _("Target"): number(header.target),
        _("Date"): f"{date(header.started)}, {date(header.started, 'time')}",
        _("Note"): header.note.text or "–",
        _("Group"): group.name if group else "–",
        _("In the figures"): {True: _("Yes"), False: _("No"), None: "–"}[header.counted],
    }
    for place, (label, value) in enumerate(about.items()):
        yield (0, place, ""), Fact(label, value)
    rounds = list(result.rounds)
    if isinstance(copy.game, ScoredGame):
        hands = copy.game.sheet.rounds[-1]
        done = {who: points for who, points in hands.points.items() if hands[who].done}
        rounds.append([done.get(player.id) for player in copy.record.players])
    for seat, player in enumerate(copy.record.players):
        total = _("{name}, total", name=names[seat])
        yield (2, 0, player.id), Fact(total, signed(result.totals[seat]))
        for n, scores in enumerate(rounds, 1):
            if (points := scores[seat]) is not None:
                label = _("{name}, round {number}", name=names[seat], number=n)
                yield (1, n, player.id), Fact(label, signed(points))
