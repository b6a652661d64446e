"""The ladder's opponents as a player meets them: a name, a way of playing, and table talk."""

from collections.abc import Sequence
from typing import NamedTuple

from lucky7.engine.events import Event
from lucky7.engine.notation import BUST, IN, read_spots
from lucky7.engine.odds import bust_odds
from lucky7.engine.state import State
from lucky7.games.ladder import Rivalry
from lucky7.people.players import Player
from web.store.form import LEVELS
from web.words import N_, _

NEARLY_SEVEN = 5  # numbers in a line that set Bix off


class Opponent(NamedTuple):
    name: str
    colour: int
    style: str
    tip: str  # how to turn that against them
    hello: str
    habit: str  # said when the way of playing shows
    bust: str
    attacked: str
    beaten: str
    # These are for a duel.
    nervous: str  # its own hand has become risky
    watching: str  # the person's has
    you_bust: str
    ahead: str  # its greeting, when it has won more of their games
    behind: str


# Translators: these are the ladder's characters. What they say goes in a small speech bubble.
OPPONENTS = {
    "pip": Opponent(
        "Pip",
        3,
        N_("Never risks a bust"),
        N_("Pip stops on one card. Take two or three, and bank them."),
        N_("Go easy on me?"),
        N_("That is plenty, thank you."),
        N_("I knew this would happen."),
        N_("Eek! Why me?"),
        N_("Oh good, it is over."),
        N_("Oh no. Oh no, no, no."),
        N_("So many cards! I can’t look."),
        N_("Oh! Are you all right?"),
        N_("I’m {theirs}–{mine} up? Sorry!"),
        N_("{mine}–{theirs} to you. Be gentle."),
    ),
    "bix": Opponent(
        "Bix",
        5,
        N_("Chases Flip 7s"),
        N_("Bix busts most rounds unaided. Bank steadily, and do not join in."),
        N_("Seven or nothing!"),
        N_("I can almost taste it!"),
        N_("Worth it!"),
        N_("You cannot stop destiny!"),
        N_("But what a ride!"),
        N_("Now it gets fun!"),
        N_("Go on! One more!"),
        N_("Glorious! Do it again!"),
        N_("{theirs}–{mine}! Fortune loves me!"),
        N_("{mine}–{theirs}? My comeback starts now!"),
    ),
    "tilly": Opponent(
        "Tilly",
        4,
        N_("Stops once your hand is beaten"),
        N_("Tilly stops early when you hold little, and follows a big hand into a bust."),
        N_("Ooh, what have you got?"),
        N_("More than you. That will do."),
        N_("I was only copying you!"),
        N_("I saw that."),
        N_("Show me how you did that."),
        N_("Is this how you do it?"),
        N_("Ooh, would you dare?"),
        N_("I won’t copy that one."),
        N_("{theirs}–{mine}. I learnt it from you!"),
        N_("{mine}–{theirs}. I’ve been taking notes."),
    ),
    "moss": Opponent(
        "Moss",
        2,
        N_("Bears grudges"),
        N_("Play a card on Moss, and Moss takes wild risks until the next round is over."),
        N_("Leave me be and we will get on."),
        N_("Hmph. That will do."),
        N_("I blame you for that."),
        N_("Right. Now I am cross."),
        N_("I will remember this."),
        N_("I don’t like this."),
        N_("Greedy."),
        N_("Serves you right."),
        N_("{theirs}–{mine}. Back for more?"),
        N_("{mine}–{theirs}. I have not forgotten."),
    ),
    "otto": Opponent(
        "Otto",
        6,
        N_("Takes three numbers and stops"),
        N_("Otto stops on three low cards and risks three high ones. Go by the odds instead."),
        N_("Same as always, then."),
        N_("One, two, three, and stop."),
        N_("Most irregular."),
        N_("That was not in the plan."),
        N_("I shall not change a thing."),
        N_("Steady, Otto. Steady."),
        N_("That is rather a lot of cards."),
        N_("I would have stopped sooner."),
        N_("{theirs}–{mine}. The method works."),
        N_("{mine}–{theirs}. The method stands."),
    ),
    "juno": Opponent(
        "Juno",
        7,
        N_("Coasts in front, plunges behind"),
        N_("Get one point ahead of Juno, and watch the gambles begin."),
        N_("Try to keep up."),
        N_("Too easy."),
        N_("Nobody saw that."),
        N_("Jealous, are we?"),
        N_("I let you win, obviously."),
        N_("Nervous? Me?"),
        N_("Getting warm, is it?"),
        N_("Oh dear. How sad."),
        N_("{theirs}–{mine}, but who’s counting?"),
        N_("{mine}–{theirs}. I was warming up."),
    ),
    "wren": Opponent(
        "Wren",
        8,
        N_("Counts every card, ignores the score"),
        N_("Wren stays even when that loses. Near the finish, play to the totals."),
        N_("I have counted. All present."),
        N_("The numbers say stop."),
        N_("Unlikely, but not impossible."),
        N_("Noted."),
        N_("A small sample, of course."),
        N_("The odds are getting thin."),
        N_("I have done the sums. Have you?"),
        N_("That was always possible."),
        N_("{theirs}–{mine}, as calculated."),
        N_("{mine}–{theirs}. It will even out."),
    ),
    "nova": Opponent(
        "Nova",
        9,
        N_("Plays for the best chance to win"),
        N_("Nova has no habit to catch. Review your games, and waste nothing."),
        N_("I hoped you would get this far."),
        N_("Just enough."),
        N_("The right choice, the wrong card."),
        N_("I would have done the same."),
        N_("Well played. The table is yours."),
        N_("Now it gets interesting."),
        N_("A real decision. Take your time."),
        N_("It happens to the best of us."),
        N_("{theirs}–{mine}. Show me what you have learnt."),
        N_("{mine}–{theirs}. I have been studying you."),
    ),
}


