"""The one judge: who leads, who has won, and what a player needs.

Every question is asked of a list of totals, and answered in seats. In the middle of a round, pass
the totals as they stand, with the round's points added.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

# Someone passes the target, the lead then changes hands, or the top draws level.
Twist = Literal["target", "lead", "tie"]


def leaders(totals: Sequence[int]) -> tuple[int, ...]:
    """Return every seat that has the highest total."""
    best = max(totals, default=0)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


class Need(NamedTuple):
    points: int  # the fewest more that would win as things stand; 0 or less for a winner
    rival: int | None  # the seat to catch, once reaching the target is not enough


class Terms(NamedTuple):
    """What a table is playing to."""

    target: int = 200
    shared: bool = False  # a tie at the top is a shared win, and not another round

    def reached(self, totals: Sequence[int]) -> bool:
        """Tell whether anyone is at or past the target."""
        return max(totals, default=0) >= self.target

    def ahead(self, totals: Sequence[int]) -> tuple[int, ...]:
        """Return who wins if the table stops here, whatever the target."""
        top = leaders(totals)
        return top if self.shared or len(top) == 1 else ()

    def winners(self, totals: Sequence[int]) -> tuple[int, ...]:
        """Return who wins if a round ends on these totals."""
        return self.ahead(totals) if self.reached(totals) else ()

    def tied(self, totals: Sequence[int]) -> tuple[int, ...]:
        """Return who forces a play-off if a round ends on these totals."""
        return leaders(totals) if self.reached(totals) and not self.ahead(totals) else ()

    def need(self, totals: Sequence[int], seat: int) -> Need:
        """Return what a seat must add to win, if nobody else's total moves."""
        rivals = (other for other in range(len(totals)) if other != seat)
        rival = max(rivals, key=totals.__getitem__, default=None)
        if rival is None or totals[rival] < self.target:
            return Need(self.target - totals[seat], None)
        return Need(totals[rival] + (not self.shared) - totals[seat], rival)

    def highest_start(self, totals: Sequence[int]) -> int:
        """Return the most that a newcomer may start on, which is never a winning total."""
        return max(self.target - 1, *totals) if totals else self.target - 1


class Race(NamedTuple):
    """A round as it stands."""

    terms: Terms
    totals: Sequence[int]  # with the hands that are in
    to_come: tuple[int, ...]  # the seats whose hands are not
    safe: bool  # no card can take points from a hand that is in

    @property
    def decisive(self) -> bool:
        """Tell whether someone is past the target, so that this round can end the game."""
        return self.terms.reached(self.totals)

    @property
    def leaders(self) -> tuple[int, ...]:
        return leaders(self.totals)

    def need(self, seat: int) -> Need:
        return self.terms.need(self.totals, seat)

    def is_out(self, seat: int) -> bool:
        """Tell whether a seat is beaten. A play-off would let everyone back in."""
        winners = self.terms.winners(self.totals)
        return self.safe and bool(winners) and seat not in (*winners, *self.to_come)

    def twist_since(self, before: Race) -> Twist | None:
        """Return what has happened at the top since an earlier moment of the same round."""
        if not self.decisive or (before.decisive and self.leaders == before.leaders):
            return None
        if len(self.leaders) > 1:
            return "tie"
        return "lead" if before.decisive else "target"
