"""The screens that can be read and tapped before Python is there, as its own views draw them."""

from lucky7.engine.decks import RULES
from lucky7.games.record import FOLLOW, PLAY, SCORE
from lucky7.people.roster import Roster
from lucky7.practice.lessons import BASE, LESSONS
from web.rules import views as rules
from web.screens.home import views as home
from web.screens.learn.views import opening
from web.screens.setup import views as setup
from web.store.form import DECKS, SetupForm
from web.store.settings import Settings
from web.ui import parts

# What draws the pictures that are in the page itself, as their styles must be.
IN_PAGE = (home.__name__, setup.__name__)


def draw(single_file: bool) -> dict[str, str]:
    """The HTML of those in the page, by route."""
    notes = home.DeviceNotes(single_file=single_file)
    screens = {"": home.view([], notes, home.PracticeNotes(), Settings())}
    screens |= {mode: setup.view(SetupForm(mode), Roster(), "") for mode in (PLAY, SCORE, FOLLOW)}
    return {route: parts.html(view) for route, view in screens.items()}


def draw_further() -> dict[str, str]:
    """Those that are fetched as the page opens, in its language alone."""
    screens = {f"rules/{deck}": parts.html(rules.view(RULES[deck])) for deck in DECKS}
    screens |= {f"learn/{name}": parts.html(opening(lesson)) for name, lesson in LESSONS.items()}
    return screens | {"rules": screens["rules/lucky7"], "learn": screens[f"learn/{BASE.name}"]}
