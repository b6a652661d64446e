"""A lesson: its opening page, and then the real table with a stacked deck."""

from collections.abc import Collection

from htpy import Node

from lucky7.games.record import PLAY
from lucky7.people.players import YOU, Player
from lucky7.practice.lessons import BASE, LESSONS, Lesson, LessonGame
from web.host import Host
from web.screen import Screen, action
from web.screens.learn import bookmark, views
from web.store.form import SetupForm
from web.store.practice import LESSONS_DONE
from web.table.board import Surroundings
from web.table.playing import Playing
from web.table.table import Table
from web.ui import parts

PLAYERS = (YOU, Player("lesson", "Fig", 1, "steady"))  # not translated


class Opening(Screen):
    def __init__(self, app: Host, lesson: Lesson) -> None:
        super().__init__(app)
        self.lesson, self.title = lesson, views.title(lesson)

    def view(self) -> Node:
        return views.opening(self.lesson)

    @action
    def begin(self) -> None:
        self.app.show(LessonScreen(self.app, LessonGame(self.lesson, PLAYERS)))


class LessonScreen(Screen):
    def __init__(self, app: Host, game: LessonGame) -> None:
        super().__init__(app)
        self.game, self.title = game, views.title(game.lesson)
        playing = Playing(game, self._keep, self._offered, explains_cards=False)
        self.table = self.part = Table(app, playing)
        self._said: list[str] = []

    def _keep(self) -> bool:
        bookmark.keep(self.app, self.game)
        if self.game.over:
            self.app.store.put(LESSONS_DONE, frozenset([self.game.lesson.name]))
        return True

    def _offered(self) -> Collection[str]:
        return [self.game.pick] if self.game.pick else self.game.offered

    @property
    def lines(self) -> list[str]:
        return [] if self.table.beats else views.said(self.game)

    def settle(self) -> None:
        super().settle()
        self.keep_awake = not self.game.over
        if self.lines != self._said:
            self._said = self.lines
            self.app.device.announce(self._said)

    def view(self) -> Node:
        if self.table.finished:
            return views.ending(self.game)
        tools = views.progress(self.game), parts.sound_button(self.app.settings.sound)
        caption = views.caption(self.lines)
        return self.table.view(Surroundings(self.title, tools, caption=caption, style="guided"))

    @action
    def pick(self, text: str) -> None:
        """Tapping the card that the lesson points at is as good as its button."""
        self.table.move(self.game.pick)

    @action
    def real_game(self) -> None:
        """To the set-up, with the deck that has just been learnt."""
        store = self.app.store
        form = store.setup(PLAY, SetupForm.from_json) or SetupForm(PLAY)
        form.values["deck"] = self.game.lesson.rules
        store.save_setup(PLAY, form.to_json())
        self.app.go(PLAY, replace=True)


def screen(app: Host, words: list[str]) -> Screen:
    lesson = LESSONS.get(words[-1], BASE)
    game = LessonGame(lesson, PLAYERS)
    return LessonScreen(app, game) if bookmark.resume(app, game) else Opening(app, lesson)
