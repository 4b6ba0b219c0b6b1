import json
import subprocess
import sys

import pytest

from demine import formats
from demine.core.history import Entry, Snapshot
from demine.core.metrics import measure
from demine.core.moves import Action, Move, Record
from demine.core.rules import Rules
from demine.core.scores import Clicks, Tally
from demine.store.sqlite_store import SqliteStore
from tests.formats import samples
from tests.support import A, grid_of, run, shared

# It aborts the process on input that it dislikes, such as MVF before and after 0.97, and
# leaves a log in the folder where it ran.
MS_TOOLLIB = """
import json, sys, ms_toollib
for path in sys.argv[1:]:
    video = getattr(ms_toollib, path[-3:].capitalize() + "Video")(path)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    names = "left right double ce rce ioe corr thrp stnb qg etime path op isl zini rtime".split()
    print(json.dumps({name: getattr(video, name) for name in names}))
"""
UNREAD = ("mvf-expert-01", "mvf-expert-05", "mvf-expert-06")
MISREAD = ("avf-beginner-05",)  # it ignores the question marks, and calls the game not won


def test_the_figures_are_those_of_ms_toollib_on_every_sample_that_it_reads(capsys, tmp_path):
    pytest.importorskip("ms_toollib")
    paths = [
        path
        for path in sorted(shared("replays").glob("*-*.???"))
        if path.stem not in UNREAD + MISREAD
    ]
    command = [sys.executable, "-c", MS_TOOLLIB, *paths]
    done = subprocess.run(command, capture_output=True, cwd=tmp_path)
    peers = list(map(json.loads, done.stdout.splitlines()))
    assert len(peers) == len(paths) == 35
    for ours, theirs in zip(run(capsys, "inspect", "--json", *paths).json, peers, strict=True):
        same = {
            "left": "left", "right": "right", "chord": "double", "effective_clicks": "ce",
            "ioe": "ioe", "correctness": "corr", "throughput": "thrp", "path": "path",
            "openings": "op", "islands": "isl", "zini": "zini",
        }  # fmt: skip
        wanted = {key: theirs[name] for key, name in same.items()} | {"nf": theirs["rce"] == 0}
        assert {key: ours[key] for key in wanted} == pytest.approx(wanted), ours["file"]
        if ours["time_ms"]:
            # An MVF file states a time that is 10 ms past its last event, which ms_toollib takes.
            longer = ours["time_ms"] / 1000 / theirs["rtime"]
            assert longer == pytest.approx(1, abs=0.001 if ours["format"] == "mvf" else 1e-9)
            timed = [ours["stnb"] or 0, ours["qg"], ours["estimated_ms"] / 1000]
            assert timed == pytest.approx(
                [theirs["stnb"] / longer**1.7, theirs["qg"] * longer**1.7, theirs["etime"] * longer]
            )


def tally_of(*moves, pointer=()):
    grid = grid_of(A)
    return Tally(Record(Rules.of_grid(grid), 0, grid, moves, {}, pointer)), measure(grid)


def test_a_mine_counts_once_and_a_wrong_flag_or_an_idle_chord_never():
    flags = [Move(Action.FLAG, cell) for cell in (0, 0, 0, 1, 1)]
    misses = [Move(Action.RIGHT_MISS), Move(Action.CHORD_MISS), Move(Action.MISS)]
    tally, metrics = tally_of(Move(Action.OPEN, 6), *flags, Move(Action.CHORD, 4), *misses)
    scores = tally.scores(metrics, 1000)
    assert (scores.clicks, scores.effective_clicks) == (Clicks(2, 6, 2), 2)
    early = tally.scores(metrics, 0, moves=1)
    assert (early.clicks, early.effective_clicks) == (Clicks(1, 0, 0), 1)


def test_a_figure_that_would_divide_by_zero_is_undefined():
    tally, metrics = tally_of()
    scores = tally.scores(metrics, 0)
    names = ("speed", "ioe", "correctness", "throughput", "estimated_ms", "qg", "rqp", "stnb")
    assert {getattr(scores, name) for name in (*names, "path")} == {None}


def test_the_path_grows_with_time_and_cuts_a_trip_off_the_board_short():
    tally, metrics = tally_of(pointer=[0, 0, 0, 100, 3, 4, 200, -50, 4, 300, 3, 14])
    assert [tally.scores(metrics, time).path for time in (50, 100, 250, 300)] == [0, 5, 5, 15]


def test_a_stored_replay_keeps_its_exact_path_and_the_kinds_of_its_misses():
    events = [*samples.EVENTS[1:3], (410, "rc", 9, 9), (420, "rr", 9, 9), *samples.EVENTS[3:]]
    replay = formats.read(samples.rmv(events, version=2, size=23))
    record, store = replay.record, SqliteStore()
    entry = Entry(record.rules, "id", 1.0)
    store.save_game(Snapshot(entry, record, len(record.moves), len(record.pointer), replay.grid))
    scores = Tally(store.load_game("id").record).scores(replay.metrics, replay.time_ms)
    assert (scores.clicks, scores.path) == ((3, 2, 1), pytest.approx(record.path))
