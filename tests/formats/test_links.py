"""Codes and links inside messages, other programs' boards, and files that are neither."""

import json
import random
import re
import textwrap
from itertools import groupby

import pytest

from demine import Grid, InputError, Position
from demine.core.cells import FLAG, HIDDEN, neighbours
from demine.core.layouts import to_code
from demine.formats import position_in, read, replay_of, write
from demine.formats.boards.analysis import link_to
from tests.formats.notations import played_position
from tests.formats.samples import BOARDS, LAYOUT
from tests.support import grid_of, started

GRID = grid_of(LAYOUT)
LINKS = [BOARDS[name].decode().strip() for name in ("pttacg", "tatham", "code", "analysis")]
BOARD = BOARDS["board"].decode()
HEAD = BOARD.partition("[real]")[0]


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize(
    "message",
    [
        "{}\nthanks",
        "Try this one: {}. It took me 20 s!",
        "12:30 Tuesday\n\n```\n{}\n```\n10 of 10",
        "> ({})\n\nbad face",
        "see [{0}]({0}) or **{0}**",
    ],
)
def test_a_link_is_found_among_words(link, message):
    assert read(message.format(link).encode()).grid == GRID


def pttacg(grid):
    bits = "".join(map(str, grid.layout))
    return "?b=3&m=" + "".join(
        "0123456789abcdefghijklmnopqrstuv"[int(bits[at : at + 5], 2)] for at in range(0, 480, 5)
    )


@pytest.mark.parametrize("width", [4, 11, 34, 72, 101, 102])
@pytest.mark.parametrize("gap", ["\n", "\n> "])
def test_a_wrapped_link_is_joined_but_not_to_the_word_after_it(width, gap):
    grid = Grid(16, 30, 99, seed=width)
    for link in (pttacg(grid), to_code(grid)):
        text = gap.join(textwrap.wrap(link, width, break_on_hyphens=False)) + "\nthanks"
        assert read(text.encode()).grid == grid


def test_a_short_link_takes_no_word_for_its_mines():
    assert read(b"?b=1&m=20h\nthanks").grid.get_num_bombs() == 3


