"""Cards seen moving. A copy flies above the page, so no row can clip it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from js import document, window

from web.browser.bridge import js_object, settle
from web.device import Flight

STILL = window.matchMedia("(prefers-reduced-motion: reduce)")


class Whereabouts(NamedTuple):
    x: float  # of its centre
    y: float
    width: float
    turn: float  # degrees, on a table whose seats face different ways


def take_off(flights: Sequence[Flight]) -> Callable[[], None]:
    """Note where the cards are now. Call the result once the page has changed."""
    if not flights or STILL.matches:
        return lambda: None
    starts = [
        (flight, _spot(source), _copy(source) if flight.manner == "leaves" else None)
        for flight in flights
        if (source := document.getElementById(flight.source))
    ]

    def land() -> None:
        # Everything is measured before anything is added, to lay the page out only once.
        ends = [
            (flight, start, copy, end, _spot(end))
            for flight, start, copy in starts
            if (end := document.getElementById(flight.destination))
        ]
        for flight, start, copy, element, end in ends:
            if start.width and end.width and (card := copy or _copy(element)):
                _fly(card, start, end, flight)
                if not copy:
                    element.firstElementChild.animate(js_object(opacity=[0, 0]), flight.length)

    return land


def _spot(element: Any) -> Whereabouts:
    box = element.getBoundingClientRect()
    turn = window.getComputedStyle(element).getPropertyValue("--turn").removesuffix("deg")
    x, y = box.x + box.width / 2, box.y + box.height / 2
    return Whereabouts(x, y, element.offsetWidth, float(turn or 0))


def _copy(holder: Any) -> Any:
    if card := holder.querySelector(".card"):
        card = card.cloneNode(True)
        card.removeAttribute("data-face")
    return card


def _fly(card: Any, start: Whereabouts, end: Whereabouts, flight: Flight) -> None:
    # Drawn at its largest and scaled down, it stays sharp.
    width = start.width if flight.manner == "leaves" else max(start.width, end.width)
    end = end._replace(turn=start.turn + (end.turn - start.turn + 180) % 360 - 180)

    def at(spot: Whereabouts, scale: float = 1, across: float = 1, tilt: float = 0) -> str:
        size = spot.width / width * scale
        return (
            f"translate({spot.x - width / 2:.1f}px,{spot.y - width * 0.7:.1f}px) "
            f"rotate({spot.turn + tilt}deg) scale({size * across:.3f},{size:.3f})"
        )

    opacity = [1, 1]
    if flight.manner == "turns":
        path = [at(start, 1.04, 0.02), at(start, 1.12, 1, -3), at(start, 1.12, 1, -3), at(end)]
        offsets = [0, 0.22, 0.55, 1]
    elif flight.manner == "dealt":
        path, offsets = [at(start, 1, 0.3), at(end)], [0, 1]
    elif flight.manner == "travels":
        # Two cards that change places each keep to their own side of the way.
        dx, dy = end.x - start.x, end.y - start.y
        x = min(max(start.x + dx / 2 - dy / 5, width), window.innerWidth - width)
        middle = Whereabouts(x, start.y + dy / 2 + dx / 5, width, end.turn)
        path = [at(start), at(start, 1.25, 1, -6), at(middle, 1.5, 1, 6), at(end)]
        offsets = [0, 0.2, 0.6, 1]
    else:
        path = [at(start), at(start, 1.2, 1, -6), at(end._replace(width=width), 0.5, 1, 70)]
        offsets, opacity = [0, 0.3, 1], [1, 1, 1, 0]
    card.style.setProperty("--w", f"{width}px")
    document.getElementById("flying").append(card)
    timing = js_object(duration=flight.length, fill="both")
    if opacity[-1] == 0:
        card.animate(js_object(opacity=opacity), timing)
    moving = card.animate(js_object(transform=path, offset=offsets, easing="ease-in-out"), timing)
    settle(moving.finished, lambda _: card.remove(), card.remove)
