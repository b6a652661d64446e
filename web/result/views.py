"""The end of a game, in every mode."""

import htpy as h
from htpy import Node

from lucky7.formats.saves import AnyGame
from lucky7.games.awards import awards
from lucky7.games.record import Record
from lucky7.records.series import Standing
from web.result import night
from web.ui import chart, honours, parts
from web.ui.icons import icon
from web.ui.parts import icon_button, labelled
from web.ui.podium import STEPS, confetti, podium, standing_on_it
from web.ui.standings import final
from web.ui.voice import about, is_you, name_of
from web.words import N_, _, listed, ngettext

AWARDS = 3


def verdict(record: Record) -> str:
    result, players = record.result, record.players
    if len(result.winners) == 1:
        return about(players[result.winners[0]], N_("You win"), N_("{name} wins"))
    if result.winners:
        names = listed(name_of(players[seat]) for seat in result.winners)
        # Translators: {names} is a list of two or more, such as "Ann and Ben".
        return _("A shared win: {names}", names=names)
    level = sum(place == 1 for place, _seat, _total in result.places) > 1
    return _("Level at the top") if result.rounds and level else _("Game ended")


def standings(record: Record) -> Node:
    return h.div(".ranking")[final(record)]


def view(
    game: AnyGame,
    undo: Node,
    more: Node,
    big: bool,
    beneath: Node = None,
    series: Standing | None = None,
    onward: Node = None,
) -> Node:
    """`more` joins Share in the row of buttons, `beneath` goes under the podium, and `onward`
    takes the place of the buttons for another game."""
    record = game.record
    won = bool(record.result.winners)
    on_podium = standing_on_it(record.result)
    others = len(record.players) - on_podium
    crowd = others > STEPS
    return h.main(class_=["page finish", {"big": big}], data_at=game.revision)[
        parts.top_bar(
            _("Game over"),
            undo,
            big and icon_button("big_screen", "minimize", _("Leave the big screen")),
        ),
        h.div(".scroll", tabindex="0", role="region", aria_label=_("Result"))[
            h.div(".outcome")[
                h.div(".honours")[
                    _verdict(record),
                    won and (confetti(), podium(record)),
                    big and night.series(series),
                    beneath,
                ],
                h.div(class_=["the-rest", {"crowd": crowd}])[
                    not big and night.series(series),
                    others > 0 and final(record, skip=on_podium, fitted=big and crowd),
                    honours.awards(awards([record])[:AWARDS]),
                    night.note(record),
                    h.div(".button-row")[
                        more, labelled(f"share.result {record.header.id}", "share-2", _("Share"))
                    ],
                    chart.pane(chart.race(record)),
                    night.afterwards(record),
                ],
            ]
        ],
        h.div(".foot")[h.div(".column.again")[onward or night.again(record, series)]],
    ]


def _verdict(record: Record) -> Node:
    winners, finish = record.result.winners, record.finish
    # Outside scripts look for "wins" in this heading, and some verdicts lack the word.
    solo = bool(winners) and len(record.players) == 1
    rule = solo or len(winners) > 1 or any(is_you(record.players[seat]) for seat in winners)
    target = finish.target if finish else record.header.target
    return h.div(".verdict")[
        not winners and h.span(".medal")[icon("flag")],
        h.h2[
            rule and (h.small[_("First to {target} wins", target=target)], parts.unseen(". ")),
            _solo(record) if solo else verdict(record),
        ],
        h.p[" · ".join(_facts(record))],
    ]


def _solo(record: Record) -> str:
    rounds = record.finish.round if record.finish else len(record.result.rounds)
    return ngettext("Done in {count} round", "Done in {count} rounds", rounds)


def _facts(record: Record) -> list[str]:
    result, finish = record.result, record.finish
    if not result.rounds:
        return [_("No round was completed.")]
    facts = []
    if len(record.players) > 1 or not result.winners:
        facts.append(ngettext("{count} round", "{count} rounds", len(result.rounds)))
    totals = [total for _place, seat, total in result.places if seat not in result.left]
    if result.early:
        facts.append(_("Ended early"))
    elif finish and finish.round < len(result.rounds):
        facts.append(_("Decided in round {number}", number=finish.round))
    elif len(totals) > 1 and (margin := totals[0] - totals[1]) > 0:
        facts.insert(0, ngettext("By {count} point", "By {count} points", margin))
    if not result.counts:
        facts.append(_("Sets no record"))
    return facts
