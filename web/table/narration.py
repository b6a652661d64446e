"""Events in words, for the table, the log and screen readers."""

from collections.abc import Iterator, Sequence

from lucky7.engine.cards import FLIP7_BONUS, Card
from lucky7.engine.events import Event
from lucky7.engine.notation import Spot, read_spots, read_terms, signed
from lucky7.engine.rules import Rules
from lucky7.engine.state import State
from lucky7.games.played import PlayedGame
from web.result.views import verdict
from web.table import race
from web.table.choice import Choice
from web.ui.cards import has_working, named
from web.ui.voice import Voice
from web.words import N_, _, gain, labelled, listed, worded

# These explain something that could surprise, so they outrank the other lines.
RULINGS = ("wiped", "wasted", "idle", "dropped", "cut", "skipped", "stopped", "waits", "shuffle")

# What is said to a lone "You", and of anyone else.
OF_A_SEAT = {
    "stay": (N_("You stay."), N_("{name} stays.")),
    "timeout": (N_("Your time is up."), N_("Time is up for {name}.")),
    "won": (N_("You win."), N_("{name} wins.")),
    "frozen": (N_("You are frozen."), N_("{name} is frozen.")),
    "bust": (N_("You bust on another {value}."), N_("{name} busts on another {value}.")),
    "skipped": (
        N_("You are already out, so the deal passes by."),
        N_("{name} is already out, so the deal passes by."),
    ),
    "flip7": (
        N_("Flip 7! You have seven numbers, and the round ends."),
        N_("Flip 7! {name} has seven numbers, and the round ends."),
    ),
    "wiped": (
        N_("{card} sweeps away your other cards."),
        N_("{card} sweeps away {name}’s other cards."),
    ),
    "stopped": (N_("After {card}, you must stay."), N_("After {card}, {name} must stay.")),
}
OF_THE_TABLE = {
    "shuffle": N_("The discards are shuffled into the pile."),
    "tie": N_("The lead is shared, so everyone plays another round."),
    "waits": N_("The {card} waits until the forced flips are done."),
    "dropped": N_("The waiting {card} is discarded unplayed."),
    "cut": N_("That cancels the rest of the {card}."),
    "idle": N_("There is no card to use the {card} on, so it does nothing."),
}


def sentence(event: Event, rules: Rules, voice: Voice) -> str:
    """Empty for the scores, which take a line each."""
    kind, seat, card = event.kind, event.seat, rules.cards.get(event.card)
    blanks = {"card": card.name, "value": card.value} if card else {}
    if kind in OF_A_SEAT:
        return voice.about(seat, *OF_A_SEAT[kind], **blanks)
    if kind in OF_THE_TABLE:
        return _(OF_THE_TABLE[kind], **blanks)
    if kind == "round":
        you, other = N_("Round {round}: you deal."), N_("Round {round}: {name} deals.")
        return voice.about(seat, you, other, round=event.other)
    if kind == "terms" and (terms := read_terms(event.move)):
        target = _("The target is now {target}.", target=terms.target)
        return f"{target} {_('A tie is a shared win')}." if terms.shared else target
    if kind == "bonus":
        if event.other == seat:
            you, other = N_("You take the +{bonus}."), N_("{name} takes the +{bonus}.")
        else:
            you = N_("The Flip 7 takes {bonus} off you.")
            other = N_("The Flip 7 takes {bonus} off {name}.")
        return voice.about(event.other, you, other, bonus=FLIP7_BONUS)
    return _of_a_card(event, card, rules, voice) if card else ""


