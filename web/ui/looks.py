"""The fields in which a person chooses an emblem and a colour."""

import htpy as h
from htpy import Node

from lucky7.people.emblems import ANIMALS, EMBLEMS, SIGNS, emblem_of
from lucky7.people.players import COLOURS, Player
from web.ui import parts
from web.ui.faces import face
from web.words import _, pgettext


def chooser(player: Player, emblem_field: str, colour_field: str) -> Node:
    emblem, names = emblem_of(player), dict(zip(EMBLEMS, _emblem_names(), strict=True))

    def among(legend: str, emblems: tuple[str, ...]) -> Node:
        return h.fieldset(".looks")[
            h.legend[legend],
            (
                _choice(emblem_field, e, names[e], e == emblem, player._replace(emblem=e))
                for e in emblems
            ),
        ]

    return (
        among(_("A face that reacts"), ANIMALS),
        not player.child and among(_("Emblem"), SIGNS),
        h.fieldset(".looks")[
            h.legend[_("Colour")],
            (
                _choice(
                    colour_field,
                    str(colour),
                    _("Colour {number}", number=colour + 1),
                    colour == player.colour,
                    player._replace(colour=colour, emblem=emblem),
                )
                for colour in range(COLOURS)
            ),
        ],
    )


def child_switch(player: Player, field: str) -> Node:
    about = _("Pictures instead of words, and no clock")
    return parts.switch(field, _("Child’s seat"), player.child, about)


def _choice(field: str, value: str, label: str, chosen: bool, player: Player) -> Node:
    return h.label[
        h.input(
            type="radio",
            id=f"{field}-{value}",
            name=field,
            value=value,
            checked=chosen,
            aria_label=label,
        ),
        face(player),
    ]


def _emblem_names() -> tuple[str, ...]:
    """For screen readers, in the order of EMBLEMS."""
    return (
        _("Star"), _("Fish"), _("Leaf"), _("Moon"), _("Crown"), _("Anchor"), _("Flower"),
        _("Rocket"), _("Tree"), _("Cat"), _("Boat"), _("Gem"), _("Flame"), _("Raindrop"), _("Paw"),
        _("Ghost"), _("Sun"), _("Bird"), _("Mushroom"), _("Music"), pgettext("emblem", "Key"),
        _("Bell"), _("Mountain"), _("Cloud"),
        _("Bear"), _("Bunny"), _("Frog"), _("Panda"), _("Piglet"), _("Lion"),
    )  # fmt: skip
