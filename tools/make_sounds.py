"""Synthesise everything in sounds/. Run: python -m tools.make_sounds"""

import wave
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.assets import SOUNDS

Wave = NDArray[np.float64]
RATE = 44_100
_SCALE = (0, 2, 4, 7, 9)  # C major pentatonic: any two cues sound well together
_rng = np.random.default_rng(3)


def clock(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE)) / RATE


def pitch(degree: int) -> float:
    octave, step = divmod(degree, len(_SCALE))
    return float(261.63 * 2 ** (octave + _SCALE[step] / 12))


def ring(partials: Iterable[tuple[float, float, float]], seconds: float) -> Wave:
    """A struck object: each partial is a frequency, a strength and a decay time."""
    t = clock(seconds)
    body = np.sum([a * np.sin(2 * np.pi * f * t) * np.exp(-t / decay) for f, a, decay in partials], axis=0)
    return np.asarray(body * np.minimum(t / 0.001, 1) * np.minimum((seconds - t) / 0.02, 1))


def noise(seconds: float, centre: float, width: float) -> Wave:
    spectrum = np.fft.rfft(_rng.normal(size=len(clock(seconds))))
    frequencies = np.fft.rfftfreq(len(clock(seconds)), 1 / RATE)
    band = np.fft.irfft(spectrum * np.exp(-(((frequencies - centre) / width) ** 2)), len(clock(seconds)))
    return np.asarray(band / np.abs(band).max())


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    placed = [(int(start * RATE), sound) for start, sound in parts]
    total = np.zeros(max(start + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return total


def marimba(degree: int, decay: float = 0.16) -> Wave:
    f = pitch(degree)
    return ring([(f, 1, decay), (f * 4, 0.22, decay / 4), (f * 9.9, 0.04, decay / 10)], decay * 5)


def tune(degrees: Iterable[int], gap: float, decay: float = 0.16) -> Wave:
    return mix((n * gap, marimba(degree, decay)) for n, degree in enumerate(degrees))


def knock(f: float, decay: float, hiss: float) -> Wave:
    body = ring([(f, 1, decay), (f * 1.58, 0.6, decay * 0.7), (f * 2.37, 0.35, decay * 0.5)], 0.12)
    return body + hiss * noise(0.12, f * 2, f * 1.5) * np.exp(-clock(0.12) / (decay * 0.5))


def voice(frequency: Wave, formants: Iterable[float]) -> Wave:
    """A reedy tone that swells and fades, for the horn and the dog."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    peaks = list(formants)
    tone = sum(
        np.sin(n * phase) * sum(np.exp(-(((n * frequency - peak) / 330) ** 2)) for peak in peaks) / n**0.5
        for n in range(1, 12)
    )
    return np.asarray(tone * np.sin(np.linspace(0, 1, len(phase)) ** 0.6 * np.pi) ** 0.9)


def bark(f: float) -> Wave:
    t = clock(0.15)
    return voice(f * (1 + 0.45 * np.sin(t / 0.15 * 3.6)), (520, 1150)) * (1 + 0.5 * noise(0.15, 90, 120))


def music() -> Wave:
    """Sixteen slow bars, with the last notes' tails wrapped round so that the loop has no seam."""
    beat = 0.72
    roots = (-5, -6, -7, -8, -5, -6, -9, -7) * 2
    phrases = (
        "2.35", "4.2.", "3.13", "2...", "2.35", "7.54", "6.43", "3...",
        "5.78", "7.4.", "6.36", "7...", "8.75", "4.24", "1.21", "3...",
    )  # fmt: skip
    parts = []
    for bar, (root, phrase) in enumerate(zip(roots, phrases)):
        for count, note in enumerate(phrase):
            start = (4 * bar + count) * beat
            parts.append((start, 0.55 * marimba(root + (0, 3, 5, 3)[count], 0.5)))
            if note != ".":
                parts.append((start, 0.7 * marimba(int(note), 0.4)))
    loop, tail = np.split(mix(parts), [int(4 * len(roots) * beat * RATE)])
    loop[: len(tail)] += tail
    return loop


def cues() -> dict[str, tuple[Wave, float]]:
    """Each cue with its peak. Peaks are low, so that cues that overlap cannot clip."""
    swish = noise(0.22, 3200, 2400) * np.sin(np.linspace(0, np.pi, len(clock(0.22)))) ** 3
    horn = voice(np.full(len(clock(0.13)), pitch(3)), (420, 1200))
    chord = mix((0, marimba(degree, 0.4)) for degree in (5, 7, 8, 10))
    return {
        **{f"clack_{n}": (knock(f, 0.007, 1.0), 0.22) for n, f in enumerate((1750, 2050, 2400), 1)},
        **{f"wall_{n}": (knock(f, 0.013, 0.7), 0.22) for n, f in enumerate((620, 740), 1)},
        **{f"thud_{n}": (knock(f, 0.016, 0.9), 0.2) for n, f in enumerate((210, 260, 310), 1)},
        "rattle": (mix((n * 0.021, knock(f, 0.005, 1)) for n, f in enumerate((1900, 2500, 1600))), 0.16),
        "click": (knock(880, 0.01, 0.2), 0.12),
        "pick": (knock(1250, 0.008, 0.3), 0.12),
        "snap": (mix([(0, knock(1500, 0.006, 0.6)), (0.012, knock(480, 0.018, 0.3))]), 0.24),
        "card": (mix([(0, swish), (0.17, 0.4 * knock(380, 0.012, 1))]), 0.16),
        "acorn": (marimba(8, 0.07), 0.14),
        "run": (tune((5, 7, 8), 0.07, 0.12), 0.2),
        "bank": (tune((3, 5, 7, 10), 0.075), 0.26),
        "fresh": (tune((5, 6, 7, 8, 9, 10), 0.05), 0.24),
        "lose": (tune((3, 2, 1, -1), 0.14, 0.2), 0.26),
        "nope": (tune((-1, -2), 0.09, 0.08), 0.2),
        "car": (mix([(0, horn), (0.17, horn)]), 0.18),
        "bark": (mix([(0, bark(250)), (0.19, bark(285))]), 0.24),
        "race": (tune((0, 3, 5, 3, 5, 8, 5, 8, 10), 0.065, 0.1), 0.28),
        "tick": (marimba(3, 0.09), 0.22),
        "go": (mix([(0, marimba(8)), (0, marimba(10))]), 0.26),
        "win": (mix([(0, tune((0, 2, 3, 5, 3, 5), 0.13)), (0.85, 0.6 * chord)]), 0.34),
    }


def write(name: str, sound: Wave, peak: float, rate: int = RATE) -> None:
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((sound / np.abs(sound).max() * peak * 32767).astype("<i2").tobytes())


def main() -> None:
    for name, (sound, peak) in cues().items():
        t = np.arange(len(sound)) / RATE
        write(name, sound * np.minimum(t / 0.0006, 1) * np.minimum(t[::-1] / 0.01, 1), peak)
    write("music", music()[::2], 0.2, RATE // 2)


if __name__ == "__main__":
    main()
