"""The words for a round that can end the game. Each is true of the table as it stands."""

from collections.abc import Sequence

from lucky7.engine.judge import Race
from lucky7.people.players import Player
from web.ui.voice import BRIEF, about, name_of, shortened
from web.words import N_, _, listed, ngettext

NEAR = 60  # a very good hand: within this, a player is told how far the target is


def news(
    players: Sequence[Player], race: Race, play_off: bool, overtaken: bool = False
) -> tuple[str, str]:
    """Say who is on top, and how much of which round is left."""
    which = _what_round(race, play_off)
    if race.to_come:
        which += " · " + ngettext(
            "{count} hand to come", "{count} hands to come", len(race.to_come)
        )
    if overtaken:
        return _about(
            players[race.leaders[0]], N_("You take the lead"), N_("{name} takes the lead")
        ), which
    return _leader_line(players, race), which


def _about(player: Player, you: str, other: str, **blanks: int) -> str:
    """These lines have little room, so a very long name is shortened."""
    return about(player._replace(name=shortened(player.name, BRIEF)), you, other, **blanks)


def _leader_line(players: Sequence[Player], race: Race) -> str:
    top = race.leaders
    total = race.totals[top[0]]
    if len(top) == 1:
        on = N_("You are on {total}"), N_("{name} is on {total}")
        return _about(players[top[0]], *on, total=total)
    if len(top) > 2:
        return _("Level on {total}", total=total)
    names = listed(name_of(players[seat], BRIEF) for seat in top)
    # Translators: {names} is two names, such as "Ann and Ben".
    return _("{names} are level on {total}", names=names, total=total)


def _what_round(race: Race, play_off: bool) -> str:
    """Name the round, and promise no more than is sure."""
    if play_off:
        # Translators: the extra round that settles a tie.
        return _("Play-off")
    if race.terms.tied(race.totals):
        return _("A play-off, as it stands")
    return _("Last round") if race.safe else _("Last round, as it stands")


def outlook(race: Race, seat: int) -> str:
    """Say in a word or two where a seat stands, once someone is past the target."""
    if seat in race.leaders and (len(race.leaders) == 1 or race.terms.shared):
        # Translators: beside a name: this player is in front. Short.
        return _("leads")
    if seat in race.to_come:
        return needs(race.need(seat).points)
    if seat in race.leaders:
        # Translators: beside a name: tied for the lead. Short.
        return _("level")
    if race.is_out(seat):
        # Translators: beside a name: this player can no longer win. Short.
        return _("out of it")
    return _("{points} behind", points=max(race.totals) - race.totals[seat])


def needs(points: int) -> str:
    # Translators: beside a name: the points that are lacking to win. Short.
    return _("needs {points}", points=points)


def hand_does(players: Sequence[Player], race: Race, seat: int, empty: bool) -> str:
    """Say what a hand does to the race, whose totals already include it."""
    (short, rival), target = race.need(seat), race.terms.target
    if empty and short <= 0:
        return ""
    if rival is None:
        if short <= 0:
            return (
                _("That is past {target}", target=target)
                if short
                else _("That makes {target}", target=target)
            )
        if short > min(NEAR, target // 2):
            return ""
        return _("{points} more to reach {target}", points=short, target=target)
    other, lead = players[rival], race.totals[seat] - race.totals[rival]
    if lead > 0:
        beats = N_("That beats you by {points}"), N_("That beats {name} by {points}")
        return _about(other, *beats, points=lead)
    if not (lead or empty):
        return _about(other, N_("That ties with you"), N_("That ties with {name}"))
    more = N_("{points} more beats you"), N_("{points} more beats {name}")
    if race.terms.shared:
        more = N_("{points} more ties with you"), N_("{points} more ties with {name}")
    return _about(other, *more, points=short)
