"""The race as the table shows it. Every figure comes from the judge."""

from collections.abc import Sequence

from lucky7.engine.judge import Race, Twist
from lucky7.engine.notation import BUST, IN
from lucky7.engine.state import State
from lucky7.people.players import Player
from web.ui import last_round
from web.ui.voice import Voice
from web.words import N_


def banked(state: State) -> Race:
    """Return the race without the points that are still at stake."""
    race = state.race
    totals = [state.totals[n] if n in race.to_come else race.totals[n] for n in range(state.seats)]
    return race._replace(totals=totals)


def twist(before: State, after: State) -> Twist | None:
    """Return what a move has done at the top. A round that ends in a play-off always says so."""
    if after.seats == 1 or before.round_over:
        return None
    if after.round_over and after.terms.tied(after.totals):
        return "tie"
    return banked(after).twist_since(banked(before))


def outlooks(state: State) -> list[str]:
    """Return a word or two for each seat, which is empty until someone is past the target."""
    race = state.race
    if state.seats == 1 or state.round_over or not race.decisive:
        return [""] * state.seats
    settled, winners = banked(state), race.terms.winners(race.totals)

    def outlook(seat: int) -> str:
        # A need is the round score to make, so it leaves out the seat's own points at stake.
        totals = list(race.totals)
        totals[seat] = totals[seat] if seat in winners else settled.totals[seat]
        # A leader who is still in can bust, and so has beaten nobody yet.
        return last_round.outlook(race._replace(totals=totals, safe=settled.is_out(seat)), seat)

    return ["" if status == BUST else outlook(n) for n, status in enumerate(state.status)]


def of_hand(players: Sequence[Player], state: State, seat: int) -> str:
    """Say what a hand that is still in does to the race, once the finish is near."""
    return last_round.hand_does(players, state.race, seat) if state.status[seat] == IN else ""


def headline(players: Sequence[Player], state: State, kind: str) -> tuple[str, str]:
    """Return the title and the line for a twist."""
    race = banked(state)
    title = last_round.leader_line(players, race)
    if kind == "lead":
        takes = N_("You take the lead"), N_("{name} takes the lead")
        title = Voice(players, brief=True).about(race.leaders[0], *takes)
    which = last_round.what_round(race, play_off=bool(state.terms.tied(state.totals)))
    if state.round_over:
        return title, "" if state.winners else which
    return title, f"{which} · {last_round.hands_to_come(race)}" if race.to_come else which
