"""Rewrites the part of a WebAssembly module that fills its memory."""

import io
import re
from collections.abc import Iterator

DATA, DATA_COUNT = 11, 12
HEADER = 8
# A segment that is copied into memory 0 as the module starts, with its address between these.
BEFORE_ADDRESS, AFTER_ADDRESS = b"\x00\x41", b"\x0b"
# Memory starts as zeros. Shorter gaps cost less to copy and to download than a new segment does.
GAP = re.compile(rb"\0{4096,}")


def _number(stream: io.BytesIO) -> int:
    value = shift = 0
    while True:
        [byte] = stream.read(1)
        value, shift = value | (byte & 0x7F) << shift, shift + 7
        if byte < 0x80:
            return value


def _written(value: int) -> bytes:
    """In LEB128, so that it reads the same signed or unsigned."""
    return bytes([value]) if value < 0x40 else bytes([value & 0x7F | 0x80]) + _written(value >> 7)


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    stream = io.BytesIO(module[HEADER:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_number(stream))


def image(module: bytes) -> bytearray:
    """The memory as the module starts with it. Raises ValueError at a segment of another kind."""
    stream, memory = io.BytesIO(dict(_sections(module))[DATA]), bytearray()
    for _ in range(_number(stream)):
        before, address, after = stream.read(2), _number(stream), stream.read(1)
        if (before, after) != (BEFORE_ADDRESS, AFTER_ADDRESS) or address < len(memory):
            raise ValueError("its memory is filled in a new way")
        memory += bytes(address - len(memory)) + stream.read(_number(stream))
    return memory


def with_image(module: bytes, memory: bytearray) -> bytes:
    edges = [0, *(edge for gap in GAP.finditer(memory) for edge in gap.span()), len(memory)]
    segments = [
        BEFORE_ADDRESS + _written(start) + AFTER_ADDRESS + _written(end - start) + memory[start:end]
        for start, end in zip(edges[::2], edges[1::2], strict=True)
    ]
    count = _written(len(segments))
    new = {DATA_COUNT: count, DATA: count + b"".join(segments)}
    sections = ((kind, new.get(kind, content)) for kind, content in _sections(module))
    return module[:HEADER] + b"".join(
        bytes([kind]) + _written(len(content)) + content for kind, content in sections
    )
