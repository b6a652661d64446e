"""A move as it is shown. The move itself is made and saved at once; its beats then play out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lucky7.engine.events import Event
from lucky7.engine.judge import leaders
from lucky7.engine.notation import HIT, IN, RECEIVER
from lucky7.engine.state import State
from lucky7.games.played import PERSON, PlayedGame
from web.device import Flight
from web.table import flights, pace, race
from web.words import worded

# Rulings that are told beside whatever else happened.
ASIDES = ("dropped", "cut", "skipped", "stopped", "waits", "shuffle")
CHOSEN = ("stay", "give", "picked", "bonus")  # the events that tell what was chosen
TWISTS = ("target", "lead", "tie")


class Beat(NamedTuple):
    kind: str  # "held", "new", "kept", or one of `pace.LENGTHS`; also the name of its sound
    state: State  # the table as it is drawn meanwhile
    seat: int  # whose hand is on the stage
    length: int  # milliseconds at normal speed
    event: Event | None = None  # the one that it shows
    cards: Sequence[str] = ()  # those that are shown large
    was: int = 0  # the seat's points before
    risk: float = 0  # of a bust, on the flip that led here
    aimed_at: int | None = None
    flights: Sequence[Flight] = ()
    told: Sequence[Event] = ()  # what a screen reader hears as it begins
    then: Sequence[Event] = ()  # what the table did, when someone's time ran out
    remark: tuple[int, str] | None = None  # a bot's seat, and what it says

    def at_speed(self, factor: float) -> "Beat":
        """Reading takes as long at any speed."""
        if self.kind in ("new", "timeout"):
            return self
        moving = [flight._replace(length=flight.length * factor) for flight in self.flights]
        return self._replace(length=round(self.length * factor), flights=moving)


class Move(NamedTuple):
    before: State
    events: Sequence[Event]
    after: State
    bot: bool = False  # made by a bot, or flipped for one
    dealt_to: int | None = None  # in the deal: whose hand stays on the stage
    aimed_at: int | None = None  # the player whom a person tapped
    brisk: bool = False  # see `is_brisk`


def dealing(state: State) -> bool:
    """Between the app's own moves, a card is due only in the deal or for a card that forces it."""
    return state.due.wants == "card" and not state.due.card and not state.real


def first_up(game: PlayedGame, state: State) -> int:
    """Whose hand has the stage during the deal: a lone person's, else the first to play."""
    if len(people := game.people) == 1:
        return people[0]
    order = state.from_left_of(state.dealer)
    return next((seat for seat in order if state.status[seat] == IN), order[0])


def is_brisk(game: PlayedGame, state: State) -> bool:
    """Tell whether people are only waiting for a round to end, with no win in sight."""
    people, seat = game.people, state.due.seat
    if not people or state.round_over or seat in people:
        return False
    return all(state.status[n] != IN for n in people) and not pace.could_win(state, seat)


def since(game: PlayedGame, start: int, before: State) -> list[Move]:
    """The game's moves from number `start`, at which the table was `before`."""
    made, ends = [], [*game.log_at[start:], len(game.log)]
    for n, move in enumerate(game.moves[start:]):
        after = before.after(move)
        hit = game.moves[start + n - 1 : start + n] == [HIT]
        dealt = before.round_over or (dealing(before) and not hit)
        bot = not before.round_over and bool(game.bot_at(before.due.seat))
        events = game.log[ends[n] : ends[n + 1]]
        dealt_to = first_up(game, after) if dealt else None
        tapped = game.by[start + n] == PERSON and not game.real
        # Whoever keeps a Steal has tapped a card, and not a player.
        keeps = after.due.wants == "pick" and after.due.seat == before.due.seat
        aimed_at = RECEIVER.get(move) if tapped and not keeps else None
        made.append(Move(before, events, after, bot, dealt_to, aimed_at, is_brisk(game, before)))
        before = after
    return made


def of(made: Sequence[Move], new_card: str, twists: bool) -> list[Beat]:
    """The beats of the moves that one tap, or one bot, has made."""
    beats: list[Beat] = []
    for move in made:
        beats += _leading_up(move, made)
        if any(event.kind == "flip" and event.card == new_card for event in move.events):
            beats.append(_introduction(move, new_card))
        beats += _outcome(move)
        beats += _twist(move) if twists else ()
    return beats


def finish(state: State) -> list[Beat]:
    """The last round is counted before anyone is named the winner."""
    won = state.winner is not None and state.seats > 1
    return [Beat("finish", state, 0, pace.LENGTHS["finish"])] if won else []


