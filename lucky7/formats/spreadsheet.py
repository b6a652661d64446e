"""Finished games as CSV, a row for each player of each game."""

import csv
import io
import re
import time
from collections.abc import Iterable

from lucky7.games.record import BUSTED, FLIPPED7, Record, as_today
from lucky7.pauses import pause
from lucky7.people.roster import Roster

COLUMNS = (
    "Game", "Date", "Mode", "Rules", "Target", "Ended early", "Player", "Bot", "Place", "Won",
    "Total", "Busts", "Flip 7s", "Start",
)  # fmt: skip
_NAME = COLUMNS.index("Player") - 1  # in a row without its number; the only cell that is typed

# Where a spreadsheet would see a formula, a number or a truth value.
_NOT_TEXT = re.compile(
    r"""[\s"]*([-=+@＝＋－＠\d.(#$€£¥]|(true|false|wahr|falsch|vrai|faux|verdadero|falso|waar|onwaar)$)""",
    re.I,
)
# It sees a date where three or more letters of a month, in its own language, lead to a number.
_WORD_AND_NUMBER = re.compile(r"""[\s"]*([^\W\d]{3,})[\s.,/-]*\d""")
_MONTHS = """
    january february march april may june july august september october november december
    januar februar märz mrz mai juni juli oktober dezember
    janvier février mars avril juin juillet août septembre octobre novembre décembre
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    januari februari maart mrt mei augustus
"""

Cell = str | int | None


async def write(records: Iterable[Record], roster: Roster, separator: str = ",") -> bytes:
    played = (record for record in records if record.result.played)
    games = sorted(played, key=lambda record: (record.header.started, record.header.id))
    most = max((len(record.result.rounds) for record in games), default=0)
    table, other = io.StringIO(), ";" if separator == "," else ","
    plain = csv.writer(table, delimiter=separator)
    quoting = csv.writer(table, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    plain.writerow([*COLUMNS, *(f"Round {n + 1}" for n in range(most))])
    for number, record in enumerate(games, 1):
        unplayed = [None] * (most - len(record.result.rounds))
        for row in _rows(as_today(record, roster), other):
            # Some spreadsheets split at the other separator as well, unless it is in quotes.
            writer = quoting if other in str(row[_NAME]) else plain
            writer.writerow([number, *row, *unplayed])
        await pause()
    # Without the byte-order mark, Excel reads accents in the system's old code page.
    return table.getvalue().encode("utf-8-sig")


def _rows(record: Record, other: str) -> Iterable[list[Cell]]:
    header, result, totals = record.header, record.result, record.result.totals
    date = time.strftime("%Y-%m-%d %H:%M", time.localtime(header.started // 1000))
    places = {seat: place for place, seat, _ in result.places}
    for seat, player in enumerate(record.players):
        marks = [row[seat] for row in result.marks]
        yield [
            *(date, header.mode, header.rules.name, header.target, int(result.early)),
            _as_text(player.name, other),
            player.bot,
            places[seat],
            int(seat in result.winners),
            totals[seat],
            marks.count(BUSTED),
            marks.count(FLIPPED7),
            result.starts[seat],
            *(None if header.totals_only else row[seat] for row in result.rounds),
        ]


def _as_text(name: str, other: str) -> str:
    """A spreadsheet that expects the `other` separator starts a cell at each, quoted or not."""
    parts = name.split(other)
    return other.join(
        f"'{part}" if _NOT_TEXT.match(part) or _is_date(part) else part for part in parts
    )


def _is_date(text: str) -> bool:
    found = _WORD_AND_NUMBER.match(text.lower())
    return found is not None and f" {found[1]}" in _MONTHS
