"""The emblem and colour by which a player is known at a glance."""

from collections.abc import Collection, Iterable

from lucky7.people.players import COLOURS, Player, free_colour

# Two for each colour. The order is fixed, since emblems that were never stored are derived from it.
SIGNS = (
    "star", "fish", "leaf", "moon", "crown", "anchor", "flower", "rocket",
    "tree", "cat", "boat", "gem", "flame", "drop", "paw", "ghost",
    "sun", "bird", "mushroom", "note", "key", "bell", "peak", "cloud",
)  # fmt: skip
ANIMALS = ("bear", "bunny", "frog", "panda", "piglet", "lion")  # their faces react
EMBLEMS = SIGNS + ANIMALS


def emblem_of(player: Player) -> str:
    """Derived emblems differ wherever colours do, so the players of older games differ too."""
    if player.emblem in (ANIMALS if player.child else EMBLEMS):
        return player.emblem
    if player.child:
        return ANIMALS[player.colour % len(ANIMALS)]
    return SIGNS[player.colour % COLOURS + COLOURS * (sum(player.id.encode()) % 2)]


def free_emblem(taken: Iterable[str], among: Iterable[str] = SIGNS) -> str:
    """The first of the least used emblems."""
    return min(among, key=list(taken).count)


def set_apart(player: Player, others: Collection[Player]) -> Player:
    """The player, with another colour or emblem only where someone at the table has theirs."""
    colours = [other.colour for other in others]
    colour = free_colour(colours) if player.colour in colours else player.colour
    if player.bot:
        return player._replace(colour=colour)
    emblems = [emblem_of(other) for other in others if not other.bot]
    emblem = emblem_of(player)
    if emblem in emblems:
        emblem = free_emblem(emblems, ANIMALS if emblem in ANIMALS else SIGNS)
    changed = player._replace(colour=colour)
    return changed if emblem_of(changed) == emblem else changed._replace(emblem=emblem)
