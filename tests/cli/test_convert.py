import errno
import os
from pathlib import Path

import pytest

from demine.formats import WRITABLE, read
from tests.formats.samples import BOARDS, LAYOUT, REPLAYS
from tests.support import assert_refused, grid_of, run


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.evf").write_bytes(REPLAYS["evf-3"])
    Path("board.txt").write_bytes(BOARDS["layout"])


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("suffix", [*WRITABLE, ".EVF"])
def test_the_suffix_chooses_the_format(capsys, suffix):
    outcome = run(capsys, "convert", "--json", "game.evf", f"out{suffix}")
    assert (outcome.status, outcome.json) == (0, [{"file": f"out{suffix}"}])
    item = read(files()[f"out{suffix}"])
    assert (item.format, item.grid) == (
        suffix[1:].lower().replace("txt", "layout"),
        grid_of(LAYOUT),
    )
    assert len(files()) == 3


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("missing.avf", "board.txt", "missing.avf: cannot be read"),
        ("board.txt", "game.evf", "a board with no moves"),
        ("game.evf", "out.avf", "choose from .evf"),
        ("game.evf", "./game.evf", "the input itself"),
        ("game.evf", "nowhere/out.mbf", "nowhere/out.mbf: cannot be written"),
    ],
)
def test_a_refusal_changes_no_file(capsys, source, target, cause):
    before = files()
    assert_refused(run(capsys, "convert", source, target), cause)
    assert files() == before


def test_a_full_disk_leaves_the_old_file_whole(capsys, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = files()
    monkeypatch.setattr(os, "fsync", fail)
    assert_refused(run(capsys, "convert", "game.evf", "board.txt"), "No space left")
    assert files() == before
