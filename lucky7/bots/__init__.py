"""Bots. Each is a module with `choose(state, rng)`, which sees only what is on the table.

One that takes its time also has `think(state)`: the same choice, as work that can be paused.
"""

from collections.abc import Callable
from importlib import import_module
from random import Random

from lucky7.engine.state import State
from lucky7.errors import BadSetup, quoted
from lucky7.pauses import Work

Bot = Callable[[State, Random], str]

LEVELS = ("casual", "steady", "expert", "stay25")
LADDER = ("pip", "bix", "tilly", "moss", "otto", "juno", "wren", "nova")  # the easiest first
BOTS = LEVELS + LADDER


def bot_named(name: str) -> Bot:
    """Imported on first use, so that a bot nobody seats costs nothing at start-up."""
    if name not in BOTS:
        raise BadSetup(f"There is no bot {quoted(name)}. Choose from {', '.join(BOTS)}.")
    choose: Bot = import_module(f"lucky7.bots.{name}").choose
    return choose


def thinking(name: str, state: State, rng: Random) -> Work[str]:
    """Return a bot's move, with pauses if it needs them."""
    choose = bot_named(name)
    think = getattr(import_module(f"lucky7.bots.{name}"), "think", None)
    return (yield from think(state)) if think else choose(state, rng)
