"""Reads a long JSON text a piece at a time, so that a page can answer taps in between."""

import json
import re

from lucky7.errors import BadSave
from lucky7.formats.text import checking_depth, containers, refusal
from lucky7.pauses import pause
from lucky7.phrases import Phrase

# These bound the time that a file can take. A backup that would pass one is written in parts.
MOST_PIECES = 200_000
MOST_CONTAINERS = 4_000_000
LONGEST_PIECE = 8_000_000  # characters; a sheet of 5,000 rounds for 18 players has fewer
TOO_MUCH = Phrase("It holds far more than any Lucky Seven backup.")

_DECODER = json.JSONDecoder()
_GAP = re.compile(r"[ \t\r\n]*")


async def read_long_json(text: str) -> object:
    """Read an object whose values are the pieces, or are lists of them."""
    if containers(text) > MOST_CONTAINERS:
        raise BadSave(TOO_MUCH)
    for _slice in checking_depth(text):
        await pause()
    reader = _Reader(text)
    try:
        found = await reader.members() if reader.takes("{") else await reader.value()
        reader.expect("")
    except BadSave:
        raise
    except ValueError as error:
        raise refusal(text, error) from None
    return found


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.at, self.pieces = text, 0, 0

    async def members(self) -> dict[str, object]:
        found: dict[str, object] = {}
        while not self.takes("}"):
            if found:
                self.expect(",")
            self.expect('"')
            self.at -= 1
            key = str(await self.piece())
            self.expect(":")
            found[key] = await self.value()
        return found

    async def value(self) -> object:
        if not self.takes("["):
            return await self.piece()
        items: list[object] = []
        while not self.takes("]"):
            if items:
                self.expect(",")
            items.append(await self.piece())
        return items

    async def piece(self) -> object:
        """The decoder cannot be stopped, so it is shown only as much as a piece may hold."""
        await pause()
        self.takes("")
        self.pieces += 1
        for size in (LONGEST_PIECE // 256, LONGEST_PIECE) if self.pieces <= MOST_PIECES else ():
            window = self.text[self.at : self.at + size]
            try:
                value, length = _DECODER.raw_decode(window)
            except json.JSONDecodeError as error:
                in_a_string = error.msg.startswith("Unterminated")  # not translated
                at_the_edge = in_a_string or error.pos > size - 10
                if len(window) < size or not at_the_edge:
                    raise json.JSONDecodeError(error.msg, self.text, self.at + error.pos) from None
            else:
                self.at += length
                return value
        raise BadSave(TOO_MUCH)

    def takes(self, sign: str) -> bool:
        """Skip white space, and then this sign if it comes next. "" is the end of the text."""
        if gap := _GAP.match(self.text, self.at):
            self.at = gap.end()
        found = self.text[self.at : self.at + 1] == sign
        self.at += found and len(sign)
        return found

    def expect(self, sign: str) -> None:
        if not self.takes(sign):
            raise json.JSONDecodeError(sign, self.text, self.at)
