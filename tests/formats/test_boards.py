import subprocess
import sys
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine import Grid, Position
from demine.core.cells import NO_CELL
from demine.core.errors import FormatError
from demine.formats import BoardFile, read, read_layout, write
from tests.formats.samples import BOARDS, LAYOUT, REPLAYS
from tests.support import grid_of

GRID = grid_of(LAYOUT)


@pytest.mark.parametrize("name", BOARDS)
def test_every_format_gives_the_same_board(name):
    assert read(BOARDS[name]).format == name
    assert read_layout(BOARDS[name]) == (GRID, 1 if name in ("tatham", "code") else NO_CELL)


@pytest.mark.parametrize(
    "name", [name for name in BOARDS if name not in ("mbf", "analysis", "mgb")]
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_text_board_as_people_save_it(name, encoding):
    text = "\r\n \t" + BOARDS[name].decode().swapcase().replace("\n", "\xa0\r\n\r\n")
    assert read(text.encode(encoding)) == read(BOARDS[name])


@pytest.mark.parametrize(
    "text",
    [
        "5x3:u1022",
        "5x3n3a:1022",
        "5x3:1,0,m86\n4c",
        "<https://example.org/mines.html#5x3n3%3A1%2C0%2Cm864c>",
        '"https://example.org/zini/?m=20h&b=0503#top".',
        "b=53&m=20h",
        "05030003\n030000020402",
    ],
)
def test_links_and_other_spellings(text):
    assert read(text.encode()).grid == GRID


def test_shorthands_for_sizes_and_for_safe_cells():
    assert read(b"2:8").grid == grid_of("*./..")
    assert read(b"https://example.org/mines/#2:8").grid == grid_of("*./..")
    assert read(b"?b=1").grid == Grid(9, 9, 0)
    assert read(b"?b=53&m=2").grid == grid_of("...*./...../.....")


def test_a_narrow_mbf_is_not_taken_for_evf():
    assert read(b"\3\2\0\1\2\1") == BoardFile("mbf", grid_of(".../..*"))


def test_a_layout_with_the_length_of_an_mbf_is_a_layout():
    data = ("." * 47 + "\n").encode("utf-16-be")
    assert len(data) == 4 + 2 * int.from_bytes(data[2:4])
    assert read(data).grid == Grid(1, 47, 0)


def test_a_position_takes_unknown_characters_as_hidden():
    assert read("3x2x2\nxé?\n1-1".encode()) == Position.parse("3x2x2\nHHF\n1H1")


def test_a_position_that_marks_every_mine_is_a_layout_too():
    board = read(b"3x2x1\nHFH\n111")
    assert (board.grid, board.position) == (grid_of(".*./..."), Position.parse("3x2x1\nHFH\n111"))


def test_flags_that_contradict_the_numbers_are_no_layout():
    data = b"3x2x1\nFHH\n111"
    assert read(data) == Position.parse(data.decode())
    with pytest.raises(FormatError, match="no layout"):
        read_layout(data)


def test_a_replay_gives_its_layout():
    assert read_layout(REPLAYS["avf"]) == (GRID, NO_CELL)


def test_a_layout_loads_neither_a_replay_reader_nor_the_solver():
    code = "import sys, demine.formats as f; f.read_layout(b'*.'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "demine.formats.grids.reader" in loaded
    assert [name for name in loaded if "replays" in name or "demine.solver" in name] == []


@given(st.integers(1, 60), st.integers(1, 60), st.floats(0, 1), st.integers(0, 1000))
def test_a_written_board_reads_back(rows, columns, density, seed):
    grid = Grid(rows, columns, int(rows * columns * density), seed)
    for suffix in (".mbf", ".txt", ".layout", ".MINE", ".board"):
        assert read(write(BoardFile("layout", grid), suffix)).grid == grid


def test_what_is_written_byte_for_byte():
    board = BoardFile("layout", GRID)
    assert write(board, ".mbf") == BOARDS["mbf"]
    assert write(board, ".board") == BOARDS["board"]
    assert write(board, ".txt") == BOARDS["layout"]
    assert write(board, ".mine") == b"5x3x3\nHHHMH\nHHHHH\nMHHHM\n"
    assert write(Position.parse("2x1x1\n1H"), ".mine") == b"2x1x1\n1H\n"


@pytest.mark.parametrize(
    ("item", "suffix", "cause"),
    [
        (BoardFile("layout", Grid(256, 2, 1)), ".mbf", "too large for MBF"),
        (BoardFile("layout", GRID), ".evf", "a board with no moves"),
        (Position.parse("2x1x1\n1H"), ".rawvf", "a position with no moves"),
        (Position.parse("2x1x1\n1H"), ".txt", "no layout"),
        (BoardFile("layout", GRID), ".avf", "'.avf' files cannot be written: choose from .evf"),
        (BoardFile("layout", GRID), "", "no suffix"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(item, suffix, cause):
    with pytest.raises(FormatError, match=cause):
        write(item, suffix)


def test_what_was_read_cannot_be_changed():
    for contents in (read(BOARDS["layout"]), read(REPLAYS["avf"])):
        with pytest.raises(FrozenInstanceError):
            contents.grid = Grid()
