"""A result as one drawing: the standings over the race chart."""

import htpy as h
from htpy import Node

from lucky7.engine.notation import signed
from lucky7.games.record import Record
from web.result import words
from web.result.views import verdict
from web.share.drawing import INSIDE, MARGIN, ROW, TOP, fitted, frame, row
from web.ui import chart
from web.ui.voice import standings_line


def view(record: Record) -> Node:
    players = [player._replace(name=fitted(player.name, 100)) for player in record.players]
    record, result = record._replace(players=players), record.result
    top = TOP + ROW * len(players) + 10
    height = round(chart.height_for(len(players)) * INSIDE / chart.WIDTH) if result.played else 0
    return frame(
        record.header.started,
        verdict(record),
        words.terms(record),
        f"{verdict(record)}. {standings_line(record)}.",
        top + height,
        (
            row(n, place, players[seat], signed(total), seat in result.winners)
            for n, (place, seat, total) in enumerate(result.places)
        ),
        h.svg(x=MARGIN, y=top, width=INSIDE, height=height, overflow="visible")[chart.race(record)],
    )
