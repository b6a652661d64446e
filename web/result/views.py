"""The end of a game, in every mode."""

import htpy as h
from htpy import Node

from lucky7.engine.judge import Terms, leaders
from lucky7.games.awards import awards
from lucky7.games.record import FLIPPED7, Record
from lucky7.records.counting import counts, head_start
from lucky7.records.series import SeriesScore
from web.result import night
from web.ui import chart, honours, parts
from web.ui.icons import icon
from web.ui.parts import icon_button, menu_item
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


def standings(record: Record, back: str = "") -> Node:
    return h.div(".ranking")[final(record, back=back)]


def view(
    record: Record,
    revision: int,
    undo: Node,
    big: bool,
    series: SeriesScore | None = None,
    news: Node = None,
    onward: Node = None,
) -> Node:
    """`news` follows the standings, and `onward` takes the place of Share and Rematch."""
    on_podium = standing_on_it(record.result)
    others = len(record.players) - on_podium
    crowd = others > STEPS
    back = "" if big else f"game/{record.header.id}"
    return h.main(class_=["finish page", {"big": big}], data_at=revision)[
        parts.top_bar(
            _("Game over"),
            undo,
            big and icon_button("big_screen", "minimize", _("Leave the big screen")),
            icon_button("open menu", "menu", _("Menu")),
        ),
        h.div(".scroll", tabindex="0", role="region", aria_label=_("Result"))[
            h.div(".outcome")[
                h.div(".honours")[
                    _verdict(record),
                    bool(record.result.winners) and (confetti(), podium(record, back)),
                ],
                h.div(class_=["the-rest", {"crowd": crowd}])[
                    others > 0 and final(record, skip=on_podium, fitted=big and crowd, back=back),
                    night.series(series),
                    news,
                    honours.awards(awards([record])[:AWARDS], back),
                    night.note(record),
                    chart.pane(chart.race(record)),
                ],
            ]
        ],
        h.div(".foot")[h.div(".column.again")[onward or night.again(record, series)]],
    ]


def menu(record: Record, *own: Node) -> Node:
    """`own` are the items of this kind of game."""
    header = record.header
    change = menu_item(f"go {header.mode}/{header.id}", "users", _("Change seats or rules"))
    items = own, change, night.afterwards(record, "menu-item")
    return parts.dialog(_("Menu"), h.div(".menu")[items])


def ended_early(record: Record, unfinished: bool) -> str:
    """Say what "End game now" did. `unfinished` tells that a round was under way."""
    if not (rounds := len(record.result.rounds)):
        return _("The game is ended. With no round scored, it counts nowhere.")
    if unfinished:
        return _(
            "The game is ended on the totals after round {number}. Round {next} does not count.",
            number=rounds,
            next=rounds + 1,
        )
    return _("The game is ended on the totals after round {number}.", number=rounds)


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
        (how := _how_it_was_won(record)) and h.p(".how")[how],
        h.p[" · ".join(_facts(record))],
    ]


def _solo(record: Record) -> str:
    rounds = record.finish.round if record.finish else len(record.result.rounds)
    return ngettext("Done in {count} round", "Done in {count} rounds", rounds)


def _how_it_was_won(record: Record) -> str:
    result, finish = record.result, record.finish
    alone = len(result.winners) == 1 and result.winner not in result.left
    if not (finish and alone and len(record.players) > 1 and finish.round > 1):
        return ""
    race, seat, last = result.race, result.winners[0], finish.round
    stayed = [[total for n, total in enumerate(row) if n not in result.left] for row in race]
    if Terms(finish.target).tied(stayed[last - 1]):
        return _("In a play-off")
    if result.marks[last - 1][seat] == FLIPPED7:
        return _("With a Flip 7 to finish")
    if behind := max(stayed[last - 1]) - race[last - 1][seat]:
        return _("From {points} behind in the last round", points=behind)
    since = 1 + max(n for n in range(last) if not n or leaders(stayed[n]) != (seat,))
    if since == 1:
        return _("In front from start to finish")
    return _("In front since round {number}", number=since) if since < last else ""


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
    if head_start(record):
        facts.append(_("Head start"))
    if not counts(record):
        facts.append(_("Not in the figures"))
    elif not result.counts:
        facts.append(_("Sets no record"))
    return facts
