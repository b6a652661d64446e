"""Every kind of choice, moment and dialog at the table, drawn on the fake device."""

from functools import partial

from tests.views.fake import Tab
from tests.views.tables import SIX, as_soon_as, shown, speech, table, until

NUMBERS = "1 2 3 4 5 6 7 8 9 10"
NEAR_THE_END = (170, 100, 163, 158, 120, 96, 140, 151, 88, 133)


def dealt(seats, then="", **setup):
    """Everyone holds three cards, and it is the first seat's turn."""
    hits = " ".join(f"hit {card}" for card in [12] * seats + [11] * seats)
    return table(f"{' '.join(NUMBERS.split()[:seats])} {hits} {then}", seats=seats, **setup)


def hostile(seats, then, **setup):
    return dealt(seats, then, rules="vengeance", **setup)


def after(tab, *taps, moment=""):
    tab.tap(*taps, then_wait=0)
    return until(tab, moment) if moment else shown(tab)


def passing(seats, **setup):
    return dealt(seats, starts=(180, *NEAR_THE_END[1:seats]), **setup)


def lesson(name, taps):
    tab = Tab(f"learn/{name}").tap("begin").wait(9000)
    for _ in range(taps):
        tab.tap(f"move {tab.find(data_move=True)[0]['data-move']}").wait(20_000)
    return tab


def won(seats, **setup):
    return after(dealt(seats, "stay " * (seats - 1), target=20, **setup), "move stay")


def choices(seats, **setup):
    return {
        "turn": partial(dealt, seats, clock=30, **setup),
        "freeze": partial(dealt, seats, "hit freeze", **setup),
        "flip three": partial(dealt, seats, "hit flip3", **setup),
        "flip four": lambda: hostile(seats, "hit flip4", **setup),
        "one more": lambda: hostile(seats, "hit onemore", **setup),
        "minus": lambda: hostile(seats, "hit -10", **setup),
        "give away": lambda: hostile(seats, "hit steal", **setup).tap("give_away"),
        "swap": lambda: hostile(seats, "hit swap", **setup),
        "swapped": lambda: hostile(seats, "hit swap", **setup).tap("pick A:12", "pick B:11"),
        "last round": lambda: after(passing(seats, **setup), "move stay"),
        "target": lambda: after(passing(seats, **setup), "move stay", moment="target"),
        "timeout": lambda: until(dealt(seats, clock=30, **setup).wait(29_000), "timeout"),
        "new card": lambda: after(
            hostile(seats, "", seen=frozenset(), next_cards="u7", clock=30, **setup), "move hit"
        ),
        "new swap": lambda: after(
            hostile(seats, "", seen=frozenset(), next_cards="swap", **setup), "move hit"
        ),
        "scores": partial(dealt, seats, "stay " * seats, **setup),
    }


def for_a_child(seats, **setup):
    setup["child"] = 0
    return {
        "child": partial(dealt, seats, **setup),
        "child gives": partial(dealt, seats, "hit freeze", **setup),
        "child busts": lambda: after(
            dealt(seats, next_cards="11", **setup), "move hit", moment="bust"
        ),
    }


def by_seats(*counts, prefix="", **setup):
    return {
        f"{prefix}{name} {seats}": draw
        for seats in counts
        for name, draw in (choices(seats, **setup) | for_a_child(seats, **setup)).items()
    }


def climbing():
    tab = table("12 5 stay", bots=["pip"], coach=False, wait=0)
    tab.game.state.totals[0] = 190
    return tab.wait(6000)


UPRIGHT = by_seats(4, 10) | {
    "long swap": lambda: hostile(4, f"{'hit 13 ' * 4}{'hit 10 ' * 4}{'hit 9 ' * 4}hit swap"),
    "bonus": lambda: table(f"{SIX} hit 8", rules="brutal"),
    "second chance": lambda: dealt(6, "hit chance stay hit 9 hit 9 hit 10 hit 10 hit chance"),
    "bots play": lambda: dealt(3, "hit 9", bots=["otto", "steady"], wait=0),
    "follow": lambda: after(passing(7, mode="follow"), "move stay"),
    "play-off": lambda: table("12 12 5 stay stay stay", seats=3, starts=(195, 195, 80)),
    "lesson": lambda: lesson("base", 2),
    "lesson's steal": lambda: lesson("vengeance", 4),
}
DUEL = {
    "duel": lambda: as_soon_as(
        dealt(2, "hit 10 stay", bots=["pip"], next_cards="9").tap("move hit"), speech
    ),
    "duel freeze": lambda: dealt(2, "hit freeze", bots=["juno"]),
    "duel swap": lambda: hostile(2, "hit swap", bots=["steady"]),
    "duel bust": lambda: after(dealt(2, bots=["moss"], next_cards="12"), "move hit", moment="bust"),
    "triumph": climbing,
}
FLAT = by_seats(2, 4, 6, 8, 10, prefix="flat ", flat=True) | {
    f"flat won {seats}": partial(won, seats, flat=True) for seats in (2, 3, 4, 8, 10)
}
FLAT |= {
    f"flat seat {seat} of {seats}": partial(hostile, seats, f"{'stay ' * seat} hit -4", flat=True)
    for seats, seat in ((3, 1), (4, 2), (5, 1), (7, 2), (8, 4), (10, 3), (10, 6))
}
DIALOGS = {
    name: lambda taps=taps: hostile(4, "", bots=["pip"], clock=30).tap(*taps)
    for name, taps in {
        "menu": ["open menu"],
        "log": ["open menu", "open log"],
        "terms": ["open menu", "open_terms"],
        "pile": ["open pile"],
        "seat": ["open seat 1"],
        "paused": ["open paused"],
    }.items()
} | {
    "card": lambda: hostile(4, "hit swap").tap("open card swap"),
    "deserted": lambda: dealt(2, clock=30).wait(70_000),
    "play on": lambda: won(3).tap("open menu", "open_play_on"),
}
