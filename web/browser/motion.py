"""Cards seen moving. A copy flies above the page, so no row can clip it."""

from collections.abc import Callable, Sequence
from typing import Any

from js import document, window
from pyodide.ffi import to_js

from web.browser.bridge import js_object, settle
from web.device import Flight

DURATION = 380


def take_off(flights: Sequence[Flight]) -> Callable[[], None]:
    """Note where the cards are now. Call the result once the page has changed."""
    if not flights or window.matchMedia("(prefers-reduced-motion: reduce)").matches:
        return lambda: None
    starts = [
        (flight, source.getBoundingClientRect(), flight.leaves and _copy(source))
        for flight in flights
        if (source := document.getElementById(flight.source))
    ]

    def land() -> None:
        # Everything is measured before anything is added, to lay the page out only once.
        ends = [
            (flight, start, copy, end, end.getBoundingClientRect())
            for flight, start, copy in starts
            if (end := document.getElementById(flight.destination))
        ]
        for flight, start, copy, element, end in ends:
            if start.width and end.width and (card := copy or _copy(element)):
                _fly(card, start, end, flight.leaves)
                if not flight.leaves:
                    element.animate(js_object(opacity=[0, 0]), DURATION)

    return land


def _copy(holder: Any) -> Any:
    card = holder.querySelector(".card")
    return card and card.cloneNode(True)


def _fly(card: Any, start: Any, end: Any, leaves: bool) -> None:
    width = start.width if leaves else end.width

    def at(box: Any, scale: str) -> str:
        x, y = box.x + (box.width - width) / 2, box.y + (box.height - width * 1.4) / 2
        return f"translate({x}px, {y}px) scale({scale})"

    card.style.setProperty("--w", f"{width}px")
    document.getElementById("flying").append(card)
    size = start.width / width
    frames = {
        "transform": [at(start, f"{size * (1 if leaves else 0.1)}, {size}"), at(end, "1, 1")],
        "opacity": [1, 1, 0 if leaves else 1],
    }
    timing = js_object(duration=DURATION, easing="cubic-bezier(.3,.7,.3,1)", fill="both")
    flight = card.animate(js_object(**{k: to_js(v) for k, v in frames.items()}), timing)
    settle(flight.finished, lambda _: card.remove(), card.remove)
