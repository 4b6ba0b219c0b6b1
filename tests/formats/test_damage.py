import random
import re

import pytest

from demine.core.errors import FormatError, InputError
from demine.core.text import MAX_FILE_BYTES
from demine.formats import read
from tests.formats import fuzz, samples
from tests.formats.samples import BOARDS, REPLAYS
from tests.pseudo_language import readable
from tests.support import shared


def changed(data, old, new):
    assert old in data
    return data.replace(old, new, 1)


RAWVF = REPLAYS["rawvf"]
DAMAGED = [
    (b"", "the file is empty"),
    (b"Dear all,\nhello", "not a replay, a board or a position"),
    (b"\x89PNG\r\n\x1a\n" + bytes(99), "this is a picture"),
    (bytes(500), "not a replay, a board or a position"),
    (b"." * (MAX_FILE_BYTES + 1), "larger than the limit of 16 MB"),
    (REPLAYS["avf"][:12], "AVF replay: the file ends inside the mine list"),
    (REPLAYS["avf"][:150], "AVF replay: the file ends inside the events"),
    (samples.avf(extra=b"\2" * 8), "unknown event code 2"),
    (changed(REPLAYS["avf"], b"\1\4\3\1", b"\0\4\3\1"), "off the board"),
    (changed(REPLAYS["rmv-1"], b"rmv\0\1", b"rmv\0\3"), "format 3 is unknown"),
    (samples.rmv(extra=b"\x08"), "unknown event code 8"),
    (changed(REPLAYS["rmv-1"], b"\x10" + bytes(8), b"\x09" * 9), "before the end of the game"),
    (changed(REPLAYS["rmv-1"], b"\5\3\0\3", b"\5\3\0\4"), "ends at byte 77 is too small"),
    (changed(REPLAYS["rmv-1"], b"\5\3\0\3", b"\5\3\xff\xff"), "65,535 mines do not fit"),
    (changed(REPLAYS["mvf-0.97"], b"2005", b"2009"), "unknown version"),
    (changed(REPLAYS["mvf-0.97"], b"\0\0\x0d", b"\xff\xff\xff"), "ends inside the samples"),
    (samples.evf(extra=b"\x0d"), "unknown event code 13"),
    (samples.evf(version=3, extra=b"\x0d"), "unknown event code 13"),
    (samples.evf(size=0), "0 pixels"),
    (samples.evf(extra=b"\xff" * 3 * 40_000 + b"\1" * 6), "10 days"),
    (samples.evf(extra=b"\2\0\0\0\0\0" * 250_000), "more button events than the limit"),
    (changed(REPLAYS["evf-4"], samples.BITMAP, b"\x10\x20"), "states 3 mines, but the board has 2"),
    (changed(RAWVF, b"Height: 3\n", b""), "no line 'Height:'"),
    (changed(RAWVF, b"Height: 3", b"Height: three"), "whole number, not 'three'"),
    (changed(RAWVF, b"Height: 3", b"Height: 999999999"), "from 1 to 1000"),
    (changed(RAWVF, b"Height: 3", b"Height: 4"), "row 4 of the board"),
    (changed(RAWVF, b"Mines: 3", b"Mines: 4"), "states 4 mines"),
    (changed(RAWVF, b"(30 9)", b"(30 x)"), "line 13 is cut short or damaged"),
    (changed(RAWVF, b"0.400", b"9" * 30), "10 days"),
    (b"\5\3\0\3\3\0\0", "MBF board: the file ends inside the mine list"),
    (b"\5\3\0\2\3\0\3\0", "two mines lie at row 1, column 4"),
    (b"\5\3\0\1\5\0", "row 1, column 6 is off the board"),
    (b"\5\0\0\0", "rows must be from 1"),
    (BOARDS["mbf"] + b"\0", "1 byte after the last mine"),
    (b"05 03 00 01 0", "only one of its two digits"),
    (b"05 03 00 01\n0g 00", "'g' is not a hex digit"),
    (b"9x9n10#12345", "a random seed holds no layout"),
    (b"9x9:r10,u,abc", "before the first click"),
    (b"5x3:1,0,m864", "3 hex digits, but its size takes 4"),
    (b"5x3:5,0,u1022", "first click, at row 1, column 6, is off the board"),
    (b"5000x3:u0", "from 1 to 1000"),
    (b"?b=53&m=20w", "'w'"),
    (b"?b=53&m=20h0", "4 characters"),
    (b"?b=4&m=0", "b= must be"),
    (b"?b=53&m=20h\n?b=53&m=20g", "more than one board"),
    (b"2x2x5\nHH\nHH", "5 mines do not fit"),
    (b"2x2x1\nHH", "only 1 of the 2 rows"),
    (b"2\tx2x1\nHH", "rows that 2x2x1 states"),
    (b"0x2x1\nHH", "columns must be from 1"),
    (b"." * 1001, "columns must be from 1 to 1000, not 1001"),
    (b"Width: 1\nHeight: 1\nMines: 1\nBoard:\n*\n0 mv (1 1)", "one safe cell"),
    (b"HH1\nH21", "does not say how many mines"),
    (b"x..*\n....", "'x' is in doubt"),
    (BOARDS["code"][:-3], "copy all of it again"),
]


