"""What happened at the table, for logs, animation and sound."""

from typing import Literal, NamedTuple

Kind = Literal[
    "round",  # `seat` deals a new round
    "shuffle",  # the discards joined the pile
    "flip",  # `seat` flipped `card`
    "stay",
    "bust",  # on `card`
    "saved",  # the shield named in `move` took the duplicate `card` away
    "frozen",  # `card` ended the round of `seat`
    "give",  # `seat` gave `card` to `other`
    "wasted",  # `card` had no legal target
    "waits",  # `card` was set aside until the forced flips are done
    "dropped",  # the waiting `card` was discarded unplayed
    "cut",  # `seat` went out with `other` flips of `card` still owed
    "skipped",  # the deal passed `seat` by
    "flip7",
    "wiped",  # `card` cleared the line of `seat`
    "idle",  # `seat` received `card` and could not carry it out
    "picked",  # `seat` carried out `card` with `move`
    "stopped",  # `card` made `seat` stay
    "effect",  # `card` did to `seat` what its own `report` says
    "timeout",  # the clock made the next move for `seat`; only a played game's log has it
    "bonus",  # `seat` gave its Flip 7 to `other`
    "scored",  # the round is over
    "tie",  # the lead is shared at or above the target
    "won",  # by `seat`, and by any others in `State.winners`
    "terms",  # the table agreed on the terms in `move`
]


class Event(NamedTuple):
    kind: Kind
    seat: int = -1
    card: str = ""
    other: int = -1
    move: str = ""
