"""A person's half-made choice of cards for a Steal, Swap or Discard."""

from collections.abc import Collection

from lucky7.engine.notation import GIVE_TO, Spot, read_spots, write_spots
from lucky7.engine.state import State

GIVING = "@"


class Choice:
    """Keeping the action is the direct path, so the cards can be tapped before it is given."""

    def __init__(
        self, state: State, draft: str = "", offered: Collection[str] | None = None
    ) -> None:
        self.giving = False  # would rather hand the action to someone else
        self.spots: list[Spot] = []
        self.first: list[str] = []  # the move that keeps the action, if it is still to be made
        due = state.due
        keep = GIVE_TO[due.seat]
        if due.wants == "target" and state.rules.cards[due.card].picks and keep in state.legal():
            kept = state.after(keep)
            if kept.due.wants == "pick":
                self.first, state = [keep], kept
        self._state = state
        legal = state.legal() if state.due.wants == "pick" else []
        self._options = [read_spots(m) for m in legal if offered is None or m in offered]
        self.picks = len(self._options[0]) if self._options else 0
        self.in_view = next(iter(self.rivals), due.seat)  # whose cards a flat table brings over
        if len(self._options) == 1:
            self.spots = list(self._options[0])
        else:
            for word in draft.split():
                for spot in read_spots(word):
                    self.tap(spot)
        self.giving = bool(self.first) and GIVING in draft.split()

    @property
    def draft(self) -> str:
        """The choice so far, as a save holds it."""
        return " ".join([*map(str, self.spots), *[GIVING] * self.giving])

    @property
    def picking(self) -> bool:
        return bool(self._options) and not self.giving

    @property
    def pickable(self) -> set[Spot]:
        return {spot for option in self._options for spot in option} if self.picking else set()

    @property
    def rivals(self) -> list[int]:
        """The other seats that have a card to pick, from the chooser's left."""
        chooser, holders = self._state.due.seat, {spot.seat for spot in self.pickable}
        return [seat for seat in self._state.from_left_of(chooser) if seat in holders - {chooser}]

    @property
    def move(self) -> str:
        """Empty until enough cards are chosen."""
        return write_spots(*self.spots) if self.picking and len(self.spots) == self.picks else ""

    @property
    def preview(self) -> State | None:
        return self._state.after(self.move) if self.move else None

    def tap(self, spot: Spot) -> None:
        """Choose a card, or take it back. It replaces another of its seat, else the latest."""
        if spot in self.spots:
            self.spots.remove(spot)
        elif spot in self.pickable:
            others = [chosen for chosen in self.spots if chosen.seat != spot.seat]
            self.spots = [*others[: self.picks - 1], spot]
            self.look_at(spot.seat)

    def look_at(self, seat: int) -> None:
        if seat in self.rivals:
            self.in_view = seat
