"""Short sounds, made on the spot from plain tones, and the buzz that goes with each."""

from typing import Any

from js import navigator, window
from pyodide.ffi import JsException, to_js

from web.browser.bridge import ignore

# The wave, each note's length in seconds, the notes in hertz, and the buzz in milliseconds.
CUES: dict[str, tuple[str, float, tuple[int, ...], list[int]]] = {
    "flip": ("triangle", 0.05, (620,), [8]),
    "stay": ("sine", 0.08, (440, 554), [12]),
    "give": ("triangle", 0.07, (523, 392), [15]),
    "picked": ("triangle", 0.06, (392, 587, 392), [15]),
    "wiped": ("sawtooth", 0.05, (523, 415, 330, 262), [40]),
    "saved": ("sine", 0.09, (330, 659, 880), [20, 40, 20]),
    "bust": ("sawtooth", 0.14, (196, 139), [90]),
    "scored": ("sine", 0.09, (523, 659), [12]),
    "flip7": ("triangle", 0.07, (523, 587, 659, 784, 880, 988, 1047), [30, 40, 30, 40, 80]),
    "won": ("triangle", 0.15, (523, 659, 784, 1047, 784, 1047), [60, 60, 60, 60, 160]),
}
VOLUME = {"sawtooth": 0.05, "triangle": 0.12, "sine": 0.12}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    def play(self, name: str) -> None:
        activation = getattr(navigator, "userActivation", None)
        if name not in CUES or (activation and not activation.hasBeenActive):
            return
        wave, length, notes, buzz = CUES[name]
        try:
            if hasattr(navigator, "vibrate"):
                navigator.vibrate(to_js(buzz))
            self._context = context = self._context or window.AudioContext.new()
            if context.state != "running":
                # Notes queued on a sleeping context would all sound at once when it woke.
                ignore(context.resume())
                return
            tone, gain, now = context.createOscillator(), context.createGain(), context.currentTime
            tone.type = wave
            for n, note in enumerate(notes):
                tone.frequency.setValueAtTime(note, now + n * length)
                gain.gain.setValueAtTime(VOLUME[wave], now + n * length)
                gain.gain.exponentialRampToValueAtTime(0.003, now + (n + 0.98) * length)
            tone.connect(gain).connect(context.destination)
            tone.start(now)
            tone.stop(now + len(notes) * length)
        except (JsException, AttributeError):
            pass  # a device with no sound does without
