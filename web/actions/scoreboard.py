"""The scoreboard: tap in what each player ended the round with."""

from types import ModuleType

from htpy import Node

from lucky7.errors import BadSetup, Lucky7Error, quoted
from lucky7.hands import read_points
from lucky7.kept.players import Player, clean_name, free_colour, new_id, told_apart
from lucky7.kept.sheet import Entrant, Hand, Sheet
from lucky7.kept.tally import Tally
from lucky7.notation import signed
from web.actions.game import GameScreen
from web.app import App
from web.screen import action
from web.views import scoreboard
from web.views.voice import Voice


class ScoreboardScreen(GameScreen[Tally]):
    title = "Keeping score"

    def __init__(self, app: App, game: Tally, big: bool) -> None:
        super().__init__(app, game, big)
        self.fields: dict[str, str] = {}
        self.note = ""  # what the last tap did
        self.problem = ""  # why it did nothing
        self._chances: dict[tuple[int, ...], list[float] | None] = {}

    def board(self) -> scoreboard.Board:
        totals = self.game.sheet.totals
        chances = self._chances.get(tuple(totals)) if self.app.settings.chances else None
        return scoreboard.Board(
            self.game,
            totals,
            chances,
            self.fields,
            self.note,
            self.problem,
            self.locked,
            self.big,
            self.app.settings,
        )

    def view(self) -> Node:
        if self.game.over:
            from web.views import finish

            return finish.of_tally(self.board())
        return scoreboard.view(self.board())

    def dialog(self, name: str, *words: str) -> Node:
        from web.views import sheet

        return sheet.dialog(self.board(), name, *words) or super().dialog(name, *words)

    def settle(self) -> None:
        super().settle()
        if not self.app.settings.chances:
            return
        sheet = self.game.sheet
        if (totals := tuple(sheet.totals)) not in self._chances:

            def work_out(insight: ModuleType) -> None:
                self._chances[totals] = insight.standing_chances(sheet.rules, totals, sheet.target)

            self._chances[totals] = None
            self.app.needs("lucky7.insight", work_out)

    def fill(self, name: str, value: str) -> None:
        if name == "chances":
            self.app.change_settings(chances=bool(value))
        else:
            self.fields[name] = value

    def refused(self, why: str) -> None:
        self.problem = why
        self.app.device.announce([why])

    def _change(self, sheet: Sheet, note: str = "") -> None:
        self.game.change(sheet)
        self._changed(note)

    def _changed(self, note: str) -> None:
        self.fields.pop("typed", None)
        self.note, self.problem = note, ""
        self.save()
        self.app.device.announce([scoreboard.spoken(self.game, note)])
        if self.game.over:
            self.lock()

    # Entering hands

    @action
    def card(self, card: str) -> None:
        if not self.game.over:
            self._change(self.game.sheet.toggle(card))
            flip7 = self.game.sheet.is_flip7(self.game.sheet.hand)
            self.app.cue("flip7" if flip7 and card in self.game.sheet.rules.numbers else "flip")

    @action
    def next(self) -> None:
        sheet, typed = self.game.sheet, self.fields.get("typed", "")
        if typed.strip():
            self._move_on(sheet.type_in(read_points(sheet.rules, typed)), "stay")
        else:
            self._move_on(sheet.next(), "stay")

    @action
    def bust(self) -> None:
        self._move_on(self.game.sheet.bust(), "bust")

    def _move_on(self, sheet: Sheet, cue: str) -> None:
        if self.locked or self.game.over:
            return
        was = self.game.sheet
        hands, note = sheet.rounds[was.at_round], ""
        if (sheet.at_round, sheet.at_player) != (was.at_round, was.at_player):
            voice, hand = (
                Voice([was.entrant(was.at_player).player], brief=True),
                hands[was.at_player],
            )
            points = signed(sheet.score(hands, was.at_player).points)
            if hand == Hand(done=True):
                note = f"No cards, so {voice.does(0, 'score', start=False)} {points}."
            else:
                note = f"{voice.does(0, 'bust')} for {points}." if hand.bust else ""
                note = note or f"{voice.does(0, 'score')} {points}."
        if len(sheet.rounds) > len(was.rounds):
            cue, note = "scored", f"{note} Round {len(was.rounds)} is scored."
        self._change(sheet, note)
        if not self.app.waking:  # taps that waited for Python have had their gaps already
            self.lock()
        self.app.cue("won" if self.game.over else cue)

    @action
    def hand(self, round_: str, player: str) -> None:
        if self.app.dialog:
            self.close()
        sheet = self.game.sheet.go_to(int(round_), player)
        if sheet.correcting:
            self._change(sheet)
        elif sheet != self.game.sheet:  # moving about the open round is no step to undo
            self.game.sheet = sheet
            self._changed("")

    @action
    def bonus(self, player: str) -> None:
        self.close()
        self._change(self.game.sheet.give_bonus(player))

    @action
    def undo(self) -> None:
        self.game.undo()
        self._changed("Undone.")

    @action
    def redo(self) -> None:
        self.game.redo()
        self._changed("Redone.")

    # Changing who plays

    @action
    def open(self, *words: str) -> None:
        super().open(*words)
        self.fields, self.problem = {}, ""

    @action
    def close(self) -> None:
        super().close()
        self.problem = ""

    def _player(self, typed: str, default: str, instead_of: str = "") -> Player:
        """A regular if the name was typed, otherwise a guest."""
        sheet, library = self.game.sheet, self.app.library
        others = [player for player in self.game.players if player.id != instead_of]
        name = told_apart(clean_name(typed) or default, (player.name for player in others))
        colours = [player.colour for player in others]
        player = Player(f"guest-{new_id()}", name, free_colour(colours))
        if clean_name(typed):
            roster = library.roster()
            regular = roster.seat(name, colours)
            library.save_roster(roster)
            if regular.id not in (e.player.id for e in sheet.entrants):
                player = (
                    regular._replace(colour=player.colour) if regular.colour in colours else regular
                )
        return player

    @action
    def add_player(self) -> None:
        sheet, typed = self.game.sheet, self.fields.get("start", "").strip() or "0"
        try:
            start = read_points(sheet.rules, typed)
        except Lucky7Error:
            raise BadSetup(f"{quoted(typed)} cannot be a starting score in this game.") from None
        sheet.add(Player("", ""), start)  # refuse before anyone joins the regulars
        player = self._player(self.fields.get("name", ""), f"Player {len(sheet.seated) + 1}")
        self._change(sheet.add(player, start), f"{player.name} joins on {signed(start)}.")
        self.open("players")

    @action
    def rename(self, player: str) -> None:
        sheet = self.game.sheet
        entrant = sheet.entrant(player)
        name = clean_name(self.fields.get("name", "")) or entrant.player.name
        if name != entrant.player.name:
            if player.startswith("guest"):  # a guest who is given a name becomes that regular
                self._change(sheet.replaced(player, self._player(name, name, instead_of=player)))
            else:
                name = told_apart(name, (p.name for p in self.game.players if p.id != player))
                self._change(sheet.replaced(player, entrant.player._replace(name=name)))
        self.open("players")

    def _entrant(self, player: str) -> Entrant:
        return self.game.sheet.entrant(player)

    @action
    def shift(self, player: str, by: str) -> None:
        self._change(self.game.sheet.move(player, int(by)))

    @action
    def deal(self, player: str) -> None:
        self._change(self.game.sheet.deal_to(player))

    @action
    def sit_out(self, player: str) -> None:
        entrant = self._entrant(player)
        self._change(self.game.sheet.change(entrant._replace(sitting_out=not entrant.sitting_out)))

    @action
    def remove(self, player: str) -> None:
        entrant = self._entrant(player)
        note = f"{entrant.player.name} was removed. Undo brings them back."
        self._change(self.game.sheet.change(entrant._replace(removed=True)), note)
        self.close()

    @action
    def end_now(self) -> None:
        self.app.dialog = ""
        sheet = self.game.sheet
        self._change((sheet.settled() if sheet.correcting else sheet)._replace(ended_early=True))
