"""Finds the tables of the East Asian codecs in Pyodide's memory. This file runs inside Pyodide.

The layout is that of CPython's Modules/cjkcodecs/cjkcodecs.h.
"""

import ctypes
import json
import struct
import sys
from collections.abc import Iterator
from importlib import import_module

ROWS = 256
CHARACTER = 2  # bytes, at least


def _rows(capsule: object) -> Iterator[tuple[int, int]]:
    """Where each row of a character set begins and ends, in both directions."""
    pointer = ctypes.pythonapi.PyCapsule_GetPointer
    pointer.restype, pointer.argtypes = ctypes.c_void_p, [ctypes.py_object, ctypes.c_char_p]
    character_set = ctypes.string_at(pointer(capsule, b"multibytecodec.map"), 12)
    for index in filter(None, struct.unpack("4xII", character_set)):
        for row, first, last in struct.iter_unpack("IBB2x", ctypes.string_at(index, 8 * ROWS)):
            if row:
                yield row, row + CHARACTER * (last - first + 1)


def tables() -> str:
    spans = {
        span
        for module in sys.builtin_module_names
        if module.startswith("_codecs_")
        for name, capsule in vars(import_module(module)).items()
        # The table of pairs has another layout, and is tiny.
        if name.startswith("__map_") and not name.endswith("_pair")
        for span in _rows(capsule)
    }
    return json.dumps(sorted(spans))
