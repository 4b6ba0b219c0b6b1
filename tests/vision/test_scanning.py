"""From pixels to a position, on boards that the tests draw."""

import subprocess
import sys
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw

from demine.core.cells import FLAG, HIDDEN
from demine.core.errors import RulesError
from demine.vision.pictures import PictureError, Pixels
from demine.vision.scanning import scan
from tests.vision.drawing import BEGINNER, CUSTOM, LEFT, STYLES, TOP, drawn, read, rows_of, saved
from tools.drawn.boards import on_a_desktop, played


def assert_sure(image, board):
    scanned = read(image)
    assert (rows_of(scanned), scanned.doubtful) == (board.split(), {})


def changed(board, row, column, letter):
    rows = board.split()
    rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
    return " ".join(rows)


def game(seed, rows, columns, mines, clicks):
    return str(played(Random(seed), rows, columns, mines, clicks)).split("\n", 1)[1]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("board", [BEGINNER, CUSTOM], ids=["beginner", "custom"])
def test_a_board_is_read_in_any_style(board, style):
    assert_sure(drawn(board, style), board)


def test_every_digit_is_known():
    board = "HHHHHHHHHHH H8HH7HH6HHH HHHH4HHH5HH HHHHHHHHHHH H3HH2HH1HHH HHHHHHHHHHH"
    assert rows_of(read(drawn(board))) == board.split()


@pytest.mark.parametrize("style", ["bevel", "chequer"])
@pytest.mark.parametrize("scale", [(0.43, 0.43), (0.77, 0.77), (1.1, 0.95), (3.3, 3.3)])
def test_the_pitch_need_not_be_whole_or_square(scale, style):
    image = drawn(BEGINNER, style)
    image = image.resize((round(image.width * scale[0]), round(image.height * scale[1])))
    assert rows_of(read(image)) == BEGINNER.split()


@pytest.mark.parametrize("style", STYLES)
def test_a_jpeg_is_read(style):
    image = Image.open(BytesIO(saved(drawn(BEGINNER, style, 27), "JPEG", quality=60)))
    assert rows_of(read(image)) == BEGINNER.split()


@pytest.mark.parametrize("seed", range(3))
def test_the_board_is_found_among_tables_and_icons(seed):
    board = game(seed, 16, 30, 99, 60)
    assert rows_of(read(on_a_desktop(drawn(board, "bevel", 16), seed))) == board.split()


def test_small_cells_are_found_on_a_5k_screen():
    screen = Image.new("RGB", (5120, 2880), "teal")
    screen.paste(drawn(BEGINNER, "bevel", 16), (3001, 1502))
    scanned = read(screen)
    assert rows_of(scanned) == BEGINNER.split()
    assert scanned.box == pytest.approx((3001 + LEFT, 1502 + TOP, 144, 144), abs=3)


def test_small_cells_on_a_5k_screen_are_not_taken_four_at_a_time():
    screen = Image.new("RGB", (5120, 2880), "teal")
    screen.paste(drawn(("H" * 16 + " ") * 16, "bevel", 16), (900, 700))
    assert read(screen).rows == 16


def test_the_box_is_around_the_cells():
    assert read(drawn(CUSTOM)).box == pytest.approx((LEFT, TOP, 11 * 32, 6 * 32), abs=2)


def test_lines_as_bright_as_their_cells_are_found_by_their_colour():
    image = drawn(BEGINNER.replace("F", "H"), "tiles")
    pen = ImageDraw.Draw(image)
    for row, line in enumerate(BEGINNER.split()):
        for column, letter in enumerate(line):
            x, y = LEFT + column * 32, TOP + row * 32
            pen.rectangle((x, y, x + 31, y + 31), (120, 160, 240), (200, 152, 120), 2)
            if letter not in "HF":
                pen.rectangle((x + 2, y + 2, x + 29, y + 29), (100, 200, 80))
            if letter not in "0HF":
                pen.text((x + 16, y + 16), letter, "black", anchor="mm", font_size=22)
    assert rows_of(read(image)) == BEGINNER.replace("F", "H").split()


