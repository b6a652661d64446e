"""The two questions about who is who: a changed name, and a namesake's games."""

from collections.abc import Callable, Sequence

from htpy import Node

from lucky7.people.players import Player
from lucky7.people.regulars import Unclaimed
from web.ui import parts
from web.ui.voice import name_of, shown
from web.words import _, ngettext


class SameOrOther:
    """The dialog for a regular's seat that was given another name. `then` runs on either answer,
    by when the roster knows who has that name."""

    def __init__(self, was: Player, name: str, then: Callable[[], object]) -> None:
        self.was, self.name, self.then = was, name, then

    def __call__(self) -> Node:
        names = {"old": name_of(self.was), "name": shown(self.name)}
        return parts.dialog(
            _("Is {name} the same person as {old}?", **names),
            parts.big_button(
                "people.correct",
                _("Correct the name"),
                _("{old}’s games will count for {name}.", **names),
                "primary",
            ),
            parts.big_button(
                "people.replace",
                _("Someone else"),
                _("{name} takes the seat, and {old} stays a regular.", **names),
            ),
            style="same-or-other",
        )


def claim(unclaimed: Sequence[Unclaimed]) -> Node:
    """Offer a regular the games that someone since forgotten played under their name."""
    if not unclaimed:
        return None
    regular, former, games = unclaimed[0]
    answer = f"people.claim {former}"
    return parts.note(
        "users",
        ngettext(
            "Someone called {name} played {count} game here before. Is this the same person?",
            "Someone called {name} played {count} games here before. Is this the same person?",
            games,
            name=name_of(regular),
        ),
        parts.button(answer, "button small")[_("Someone else")],
        parts.button(f"{answer} {regular.id}", "button small primary")[_("Count the games")],
    )
