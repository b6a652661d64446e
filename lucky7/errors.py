"""What the engine raises. Every message is written for a player to read."""


class Lucky7Error(ValueError):
    """Input that the engine refused. Nothing was changed."""


class BadSetup(Lucky7Error):
    """No game can start from this set-up."""


class IllegalMove(Lucky7Error):
    """The rules do not allow this move now."""


class MalformedMove(IllegalMove):
    """The text is not a move at all."""


class BadHand(Lucky7Error):
    """These cards, or this typed score, cannot be scored."""


class BadSave(Lucky7Error):
    """A save, backup or link cannot be read."""


class NewerSave(BadSave):
    """A later version of the app wrote this, so it must be left as it is."""


def quoted(value: object) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = "".join(char if char.isprintable() else " " for char in str(value)[:25])
    return f'"{text[:24]}…"' if len(text) > 24 else f'"{text}"'
