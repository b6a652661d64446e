"""The scoreboard: tap in what each player ended the round with."""

from htpy import Node

from lucky7.engine.hands import read_points
from lucky7.engine.notation import signed
from lucky7.formats.saves import AnyGame
from lucky7.games.hand import Hand, Hands
from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import Sheet
from web.host import Host
from web.screen import action
from web.screens.scoreboard import spoken, stage, views
from web.screens.scoreboard.board import Board, as_shown
from web.screens.scoreboard.house_rules import HouseRules
from web.screens.scoreboard.seating import Seating
from web.ui.voice import about
from web.words import N_, _, language


class ScoreboardScreen(Seating, HouseRules):
    def __init__(self, app: Host, game: ScoredGame, big: bool) -> None:
        super().__init__(app, game, big)
        self.title = _("Keeping score")
        self._entering = -1  # the round for which the standings have been put away
        self._chances: dict[object, list[float] | None] = {}

    def board(self) -> Board:
        sheet, settings = self.game.sheet, self.app.settings
        shown = as_shown(sheet)
        return Board(
            self.game,
            shown,
            shown.race,
            self._standings_up,
            self.twist,
            self._chances.get(_outset(shown)) if settings.chances else None,
            self.fields,
            self.note,
            self.problem,
            self.big,
            settings,
            self.app.device.speaks_privately,
        )

    @property
    def _standings_up(self) -> bool:
        return self._entering != self.game.sheet.scored and self.game.sheet.between_rounds

    def view(self) -> Node:
        board = self.board()
        return self.result(views.undo_button(board)) if self.game.closed else views.view(board)

    def dialog(self, name: str, *words: str) -> Node:
        from web.screens.scoreboard.dialogs import dialog

        return dialog(self.board(), name, *words) or super().dialog(name, *words)

    @property
    def meaning(self) -> str:
        sheet = self.game.sheet
        if self.game.closed:
            return "result"
        return "standings" if self._standings_up else f"{sheet.at_round} {sheet.at_player}"

    def enter(self) -> None:
        super().enter()
        if self.app.settings.aloud:
            self.app.device.find_voices()

    def settle(self) -> None:
        super().settle()
        sheet = self.game.sheet
        if not (sheet.between_rounds or sheet.correction):
            self._entering = sheet.scored
        if self.app.settings.chances and (outset := _outset(sheet)) not in self._chances:

            async def work_out() -> None:
                model = await self.app.needs("lucky7.strategy.model")
                self._chances[outset] = model.standing_chances(
                    sheet.rules, sheet.totals, sheet.terms
                )

            self._chances[outset] = None
            if outset:
                self.meanwhile(work_out())

    def leave(self) -> None:
        super().leave()
        self.stage(None)

    def change_to(self, game: AnyGame) -> None:
        """A big screen in a second window stages what the first has just entered."""
        super().change_to(game)
        now = self.app.screen
        if isinstance(now, ScoreboardScreen) and game.header.id == self.game.header.id:
            now.stage(stage.twist(self.game.sheet, now.game.sheet))

    def catch_up(self) -> None:
        """A big screen in a second window goes on to the table's next game."""
        if self.big and self.game.over and (rematch := self._next_game()):
            self.big = False  # so that leaving does not end full screen
            self.app.go(f"game/{rematch.header.id}/big", replace=True)
        else:
            super().catch_up()

    def _next_game(self) -> ScoredGame | None:
        header, table = self.game.header, {player.id for player in self.game.players}
        later = (
            game
            for game in self.app.store.under_way()
            if isinstance(game, ScoredGame)
            and game.header.id != header.id
            and game.header.started >= max(header.started, header.ended)
            and any(player.id in table for player in game.players)
        )
        return max(later, key=lambda game: game.header.started, default=None)

    def fill(self, name: str, value: str) -> None:
        if name == "chances":
            self.app.change_settings(chances=bool(value))
        elif name == "aloud":
            self._read_aloud(bool(value))
        elif name != "typed":
            self.fields[name], self.problem = value, ""
        elif value != self.game.sheet.hand.draft and not self.game.closed:
            self.problem = ""
            self.stage(None)
            if self.big and not self.app.settings.big_keypad:
                self.score_round()
            self.game.sheet = self.game.sheet.draft(value)  # no step to undo
            self.save()

    def _read_aloud(self, wanted: bool) -> None:
        """Speaking at once shows that it works, and a phone wants the first words from a tap."""
        sample = _("The standings will be read after each round.")
        if self.game.sheet.scored:
            sample = spoken.standings(self.game)
        can = self.app.device.speak(sample if wanted else "", language())
        self.app.change_settings(
            aloud=wanted and can, any_voice=not self.app.device.speaks_privately
        )
        self.problem = ""
        if wanted and not can:
            self.refused(_("This device has no voice of its own in this language."))

    @action
    def open(self, *words: str) -> None:
        super().open(*words)
        if words == ("menu",):
            self.app.device.find_voices()

    # Entering hands. Taps that waited for Python may find the game over.

    @action
    def card(self, card: str) -> None:
        if not self.game.closed:
            sheet = self.game.sheet.toggle(card)
            flip7 = sheet.hand.is_flip7(sheet.rules) and card in sheet.rules.numbers
            self._enter(sheet, "flip7" if flip7 else "flip")

    @action
    def key(self, sign: str) -> None:
        """Add a digit, a plus or a minus. A sign goes on from what the hand is already worth."""
        if not self.game.closed:
            sheet = self.game.sheet
            draft = sheet.hand.draft
            if not sign.isdecimal():
                draft = _so_far(sheet).rstrip("+−")
            self._enter(sheet.draft(draft + sign), "aimed")

    @action
    def erase(self) -> None:
        if not self.game.closed:
            sheet = self.game.sheet
            left = sheet.hand._replace(cards=(), bust=False, typed=None, draft=_so_far(sheet)[:-1])
            self._enter(sheet.holding(left), "aimed")

    @action
    def mark_flip7(self) -> None:
        if not self.game.closed:
            sheet = self.game.sheet.mark_flip7()
            self._enter(sheet, "flip7" if sheet.hand.flip7 else "aimed")

    @action
    def enter_as(self, way: str) -> None:
        """Going over to the cards drops a score that was half typed."""
        self.app.change_settings(numbers=way == "numbers")
        sheet = self.game.sheet
        kept = sheet.hand._replace(
            draft="", flip7=sheet.hand.flip7 and sheet.hand.typed is not None
        )
        if way == "cards" and kept != sheet.hand and not self.game.closed:
            self.change(sheet.holding(kept))

    @action
    def score_round(self) -> None:
        self._entering = self.game.sheet.scored
        self.stage(None)
        if self.big:
            self.app.change_settings(big_keypad=True)

    @action
    def tap_through(self) -> None:
        self.stage(None)

    @action
    def hide_keypad(self) -> None:
        self._entering = -1
        self.app.change_settings(big_keypad=False)

    def _enter(self, sheet: Sheet, cue: str, note: str = "") -> None:
        if not self.change(sheet, note):
            self.app.cue(cue)

    @action
    def next(self) -> None:
        if not self.game.closed:
            self._move_on(self.game.sheet.next(), "stay")

    @action
    def take_typed(self) -> None:
        """Enter in the field. Pressed twice, it must not give the next player a 0."""
        sheet = self.game.sheet
        if sheet.hand == Hand():
            read_points(sheet.rules, "")
        self.next()

    @action
    def bust(self) -> None:
        if not self.game.closed:
            self._move_on(self.game.sheet.bust(), "bust")

    def _move_on(self, sheet: Sheet, cue: str) -> None:
        was = self.game.sheet
        moved = (sheet.at_round, sheet.at_player) != (was.at_round, was.at_player)
        self._enter(sheet, cue, _what_was_taken(was, sheet) if moved else "")

    @action
    def hand(self, round_: str, player: str) -> None:
        was = self.game.sheet
        if self.app.dialog:
            self.close()
        sheet = was.go_to(int(round_), player)
        if not sheet.correction:
            self._entering = sheet.scored
        taken = sheet.rounds != was.rounds
        self.change(sheet, _what_was_taken(was, sheet) if taken else "")

    @action
    def cancel(self) -> None:
        self.change(self.game.sheet.uncorrected(), _("Nothing was changed."))

    @action
    def bonus(self, player: str) -> None:
        self.close()
        self.change(self.game.sheet.give_bonus(player))

    @action
    def undo(self) -> None:
        was = self.game.sheet
        self.game.undo()
        self._stepped(was, _("Undone."), _("There is nothing to undo yet."))

    @action
    def redo(self) -> None:
        was = self.game.sheet
        self.game.redo()
        self._stepped(was, _("Redone."), _("There is nothing to redo."))

    def _stepped(self, was: Sheet, done: str, nothing: str) -> None:
        sheet = self.opened = self.game.sheet
        if self.app.settings.aloud:
            self.app.device.speak("", language())  # what it was reading may no longer be true
        if sheet == was:
            self.refused(nothing)
        elif sheet == was.uncorrected() and not was.amended:
            self.changed(_("Nothing was changed."))
        else:
            self.changed(done)


def _outset(sheet: Sheet) -> object:
    """Name the race at the start of a round. The model's chances hold only until a hand is in."""
    begun = any(hand.done for hand in sheet.rounds[-1].values())
    return None if begun else (sheet.terms, *sheet.totals)


def _so_far(sheet: Sheet) -> str:
    hand = sheet.hand
    points = Hands(sheet.rules, {"": hand._replace(bonus_to="")}).points[""]
    return hand.draft or (signed(points) if points else "")


def _what_was_taken(was: Sheet, sheet: Sheet) -> str:
    if was.correction and sheet.rounds == was.rounds:
        return _("Nothing was changed.")
    hands, player = sheet.rounds[was.at_round], was.entrant(was.at_player).player
    hand, points = hands[player.id], hands.points[player.id]
    if was.correction:
        text = (
            N_("Round {number} now gives you {points}."),
            N_("Round {number} now gives {name} {points}."),
        )
    elif hand == Hand(done=True):
        text = N_("No cards, so you score {points}."), N_("No cards, so {name} scores {points}.")
    elif hand.bust and not points:
        text = N_("You bust."), N_("{name} busts.")
    else:
        text = N_("You score {points}."), N_("{name} scores {points}.")
    return about(player, *text, points=points, number=was.at_round + 1)