def analysis_link(position):
    """Follows the format's description, not our reader."""
    digits = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
    starts = [0, 10, 17, 22, 27, 31, 34, 37, 38, 39, 43, 53, 61]

    def spelled(number, alphabet, width=1):
        if number == 0:
            return alphabet[0] * width
        return (
            spelled(number // len(alphabet), alphabet, width - 1) + alphabet[number % len(alphabet)]
        )

    cells = position.cells
    flags = [
        sum(cells[near] == FLAG for near in neighbours(at, position.rows, position.columns))
        for at in range(len(cells))
    ]
    kinds = [
        {HIDDEN: 10, FLAG: 11}.get(cell, cell - near)
        for cell, near in zip(cells, flags, strict=True)
    ]
    link = spelled(position.columns, digits, 2) + spelled(position.rows, digits, 2)
    link += spelled(position.mines, digits, 4)
    for kind, run in groupby(kinds):
        share, length = digits[starts[kind] : starts[kind + 1]], len(list(run))
        link += share * length if len(share) == 1 else spelled(length, share)
    return f"https://example.org/index.html?board=1x1x1&analysis={link}"


@pytest.mark.parametrize("seed", range(20))
def test_an_analysis_link_and_a_board_file_hold_a_position(seed):
    ringed = Position.parse("5x3x13\nHHHHH\nH8H7H\nHHH3H")
    position = played_position(seed) if seed else ringed
    assert position_in(read(analysis_link(position).encode())) == position
    assert read(write(position, ".board")) == position
    assert link_to(position).partition("&")[2] == analysis_link(position).partition("&")[2]


def test_a_flag_too_many_is_linked_as_the_last_digit_and_taken_off_no_number():
    position = Position.parse("3x1x1\nF1F")
    assert link_to(position).endswith("?board=3x1x1&analysis=adabaaab2b9")
    assert read(link_to(position).encode()) == position


@pytest.mark.parametrize("text", ["251x1x0\n" + "H" * 251, "2x1x3\nHH"], ids=["wide", "full"])
def test_no_link_is_made_that_would_not_open(text):
    with pytest.raises(InputError, match=r"up to 250 rows|do not fit"):
        link_to(Position.parse(text))


def test_a_board_file_in_emoji_with_both_sections():
    real = "0️⃣0️⃣1️⃣💣1️⃣\n1️⃣1️⃣1️⃣2️⃣2️⃣\n💣1️⃣0️⃣1️⃣💣"
    view = "0️⃣0️⃣1️⃣🚩❓\n1️⃣1️⃣1️⃣⬜⬜\n⬜⬜⬜⬜⬜"
    text = (
        f"{HEAD.replace('ascii', 'emoji')}# a comment\nauthor: 雷\n[real]\n{real}\n\n[view]\n{view}"
    )
    board = read(f"Look:\n```\n{text}\n```\nthanks".encode())
    assert (board.grid, board.position) == (GRID, Position.parse("5x3x3\n001FH\n111HH\nHHHHH"))


def test_a_lost_board_gives_its_layout_and_what_the_player_saw():
    board = read(f"{HEAD}[view]\n001FU\n111#U\nXUUU@".encode())
    assert (board.grid, board.position) == (GRID, Position.parse("5x3x3\n001FH\n111FH\nHHHHH"))


def test_a_lost_game_is_written_as_metasweeper_shows_one():
    game = started("*.*/.../...")
    game.flag(0, 1)
    game.open(0, 0)
    assert write(replay_of(game.record(), 0), ".board").endswith(b"[view]\nX#@\n121\n000\n")


def mgb(**changes):
    return json.dumps(json.loads(BOARDS["mgb"]) | changes)


REFUSED = [
    ("https://example.org/watch?b=12&v=abc", "its format is unknown"),
    ("https://example.org/watch?b=12", "its format is unknown"),
    ("https://example.org/watch?b=12&m=5", "mines beyond the board's last cell"),
    ("?b=53&m=20 h", "'h' may or may not be a part of the link"),
    ("?b=1&m=20h\n10 mines", "'10' may or may not be a part of the link"),
    (f"{LINKS[2]} or {to_code(Grid())}", "more than one board"),
    (f"*..\n...\nCode: {LINKS[2]}", "more than one board"),
    (f"...*.\n.....\n*...*\nCode: {LINKS[2][:-2]}", "copy all of it again"),
    (LINKS[3][:-1], "copy all of it again"),
    (LINKS[3] + "S", "copy all of it again"),
    (LINKS[3] + "_a", "'_', which stands for no cell"),
    ("?analysis=acabaaabMO", "a number above 8"),
    ("?analysis=9999aaab" + "Z" * 9999, "from 1 to 1000"),
    (BOARD.replace("mines: 3", "mines: 4"), "states 4 mines"),
    (BOARD.replace("11122", "11121"), "do not agree"),
    (BOARD.replace("11122", "1112z"), "line 11: 'Z' is no cell"),
    (BOARD.replace("rows: 3\n", ""), "no line 'rows:'"),
    (BOARD + "[view]\n1UUUU\nUUUUU\nUUUUU", "do not agree"),
    (BOARD * 2, "more than one board"),
    (HEAD, "neither a [real] nor a [view]"),
    (mgb(mine_coords=[[1, 0], [1, 0]], per_cell=2), "several mines lie at row 1, column 2"),
    (mgb(mine_coords=[[5, 0]]), "off the board"),
    (mgb(mine_coords=[[-1, 0]]), "off the board"),
    (mgb(mine_coords=[[1.0, 0]]), "'mine_coords' is missing, or makes no sense"),
    (mgb(x_size=True), "'x_size' is missing"),
    (mgb(x_size=1001), "from 1 to 1000"),
    (mgb()[:-9], "not valid JSON"),
    ('{"a":' + "[" * 99_999, "not valid JSON"),
    ('{"name": "demine"}', "its format is unknown"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_what_is_wrong_with_one_is_named(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read(text.encode())


def test_an_unknown_binary_file_is_called_unknown():
    dice = random.Random(1)
    starts = [bytes([first]) for first in range(60)] * 20
    starts += [b"\2\x55\x09\x09\x30\x39\x0b", b"\0\0\0\x18ftyp", b"\0\0\1\0", b"\0\1\0\0\0\4"]
    for start in starts:
        with pytest.raises(InputError, match="its format is unknown"):
            read(start + dice.randbytes(400))
