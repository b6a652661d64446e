"""A scored game: its sheet, with undo and redo."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lucky7.engine.judge import Race
from lucky7.engine.notation import IN
from lucky7.engine.scoring import Score
from lucky7.games.hand import Hand, Hands
from lucky7.games.periods import Period
from lucky7.games.played import PlayedGame
from lucky7.games.record import SCORE, Finish, Header, Record, Result
from lucky7.games.rewind import step_back
from lucky7.games.sheet import Entrant, Sheet
from lucky7.people.players import Player

UNDO_DEPTH = 500


def _periods(followed: PlayedGame) -> Iterator[Period]:
    """Yield the terms that a followed game's rounds were played under, where they have lapsed."""
    terms = [*(ended.terms for ended in followed.rounds), followed.state.terms]
    for number, totals in enumerate(followed.result.race[1:], 1):
        stands = followed.state.winners and number == len(followed.rounds)
        played_on = bool(terms[number - 1].winners(totals)) and not stands
        if played_on or terms[number - 1] != terms[number]:
            yield Period(number, terms[number - 1], played_on=played_on)


class ScoredGame:
    def __init__(self, header: Header, sheet: Sheet) -> None:
        self.header = header
        self.revision = 0
        self.sheet = sheet
        self.stored_result: Result | None = None  # it outranks today's rules
        self._past: list[Sheet] = []
        self.undone: list[Sheet] = []  # for redo, the nearest last

    @classmethod
    def new(cls, header: Header, players: list[Player], starts: Sequence[int] = ()) -> ScoredGame:
        sheet = Sheet.new(header.rules, header.target, players)
        if starts:
            sheet = sheet._replace(entrants=tuple(map(Entrant, players, starts)))
        return cls(header, sheet)

    @classmethod
    def taking_over(cls, followed: PlayedGame) -> ScoredGame:
        """Plain scoring from where a followed game has got to, the cards in view included."""
        state, ids = followed.state, [player.id for player in followed.players]

        def hand(cards: list[str], score: Score, bonus_to: str, done: bool) -> Hand:
            twins = state.rules.duplicates(cards)  # on a sheet, Bust stands for the second copy
            kept = (card for place, card in enumerate(cards) if place not in twins[1:])
            scoring = (card for card in kept if state.rules.cards[card].kind != "action")
            return Hand(tuple(scoring), score.bust, None, bonus_to if score.flip7 else "", done)

        rounds = []
        for ended in followed.rounds:
            victim = "" if ended.docked is None else ids[ended.docked]
            lines = zip(ids, ended.cards, ended.scores, strict=True)
            rounds.append({who: hand(cards, score, victim, True) for who, cards, score in lines})
        if state.round_over:
            rounds.append(dict.fromkeys(ids, Hand()))
        else:
            # Only a bust is final: a Vengeance card can still reach someone who has stayed.
            out = [status != IN and status not in state.rules.reach for status in state.status]
            rounds.append(
                {who: hand(state.cards[n], state.score(n), "", out[n]) for n, who in enumerate(ids)}
            )
        game = cls.new(followed.header._replace(mode=SCORE), followed.players)
        game.sheet = game.sheet._replace(
            entrants=tuple(map(Entrant, followed.players, followed.starts)),
            shared=state.terms.shared,
            periods=tuple(_periods(followed)),
            rounds=tuple(Hands(state.rules, hands) for hands in rounds),
            dealer=ids[(state.dealer + state.round_over) % state.seats],
            turn=ids[-1],
        ).settled()
        game.revision = followed.revision
        return game

    @staticmethod
    def left_behind(followed: PlayedGame) -> list[str]:
        """The cards that `taking_over` has no place for: flipped, but in front of nobody yet."""
        state = followed.state
        return [card for step in (state.due, *reversed(state.stack)) for card in step.held]

    @property
    def players(self) -> list[Player]:
        """Those at the table. The record also has those who left."""
        return [entrant.player for entrant in self.sheet.seated]

    def change(self, sheet: Sheet) -> None:
        """Only looking at another hand is no step to undo."""
        amends = sheet.correction != self.sheet.correction and (sheet.amended or self.sheet.amended)
        if amends or sheet.entries != self.sheet.entries:
            self._past = [*self._past[-UNDO_DEPTH:], self.sheet]
            self.undone = []
        self._show(sheet)

    def _show(self, sheet: Sheet) -> None:
        if sheet.entries != self.sheet.entries:
            self.stored_result = None
        self.sheet = sheet
        self.header = self.header._replace(target=sheet.target)

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or step_back(self.sheet) != self.sheet

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    def undo(self) -> None:
        sheet = self.sheet
        if (
            sheet.correction
            and not sheet.amended
            and not (self._past and self._past[-1].correction)
        ):
            self._show(sheet.uncorrected())  # it was only being looked at
        elif self.can_undo:
            self.undone.append(sheet)
            self._show(self._past.pop() if self._past else step_back(sheet))

    def redo(self) -> None:
        if self.undone:
            self._past.append(self.sheet)
            self._show(self.undone.pop())

    @property
    def over(self) -> bool:
        return (
            self.stored_result is not None
            or self.sheet.ended_early
            or bool(self.sheet.standing.win)
        )

    @property
    def closed(self) -> bool:
        """Over, and with no earlier hand open on the keypad."""
        return not self.sheet.correction and self.over

    @property
    def _recorded(self) -> list[Entrant]:
        """A result that was stored without those who left stays without them."""
        forgotten = self.stored_result and not self.stored_result.left
        return self.sheet.seated + ([] if forgotten else self.sheet.leavers)

    @property
    def result(self) -> Result:
        """The completed rounds; there is a winner only once the game is over."""
        if self.stored_result:
            return self.stored_result
        sheet, entrants = self.sheet, self._recorded
        ids = [entrant.player.id for entrant in entrants]
        rounds, win = sheet.rounds[:-1], sheet.standing.win
        winners = win.winners if win else ()
        if sheet.ended_early and not win and rounds and len(sheet.seated) > 1:
            winners = tuple(ids[seat] for seat in sheet.terms.ahead(sheet.totals))
        seats = tuple(sorted(map(ids.index, winners)))
        # Neither outlasting the others nor moving the target makes a solo record.
        solo_throughout = len(sheet.entrants) == 1 and not sheet.periods
        return Result(
            [entrant.start for entrant in entrants],
            [[hands.points.get(who) for who in ids] for hands in rounds],
            [hands.marks(ids) for hands in rounds],
            seats[0] if seats else None,
            early=sheet.ended_early and not win,
            counts=len(ids) > 1 or solo_throughout,
            shared=seats if len(seats) > 1 else (),
            left=tuple(range(len(sheet.seated), len(ids))),
            finish=Finish(win.round, win.target) if win else None,
        )

    @property
    def race(self) -> Race:
        return self.sheet.race

    @property
    def record(self) -> Record:
        return Record(self.header, [entrant.player for entrant in self._recorded], self.result)

    def rematch(self, now: int) -> ScoredGame:
        """The same people in the same order, with the deal passing on as it would have."""
        sheet = self.sheet
        # Playing on lengthens one game, not every game after it.
        target = next((p.terms.target for p in sheet.periods if p.played_on), sheet.target)
        # A head start lasts, but not the score on which someone joined late.
        first_round = sheet.rounds[0].points
        starts = [e.start if e.player.id in first_round else 0 for e in sheet.seated]
        header = self.header.rematch(now)._replace(target=target)
        game = ScoredGame.new(header, self.players, starts)
        game.sheet = game.sheet.deal_to(sheet.dealer)._replace(shared=sheet.shared)
        return game
