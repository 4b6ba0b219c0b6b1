"""Layouts, positions, move lists and board codes, as people really save and type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine import Grid, InputError, Position
from demine.core.cells import NO_CELL
from demine.core.layouts import is_code, parse_code, parse_layout, to_code
from demine.core.moves import Action, Move, parse_moves
from demine.core.text import MAX_FILE_BYTES, decode, lines, read_file
from tests.support import grid_of


def moves(text):
    return list(parse_moves(text, 3, 4))


FORMS = [
    (parse_layout, "*..\n.*.\n", Grid.from_bomb_grid([[1, 0, 0], [0, 1, 0]])),
    (Position.parse, "3x2x2\nHF1\n221\n", Position(2, 3, 2, bytes([9, 10, 1, 2, 2, 1]))),
    (moves, "open 1 2\nundo\n", [Move(Action.OPEN, 6), Move(Action.UNDO)]),
]
HABITS = {
    "clean": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "no last newline": lambda text: text.rstrip().encode(),
    "dos end mark": lambda text: text.encode() + b"\x1a",
    "blank lines, indents": lambda text: ("\n" + text.replace("\n", " \t\n\n  ")).encode(),
    "hard spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\n").encode("cp1252"),
    "zero-width spaces": lambda text: text.replace("\n", "\u200b\n\u200b").encode(),
    "other case": lambda text: text.swapcase().encode(),
    "wide letters": lambda text: text.translate({n: n + 0xFEE0 for n in range(33, 127)}).encode(),
    "spreadsheet": lambda text: "".join(f'"{line}",,\n' for line in text.splitlines()).encode(),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize(("parse", "text", "expected"), FORMS, ids=["layout", "position", "moves"])
def test_a_file_reads_the_same_however_it_was_saved(parse, text, expected, habit):
    assert parse(decode(HABITS[habit](text))) == expected


def test_cells_may_be_spaced_and_dots_joined_by_a_word_processor():
    assert parse_layout("* . . .\n*,.,.,.\n*…") == grid_of("*.../*.../*...")


def test_moves_may_have_punctuation_and_comments():
    assert moves("# start\nOpen (1, 2)  # here\nflag 0,3\nchord [2; 0]") == [
        Move(Action.OPEN, 6),
        Move(Action.FLAG, 3),
        Move(Action.CHORD, 8),
    ]


def test_lines_keep_their_numbers_with_any_ending():
    assert list(lines("\r\na\r\rb\n\nc \r\n")) == [(2, "a"), (4, "b"), (6, "c")]


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_layout, " \n", "empty"),
        (parse_layout, "*.\n\n.x", "line 3: 'x' is neither"),
        (parse_layout, "*.\n...", "line 2 has 3 cells, but the first has 2"),
        (parse_layout, ".\n" * 1001, "limit of 1000"),
        (parse_layout, "." * 1001, "from 1 to 1000"),
        (parse_layout, "." * 1_000_001, "line 1 is longer than the limit"),
        (Position.parse, "", "empty"),
        (Position.parse, "HH\nHH", "expected COLUMNSxROWSxMINES"),
        (Position.parse, "2x1x1\nH9", "line 2: '9' is not"),
        (Position.parse, "2x1x1\nHHH", "3 cells, not the 2 that"),
        (Position.parse, "2x1x1\nHH\nHH", "line 3: more than the 1 row that"),
        (Position.parse, "2x2x1\nHH", "only 1 of the 2 rows"),
        (moves, "open 0 0\ndig 1 1", "line 2: 'dig 1 1' is not a move"),
        (moves, "open 1", "not a move"),
        (moves, "open 3 0", "line 1: cell 3,0 is off the board"),
        (moves, "flag -1 0", "off the board"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_bad_text_is_refused_with_its_cause(parse, text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text)


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "large"
    path.write_bytes(bytes(MAX_FILE_BYTES))
    assert len(read_file(path)) == MAX_FILE_BYTES
    path.write_bytes(bytes(MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match="16 MB"):
        read_file(path)


# Players keep and share these: they must decode for good.
CODE = "dm1-aabqabiaaabbaivenucsk"
LASTING_CODES = [
    ("dm1-aabaaaqaaaaiazofdyaa", "*./..", NO_CELL),
    (CODE, "...*./...../*...*", 1),
    (
        "dm1-aaiaahqaad3gwybadmyaeadr7fbna",
        "/".join(["*" + "." * 29, *["." * 30] * 14, "." * 29 + "*"]),
        245,
    ),
]


@pytest.mark.parametrize(
    ("code", "picture", "start"), LASTING_CODES, ids=["bare", "start", "packed"]
)
def test_a_board_code_lasts(code, picture, start):
    assert parse_code(code) == (grid_of(picture), start)


@given(st.integers(1, 40), st.integers(1, 40), st.floats(0, 1), st.integers(0, 10**6))
def test_a_board_code_holds_the_layout_and_the_start(rows, columns, density, seed):
    grid = Grid(rows, columns, int(rows * columns * density), seed)
    start = seed % (rows * columns + 1) - 1
    assert parse_code(to_code(grid, start)) == (grid, start)


def test_the_largest_board_has_a_code():
    grid = Grid(1000, 1000, 500_000, seed=1)
    assert parse_code(to_code(grid, 999_999)) == (grid, 999_999)


@pytest.mark.parametrize(
    "pasted", [CODE.upper(), f" `{CODE}`.\n", f"“{CODE}”", f"{CODE[:12]}\r\n  {CODE[12:]}"]
)
def test_a_board_code_survives_mail_and_chat(pasted):
    assert is_code(pasted)
    assert parse_code(pasted) == parse_code(CODE)


def test_a_cut_or_mistyped_board_code_is_never_another_board():
    for at in range(len("dm1-"), len(CODE) - 1):
        for damaged in (CODE[:at], CODE[:at] + "7" + CODE[at + 1 :], CODE[:at] + "é" + CODE[at:]):
            with pytest.raises(InputError, match="damaged or incomplete"):
                parse_code(damaged)


def test_a_board_code_of_a_later_kind_says_so():
    with pytest.raises(InputError, match="newer demine"):
        parse_code("dm2-abc")
