"""Sounds: which are wanted, what they are made of, and the device that plays them."""

import subprocess
import sys
import threading
from array import array
from contextlib import contextmanager
from itertools import pairwise
from queue import SimpleQueue

import pytest

from demine.desktop import audio
from demine.desktop.speaker import Speaker
from demine.desktop.synthesis import RATE, Mixer, samples_of
from tests.support import A

SOUNDS = ["open", "flag", "unflag", "loss", "opening", "win"]


def test_each_move_asks_for_its_sound_unless_sound_is_off(player):
    wanted = []
    player.services.sounded.connect(wanted.append)
    player.on(A).flag(0, 1)
    player.flag(0, 1)
    player.open(2, 2)
    player.open(0, 0)
    player.do("undo")
    player.on("..*./..../..../..../....", start=False).open(4, 0)
    player.on(A, start=False).do("sound")
    player.open(2, 0)
    player.do("sound")
    player.open(0, 1)
    assert wanted == SOUNDS


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_quiet_and_has_no_click_at_either_end(name):
    samples = samples_of(name)
    assert 0.03 < max(map(abs, samples)) < 0.2
    assert max(abs(samples[0]), abs(samples[-1])) < 0.001


def test_a_tone_has_its_pitch():
    crossings = sum(a < 0 <= b for a, b in pairwise(samples_of("open")))
    assert crossings * RATE / len(samples_of("open")) == pytest.approx(587, abs=20)


def test_sounds_that_overlap_are_mixed_and_none_waits():
    mixer = Mixer()
    stream = mixer.stream()
    next(stream)
    mixer.add([0.25] * 4)
    stream.send(1)
    mixer.add([0.5])
    assert [list(array("f", stream.send(2))) for _ in range(3)] == [[0.75, 0.25], [0.25], []]


def test_the_device_is_opened_off_the_callers_thread_and_let_go_when_idle(monkeypatch):
    events = SimpleQueue()

    @contextmanager
    def output():
        events.put(threading.current_thread() is threading.main_thread())
        yield events.put
        events.put("let go")

    monkeypatch.setattr(audio, "output", output)
    monkeypatch.setattr("demine.desktop.speaker._IDLE_SECONDS", 0.01)
    monkeypatch.setattr("demine.desktop.speaker._STALE_SECONDS", 60)
    speaker = Speaker()
    for name in ("flag", "win"):
        speaker.play(name)
        assert [events.get(timeout=60) for _ in range(3)] == [False, name, "let go"]
    speaker.close()


@pytest.mark.skipif(sys.platform != "linux", reason="it takes the devices away as Linux allows")
@pytest.mark.parametrize("before", ["", "sys.modules['miniaudio'] = None"])
def test_without_a_device_or_the_library_nothing_is_printed(before, tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    code = f"""
import sys
from demine.desktop import audio
{before}
try:
    audio.output().__enter__()
except audio.NoDeviceError:
    print("silent")
"""
    outcome = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (outcome.stdout, outcome.stderr) == ("silent\n", "")
