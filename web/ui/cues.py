"""Each moment's sound and vibration. A phone's speaker has little below 200 Hz."""

from typing import NamedTuple


class Tone(NamedTuple):
    wave: str  # an oscillator's type, or "noise"
    start: float  # seconds
    length: float
    pitch: float  # hertz
    volume: float = 0.12
    to: float = 0  # the pitch that it slides to


class Cue(NamedTuple):
    tones: list[Tone]
    buzz: list[int]  # milliseconds, on and off in turn


def _run(
    wave: str, step: float, *pitches: int, start: float = 0, ring: float = 0.25, volume: float = 0.1
) -> list[Tone]:
    return [Tone(wave, start + n * step, ring, pitch, volume) for n, pitch in enumerate(pitches)]


def _flick(start: float = 0, volume: float = 0.3) -> Tone:
    return Tone("noise", start, 0.07, 1800, volume, 4200)


def _thud(start: float, volume: float = 0.3) -> Tone:
    return Tone("triangle", start, 0.16, 210, volume, 70)


_HEARTBEAT = [_thud(at, 0.14 + at / 6) for at in (0, 0.14, 0.5, 0.63, 0.9, 1.02, 1.2)]
_FANFARE = (523, 587, 659, 784, 880, 988, 1047)
_CHORD = (523, 784, 1047, 1319)

CUES = {
    "round": Cue([_flick(n * 0.04, 0.14) for n in range(5)], []),
    "shuffle": Cue([_flick(n * 0.035, 0.16) for n in range(10)], [10, 30, 10]),
    "deal": Cue([_flick(0, 0.22)], []),
    "held": Cue(_HEARTBEAT, [12, 130, 12]),
    "flip": Cue([_flick(), Tone("sine", 0.05, 0.16, 784, 0.07)], [8]),
    "safe": Cue([_flick(), *_run("triangle", 0.08, 784, 1175, start=0.06, ring=0.45)], [8, 50, 25]),
    "drawn": Cue([_flick(), *_run("triangle", 0.09, 587, 831, start=0.05)], [8, 40, 8]),
    "new": Cue([_flick(), *_run("sine", 0.1, 880, 1175, start=0.05)], [8]),
    "aimed": Cue([Tone("sine", 0, 0.08, 587, 0.08)], [8]),
    "stay": Cue(_run("sine", 0.08, 440, 659), [12]),
    "given": Cue([Tone("noise", 0, 0.25, 700, 0.25, 2400), _thud(0.22, 0.2)], [15]),
    "picked": Cue(
        [Tone("noise", 0.1, 0.4, 600, 0.3, 3000), Tone("noise", 0.45, 0.4, 3000, 0.3, 600)],
        [15, 200, 15],
    ),
    "ruling": Cue(_run("sine", 0.12, 494, 392), [10]),
    "bonus": Cue(_run("triangle", 0.08, 784, 587, 988), [25]),
    "wiped": Cue([Tone("noise", 0, 0.7, 4000, 0.4, 300), _thud(0.2)], [40, 30, 60]),
    "frozen": Cue(
        [
            Tone("noise", 0, 0.6, 5000, 0.14, 9000),
            *_run("sine", 0.07, 2637, 2093, 1760, 1319, ring=0.6, volume=0.05),
        ],
        [8, 20, 8, 20, 8, 20, 50],
    ),
    "saved": Cue(
        [_flick(), _thud(0.4), *_run("sine", 0.09, 659, 880, 1319, start=0.45, ring=0.5)],
        [10, 380, 40, 60, 15],
    ),
    "bust": Cue(
        [
            _flick(),
            _thud(0.22, 0.4),
            Tone("sawtooth", 0.24, 0.3, 294, 0.07, 277),
            Tone("sawtooth", 0.48, 0.7, 220, 0.08, 139),
        ],
        [10, 200, 140],
    ),
    "flip7": Cue(
        [
            *_run("triangle", 0.09, *_FANFARE),
            *_run("triangle", 0.02, *_CHORD, start=0.85, ring=1.4),
        ],
        [20, 70, 20, 70, 20, 70, 20, 70, 20, 70, 20, 70, 20, 280, 220],
    ),
    "tick": Cue([Tone("square", 0, 0.04, 1200, 0.03)], []),
    "timeout": Cue(_run("square", 0.18, 311, 311, 233, ring=0.2, volume=0.05), [70, 60, 70]),
    "oops": Cue([_flick(), *_run("sine", 0.16, 659, 523, start=0.2, ring=0.4, volume=0.08)], [10]),
    "target": Cue(
        [
            _thud(0, 0.4),
            *_run("sawtooth", 0.14, 392, 523, 659, ring=0.3, volume=0.05),
            *_run("triangle", 0.02, 523, 784, 1047, start=0.45, ring=1.2),
        ],
        [40, 100, 40, 100, 40, 100, 180],
    ),
    "lead": Cue(
        [
            Tone("noise", 0, 0.3, 800, 0.25, 5000),
            *_run("triangle", 0.09, 659, 880, 1109, 1319, start=0.2, ring=0.7),
        ],
        [20, 60, 20, 60, 140],
    ),
    "tie": Cue(
        [
            *_run("triangle", 0.22, 587, 587, ring=0.2),
            *_run("triangle", 0, 587, 831, start=0.5, ring=1.1),
        ],
        [70, 150, 70],
    ),
    "scored": Cue(_run("sine", 0.07, 523, 659, 784, 1047, volume=0.07), [12]),
    "finish": Cue([_thud(n * 0.075, 0.06 + n / 90) for n in range(18)], [10, 65] * 18),
    "won": Cue(
        [
            *_run("triangle", 0.15, 523, 659, 784, 1047, 784),
            *_run("triangle", 0.02, *_CHORD, 1568, start=0.8, ring=1.8),
        ],
        [60, 90, 60, 90, 60, 90, 60, 290, 300],
    ),
}