@pytest.mark.parametrize("style", ["bevel", "chequer", "dark"])
def test_an_untouched_board_is_all_covered(style):
    assert_sure(drawn("HHHHHHHHH " * 9, style), "HHHHHHHHH " * 9)


@pytest.mark.parametrize("style", ["bevel", "chequer", "tiles"])
def test_a_nearly_finished_board_is_read(style):
    board = game(4, 9, 9, 10, 60)
    assert board.count("H") <= 12
    assert_sure(drawn(board, style), board)


@pytest.mark.parametrize("style", ["bevel", "chequer", "tiles"])
def test_an_opening_is_told_from_the_covered_cells_when_every_number_touches_both(style):
    board = (
        "0001HHHHH 1101HHHHH H101HHHHH 1101HHHHH 0002HHHHH 0001HHHHH 0112HHHHH " + "01HHHHHHH " * 2
    )
    assert_sure(drawn(board, style), board)


def test_a_question_mark_is_a_covered_cell():
    assert rows_of(read(drawn(changed(BEGINNER, 2, 6, "?"), "bevel"))) == BEGINNER.split()


def test_a_mine_on_show_is_a_covered_cell():
    assert rows_of(read(drawn(changed(BEGINNER, 5, 0, "*"), "bevel"))) == BEGINNER.split()


def test_bombs_are_doubtful_flags_in_a_game_that_goes_on_without_any_other():
    scanned = read(drawn(BEGINNER.replace("F", "B"), "bevel"))
    assert (rows_of(scanned), list(scanned.doubtful)) == (BEGINNER.split(), [12, 41])


def test_a_highlighted_cell_is_still_covered():
    image = drawn(BEGINNER)
    ImageDraw.floodfill(image, (LEFT + 32 * 7 + 16, TOP + 32 * 2 + 16), (110, 170, 220), thresh=9)
    assert_sure(image, BEGINNER)


def test_a_cell_that_is_marked_by_colour_alone_may_be_a_flag():
    image = drawn(BEGINNER)
    ImageDraw.floodfill(image, (LEFT + 16, TOP + 32 * 5 + 16), (230, 30, 30), thresh=9)
    assert read(image).doubtful == {5 * 9: (FLAG,)}


def test_a_covered_cell_among_blanks_is_read_as_it_looks():
    board = changed(BEGINNER, 8, 1, "H")
    assert rows_of(read(drawn(board))) == board.split()


def test_a_pressed_cell_is_doubtful():
    assert read(drawn(changed(BEGINNER, 1, 7, "0"), "bevel")).doubtful[1 * 9 + 7][0] == HIDDEN


def test_numbers_that_conflict_are_doubtful():
    scanned = read(drawn(changed(BEGINNER, 6, 0, "3")))
    assert 6 * 9 in scanned.doubtful
    assert scanned.mines is None


def test_a_cell_under_a_blot_is_doubtful():
    image = drawn(BEGINNER)
    x, y = LEFT + 32 * 6, TOP + 32 * 4
    ImageDraw.Draw(image).text((x, y + 6), "Wxk", "black", font_size=17, stroke_width=1)
    scanned = read(image)
    assert scanned.doubtful[4 * 9 + 6]
    assert all(scanned.cells[cell] not in others for cell, others in scanned.doubtful.items())


@pytest.mark.parametrize("style", ["bevel", "chequer", "tiles"])
@pytest.mark.parametrize("columns", [8.5, 9, 9.3, 9.9])
def test_a_cropped_board_is_doubtful_along_the_cut(columns, style):
    image = drawn(CUSTOM, style)
    scanned = read(image.crop((0, 0, round(LEFT + 32 * columns), image.height)))
    assert {row * scanned.columns - 1 for row in range(1, 7)} <= set(scanned.doubtful)


def test_a_board_that_scrolls_in_its_window_is_doubtful_even_at_a_usual_size():
    image = drawn(game(1, 9, 12, 14, 12))
    image.paste("white", (LEFT + 32 * 9 + 14, 0, *image.size))
    scanned = read(image)
    assert scanned.columns == 9
    assert 8 in scanned.doubtful