def _of_a_card(event: Event, card: Card, rules: Rules, voice: Voice) -> str:
    seat = event.seat
    match event.kind:
        case "flip":
            you, other = N_("You flip {card}."), N_("{name} flips {card}.")
            return voice.about(seat, you, other, card=named(card))
        case "saved":
            you = N_("{shield} saves you from another {value}.")
            other = N_("{shield} saves {name} from another {value}.")
            return voice.about(
                seat, you, other, shield=rules.cards[event.move].name, value=card.value
            )
        case "give" if event.other == seat:
            you, other = N_("You take the {card}."), N_("{name} takes the {card}.")
            return voice.about(seat, you, other, card=card.name)
        case "give" if voice.is_you(event.other):
            return _("{name} gives you the {card}.", name=voice.names[seat], card=card.name)
        case "give":
            you = N_("You give the {card} to {other}.")
            other = N_("{name} gives the {card} to {other}.")
            return voice.about(seat, you, other, card=card.name, other=voice.names[event.other])
        case "wasted":
            return worded(card.why_wasted())
        case "picked":
            spots = listed(spot_named(spot, rules, voice) for spot in read_spots(event.move))
            # Translators: {cards} is such as "Ben’s 9", or "Ben’s 9 and your 4".
            you, other = (
                N_("You play the {card}: {cards}."),
                N_("{name} plays the {card}: {cards}."),
            )
            return voice.about(seat, you, other, card=card.name, cards=spots)
    return worded(card.report())


def spot_named(spot: Spot, rules: Rules, voice: Voice) -> str:
    card = rules.cards[spot.card]
    name = card.value if card.voids else card.name
    # Translators: one card on the table, in a list. "{card} ({name})" will do.
    return voice.about(spot.seat, N_("your {card}"), N_("{name}’s {card}"), card=name)


def lines(game: PlayedGame, events: Sequence[Event], round_: int) -> Iterator[str]:
    voice, rules = Voice(game.players), game.header.rules
    for event in events:
        if event.kind == "scored":
            for seat, score in enumerate(game.rounds[round_ - 1].scores):
                said = worded(score.working) if has_working(score) else gain(score.points)
                yield labelled(voice.names[seat], said)
        elif event.kind == "won" and len(game.state.winners) > 1:
            yield verdict(game.record)
        else:
            yield sentence(event, rules, voice)


def headline(game: PlayedGame, events: Sequence[Event]) -> str:
    """The most telling of what just happened, in a line or two."""
    told = [event for event in events if event.kind not in ("scored", "won", "tie")]
    if any(event.kind != "flip" for event in told[1:]):
        # The card itself is on show, so its flip can go unsaid; the last one is never dropped.
        told = [event for event in told[:-1] if event.kind != "flip"] + told[-1:]
    main = [event for event in told if event.kind not in RULINGS][-2:]
    rulings = [event for event in told if event.kind in RULINGS][:1]
    shown = [event for event in told if event in main[len(rulings) - 2 :] + rulings][-2:]
    voice = Voice(game.players, brief=True)
    return " ".join(sentence(event, game.header.rules, voice) for event in shown)


def whose_turn(seat: int, voice: Voice) -> str:
    return voice.about(seat, N_("Your turn"), N_("{name}’s turn"))


def question(state: State, voice: Voice, picks: int) -> str:
    """What is asked of the seat to move. `picks` counts the cards that it is to point at."""
    due = state.due
    if due.wants == "turn":
        return whose_turn(due.seat, voice)
    if due.wants == "bonus":
        return _("+{bonus}, or −{bonus} to a rival?", bonus=FLIP7_BONUS)
    card = state.rules.cards[due.card].name
    if picks == 1:
        return _("{card}: which card?", card=card)
    if picks:
        return _("{card}: which two cards?", card=card)
    return _("Who gets the {card}?", card=card)


def handing_over(game: PlayedGame, events: Sequence[Event]) -> list[str]:
    """What a screen reader hears once a move has been shown: the scores, or whose choice it is."""
    state, voice = game.state, Voice(game.players)
    seat = state.due.seat
    if closing := [event for event in events if event.kind in ("scored", "tie", "won")]:
        totals = (f"{name}, {signed(n)}" for name, n in zip(voice.names, state.totals, strict=True))
        return [
            *lines(game, closing, state.round),
            _("Totals: {totals}.", totals=". ".join(totals)),
        ]
    if state.round_over or state.due.wants == "card" or not game.needs_a_person:
        return []
    if state.due.wants == "turn":
        you, other = N_("Your turn, on {points}."), N_("{name}’s turn, on {points}.")
        needs = [race.of_hand(game.players, state, seat)] if state.race.decisive else []
        return [voice.about(seat, you, other, points=state.points(seat)), *needs]
    choice = Choice(state, game.draft)
    picks = choice.picks if choice.picking else 0
    return [f"{whose_turn(seat, voice)} · {question(state, voice, picks)}"]
