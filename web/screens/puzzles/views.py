"""A puzzle on the table: its question, its answers, and the verdict."""

import htpy as h
from htpy import Node

from lucky7.engine.notation import BUST, IN, read_spots
from lucky7.practice.progress import STEPS, TOP_LEVEL, Progress
from lucky7.practice.puzzles import Turned
from lucky7.strategy.options import Option
from web.coach.views import own_measure, worth
from web.screens.puzzles.sources import PosedPuzzle
from web.table import board, consequences, race
from web.table.board import Surroundings
from web.ui import cards
from web.ui.icons import icon
from web.ui.parts import button, unseen
from web.ui.practice import level_line
from web.ui.voice import Voice, name_of
from web.words import N_, _, labelled, ngettext, worded

# What the receiver of each card does, said to someone who has kept it.
PICKING = {
    "swap": N_("Exchange one card each between any two players. A duplicate busts."),
    "steal": N_("Take one card from another player. A duplicate busts you."),
    "discard": N_("Remove any one card from the table."),
}
SHOWN = 3  # answers whose figures are given


def _bar(progress: Progress, deck: str = "") -> Surroundings:
    done = STEPS if progress.steps >= TOP_LEVEL * STEPS else progress.steps % STEPS
    run = ngettext("{count} in a row", "{count} in a row", progress.run) if progress.run > 1 else ""
    about = " · ".join(part for part in (deck, run) if part)
    return Surroundings(
        (_("Puzzles"), about and h.small[about]),
        h.span(".puzzle-level")[
            level_line(progress.level),
            h.span(aria_hidden="true")[(h.i(class_={"done": n < done}) for n in range(STEPS))],
        ],
    )


def searching(progress: Progress) -> Node:
    return h.main(".page.puzzle-search")[
        board.bar(_bar(progress)), h.div(role="status")[cards.back(), h.p[_("One moment…")]]
    ]


def _deck(posed: PosedPuzzle) -> str:
    """Named when it is one in which staying is not safe."""
    rules = posed.puzzle.state.rules
    return "" if rules.name in ("lucky7", "box") else worded(rules.title)


def question(posed: PosedPuzzle) -> str:
    state = posed.puzzle.state
    if state.due.wants == "turn":
        return _("Hit or stay?")
    if state.due.wants == "bonus":
        return _("Take the 15, or take it off a rival?")
    card = state.rules.cards[state.due.card]
    if state.due.wants == "target":
        return _("Who gets the {card}?", card=card.name)
    return _("What do you swap?") if card.picks == 2 else _("Which card do you choose?")


def asking(posed: PosedPuzzle, progress: Progress) -> Surroundings:
    state = posed.puzzle.state
    picks = state.due.wants == "pick"
    buttons = [_pick(posed, move) for move in posed.puzzle.moves] if picks else None
    centre = h.div(".puzzle-question")[
        state.due.card and cards.face(state.rules.cards[state.due.card], on_table=True),
        h.div[
            posed.mistake and h.p(".pill.gold")[_("From one of your games")],
            h.h2[question(posed)],
            (h.p[line] for line in _about(posed) if line),
        ],
    ]
    return _bar(progress, _deck(posed))._replace(centre=centre, buttons=buttons)


def _about(posed: PosedPuzzle) -> list[str]:
    """Explain the card in play, and those among the answers or in the hand that have a rule."""
    state = posed.puzzle.state
    faces, seat, shielded = state.rules.cards, state.due.seat, []
    if state.due.wants == "pick":
        lead = _(PICKING[state.due.card])
        involved = [spot.card for move in posed.puzzle.moves for spot in read_spots(move)]
    elif state.due.card:
        lead, involved = worded(faces[state.due.card].about), []
    else:
        lead = race.of_hand(posed.players, state, seat) or consequences.to_flip7(state, seat)
        involved = [card for card in state.cards[seat] if faces[card].kind != "modifier"]
        shielded = [
            _("{name}’s Second Chance covers one duplicate.", name=name_of(posed.players[other]))
            for other, line in enumerate(state.cards)
            if other != seat and state.status[other] == IN and any(faces[c].shields for c in line)
        ]
    # A plus or minus card says on its face what it does.
    ruled = (faces[card] for card in dict.fromkeys(involved) if not faces[card].plus)
    return [
        lead,
        *(labelled(worded(card.name), worded(card.about)) for card in ruled if card.about),
        *shielded,
    ]


