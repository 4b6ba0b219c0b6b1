"""Each sound, as the tones in `sounds.json`."""

import json
import os
from typing import NamedTuple

ATTACK_MS = 4
FADED = 0.001


class Tone(NamedTuple):
    """A sine wave. It swells for ATTACK_MS, and decays exponentially to FADED of its volume."""

    hertz: float
    start_ms: int
    length_ms: int
    volume: float  # 1 is the most that a device can play


def tones_of(sound: str) -> list[Tone]:
    with open(os.path.join(os.path.dirname(__file__), "sounds.json"), "rb") as file:
        return [Tone(**tone) for tone in json.load(file)[sound]]
