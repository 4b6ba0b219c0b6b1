"""Turns tones into samples, and mixes the sounds that overlap."""

import cmath
import threading
from array import array
from collections.abc import Generator, Sequence
from functools import cache
from itertools import accumulate, repeat
from operator import add, attrgetter, mul

from demine.app.skins.tones import ATTACK_MS, FADED, Tone, tones_of

RATE = 24_000  # samples a second, in one channel of 32-bit floats

_PER_MS = RATE // 1000


@cache
def samples_of(sound: str) -> "array[float]":
    samples = array("f")
    for tone in tones_of(sound):
        _add(samples, _ring(tone), tone.start_ms * _PER_MS)
    return samples


class Mixer:
    """What is still to be played. One thread adds to it, and the device's thread takes from it."""

    def __init__(self) -> None:
        self._samples = array("f")
        self._lock = threading.Lock()

    def add(self, samples: Sequence[float]) -> None:
        with self._lock:
            _add(self._samples, samples, 0)

    def stream(self) -> Generator[bytes, int, None]:
        """Answer each count of samples that is sent with that many, or with all that are left."""
        count = yield b""
        while True:
            with self._lock:
                chunk = self._samples[:count]
                del self._samples[:count]
            count = yield chunk.tobytes()


def _ring(tone: Tone) -> list[float]:
    # One complex factor a sample both turns and fades the wave. That keeps the loop in C, so the
    # drawing thread hardly waits for the interpreter.
    count, attack = tone.length_ms * _PER_MS, ATTACK_MS * _PER_MS
    step = cmath.rect(FADED ** (1 / count), cmath.tau * tone.hertz / RATE)
    turning = accumulate(repeat(step, count - 1), mul, initial=complex(tone.volume))
    wave = list(map(attrgetter("imag"), turning))
    wave[:attack] = [sample * at / attack for at, sample in enumerate(wave[:attack])]
    return wave


def _add(mix: "array[float]", samples: Sequence[float], start: int) -> None:
    end = start + len(samples)
    mix.extend(repeat(0.0, end - len(mix)))
    mix[start:end] = array("f", map(add, mix[start:end], samples))
