"""Turns a file's bytes into text and JSON, or says why it cannot."""

import json
from collections.abc import Iterator
from itertools import accumulate

from lucky7.errors import BadSave
from lucky7.phrases import Phrase

DEEPEST = 40
SLICE = 250_000  # characters


def decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            why = Phrase("It stops before its end, so it was cut short.")
        else:
            why = Phrase("It is not text in UTF-8. If it was edited, save it again as UTF-8.")
        raise BadSave(why) from None


def read_json(text: str) -> object:
    check_depth(text)
    try:
        return json.loads(text)
    except ValueError as error:
        raise refusal(text, error) from None


def refusal(text: str, error: ValueError) -> BadSave:
    """Say why the decoder did not take the text."""
    if not isinstance(error, json.JSONDecodeError):
        return BadSave(Phrase("It holds a value too large to read."))
    if not text.strip():
        return BadSave(Phrase("It is empty."))
    if text.lstrip()[0] in "{[" and containers(text) > text.count("}") + text.count("]"):
        return BadSave(Phrase("It stops before its end, so it was cut short."))
    where = {"line": error.lineno, "column": error.colno}
    if "\n" in text.strip():
        return BadSave(Phrase("It is not valid JSON (at line {line}, column {column}).", **where))
    return BadSave(Phrase("It is not valid JSON (at column {column}).", **where))


def containers(text: str) -> int:
    return text.count("[") + text.count("{")


def check_depth(text: str, limit: int = DEEPEST) -> None:
    """Refuse deep nesting before it is parsed: in a browser, a stack overflow kills Python."""
    if containers(text) > limit:
        for _slice in checking_depth(text, limit):
            pass


def checking_depth(text: str, limit: int = DEEPEST) -> Iterator[None]:
    """As `check_depth`, yielding after each slice of the text."""
    depth, in_string, escape = 0, 0, ""
    for at in range(0, len(text), SLICE):
        plain = (escape + text[at : at + SLICE]).replace("\\\\", "").replace('\\"', "")
        escape, pieces = "\\" * plain.endswith("\\"), plain.split('"')
        brackets = "".join(pieces[in_string::2]).encode("ascii", "ignore")
        steps = memoryview(brackets.translate(_STEPS, _NOT_BRACKETS)).cast("b")
        if limit + 1 in accumulate(steps, initial=depth):
            raise BadSave(Phrase("It is nested far too deeply to be Lucky Seven's."))
        depth, in_string = depth + sum(steps), (in_string + len(pieces) - 1) % 2
        yield


_NOT_BRACKETS = bytes(byte for byte in range(128) if byte not in b"[]{}")
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # as signed bytes, 1 in and -1 out