def test_a_board_that_another_window_overlaps_is_not_sure():
    image = drawn(game(1, 12, 14, 20, 12))
    image.paste("black", (LEFT + 32 * 10, TOP + 32 * 3, *image.size))
    assert read(image).doubtful


def test_blanks_that_cannot_be_told_from_the_page_leave_the_edge_in_doubt():
    board = "0000000 0000000 0111000 01H2110 012HH21 001HHHH 001HHHH 001HHHH"
    assert 0 in read(drawn(board, "unruled")).doubtful


def test_a_usual_size_gives_the_total():
    scanned = read(drawn(BEGINNER))
    assert (scanned.mines, scanned.is_assumed) == (10, True)


def test_expert_on_its_side_has_its_total():
    assert read(drawn(game(2, 30, 16, 99, 20), size=20)).mines == 99


@pytest.mark.parametrize("board", [CUSTOM, game(3, 9, 9, 30, 40)], ids=["size", "crowded"])
def test_no_total_is_assumed_for_another_size_or_if_it_does_not_fit(board):
    scanned = read(drawn(board))
    assert (rows_of(scanned), scanned.mines, scanned.is_assumed) == (board.split(), None, False)


def test_a_given_total_is_kept_and_checked():
    scanned = read(drawn(BEGINNER), 12)
    assert (scanned.mines, scanned.is_assumed) == (12, False)
    with pytest.raises(RulesError):
        read(drawn(BEGINNER), -1)


@pytest.mark.parametrize("alpha", [0, 255])
def test_alpha_that_is_the_same_everywhere_is_ignored(alpha):
    image = drawn(BEGINNER)
    image.putalpha(alpha)
    assert_sure(image, BEGINNER)


def test_what_is_transparent_is_not_read():
    image = Image.new("RGBA", (800, 420))
    image.paste(drawn(game(2, 10, 12, 20, 40)), (350, 0))
    image.putalpha(0)
    image.paste(drawn(BEGINNER))
    assert_sure(image, BEGINNER)


def sudoku():
    image, random = Image.new("RGB", (400, 400), "white"), Random(1)
    pen = ImageDraw.Draw(image)
    for y in range(20, 380, 40):
        for x in range(20, 380, 40):
            pen.rectangle((x, y, x + 40, y + 40), None, "black")
            pen.text((x + 12, y + 6), random.choice("123456789    "), "black", font_size=26)
    return image


def graph_paper():
    image = Image.new("RGB", (400, 300), "white")
    for at in range(7, 400, 20):
        ImageDraw.Draw(image).line((at, 0, at, 300), "lightblue")
        ImageDraw.Draw(image).line((0, at, 400, at), "lightblue")
    return image


NO_BOARD = {
    "a pixel": lambda: Image.new("RGB", (1, 1)),
    "a strip": lambda: Image.new("RGB", (5000, 21)),
    "one colour": lambda: Image.new("RGB", (640, 480), "silver"),
    "noise": lambda: Image.frombytes("RGB", (500, 400), Random(0).randbytes(600_000)),
    "a desktop": lambda: on_a_desktop(Image.new("RGB", (1, 1)), 5),
    "a sudoku": sudoku,
    "graph paper": graph_paper,
}


@pytest.mark.parametrize("name", NO_BOARD)
def test_a_picture_with_no_board_is_refused(name):
    with pytest.raises(PictureError, match="no Minesweeper board"):
        read(NO_BOARD[name]())


@pytest.mark.parametrize(
    ("pixels", "cause"),
    [
        (Pixels(0, 5, b""), "empty"),
        (Pixels(10, 10, bytes(299)), "damaged"),
        (Pixels(10_000, 5_001, b""), "50 megapixels"),
    ],
)
def test_pixels_that_are_no_picture_are_refused(pixels, cause):
    with pytest.raises(PictureError, match=cause):
        scan(pixels)


@pytest.mark.parametrize(("module", "needs"), [("pictures", []), ("scanning", ["numpy"])])
def test_each_module_loads_only_what_it_needs(module, needs):
    code = f"import sys, demine.vision.{module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in ("numpy", "PIL", "PySide6") if name in loaded] == needs