def player(bot: str) -> Player:
    return Player(bot, OPPONENTS[bot].name, OPPONENTS[bot].colour, bot)


def style(bot: str) -> str:
    return _(OPPONENTS[bot].style)


def kind(bot: str) -> str:
    """What goes under a bot's name."""
    if bot in OPPONENTS:
        return style(bot)
    return _(LEVELS[bot]) if bot in LEVELS else bot


def greeting(bot: str, rivalry: Rivalry) -> str:
    opponent, (won, lost) = OPPONENTS[bot], rivalry
    if won == lost:
        return _(opponent.hello)
    return _(opponent.behind if won > lost else opponent.ahead, mine=won, theirs=lost)


def remark(
    players: Sequence[Player], state: State, events: Sequence[Event], rivalry: Rivalry
) -> tuple[int, str] | None:
    """A seat with something to say about these events, and its words. Mostly there is none.

    It is given only what is on the table, so it cannot hint at the next card.
    """
    for seat, seated in enumerate(players):
        if seated.bot not in OPPONENTS:
            continue
        flipped = [event.card for event in events if event.kind == "flip" and event.seat == seat]
        if state.round == 1 and len(flipped) == 1 and flipped == state.cards[seat]:
            return seat, greeting(seated.bot, rivalry)
        line = _line(seated.bot, seat, state, events)
        if not line and len(players) == 2 and not players[1 - seat].child:
            line = _in_a_duel(OPPONENTS[seated.bot], seat, state, events)
        if line:
            return seat, _(line)
    return None


def _in_a_duel(opponent: Opponent, seat: int, state: State, events: Sequence[Event]) -> str:
    """Each line has its own rounds, so that none wears thin."""
    turn = state.round % 3
    for event in events:
        if event.kind == "bust" and event.seat != seat:
            return opponent.you_bust if turn else ""
    if not events or events[-1].kind != "flip" or state.status[events[-1].seat] != IN:
        return ""
    flipper = events[-1].seat
    busts, cards = bust_odds(state, flipper)
    if busts * 4 < cards or not cards:
        return ""
    if flipper == seat:
        return opponent.nervous if turn != 2 else ""
    return opponent.watching if turn != 0 else ""


def _line(bot: str, seat: int, state: State, events: Sequence[Event]) -> str:
    opponent = OPPONENTS[bot]
    own = {event.kind for event in events if event.seat == seat}
    # A line wears thin, so each comes up only in some rounds.
    chatty = (state.round + seat) % 3 == 0
    if _is_attacked(seat, state, events):
        # Moss always speaks, since it is the sign that the grudge has begun.
        return opponent.attacked if bot == "moss" or state.round % 2 else ""
    if "bust" in own:
        return "" if chatty or state.round % 2 else opponent.bust
    if bot == "bix":
        numbers = state.rules.count_numbers(state.cards[seat])
        nearly = "flip" in own and numbers == NEARLY_SEVEN and state.status[seat] != BUST
        return opponent.habit if nearly else ""
    return opponent.habit if "stay" in own and chatty and _shows(bot, seat, state) else ""


def _shows(bot: str, seat: int, state: State) -> bool:
    """Whether the boast that goes with a stay is true."""
    if bot == "juno":
        return state.totals[seat] == max(state.totals)
    if bot == "tilly":
        return all(state.points(seat) > state.points(n) for n in range(state.seats) if n != seat)
    if bot == "otto":
        return state.rules.count_numbers(state.cards[seat]) == 3
    return True


def _is_attacked(seat: int, state: State, events: Sequence[Event]) -> bool:
    return any(event.seat != seat and seat in _victims(event, state) for event in events)


def _victims(event: Event, state: State) -> list[int]:
    if event.kind == "picked":
        return [spot.seat for spot in read_spots(event.move)]
    if event.kind == "give":
        card = state.rules.cards[event.card]
        return [] if card.shields or card.picks else [event.other]
    return [event.other] if event.kind == "bonus" else []
