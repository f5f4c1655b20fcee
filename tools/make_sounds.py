"""Synthesise everything in sounds/. Run: python -m tools.make_sounds"""

import wave

import numpy as np

from game.assets import SOUNDS
from tools.instruments import (
    RATE,
    Wave,
    bark,
    clarinet,
    clock,
    harpsichord,
    hum,
    knock,
    marimba,
    meow,
    mix,
    music_box,
    noise,
    ocarina,
    phrase,
    pitch,
    snare,
    spring,
    sweep,
    swell,
    tom,
    tuba,
    tune,
    voice,
    xylophone,
)


def music() -> Wave:
    """Sixteen slow bars, with the last notes' tails wrapped round so that the loop has no seam."""
    beat = 0.72
    roots = (-5, -6, -7, -8, -5, -6, -9, -7) * 2
    melodies = (
        "2.35", "4.2.", "3.13", "2...", "2.35", "7.54", "6.43", "3...",
        "5.78", "7.4.", "6.36", "7...", "8.75", "4.24", "1.21", "3...",
    )  # fmt: skip
    parts = []
    for bar, (root, melody) in enumerate(zip(roots, melodies)):
        for count, note in enumerate(melody):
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


def signature_tunes() -> dict[str, tuple[Wave, float]]:
    """A character's call to play. Held tones have lower peaks than struck ones, to sound as loud."""
    saunter = phrase(clarinet, (0, 0, 0.1), (0.19, 2, 0.09), (0.29, 3, 0.1), (0.48, 5, 0.09), (0.58, 4, 0.34))
    hoots = phrase(ocarina, (0, 5, 0.26), (0.38, 3, 0.14), (0.54, 3, 0.44))
    hops = phrase(xylophone, *((n * 0.065, d, 0.16) for n, d in enumerate((5, 8, 6, 9, 7, 10, 8, 11))))
    plod = phrase(tuba, (0, -5, 0.3), (0.32, -7, 0.28), (0.62, -5, 0.46))
    tiptoe = phrase(music_box, (0, 12, 0.25), (0.36, 12, 0.25), (0.52, 13, 0.25), (0.66, 15, 0.42))
    bow = phrase(harpsichord, (0, 3, 0.24), (0.21, 2, 0.12), (0.28, 1, 0.26), (0.52, -2, 0.5))
    boings = phrase(spring, (0, -1, 0.13), (0.15, -1, 0.13), (0.38, 6, 0.44))
    return {
        "tune_fox": (saunter, 0.14),
        "tune_owl": (hoots, 0.13),
        "tune_rabbit": (mix([(0, hops), (0.58, xylophone(10, 0.22))]), 0.26),
        "tune_bear": (plod, 0.25),
        "tune_hedgehog": (tiptoe * np.linspace(0.55, 1, len(tiptoe)), 0.19),
        "tune_badger": (
            mix([(0, bow), (0.54, 0.6 * harpsichord(0, 0.48)), (0.56, 0.6 * harpsichord(2, 0.46))]),
            0.3,
        ),
        "tune_frog": (boings, 0.28),
        "tune_cat": (meow((7, 9, 8, 6), 0.88), 0.15),
    }


def table_cues() -> dict[str, tuple[Wave, float]]:
    """Suspense, applause and counting."""
    air = sweep(0.9, (500, 800, 1300)) * swell(0.9, 0.75, 0.12)
    heart = phrase(tom, (0.04, -4, 0.18), (0.2, -5, 0.16), (0.5, -4, 0.18), (0.66, -5, 0.16))
    chord = phrase(music_box, *((0.36, degree, 0.54) for degree in (5, 7, 8, 10)))
    glints = phrase(music_box, *((n * 0.055, degree, 0.28) for n, degree in enumerate((10, 13, 12, 14, 15))))
    return {
        **{f"drum_{n}": (tom(degree), 0.26) for n, degree in enumerate((-3, -2), 1)},
        **{f"drum_tight_{n}": (snare(degree), 0.2) for n, degree in enumerate((1, 2), 1)},
        "breath": (mix([(0, 0.8 * air), (0, heart)]), 0.22),
        "whoosh": (sweep(0.25, (500, 1100, 2200, 3600)) * swell(0.25, 0.05, 0.19), 0.22),
        "nudge": (phrase(hum, (0, 8, 0.17), (0.19, 7, 0.28)), 0.15),
        "ready": (phrase(xylophone, (0, 10, 0.07), (0.04, 13, 0.12)), 0.18),
        "cheer": (mix([(0, tune((3, 4, 5, 7, 8, 9), 0.055, 0.1)), (0, 0.6 * chord)]), 0.3),
        "sparkle": (glints, 0.16),
        **{f"note_{letter}": (marimba(degree, 0.07), 0.18) for degree, letter in enumerate("abcdefghijkl")},
    }


def write(name: str, sound: Wave, peak: float, rate: int = RATE) -> None:
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((sound / np.abs(sound).max() * peak * 32767).astype("<i2").tobytes())


def main() -> None:
    # The cues share one noise generator: add new ones last, or the later ones will change.
    for name, (sound, peak) in (cues() | signature_tunes() | table_cues()).items():
        t = np.arange(len(sound)) / RATE
        write(name, sound * np.minimum(t / 0.0006, 1) * np.minimum(t[::-1] / 0.01, 1), peak)
    write("music", music()[::2], 0.2, RATE // 2)


if __name__ == "__main__":
    main()
