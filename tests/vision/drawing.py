"""Screenshots for the tests, in Pillow's own font, which the network was not trained on."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from demine import Position
from demine.vision.pictures import Pixels
from demine.vision.scanning import scan

BEGINNER = """
    001HHHHHH
    001F2HHHH
    00112HHHH
    00001HHHH
    11001F3HH
    H10012HHH
    110001HHH
    000001HHH
    000001HHH
"""
CUSTOM = """
    01HHHHHHHHH
    012F3HHHHHH
    0012FHH4HHH
    0001111HHHH
    1100001HHHH
    H100001HHHH
"""
LEFT, TOP = 30, 70

_INKS = ["", "blue", "green", "red", "navy", "maroon", "teal", "black", "dimgrey"]
_COLOURS = {  # the page, a covered cell and an open one
    "bevel": ("silver", "silver", "silver"),
    "chequer": ("darkgreen", (160, 210, 90), (225, 200, 165)),
    "tiles": ("white", "steelblue", "gainsboro"),
    "dark": ((20, 20, 25), (95, 100, 110), (45, 45, 50)),
    "unruled": ("white", "slategrey", "white"),
}
STYLES = list(_COLOURS)


def rows_of(scanned):
    return str(Position(scanned.rows, scanned.columns, 0, scanned.cells)).split()[1:]


def read(image, mines=None):
    return scan(Pixels(*image.size, image.tobytes()), mines)


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def drawn(board, style="tiles", size=32):
    """Draw rows of 0 to 8, H, F, ?, * (a mine on show) and B (a bomb as a flag) in a window."""
    rows = board.split()
    page = _COLOURS[style][0]
    image = Image.new("RGB", (2 * LEFT + size * len(rows[0]), TOP + 30 + size * len(rows)), page)
    ImageDraw.Draw(image).text((LEFT, 12), "Mines 10   Time 042", "orange", font_size=20)
    for row, line in enumerate(rows):
        for column, letter in enumerate(line):
            cell = _cell(letter, style, (row + column) % 2).resize((size, size))
            image.paste(cell, (LEFT + column * size, TOP + row * size))
    return image


def _cell(letter, style, odd):
    page, covered, opened = _COLOURS[style]
    colour = covered if letter in "HF?B" else opened
    cell = Image.new("RGB", (64, 64), "grey" if style == "bevel" else page)
    draw = ImageDraw.Draw(cell)
    if style == "chequer":
        draw.rectangle((0, 0, 63, 63), tuple(part - 9 * odd for part in colour))
    elif style != "bevel":
        draw.rounded_rectangle((2, 2, 61, 61), 6, colour)
    elif letter in "HF?B":
        draw.polygon([(0, 0), (63, 0), (0, 63)], "white")
        draw.rectangle((8, 8, 55, 55), colour)
    else:
        draw.rectangle((4, 4, 63, 63), colour)
    if letter == "F":
        draw.rectangle((22, 14, 25, 50), "black")
        draw.polygon([(26, 14), (48, 24), (26, 34)], "red")
    elif letter in "*B":
        draw.circle((32, 32), 15, "black")
        for line in ((10, 32, 54, 32), (32, 10, 32, 54), (17, 17, 47, 47), (17, 47, 47, 17)):
            draw.line(line, "black", 4)
    elif letter not in "0H":
        ink = "white" if style == "dark" else "black" if letter == "?" else _INKS[int(letter)]
        draw.text((32, 32), letter, ink, ImageFont.load_default(46), "mm", stroke_width=1)
    return cell
