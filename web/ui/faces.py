"""Faces: an emblem, or a head that reacts. faces.svg has the drawings."""

from functools import lru_cache

from markupsafe import Markup

from lucky7.people.emblems import ANIMALS, emblem_of
from lucky7.people.players import Player

MOODS = ("thinking", "pleased", "worried", "eager", "bust", "oops", "frozen")


def reacts(player: Player) -> bool:
    return bool(player.bot) or emblem_of(player) in ANIMALS


@lru_cache(maxsize=512)
def face(player: Player, mood: str = "") -> Markup:
    """Hidden from screen readers, as it always stands beside a name."""
    if mood and mood not in MOODS:
        raise LookupError(f"No face is drawn for the mood {mood!r}.")
    return Markup('<svg class="face c{}{}" viewBox="0 0 40 40" aria-hidden="true">{}</svg>').format(
        player.colour, f" is-{mood}" if mood else "", _drawing(player, mood)
    )


def badge(player: Player) -> Markup:
    """A face inside another drawing, which has no CSS background. It fills its parent `<svg>`."""
    disc = Markup('<circle cx="20" cy="20" r="20"></circle>')
    return Markup('<svg class="badge c{}" viewBox="0 0 40 40">{}{}</svg>').format(
        player.colour, disc, _drawing(player, "")
    )


def _drawing(player: Player, mood: str) -> Markup:
    if not reacts(player):
        return Markup('<use class="sign" href="#e-{}"></use>').format(emblem_of(player))
    # Steady bots often share a table, so each name has one of three builds.
    build = sum(player.name.encode()) % 3 if player.bot == "steady" else 0
    head = f"{player.bot}-{build}" if build else player.bot or emblem_of(player)
    look = f"m-{mood}" if mood else f"r-{player.bot}" if player.bot else "m-calm"
    return Markup('<g class="head"><use href="#b-{}"></use><use href="#{}"></use></g>').format(
        head, look
    )
