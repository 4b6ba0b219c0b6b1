"""The readers' loops are compiled without bounds checks, so a slip there is a crash."""

import subprocess
import sys
from contextlib import suppress

import pytest

from demine.core.errors import FormatError
from demine.formats.replays import avf, evf, mvf, rawvf, rmv
from demine.formats.replays.events import MOVE, Recording
from demine.formats.replays.rawvf_events import read_events
from tests.formats import misuse
from tests.support import ROOT, run_uncompiled


def test_no_public_name_crashes_whatever_it_is_given():
    command = [sys.executable, "-m", "tests.formats.misuse"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert set(done.stdout.split()) >= {
        "avf.read", "evf.read", "evf.write", "mvf.read", "rmv.read", "rawvf_events.read_events",
        "events.to_signed", "events.Recording", "Recording.add", "Recording.take_path",
    }  # fmt: skip


@pytest.mark.parametrize("reader", [avf, evf, mvf, rawvf, rmv], ids=lambda m: m.__name__)
def test_a_reader_reads_or_refuses_any_start_of_any_format(reader):
    whole = 0
    for data in misuse.FILES:
        for size in range(len(data) + 1):
            with suppress(FormatError):
                whole += reader.read(data[:size]).result == "won"
    assert whole


def test_fuzzing_finds_no_read_past_the_end_where_python_checks_each_index(tmp_path):
    # A sanitizer cannot see one byte too many: Python keeps a zero after every bytes object.
    code = "from tests.formats.fuzz import *; print(run(own_files(), 4000, 2).total())"
    assert run_uncompiled(tmp_path, code).strip() == "4000"


@pytest.mark.parametrize(("start", "events"), [(-(2**62), 1), (0, 1), (2**62, 0)])
def test_a_start_outside_the_text_is_taken_for_its_nearest_end(start, events):
    recording = Recording()
    read_events(b"\n0 lc (1 1)", start, recording)
    assert len(recording.buttons) == events


def test_a_place_however_far_out_stays_on_its_side_of_the_board():
    recording = Recording()
    recording.add(0, MOVE, 2**63 - 1, -(2**63))
    assert list(recording.take_path(-5, 2**40, 0, 0)) == [0, 30_000, -30_000]
