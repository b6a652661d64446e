"""The score sheet for real cards. A sheet never changes: every edit returns a new one."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from lucky7.engine.cards import FLIP7_BONUS, FLIP7_COUNT
from lucky7.engine.hands import TOO_MANY_NUMBERS, read_points
from lucky7.engine.judge import Race, Terms
from lucky7.engine.rules import Rules
from lucky7.engine.scoring import Score
from lucky7.errors import BadHand, BadSetup
from lucky7.games.hand import MAX_DRAFT, Hand, Hands
from lucky7.games.periods import Period, SheetTotals, standing_after
from lucky7.people.players import Player
from lucky7.phrases import Phrase

MAX_PLAYERS = 18
MAX_ENTRANTS = 200  # with those who have left
MAX_ROUNDS = 5_000


class Entrant(NamedTuple):
    player: Player
    start: int = 0
    sitting_out: bool = False
    removed: bool = False
    was: str = ""  # the id that the seat had first, if it has changed hands


class Correction(NamedTuple):
    """A hand of a scored round, on the keypad. The round keeps the old one until it is taken."""

    round: int
    player: str
    hand: Hand


class Sheet(NamedTuple):
    rules: Rules
    target: int
    entrants: tuple[Entrant, ...]
    rounds: tuple[Hands, ...]  # the last one is still open
    dealer: str  # of the open round
    turn: str  # whose hand of the open round is next on the keypad
    correction: Correction | None = None
    ended_early: bool = False
    shared: bool = False
    periods: tuple[Period, ...] = ()

    @classmethod
    def new(cls, rules: Rules, target: int, players: list[Player]) -> Sheet:
        entrants = tuple(Entrant(player) for player in players)
        hands = Hands.empty(rules, (player.id for player in players))
        return cls(rules, target, entrants, (hands,), players[-1].id, players[0].id)

    # Reading

    @property
    def seated(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.removed]

    @property
    def leavers(self) -> list[Entrant]:
        """Those who left with a scored round behind them."""
        gone = (entrant for entrant in self.entrants if entrant.removed)
        return [e for e in gone if any(e.player.id in hands for hands in self.rounds[:-1])]

    @property
    def playing(self) -> list[str]:
        return [entrant.player.id for entrant in self.seated if not entrant.sitting_out]

    def entrant(self, player: str) -> Entrant:
        return next(entrant for entrant in self.entrants if entrant.player.id == player)

    def seat_of(self, player: str) -> int | None:
        return next((n for n, e in enumerate(self.seated) if e.player.id == player), None)

    @property
    def scored(self) -> int:
        """How many rounds are complete, which is also the index of the open one."""
        return len(self.rounds) - 1

    @property
    def at_round(self) -> int:
        return self.correction.round if self.correction else self.scored

    @property
    def at_player(self) -> str:
        return self.correction.player if self.correction else self.turn

    @property
    def hand(self) -> Hand:
        return self.correction.hand if self.correction else self.rounds[-1][self.turn]

    @property
    def hands(self) -> Hands:
        """The round that the keypad is on, with the hand as it stands there."""
        hands = self.rounds[self.at_round]
        return hands.having(self.at_player, self.hand) if self.correction else hands

    @property
    def missing(self) -> list[str]:
        """Who still has to be scored in the open round, in seat order."""
        hands = self.rounds[-1]
        ids = (entrant.player.id for entrant in self.entrants)
        return [player for player in ids if player in hands and not hands[player].done]

    @property
    def between_rounds(self) -> bool:
        """A round has been scored, and nothing of the next one is entered."""
        untouched = all(hand == Hand() for hand in self.rounds[-1].values())
        return bool(self.scored) and untouched and not self.correction

    @property
    def terms(self) -> Terms:
        return Terms(self.target, self.shared)

    @property
    def gone(self) -> frozenset[str]:
        return frozenset(entrant.player.id for entrant in self.entrants if entrant.removed)

    @property
    def period(self) -> Period:
        """Return the terms and leavers of now, as a period that ends with the last scored round."""
        return Period(self.scored, self.terms, self.gone)

    @property
    def standing(self) -> SheetTotals:
        starts = tuple((entrant.player.id, entrant.start) for entrant in self.entrants)
        return standing_after(starts, self.rounds[:-1], (*self.periods, self.period))

    @property
    def totals(self) -> list[int]:
        """Return the seated players' totals after the completed rounds."""
        totals = self.standing.totals
        return [totals[entrant.player.id] for entrant in self.seated]

    @property
    def race(self) -> Race:
        """Return the seated players' race, counting the hands of the open round that are in."""
        hands, totals = self.rounds[-1], self.standing.totals
        ids, gained = [entrant.player.id for entrant in self.seated], hands.points_in
        to_come = tuple(n for n, who in enumerate(ids) if who in hands and not hands[who].done)
        live = [totals[who] + gained.get(who, 0) for who in ids]
        return Race(self.terms, live, to_come, self.rules.stay_is_safe)

    @property
    def entries(self) -> Sheet:
        """What is written down, wherever the keypad is."""
        return self._replace(turn="", correction=None)

    # Moving the keypad

    def go_to(self, round_: int, player: str) -> Sheet:
        """Open another hand. What the keypad shows of the one it leaves is taken."""
        in_open_round = player in self.rounds[-1] and player not in self.gone
        if not (0 <= round_ < self.scored or (round_ == self.scored and in_open_round)):
            raise BadHand(Phrase("That player is sitting this round out."))
        sheet = self.taken()
        if round_ == self.scored:
            return sheet._replace(turn=player)
        return sheet._replace(correction=Correction(round_, player, sheet._found(round_, player)))

    def _found(self, round_: int, player: str) -> Hand:
        hands = self.rounds[round_]
        hand = hands[player]._replace(draft="") if player in hands else hands.aside.get(player)
        return (hand or Hand())._replace(done=True)

    @property
    def amended(self) -> bool:
        """A correction is open, and differs from the hand that it found."""
        return bool(self.correction) and self.hand != self._found(self.at_round, self.at_player)

    def taken(self) -> Sheet:
        """Keep what the keypad shows of a hand that was already in. Raises BadHand."""
        if self.correction and not self.amended:
            return self.uncorrected()
        sheet = self.as_typed() if self.hand.done else self
        return sheet._written() if self.correction else sheet

    def uncorrected(self) -> Sheet:
        return self._replace(correction=None)

    # Entering a hand

    def draft(self, text: str) -> Sheet:
        return self.holding(self.hand._replace(draft=text[:MAX_DRAFT] if text.strip() else ""))

    def toggle(self, card: str) -> Sheet:
        hand = self.hand
        if card not in self.rules.cards or self.rules.cards[card].kind == "action":
            raise BadHand(Phrase("That card is not on this keypad."))
        if hand.bust and not (self.rules.below_zero and self.rules.cards[card].plus):
            raise BadHand(Phrase("That card counts for nothing in a bust. Tap Bust first."))
        if card in hand.cards:
            cards = tuple(held for held in hand.cards if held != card)
        else:
            cards = (*(held for held in hand.cards if not self.rules.clash(held, card)), card)
        if self.rules.count_numbers(cards) > FLIP7_COUNT:
            raise BadHand(TOO_MANY_NUMBERS)
        return self.holding(hand._replace(cards=cards, typed=None, draft="", flip7=False))

    def give_bonus(self, player: str) -> Sheet:
        if not self.rules.bonus_choice or not self.hand.is_flip7(self.rules):
            raise BadHand(
                Phrase("Only a Brutal Flip 7 can take {points} off someone.", points=FLIP7_BONUS)
            )
        if player not in self.hands:
            raise BadHand(Phrase("That player is sitting this round out."))
        return self.holding(self.hand._replace(bonus_to="" if player == self.at_player else player))

    def bust(self) -> Sheet:
        if self.hand.bust:
            return self.holding(self.hand._replace(bust=False, done=bool(self.correction)))
        sheet = self
        with suppress(BadHand):  # a score that can be read is kept, as cards are
            sheet = self.as_typed()
        sheet = sheet.holding(sheet.hand._replace(bust=True, draft=""))
        return sheet if self.rules.below_zero else sheet.next()  # minus cards may follow

    def type_in(self, points: int) -> Sheet:
        hand = self.hand
        bust = hand.bust and self.rules.below_zero and points <= 0
        bonus_to = hand.bonus_to if hand.flip7 else ""
        return self.holding(Hand((), bust, points, bonus_to, hand.done, flip7=hand.flip7))

    def mark_flip7(self) -> Sheet:
        """Mark or unmark a typed score. A hand of cards becomes the score that it made."""
        hand = self.hand
        draft = hand.draft or (str(Score(self.rules, hand.cards).points) if hand.cards else "")
        flip7 = not hand.flip7
        return self.holding(Hand(typed=hand.typed, done=hand.done, draft=draft, flip7=flip7))

    def as_typed(self) -> Sheet:
        """Put the score that is being typed, if any, in place of the hand. Raises BadHand."""
        draft = self.hand.draft.rstrip("+-− ") or self.hand.draft  # a sum that was left open
        return self.type_in(read_points(self.rules, draft)) if draft.strip() else self

    def next(self) -> Sheet:
        sheet = self.as_typed()
        if sheet.hand.is_flip7(self.rules) and sheet.hand.flip7 and sheet.hand.typed is None:
            raise BadHand(Phrase("Type the score of the Flip 7, with its bonus."))
        if not self.correction:
            return sheet.holding(sheet.hand._replace(done=True)).settled()
        was_out = self.at_player not in self.rounds[self.at_round]
        if was_out and sheet.hand != Hand(done=True):  # a hand that was kept aside, perhaps
            return sheet._written()
        return sheet.taken()

    def holding(self, hand: Hand) -> Sheet:
        if self.correction:
            return self._replace(correction=self.correction._replace(hand=hand))
        return self._replace(rounds=(*self.rounds[:-1], self.rounds[-1].having(self.turn, hand)))

    def _written(self) -> Sheet:
        rounds = list(self.rounds)
        rounds[self.at_round] = self.hands
        return self._replace(rounds=tuple(rounds), correction=None)

    def settled(self) -> Sheet:
        """Move the keypad to the next missing hand, or score the round if there is none."""
        if missing := self.missing:
            return self._replace(turn=self.after(self.turn, missing))
        if len(self.rounds) >= MAX_ROUNDS:
            raise BadHand(Phrase("The sheet is full. End this game and start another."))
        playing = self.playing
        return self._replace(
            rounds=(*self.rounds, Hands.empty(self.rules, playing)),
            dealer=self.after(self.dealer, playing),
            turn=playing[0],
        )

    def deal_to(self, player: str) -> Sheet:
        if player not in self.playing:
            raise BadSetup(Phrase("Someone who is sitting out cannot deal."))
        return self._replace(dealer=player)

    def since(self, before: Sheet) -> Sheet:
        """Keep the scored rounds on the terms that they had on the earlier sheet."""
        periods = self.periods
        if self.scored > (periods[-1].until if periods else 0):
            periods = (*periods, before.period._replace(until=self.scored))
        while periods and periods[-1]._replace(until=self.scored) == self.period:
            periods = periods[:-1]
        return self._replace(periods=periods)

    def after(self, player: str, among: list[str]) -> str:
        """The first of them to sit after this player, going round the table."""
        ids = [entrant.player.id for entrant in self.entrants]
        start = ids.index(player) + 1
        return next(other for other in ids[start:] + ids[:start] if other in among)
