"""The race as the table shows it. Every figure comes from the judge."""

from collections.abc import Sequence

from lucky7.engine.judge import Twist
from lucky7.engine.notation import BUST, IN
from lucky7.engine.state import State
from lucky7.people.players import Player
from web.ui import last_round
from web.words import _


def twist(before: State, after: State) -> Twist | None:
    """Return what a move has done at the top. A round that ends in a play-off always says so."""
    if after.seats == 1 or before.round_over:
        return None
    if after.round_over and after.terms.tied(after.totals):
        return "tie"
    return after.banked.twist_since(before.banked)


def outlooks(state: State) -> list[str]:
    """Return a word or two for each seat, which is empty until someone is past the target."""
    race = state.race
    if state.seats == 1 or state.round_over or not race.decisive:
        return [""] * state.seats
    settled, winners = state.banked, race.terms.winners(race.totals)

    def outlook(seat: int) -> str:
        if seat in winners and seat in race.to_come and state.points(seat):
            # Translators: beside a name: in front, if this player keeps the round's points. Short.
            return _("leads on {total}", total=race.totals[seat])
        # A need is the round score to make, so it leaves out the seat's own points at stake.
        totals = list(race.totals)
        totals[seat] = totals[seat] if seat in winners else settled.totals[seat]
        # A leader who is still in can bust, and so has beaten nobody yet.
        return last_round.outlook(race._replace(totals=totals, safe=settled.is_out(seat)), seat)

    return ["" if status == BUST else outlook(n) for n, status in enumerate(state.status)]


def of_hand(players: Sequence[Player], state: State, seat: int) -> str:
    """Say what a hand that is still in does to the race, once the finish is near."""
    if state.status[seat] != IN:
        return ""
    return last_round.hand_does(players, state.race, seat, empty=not state.cards[seat])


def headline(players: Sequence[Player], state: State, twist: str) -> tuple[str, str]:
    """Return the title and the line for a twist."""
    play_off = bool(state.terms.tied(state.totals))
    title, line = last_round.news(players, state.banked, play_off, twist == "lead")
    return title, "" if state.winners else line
