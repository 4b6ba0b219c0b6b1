"""Boards and positions as people type and paste them. A silent misread is the worst outcome."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine import Grid, InputError, Position
from demine.formats import MinesNeededError, position_in, read
from tests.formats.notations import AROUND, ROWS, SYMBOLS, played_position, written
from tests.pseudo_language import readable
from tests.support import grid_of


def position(picture):
    return Position.parse(picture.replace("/", "\n"))


def read_text(text, mines=None, note=str):
    return read(text.replace("/", "\n").encode(), mines, note)


@pytest.mark.parametrize("notation", SYMBOLS)
def test_a_position_in_any_notation_is_read_rightly_or_not_at_all(notation):
    dice, refusals, cases = random.Random(notation), [], 0
    for played in map(played_position, dice.sample(range(1000), 8), [12, 5] * 4):
        for style, header in ((style, header) for style in ROWS for header in (True, False)):
            if style == "stripped" and not header:
                continue  # the zeros at its right and bottom edges are gone without a trace
            rows = written(played, SYMBOLS[notation], ROWS[style], header=header)
            text = dice.choice(list(AROUND.values())).format(rows)
            cases += 1
            try:
                assert position_in(read(text.encode(), None if header else played.mines)) == played
            except InputError as error:
                refusals.append((style, str(error)))
    assert all("in doubt" in cause or style == "stripped" for style, cause in refusals)
    may_be_in_doubt = "spaces" in notation or notation in ("two squares", "zeros as dashes")
    assert len(refusals) <= may_be_in_doubt * cases / 2


POSITIONS = [
    ("5x3x3/HHHHH/112HH/..1HH", "5x3x3/HHHHH/112HH/001HH"),
    ("4x3x3/..../..../11..", "4x3x3/HHHH/HHHH/11HH"),
    ("4x3x3/????/????/11??", "4x3x3/HHHH/HHHH/11HH"),
    ("4x3x3/hhhh/hhhh/11hh/Saved by some program, version 1", "4x3x3/HHHH/HHHH/11HH"),
    ("4x2x2/?HHH/11HH", "4x2x2/FHHH/11HH"),
    ("4x2x2/??HH/11HH", "4x2x2/HHHH/11HH"),
    ("3x3x2/   /121/000", "3x3x2/HHH/121/000"),
    ("3x3x2/,,/1,2,1/0,0,0", "3x3x2/HHH/121/000"),
    ("3x3x2,,,,/x,x,x,,/1,2,1,,/,,,,/,,,,", "3x3x2/HHH/121/000"),
    (",,,,/,x,x,x,/,1,2,1,", "3x2x2/HHH/121"),
    ("+---+/|---|/|121|/+---+", "3x2x2/HHH/121"),
    ("|   | A | B | C |/|---|---|---|---|/| 1 | # | # | # |/| 2 | 1 | 2 | 1 |", "3x2x2/HHH/121"),
    ("  A B C//1 x x x//2 1 2 1", "3x2x2/HHH/121"),
    ("1. xxx/2. 121", "3x2x2/HHH/121"),
    ("- xxx/- 121", "3x2x2/HHH/121"),
    ("FHH/121/000", "3x3x2/FHH/121/000"),
    ("####/**21/2210", "4x3x3/HHHH/FF21/2210"),
    ("xxx 121", "3x2x2/HHH/121"),
    ("[[-1,-1,-1],[1,2,1]]", "3x2x2/HHH/121"),
    ("0,1,,/1,2,,/,F,,/,,,", "4x4x4/01HH/12HH/HFHH/HHHH"),
    ("0,0,1,/0,1,2,/0,1,,/0,1,,", "4x4x2/001H/012H/01HH/01HH"),
    ("***/***/121", "3x3x2/HHH/HHH/121"),
    ("4x2x2/?1?F/111?", "4x2x2/H1HF/111H"),
    ("2024-05-01//xxx/121/-- /Bob", "3x2x2/HHH/121"),
    ("Hmmm?/xxxxx/112xx/Boom!", "5x2x3/HHHHH/112HH"),
    ("Hmm/```/hhh/121/```", "3x2x2/HHH/121"),
    ("4x3x3/0,1,F,/1,2,,/,,,/Bob", "4x3x3/01FH/12HH/HHHH"),
    ("4x2x2/HHH-/11HH", "4x2x2/HHHH/11HH"),
    ("1x2x1/xxxxx", "5x2x2/1H2H1/HHHHH"),
    ("Hmm/xxxx/11xx", "4x2x2/HHHH/11HH"),
    ("3x2/xxx/121", "3x2x2/HHH/121"),
    ("  A B C/1 x x x/2 1 2 1", "3x2x2/HHH/121"),
    (",1,2,3/1,x,x,x/2,1,2,1/3,,,", "3x3x2/HHH/121/000"),
    ("  012/0 xxx/1 121", "3x2x2/HHH/121"),
    ("1: x x x/2: 1 2 1", "3x2x2/HHH/121"),
    ("1 x x/2 x x/x x x", "3x3x2/1HH/2HH/HHH"),
    ("+---+---+---+/| x | x | x |/+---+---+---+/| 1 | 2 | 1 |/+---+---+---+", "3x2x2/HHH/121"),
    ("┌─┬─┬─┐/│x│x│x│/│1│2│1│/└─┴─┴─┘", "3x2x2/HHH/121"),
    ("[[-1, -1, -1],/ [ 1, 2, 1],/ [ 0, 0, 0]]", "3x3x2/HHH/121/000"),
    ("`\\#\\#\\#`/`121`", "3x2x2/HHH/121"),
    ("Mines 2   Time 5/ ·  · [·]/ 1  2  1 /         ", "3x3x2/HHH/121/000"),
]


@pytest.mark.parametrize(("text", "expected"), POSITIONS)
def test_a_position_as_people_write_it(text, expected):
    wanted = position(expected)
    assert position_in(read_text(text, wanted.mines)) == wanted


LAYOUTS = [
    ("*,,,/,,*,/,*,,/,,,*", "*.../..*./.*../...*"),
    ("\t*\t/\t\t/\t\t", ".*./.../..."),
    ("*,.,.,,/.,.,.,,/,,,,", "*../..."),
    ("3x2x1/*../...", "*../..."),
    ("Board for Tuesday/*.*/...", "*.*/..."),
    ("#1//*.*/...//????", "*.*/..."),
    ("||:one:||||:bomb:||||:one:||/||:one:||||:one:||||:one:||", ".*./..."),
    (">!💣!< >!1️⃣!< >!⬜!</>!1️⃣!< >!1️⃣!< >!⬜!<", "*../..."),
    ("1*2*1/11211", ".*.*./....."),
    ("1010/0000", "*.*./...."),
    ("1,0/0,0", "*./.."),
    ("x../..x", "*../..*"),
    ("X1./11.", "*../..."),
    ("*--/--*", "*../..*"),
    ("*  /  *", "*../..*"),
    ("*..//...//..*", "*../.../..*"),
    ("*../...//..*", "*../.../..*"),
]


@pytest.mark.parametrize(("text", "expected"), LAYOUTS)
def test_a_layout_as_people_write_it(text, expected):
    assert read_text(text).grid == grid_of(expected)


REFUSED = [
    ("*../...//.*./...", "more than one board"),
    ("First/*../.../Second/.*./...", "more than one board"),
    ("2x1x1/1H/2x1x1/H1", "more than one board"),
    ("2x1x1/1H/H1", "more than the 1 row"),
    ("3x2x2/*../...", "states 2 mines, but the board has 1"),
    ("...*./.....//*...-*", "line 4 has 6 cells"),
    ("xxxxx/112xx/..1xx any idea?", "line 3 looks like a row"),
    ("xxxxx/112xx/..1x", "line 3 has 4 cells"),
    ("abcxx/112xx/..1xx", "line 1 looks like a row"),
    ("x,x,x,,Mines/x,x,x,,2/1,2,1,,", "line 1 looks like a row"),
    ("5x2x3/xxxxx/112xx/..1xx", "more than the 2 rows"),
    ("3x5x3/xxxxx/112xx/..1xx", "not the 3 that 3x5x3 states"),
    ("Title/-----/xxxxx/112xx", "line 2 is in doubt"),
    ("16x16/xxxxx/112xx", "line 1 is in doubt"),
    ("10/xxxxx/112xx", "line 1 has 2 cells, but other rows have 5"),
    ("3x2x1/HHH/11", "line 3 has 2 cells"),
    ("3x3x2/HHH/121", "only 2 of the 3 rows"),
    ("5x3x3/xxxxx/112xx", "only 2 of the 3 rows"),
    ("*.../..../..", "line 3 has 2 cells"),
    ("*..z/..../....", "line 1 looks like a row, but 'z' is no cell"),
    ("xxxx/xxxx/11xx <- here", "line 3 looks like a row"),
    ("Look: xxxx/xxxx/11xx", "line 1 looks like a row"),
    ("4x3x2/⬜⬜⬜⬜/1221/⬛⬛⬛⬛", "'⬛' is in doubt"),
    ("3x3x2/HHH/121/EEE", "'e' is in doubt"),
    ("3x4x2/HHH/121/000/...", "'.' is in doubt"),
    ("3x2x1/H99/111", "no cell can show a 9"),
    ("⬜⬛/⬜⬜", "in doubt, as it may be a mine or a safe cell"),
    ("  1x/  1x", "the blanks are in doubt"),
    ("*/  *", "the blanks are in doubt"),
    ("Title,,/,,/*,,/,,*", "the blanks are in doubt"),
    ("Dear all,/.../see you", "its format is unknown"),
    ("3 4 5/6 7 8", "its format is unknown"),
    ("x/" * 6000, "more lines than the limit"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[text[:30] for text, _ in REFUSED])
def test_what_could_be_misread_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_text(text)


def test_those_refusals_are_translated(pseudo_language):
    for text, _ in REFUSED:
        with pytest.raises(InputError) as refusal:
            read_text(text)
        assert readable(re.sub(r"'.'|\d+x\d+x\d+", "", str(refusal.value))) == []


def test_a_total_is_asked_for_and_never_overrules_the_text():
    with pytest.raises(MinesNeededError) as needed:
        read_text("xxxxx/112xx/..1xx")
    assert needed.value.most == 11
    with pytest.raises(InputError, match="it has 2 mines, not the 3"):
        read_text("3x2x2/HHH/121", 3)


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("3x3x2/HHH/121/...", []),
        ("*,,/,*,", ["the blanks at the edge were read as cells, which makes 2 × 3"]),
        ("3x3x2/xxx/121/---", ["'-' was read as a zero"]),
        ("3x2x2/.../121", ["'.' was read as a covered cell"]),
        ("4x2x1/HHH /11HH", ["the blanks were read as zeros"]),
        ("3x2x2/HHZ/121", ["'z' was read as a covered cell"]),
    ],
)
def test_an_unusual_reading_is_told(text, notes):
    told = []
    read_text(text, note=told.append)
    assert told == notes


@given(st.integers(1, 7), st.integers(0, 9), st.data())
def test_what_position_parse_takes_reads_the_same_but_for_question_marks(columns, mines, data):
    row = st.text("012HHHFM", min_size=columns, max_size=columns)
    rows = data.draw(st.lists(row, min_size=1, max_size=5))
    gap = data.draw(st.sampled_from(["", " ", ",", "\t"]))
    mines = min(mines, columns * len(rows))
    text = "\n".join([f"{columns}x{len(rows)}x{mines}", *map(gap.join, rows)])
    if set("".join(rows)) != {"0", "1"}:  # no position, but a layout
        assert position_in(read(text.encode())) == Position.parse(text)


def test_position_parse_still_takes_a_question_mark_for_a_flag():
    assert Position.parse("4x1x1\n1???") == position("4x1x1/1FFF")


@given(st.integers(1, 9), st.integers(1, 9), st.floats(0, 0.9), st.integers(0, 99), st.data())
def test_a_layout_reads_the_same_however_it_is_spaced(rows, columns, density, seed, data):
    grid = Grid(rows, columns, int(rows * columns * density), seed)
    gap = data.draw(st.sampled_from(["", " ", ",", ", ", ";", "\t"]))
    end = data.draw(st.sampled_from(["\n", "\n\n", " \r\n  ", ",\n"]))
    text = end.join(map(gap.join, str(grid).splitlines()))
    assert read(text.encode()).grid == grid
