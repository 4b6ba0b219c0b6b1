import pytest

from demine.core.layouts import parse_code
from tests.support import assert_refused, run


def generate(capsys, *words):
    outcome = run(capsys, "generate", "--json", *words)
    assert outcome.status == 0
    return outcome.json


@pytest.mark.parametrize(
    "board",
    [["--mode", "classic"], ["--mode", "no-guess"], ["--mode", "fair"], ["--preset", "classroom"]],
    ids=lambda words: words[1],
)
def test_boards_differ_and_repeat_and_the_first_is_the_one_played(capsys, tmp_path, board):
    words = [*board, "--seed", 7]
    boards = generate(capsys, *words, "--first", "2,3", "--count", 5)
    assert boards == generate(capsys, *words, "--first", "2,3", "--count", 5)
    assert len({board["code"] for board in boards}) == 5
    grid, start = parse_code(boards[0]["code"])
    assert str(grid).splitlines() == boards[0]["layout"]
    assert list(divmod(start, grid.get_num_columns())) == boards[0]["first"] == [2, 3]

    safe = [divmod(at, grid.get_num_columns()) for at, mine in enumerate(grid.layout) if not mine]
    moves = tmp_path / "moves.txt"
    moves.write_text("".join(f"open {row} {column}\n" for row, column in [(2, 3), *safe]))
    assert (
        run(capsys, "play", "--json", *words, "--moves", moves).json[0]["layout"]
        == boards[0]["layout"]
    )


def test_no_board_comes_twice_until_there_are_no_others(capsys):
    boards = generate(
        capsys,
        "--rows",
        1,
        "--columns",
        7,
        "--mines",
        1,
        "--first",
        "0,0",
        "--count",
        8,
        "--seed",
        1,
    )
    assert len(boards) == 8
    assert len({board["code"] for board in boards[:6]}) == 6


def test_a_given_board_gets_its_code(capsys, tmp_path):
    layout = tmp_path / "board.txt"
    layout.write_text("*...\n....\n")
    [board] = generate(capsys, "--board", layout, "--first", "0,3")
    assert board["layout"] == ["*...", "...."]
    assert generate(capsys, "--board", board["code"]) == [board]


def test_a_given_board_is_never_passed_off_as_no_guess(capsys, tmp_path):
    layout = tmp_path / "board.txt"
    words = ["--board", layout, "--mode", "no-guess", "--first", "1,3"]
    layout.write_text("*...\n....\n")
    assert_refused(run(capsys, "generate", *words), "not a no-guess board")
    layout.write_text("*...\n*...\n")
    assert len(generate(capsys, *words)) == 1
    assert_refused(run(capsys, "generate", *words, "--logic", "deep"), "logic level 'deep'")


def test_people_get_the_layout_and_where_to_start(capsys):
    lines = run(capsys, "generate", "--preset", "beginner", "--first", "0,4").out.splitlines()
    assert "".join(lines[:9]).count("*") == 10
    assert lines[9].startswith("Start at row 1, column 5. Code: dm1-")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "--first ROW,COLUMN"),
        ("--first 14,0", "off the board"),
        ("--first 0,0 --count 0", "at least 1"),
        ("--first 0,0 --mode no-guess --rows 2 --columns 12 --mines 5", "try 4 mines"),
        ("--first 1,1 --mode no-guess --rows 3 --columns 3 --mines 1", "try 0 mines"),
    ],
)
def test_what_cannot_be_dealt_is_refused(capsys, words, cause):
    outcome = run(capsys, "generate", *words.split())
    assert_refused(outcome, cause)
    assert outcome.out == ""
