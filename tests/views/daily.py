"""Plays a day's deck."""

from lucky7.practice.daily import choices_in, day_at
from lucky7.practice.par import expert_game
from tests.helpers import STARTED

TODAY = day_at(STARTED)


def choose(tab, choices):
    for letter in choices:
        while "move hit" not in tab.wait(9000).actions():
            if tab.game.over:  # a card that needed no choice ended it
                return tab
            if "move next" in tab.actions():
                tab.tap("move next")
        tab.tap({"h": "move hit", "s": "move stay"}[letter])
    return tab.wait(9000)


def finish(tab, day=TODAY):
    """As the expert would, from wherever the attempt stands."""
    return choose(tab, choices_in(expert_game(day)).removeprefix(choices_in(tab.game)))