@pytest.mark.parametrize(("data", "cause"), DAMAGED, ids=[cause for _, cause in DAMAGED])
def test_a_damaged_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(FormatError, match=re.escape(cause)):
        read(data)


@pytest.mark.parametrize("name", [name for name in REPLAYS if name != "rawvf"] + ["old"])
def test_a_binary_replay_cut_anywhere_is_refused(name):
    data = REPLAYS.get(name) or samples.old_mvf()
    # Nothing can show a cut in AVF's last line, which only names the program.
    whole = data.index(b"Minesweeper Arbiter") if name == "avf" else len(data)
    for size in range(2, whole):  # a lone `*` is a layout
        if name == "old" and size == 24:
            continue  # exactly an MBF board
        with pytest.raises(FormatError, match=r"\w"):
            read(data[:size])


def test_rawvf_cut_inside_a_line_is_refused():
    for size in range(len("Player: Ada\nWidth:"), len(RAWVF)):
        if not RAWVF[:size].endswith((b")", b")\n")):
            with pytest.raises(FormatError, match="RAWVF replay"):
                read(RAWVF[:size])


def test_a_fault_in_a_reader_does_not_pass_for_a_bad_file(monkeypatch):
    monkeypatch.setattr("demine.formats.grids.reader.read", lambda *what: int("a slip"))
    with pytest.raises(ValueError, match="a slip") as raised:
        read(b"*.")
    assert not isinstance(raised.value, InputError)
    with pytest.raises(ValueError, match="a slip"):
        fuzz.check(b"*.")


def words_of_the_refusal(data):
    """Return the Latin words of a file's refusal, but for those that it quotes from the file."""
    try:
        read(data)
    except FormatError as error:
        unquoted = re.sub(r"""(['"]).*\1|\d+\s*[xX×*]\s*\d+\s*[xX×*]\s*\d+""", "", str(error))
        return readable(unquoted, "Height", "Width", "Mines", "rows", "columns", "mines")
    return None


def test_every_refusal_of_a_file_comes_from_the_catalogue(pseudo_language):
    chance, files = random.Random(3), fuzz.own_files()
    fuzzed = [fuzz.damaged(chance.choice(files), chance) for _ in range(4000)]
    found = [words_of_the_refusal(data) for data in [*(data for data, _ in DAMAGED), *fuzzed]]
    assert [words for words in found if words] == []
    assert found.count([]) > 1000


def test_fuzzed_files_are_read_or_refused():
    outcomes = fuzz.run(fuzz.own_files(), cases=6000, seed=1)
    assert min(outcomes["read"], outcomes["refused"]) > 500


def test_fuzzed_samples_are_read_or_refused():
    outcomes = fuzz.run(fuzz.files_in(shared("replays"), shared("boards")), cases=300, seed=1)
    assert min(outcomes["read"], outcomes["refused"]) > 20
