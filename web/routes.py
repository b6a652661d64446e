"""Where addresses and actions lead. Modules are named, not imported, so that they can come late."""

# An address's first word, and the module whose `screen(app, words)` opens it.
ROUTES = {
    "": "web.screens.home.screen",
    "play": "web.screens.setup.screen",
    "score": "web.screens.setup.screen",
    "follow": "web.screens.setup.screen",
    "game": "web.opening",
    "rules": "web.screens.rules.screen",
    "learn": "web.screens.learn.screen",
    "daily": "web.screens.daily.screen",
    "puzzles": "web.screens.puzzles.screen",
    "ladder": "web.screens.ladder.screen",
    "review": "web.screens.review.screen",
    "history": "web.screens.history.screen",
    "regulars": "web.screens.regulars.screen",
    "regular": "web.screens.regulars.page",
    "group": "web.screens.group.screen",
    "league": "web.screens.league.screen",
    "night": "web.screens.league.screen",
    "past": "web.screens.past.screen",
    "link": "web.screens.link.screen",
}


def actions_of(feature: str) -> str:
    """The module behind a control such as `share.result`, which works over any screen."""
    return f"web.{feature}.actions"
