"""How long each thing is shown: in proportion to what rides on it."""

from lucky7.engine.cards import FLIP7_COUNT
from lucky7.engine.odds import bust_odds
from lucky7.engine.state import State

# Milliseconds at normal speed.
LENGTHS = {
    "round": 260,
    "deal": 180,
    "flip": 440,
    "safe": 750,  # a person's flip that was held, and did no harm
    "drawn": 560,  # a card that is to be given out
    "aimed": 200,  # the player whom a person has just chosen
    "stay": 380,
    "shuffle": 400,
    "given": 850,
    "picked": 1400,
    "frozen": 1150,
    "bust": 900,  # and more for each point lost
    "saved": 1500,
    "wiped": 1500,
    "ruling": 1500,
    "bonus": 1400,
    "timeout": 2600,
    "target": 1800,
    "lead": 1500,
    "tie": 2000,
    "flip7": 2800,
    "finish": 2100,  # the last standings, before the podium
}
LOSS, FELT_LOSS = 12, 50  # added to a bust for each point, up to so many points
ASIDE = 700  # added for a ruling that is told beside something else
THINKING = 50  # before a bot's choice, which it has worked out during the beat before
FORCED = 150  # before a lone option or a forced flip
# What is left of a plain beat and of a moment: a bot's, and once no person is left in the round.
BOTS, BRISK = (0.75, 0.8), (0.42, 0.65)
BETWEEN_ROUNDS = 3500  # when only bots are left to read the standings
LONGEST_HOLD = 1300
BOTS_HOLD = 0.6  # of a person's
LATE = 5  # seconds left on the clock, at which it starts to tick
CALM = 0.25  # below this tension a card is turned at once
RELIEF = 0.5  # from this tension, a card that does no harm is worth a cheer
HEAVY_LOSS = 18  # the expected loss, in points, that gets the longest hold
RISKY = 0.25  # the chance of a bust that shows on a face
IN_REACH = 12  # one card can bring this many points


def risk(state: State, seat: int) -> float:
    busts, cards = bust_odds(state, seat)
    return busts / cards if cards else 0


def is_risky(state: State, seat: int) -> bool:
    return risk(state, seat) >= RISKY


def for_a_bot(kind: str, brisk: bool) -> float:
    plain, moment = BRISK if brisk else BOTS
    return plain if kind in ("flip", "drawn", "stay", "shuffle") else moment


def tension(state: State, seat: int) -> float:
    """From 0 to 1. It is worked out before the card is known, so a hold gives nothing away."""
    if state.rules.count_numbers(state.cards[seat]) == FLIP7_COUNT - 1:
        return 1
    chance = risk(state, seat)
    felt = chance * max(state.points(seat), 0) / HEAVY_LOSS
    if chance and could_win(state, seat):
        felt += 0.4
    return min(felt, 1)


def could_win(state: State, seat: int) -> bool:
    """Tell whether one more card could put this seat on a winning total."""
    return state.terms.need(state.standing, seat).points <= IN_REACH


def hold(state: State, seat: int, bot: bool) -> int:
    """How long the next card hangs face down."""
    felt = 0 if state.real else tension(state, seat)
    return round(LONGEST_HOLD * felt * (BOTS_HOLD if bot else 1)) if felt >= CALM else 0


def is_relief(state: State, seat: int) -> bool:
    return not state.real and risk(state, seat) > 0 and tension(state, seat) >= RELIEF


def bust(points: int) -> int:
    return LENGTHS["bust"] + LOSS * min(max(points, 0), FELT_LOSS)


def reading(text: str) -> int:
    return 1000 + 40 * len(text)


def introduction(text: str) -> int:
    """Shorter than it takes to read, since the line stays while the card is played."""
    return reading(text) * 6 // 10
