"""The score sheet: the totals, and then each round from the latest back."""

from collections.abc import Iterable
from itertools import product

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from lucky7.engine.judge import leaders
from lucky7.engine.notation import signed
from lucky7.games.sheet import Entrant, Sheet
from web.screens.scoreboard.board import Board
from web.screens.scoreboard.entry import docked_by
from web.ui import parts
from web.ui.faces import face
from web.ui.voice import name_of
from web.words import _, pgettext

PAGE, CROWDED_PAGE = 30, 15  # rounds
ACROSS = 6  # the most players that fit side by side on a phone; more get a row each


def view(board: Board) -> Node:
    sheet, over = board.shown, board.game.over
    entrants = sheet.seated + sheet.leavers
    begun = not over and any(hand.done for hand in sheet.rounds[-1].values())
    count = sheet.scored + 1 if begun or not sheet.scored else sheet.scored
    table, size = (_column_each, PAGE) if len(entrants) <= ACROSS else (_row_each, CROWDED_PAGE)
    pages = {str(top): range(top, max(0, top - size), -1) for top in range(count, 0, -size)}
    chosen = page if (page := board.fields.get("page", "")) in pages else str(count)
    return parts.dialog(
        _("Score sheet"),
        h.p(".about")[_("Tap a score to see its cards, or to correct it.")],
        len(pages) > 1 and _pager(pages, chosen),
        table(sheet, entrants, pages[chosen], over),
        style="wide score-sheet",
    )


def _column_each(sheet: Sheet, entrants: list[Entrant], numbers: range, over: bool) -> Node:
    def row(number: int) -> Node:
        agreed = _agreed_after(sheet, number)
        cells = _cells(sheet, product([number], entrants), over)
        return (
            agreed and h.tr(".agreed")[h.td(colspan=len(entrants) + 1)[agreed]],
            h.tr[h.th(scope="row")[number], cells],
        )

    return h.table(".rounds.column-each", style=f"--players:{len(entrants)}")[
        h.thead[
            h.tr[h.th(scope="col")[parts.unseen(_("Round"))], (_who(e, "col") for e in entrants)],
            h.tr[h.th(scope="row")[parts.unseen(_("Total"))], _totals(sheet, entrants, over)],
        ],
        h.tbody[
            map(row, numbers),
            _has_starts(entrants, numbers)
            and h.tr[h.th(scope="row")[_start_label()], map(_start, entrants)],
        ],
    ]


def _row_each(sheet: Sheet, entrants: list[Entrant], numbers: range, over: bool) -> Node:
    starts = _has_starts(entrants, numbers)
    table = h.table(".rounds.row-each")[
        h.thead[
            h.tr[
                h.th(scope="col")[parts.unseen(_("Players"))],
                h.th(scope="col")[_("Total")],
                (h.th(scope="col")[number] for number in numbers),
                starts and h.th(scope="col")[_start_label()],
            ]
        ],
        h.tbody[
            (
                h.tr[
                    _who(entrant, "row"),
                    total,
                    _cells(sheet, product(numbers, [entrant]), over),
                    starts and _start(entrant),
                ]
                for entrant, total in zip(entrants, _totals(sheet, entrants, over), strict=True)
            )
        ],
    ]
    return table, (
        h.p(".agreed")[_("After round {number}", number=number), " · ", agreed]
        for number in numbers
        if (agreed := _agreed_after(sheet, number))
    )


def _pager(pages: dict[str, range], chosen: str) -> Node:
    spans = {top: f"{rounds[-1]}–{top}" for top, rounds in pages.items()}
    return parts.chooser("page", _("Rounds"), spans, chosen)


def _who(entrant: Entrant, scope: str) -> Node:
    return h.th(scope=scope, class_={"gone-home": entrant.removed})[
        h.div[
            face(entrant.player),
            h.bdi[name_of(entrant.player)],
            entrant.removed and h.small[_("Left the game")],
        ]
    ]


def _totals(sheet: Sheet, entrants: list[Entrant], over: bool) -> list[Node]:
    """The hands that are in count, unless the game ended before their round did."""
    seated = [entrant.player.id for entrant in sheet.seated]
    live = sheet.totals if over else sheet.race.totals
    totals = sheet.standing.totals | dict(zip(seated, live, strict=True))
    top = [seated[seat] for seat in leaders(live)] if any(live) else []
    ids = (entrant.player.id for entrant in entrants)
    return [h.td(class_=["so-far", {"leads": who in top}])[signed(totals[who])] for who in ids]


def _has_starts(entrants: list[Entrant], numbers: range) -> bool:
    return numbers[-1] == 1 and any(entrant.start for entrant in entrants)


def _start_label() -> str:
    # Translators: heads the starting scores on the sheet, with room for about 6 letters.
    return pgettext("starting score", "Start")


def _start(entrant: Entrant) -> Node:
    return h.td(".started-on")[signed(entrant.start)]


def _agreed_after(sheet: Sheet, number: int) -> str:
    later = [period for period in sheet.periods if period.until >= number]
    if not later or later[0].until != number:
        return ""
    old, new = later[0].terms.target, (later[1].terms if later[1:] else sheet).target
    news = [_("Played on after a win")] if later[0].played_on else []
    if old != new:
        news.append(_("Target {old} → {new}", old=old, new=new))
    return " · ".join(news)


def _cells(sheet: Sheet, places: Iterable[tuple[int, Entrant]], over: bool) -> Markup:
    """Each place is a round's number and a player. Hundreds are drawn, so they are plain text."""
    return Markup("".join(_cell(sheet, number - 1, entrant, over) for number, entrant in places))


def _cell(sheet: Sheet, round_: int, entrant: Entrant, over: bool) -> str:
    hands, player = sheet.rounds[round_], entrant.player
    if hand := hands.get(player.id):
        score = hands.scores[player.id]
        looks = "bust" if hand.bust else "seven" if score.flip7 else ""
        notes = [pgettext("state", "bust")] if hand.bust else [_("Flip 7")] if score.flip7 else []
        notes += [docked_by(sheet, by) for by in hands.docked_by.get(player.id, ())]
        points = signed(score.points) if hand.done else "…"
        inside = f"<b>{points}</b>" if score.points or not hand.bust else ""
    else:
        looks, notes, inside = "out", [pgettext("round", "out")], ""
    inside += "".join([f" <small>{escape(note)}</small>" for note in notes])
    if round_ == sheet.scored and (over or entrant.removed or not hand):
        return f"<td>{inside}</td>"
    which = _("{name}, round {number}", name=name_of(player), number=round_ + 1)
    return (
        f'<td><button type="button" class="cell {looks}" data-act="hand {round_} {player.id}">'
        f'{inside}<span class="unseen"> {escape(which)}</span></button></td>'
    )
