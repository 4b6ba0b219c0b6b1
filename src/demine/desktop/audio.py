"""The system's sound device, through miniaudio."""

import ctypes
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache

from demine.desktop.synthesis import RATE, Mixer, samples_of

_PERIOD_MS = 20
# Not JACK, which may start a server, nor the null device, which would play to nobody.
_BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")


class NoDeviceError(Exception):
    """There is nothing to play on, or no miniaudio for this system."""


@contextmanager
def output() -> Iterator[Callable[[str], None]]:
    """Hold the device open, and yield a way to start a sound by its name."""
    try:
        import miniaudio
    except ImportError as error:
        raise NoDeviceError from error
    if sys.platform == "linux":
        _hush_alsa()
    mixer = Mixer()
    stream = mixer.stream()
    next(stream)
    try:
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            backends=[miniaudio.Backend[name] for name in _BACKENDS],
            app_name="demine",
        ) as device:
            device.start(stream)
            yield lambda name: mixer.add(samples_of(name))
    except miniaudio.MiniaudioError as error:
        raise NoDeviceError from error


@cache
def _hush_alsa() -> object:
    """Keep ALSA from listing its troubles on standard error. The cache keeps both alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        alsa = ctypes.CDLL("libasound.so.2")
        alsa.snd_lib_error_set_handler(handler)
        return alsa, handler
    return None
