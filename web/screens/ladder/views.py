"""The ladder, with one opponent beside it at full size."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.bots import LADDER
from lucky7.games.ladder import BASE, DECKS, TARGET, VENGEANCE, Climb, Rivalry
from lucky7.games.played import PlayedGame
from lucky7.people.players import Player
from web.game.climb import score
from web.ui import opponents, parts
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.opponents import OPPONENTS
from web.ui.parts import button
from web.ui.voice import name_of
from web.words import _, colon


class Rung(NamedTuple):
    bot: str
    deck: str
    person: Player
    hinted: bool
    unfinished: PlayedGame | None
    rivalry: Rivalry


def view(climb: Climb, shown: Rung, people: Sequence[Player]) -> Node:
    names = {player.id: name_of(player) for player in people}
    return h.main(".page.ladder")[
        parts.top_bar(
            _("Ladder"),
            len(people) > 1
            and parts.select("player", names, shown.person.id, aria_label=_("Who is playing")),
        ),
        h.div(".scroll", tabindex="0", role="region", aria_label=_("Ladder"))[
            h.div(".climb")[
                h.ol(".rungs")[(_rung(climb, bot, bot == shown.bot) for bot in LADDER)],
                _opponent(climb, shown) if climb.has_met(shown.bot) else _stranger(shown),
            ]
        ],
        h.div(".foot")[
            h.div(".column")[
                parts.segments("deck", _("Deck"), _decks(), shown.deck), _challenge(climb, shown)
            ]
        ],
    ]


def _decks() -> dict[str, str]:
    # Translators: the original deck, beside Vengeance and Brutal. One short word.
    return {BASE: _("Base"), VENGEANCE: _("Vengeance")}


def _rung(climb: Climb, bot: str, chosen: bool) -> Node:
    name, beaten = OPPONENTS[bot].name, climb.has_beaten(bot)
    if beaten:
        state, label = "beaten", _("{name}, beaten", name=name)
    elif climb.has_met(bot):
        state, label = "next", _("{name}, your next opponent", name=name)
    else:
        state, label = "unmet", _("{name}, not met yet", name=name)
    stars = sum((bot, deck) in climb.wins for deck in DECKS)
    return h.li(class_=state)[
        button(f"meet {bot}", "rung", aria_label=label, aria_pressed=str(chosen).lower())[
            face(opponents.player(bot)), beaten and h.span(".stars")[[icon("star")] * stars]
        ]
    ]


def _heading(bot: str) -> Node:
    rung = _("Opponent {rung} of {rungs}", rung=LADDER.index(bot) + 1, rungs=len(LADDER))
    return h.h2[h.small[rung], parts.unseen(colon()), OPPONENTS[bot].name]


def _opponent(climb: Climb, shown: Rung) -> Node:
    bot, opponent = shown.bot, OPPONENTS[shown.bot]
    beaten = climb.has_beaten(bot)
    return h.section(f"#meet-{bot}.rival")[
        h.p(".says")[opponents.greeting(bot, shown.rivalry)],
        face(opponents.player(bot)),
        _heading(bot),
        h.p(".habit")[_(opponent.style)],
        any(shown.rivalry) and h.p(".rivalry")[score(shown.rivalry)],
        beaten and h.ul(".trophies")[(_trophy(climb, bot, deck) for deck in DECKS)],
        h.div(".weak-spot", aria_live="polite")[
            h.p[_(opponent.tip)]
            if shown.hinted
            else parts.labelled("hint", "lightbulb", _("Hint"), "")
        ],
    ]


def _trophy(climb: Climb, bot: str, deck: str) -> Node:
    win = climb.wins.get((bot, deck))
    # Translators: the two totals of a game that the player won.
    score = _("Won {mine} to {theirs}", **win._asdict()) if win else _("Still to win")
    return h.li(class_={"held": bool(win)})[icon("star"), h.b[_decks()[deck]], h.small[score]]


def _stranger(shown: Rung) -> Node:
    below = OPPONENTS[LADDER[LADDER.index(shown.bot) - 1]].name
    return h.section(f"#meet-{shown.bot}.rival.unmet")[
        face(opponents.player(shown.bot)),
        _heading(shown.bot),
        h.p(".habit")[_("Beat {name} to get this far.", name=below)],
    ]


def _challenge(climb: Climb, shown: Rung) -> Node:
    if not climb.has_met(shown.bot) and (bot := climb.next_bot):
        back = _("Meet {name}", name=OPPONENTS[bot].name)
        return parts.big_button(f"meet {bot}", back, _("Your next opponent"))
    if shown.unfinished:
        under_way = _("Round {number}", number=shown.unfinished.state.round)
        return parts.big_button("challenge", _("Continue"), under_way, "primary")
    title = _("Play {name}", name=OPPONENTS[shown.bot].name)
    terms = _("To {target}. No coach, and no undo once a card is seen", target=TARGET)
    return parts.big_button("challenge", title, terms, "primary")
