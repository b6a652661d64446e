"""Code that the first screens can do without comes later, in packs of its own.

The build ships with a module everything that it imports, even inside a function. So only a module
that is reached by its name, as routes, features' actions and bots are, can be missing.
"""

# The named modules that must not wait for the extras.
FIRST = (
    "web.screens.home.screen",
    "web.screens.setup.screen",
    "web.opening",
    "web.screens.rules.screen",
    "web.screens.learn.screen",
    "lucky7.bots.casual",
    "lucky7.bots.stay25",
    "lucky7.bots.steady",
)


def is_extra(module: str) -> bool:
    """Whether the extras must be there before this module is imported by its name."""
    return module not in FIRST
