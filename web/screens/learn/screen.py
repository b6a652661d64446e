"""A lesson: its opening page, and then the real table with a stacked deck."""

from collections.abc import Collection

from htpy import Node

from lucky7.engine.notation import Spot, read_spots
from lucky7.engine.state import State
from lucky7.games.record import PLAY
from lucky7.people.players import YOU, Player
from lucky7.practice.lessons import BASE, LESSONS, Lesson, LessonGame
from web.host import Host
from web.screen import Screen, action
from web.screens.learn import bookmark, views
from web.store.form import Form
from web.store.practice import LESSONS_DONE
from web.table import consequences
from web.table.choice import Choice
from web.table.practice import PracticeTable
from web.table.scene import Scene
from web.ui import parts
from web.words import worded

PLAYERS = (YOU, Player("lesson", "Fig", 1, "steady"))  # not translated


class Opening(Screen):
    def __init__(self, app: Host, lesson: Lesson) -> None:
        super().__init__(app)
        self.lesson, self.title = lesson, views.title(lesson)

    def view(self) -> Node:
        return views.opening(self.lesson)

    @action
    def begin(self) -> None:
        self.app.show(LessonTable(self.app, LessonGame(self.lesson, PLAYERS)))


class Shown(Choice):
    """A Steal or Swap whose cards the lesson has already chosen."""

    def __init__(self, state: State, move: str) -> None:
        super().__init__(state)
        self.spots = read_spots(move)

    @property
    def pickable(self) -> set[Spot]:
        return set(self.spots)


class LessonTable(PracticeTable):
    explains_cards = False

    def __init__(self, app: Host, game: LessonGame) -> None:
        super().__init__(app, game)
        self.taught, self.title = game, views.title(game.lesson)
        self._said: list[str] = []

    def save(self) -> bool:
        app, game = self.app, self.taught
        bookmark.keep(app, game)
        if game.over:
            app.store.put(LESSONS_DONE, frozenset([game.lesson.name]))
        return True

    @property
    def lines(self) -> list[str]:
        return [] if self.beats else views.said(self.taught)

    def settle(self) -> None:
        super().settle()
        if self.lines != self._said:
            self._said = self.lines
            self.app.device.announce(self._said)

    def bar(self) -> Node:
        sound = parts.sound_button(self.app.settings.sound)
        return parts.top_bar(self.title, views.progress(self.taught), sound)

    def caption(self) -> Node:
        return views.caption(self.lines)

    def offered(self) -> Collection[str]:
        return [self.taught.pick] if self.taught.pick else self.taught.offered

    def scene(self) -> Scene:
        scene, pick = super().scene()._replace(style="guided"), self.taught.pick
        return scene._replace(choice=Shown(scene.state, pick)) if pick and scene.choice else scene

    def buttons(self) -> Node:
        scene, pick = self.scene(), self.taught.pick
        if not (pick and scene.choice and (after := scene.choice.preview)):
            return None
        name = worded(scene.state.rules.cards[scene.state.due.card].name)
        result = consequences.of_picking(scene.state, after, scene.voice)
        return parts.big_button(
            f"move {pick}", name, result, "primary", data_move=pick, data_key="n"
        )

    @action
    def pick(self, text: str) -> None:
        """Tapping the card that the lesson points at is as good as its button."""
        self.move(self.taught.pick)

    def dialog(self, name: str, *words: str) -> Node:
        return Screen.dialog(self, name, *words)

    def ended(self) -> Node:
        return views.ending(self.taught)

    @action
    def real_game(self) -> None:
        """To the set-up, with the deck that has just been learnt."""
        store = self.app.store
        form = store.setup(PLAY, Form.from_json) or Form(PLAY)
        form.values["deck"] = self.taught.lesson.rules
        store.save_setup(PLAY, form.to_json())
        self.app.go(PLAY, replace=True)


def screen(app: Host, words: list[str]) -> Screen:
    lesson = LESSONS.get(words[-1], BASE)
    game = LessonGame(lesson, PLAYERS)
    return LessonTable(app, game) if bookmark.resume(app, game) else Opening(app, lesson)