def _pick(posed: PosedPuzzle, move: str) -> Node:
    name = consequences.named(posed.players, posed.puzzle.state, move)
    return button(f"move {move}", "button puzzle-pick", data_move=move)[
        _pictured(posed, move), unseen(name)
    ]


def _pictured(posed: PosedPuzzle, move: str) -> Node:
    """The cards of a pick, each with its holder's name."""
    faces = posed.puzzle.state.rules.cards
    held = [
        h.span(".held-by", aria_hidden="true")[
            cards.face(faces[spot.card]), h.bdi[name_of(posed.players[spot.seat])]
        ]
        for spot in read_spots(move)
    ]
    return held[0], [(icon("arrow-left-right"), other) for other in held[1:]]


def verdict(right: bool) -> str:
    return _("Right!") if right else _("Not quite")


def best_move(posed: PosedPuzzle) -> str:
    return consequences.named(posed.players, posed.puzzle.state, posed.puzzle.answer)


def answered(
    posed: PosedPuzzle, answer: str, reason: str, turned: Turned | None, progress: Progress
) -> Surroundings:
    puzzle, state = posed.puzzle, posed.puzzle.state
    right = answer == puzzle.answer
    others = sorted(puzzle.options[1:], key=lambda option: option.move != answer)[: SHOWN - 1]
    shown = [option for option in puzzle.options if option in (puzzle.options[0], *others)]
    played = posed.played and consequences.named(posed.players, state, posed.played)
    then = played and _("In the game: {move}", move=played)
    centre = h.div(class_=["puzzle-verdict", "right" if right else "wrong"], tabindex="0")[
        h.h2[icon("check" if right else "x"), verdict(right)],
        h.p[not right and (h.b[best_move(posed)], " · "), reason],
        h.figure[
            h.figcaption[h.span[then], h.span[own_measure(state.seats == 1)]],
            h.ul[(_option(posed, option, answer) for option in shown)],
        ],
        _turned(posed, turned),
    ]
    onward = button("next", "button main primary", data_key="n")[h.b[_("Next")]]
    return _bar(progress, _deck(posed))._replace(
        centre=centre, buttons=onward, marked=read_spots(puzzle.answer), style="answered"
    )


def what_came(posed: PosedPuzzle, turned: Turned | None) -> list[str]:
    """Say what the next cards would have done, and that the answer stands."""
    if turned is None:
        return []
    seat, count, before, after = turned.seat, len(turned.cards), turned.before, turned.after
    voice, total = Voice(posed.players), after.standing[seat]
    if after.status[seat] == BUST:
        did = voice.about(seat, N_("You would have bust."), N_("{name} would have bust."))
    elif total != before.standing[seat]:
        you, other = N_("You would be on {total}."), N_("{name} would be on {total}.")
        did = voice.about(seat, you, other, total=total)
    else:
        you, other = N_("You would still be on {total}."), N_("{name} would still be on {total}.")
        did = voice.about(seat, you, other, total=total)
    came = labelled(ngettext("The next card", "The next cards", count), did)
    return [came, _("That is luck: the answer stays the same.")]


def _turned(posed: PosedPuzzle, turned: Turned | None) -> Node:
    if turned is None:
        return None
    faces, (came, stands) = posed.puzzle.state.rules.cards, what_came(posed, turned)
    return h.div(".puzzle-turned")[
        (
            h.span(style=f"--n:{n}")[cards.back(), cards.face(faces[card], on_table=True)]
            for n, card in enumerate(turned.cards)
        ),
        h.p(style=f"--n:{len(turned.cards)}")[h.b[came], h.small[stands]],
    ]


def _option(posed: PosedPuzzle, option: Option, answer: str) -> Node:
    state, best, move = posed.puzzle.state, posed.puzzle.options[0], option.move
    name = consequences.named(posed.players, state, move)
    label: Node = name
    if state.due.wants == "pick":
        action = h.span(aria_hidden="true")[worded(state.rules.cards[state.due.card].name)]
        label = h.span(".pictured")[action, _pictured(posed, move), unseen(name)]
    solo = state.seats == 1
    return h.li(class_={"best": option is best, "chosen": move == answer})[
        h.span(".answer")[label, move == answer and unseen(_("Your answer"))],
        # Solo, more is worse, so a bar would mislead.
        h.span if solo else h.span(".bar")[h.i(style=f"width:{100 * option.value:.0f}%")],
        h.b[worth(option.value, solo)],
    ]