def _introduction(move: Move, card: str) -> Beat:
    length = pace.introduction(worded(move.before.rules.cards[card].about))
    return Beat("new", move.before, move.before.due.seat, length, cards=[card])


def _outcome(move: Move) -> list[Beat]:
    before, events, after = move.before, move.events, move.after
    shown = list(_shown(move))
    if shown:
        moving = flights.of(events, before, after, shown[0].kind)
        shown[0] = shown[0]._replace(flights=moving, told=[e for e in events if is_play(e)])
        if any(event.kind in ASIDES for event in events):
            shown[-1] = shown[-1]._replace(length=shown[-1].length + pace.ASIDE)
    if move.bot and move.dealt_to is None:
        brisk = move.brisk and leaders(before.standing) == leaders(after.standing)
        return [beat.at_speed(pace.for_a_bot(beat.kind, brisk)) for beat in shown]
    return shown


def is_play(event: Event) -> bool:
    return event.kind not in ("timeout", "scored", "tie", "won")


def _leading_up(move: Move, made: Sequence[Move]) -> Iterator[Beat]:
    before, seat = move.before, move.before.due.seat
    if move.aimed_at is not None:
        yield Beat("aimed", before, seat, pace.LENGTHS["aimed"], aimed_at=move.aimed_at)
    for event in move.events:
        if event.kind == "timeout":
            then = [e for later in made for e in later.events if e.kind in CHOSEN]
            length = pace.LENGTHS["timeout"]
            yield Beat("timeout", before, seat, length, event, told=[event], then=then)
        elif (
            event.kind == "flip"
            and not move.brisk
            and (length := pace.hold(before, seat, move.bot))
        ):
            yield Beat("held", before, seat, length, risk=pace.risk(before, seat))


def _shown(move: Move) -> Iterator[Beat]:
    before, events, after = move.before, move.events, move.after
    faces, kinds = after.rules.cards, {event.kind for event in events}
    risk = pace.risk(before, before.due.seat) if "flip" in kinds else 0

    def beat(kind: str, event: Event, seat: int, *cards: str) -> Beat:
        was = before.points(seat)
        return Beat(kind, after, seat, pace.LENGTHS[kind], event, cards, was, risk)

    for event in events:
        seat, card = event.seat, event.card
        match event.kind:
            case "round":
                yield beat("round", event, move.dealt_to or 0)
            case "flip" if kinds.isdisjoint(("bust", "saved", "flip7", "wiped", "wasted")):
                if after.due.wants == "target" and after.due.card == card:
                    yield beat("drawn", event, seat, card)
                elif move.dealt_to is None:
                    gains = not move.bot and after.points(seat) > before.points(seat)
                    cheered = gains and pace.is_relief(before, seat)
                    yield beat("safe" if cheered else "flip", event, seat)
                else:
                    yield beat("deal", event, move.dealt_to)
            case "stay":
                # People know what they chose, so the turn passes at once.
                known = not move.bot and not after.round_over
                yield beat("stay", event, seat)._replace(
                    length=0 if known else pace.LENGTHS["stay"]
                )
            case "shuffle" if len(events) == 1 and not after.round_over:
                yield beat("shuffle", event, max(before.due.seat, 0))
            case "give" if kinds.isdisjoint(("frozen", "idle", "effect")):
                given = beat("given", event, event.other, card)
                # Keeping a Steal is not news: what is done with it is.
                keeps = after.due.wants == "pick" and event.other == seat
                yield given._replace(kind="kept", length=0) if keeps else given
            case "bust":
                line = after.cards[seat]
                bust = beat("bust", event, seat, *(line[n] for n in after.rules.duplicates(line)))
                yield bust._replace(length=pace.bust(bust.was))
            case "saved":
                yield beat("saved", event, seat, event.move, card)
            case "flip7":
                numbers = (held for held in after.cards[seat] if faces[held].is_number)
                yield beat("flip7", event, seat, *numbers)
            case "frozen" | "picked" | "wiped":
                yield beat(event.kind, event, seat, card)
            case "bonus":
                yield beat("bonus", event, event.other)
            case "wasted" | "idle" | "effect":
                yield beat("ruling", event, seat, card)


def _twist(move: Move) -> Iterator[Beat]:
    if kind := race.twist(move.before, move.after):
        yield Beat(kind, move.after, move.after.banked.leaders[0], pace.LENGTHS[kind])
