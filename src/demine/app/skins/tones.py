"""Each sound, as the tones in `sounds.json`."""

from typing import NamedTuple

from demine.app.skins import read_data

ATTACK_MS = 4
FADED = 0.001


class Tone(NamedTuple):
    """A sine wave. It swells for ATTACK_MS, and decays exponentially to FADED of its volume."""

    hertz: float
    start_ms: int
    length_ms: int
    volume: float  # 1 is the most that a device can play


def tones_of(sound: str) -> list[Tone]:
    return [Tone(**tone) for tone in read_data("sounds")[sound]]
