"""Whole screenshots in random skins: a game in progress, its window, and a desktop around that."""

from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from demine.core.cells import FLAG, HIDDEN, neighbours
from demine.core.position import Position
from demine.vision.glyphs import PENNANT, PLAIN, QUERY
from tools.drawn import symbols
from tools.drawn.skins import Skin, any_colour, lighter, visible

_SIZES = [(9, 9, 10), (9, 9, 10), (8, 8, 10), (16, 16, 40), (16, 30, 99), (14, 18, 40)]
_WORDS = ["Game", "Help", "Options", "Time 42", "010", "New game", "File", "Mines: 17", "Score"]


def played(random: Random, rows: int, columns: int, mines: int, clicks: int) -> Position:
    """Return the position after some lucky clicks, with some of the mines in sight flagged."""
    layout = set(random.sample(range(rows * columns), mines))
    around = [neighbours(cell, rows, columns) for cell in range(rows * columns)]
    cells = bytearray([HIDDEN]) * (rows * columns)
    safe = [cell for cell in range(rows * columns) if cell not in layout]
    queue = random.sample(safe, min(clicks, len(safe)))
    while queue:
        cell = queue.pop()
        if cells[cell] == HIDDEN:
            cells[cell] = len(layout.intersection(around[cell]))
            queue += around[cell] if cells[cell] == 0 else []
    keen = random.choice((0, 0.3, 0.7, 1))
    for cell in sorted(layout):
        if random.random() < keen and any(cells[near] < HIDDEN for near in around[cell]):
            cells[cell] = FLAG
    return Position(rows, columns, mines, cells)


def screenshot(seed: int, fonts: Path) -> tuple[Image.Image, Position]:
    random = Random(seed)
    rows, columns = random.randint(6, 20), random.randint(6, 24)
    rows, columns, mines = random.choice([*_SIZES, *[(rows, columns, rows * columns // 6)] * 3])
    clicks = random.choice((1, 3, 8, rows * columns // 6, rows * columns // 2))
    position, skin = played(random, rows, columns, mines, clicks), Skin(random, fonts)
    skin.line = skin.open if skin.style == "gaps" and seed % 2 else skin.line  # no lines when open
    board = _board(position, skin, random)
    pitch = min(random.choice((16, 24, 32, random.uniform(14, 70))), 900 / rows, 1700 / columns)
    size = round(pitch * columns), round(pitch * rows)
    window = _window(board.resize(size, Image.Resampling.LANCZOS), skin, random)
    if random.random() < 0.2:
        arrow = symbols.pointer(random, 19)
        window.paste(arrow, [random.randrange(side) for side in window.size], arrow)
    return on_a_desktop(window, seed) if random.random() < 0.25 else window, position


def on_a_desktop(window: Image.Image, seed: int) -> Image.Image:
    """Put a window on a desktop of 1920 × 1080, with a wallpaper, icons, a text and a table."""
    random, noise = Random(seed), np.random.default_rng(seed)
    size = max(1920, window.width), max(1080, window.height)
    desktop = Image.fromarray(noise.integers(0, 256, (9, 16, 3), np.uint8)).resize(size)
    grain = Image.fromarray(noise.integers(0, 256, (270, 480, 3), np.uint8)).resize(size)
    desktop = Image.blend(desktop, grain, random.choice((0, 0.1, 0.25)))
    draw, font = ImageDraw.Draw(desktop), ImageFont.load_default(14)
    for at in range(random.randint(8, 40)):
        x, y = 20 + at // 10 * 90, 20 + at % 10 * 100
        draw.rounded_rectangle((x, y, x + 48, y + 48), 8, any_colour(random))
        draw.text((x, y + 54), random.choice(_WORDS), "white", font)
    for is_table in (False, True):
        left, top = random.randint(200, 1200), random.randint(0, 500)
        draw.rectangle((left, top, left + 640, top + 500), "white", "grey")
        for y in range(top, top + 500, 20):
            for x in range(left, left + 640, 64) if is_table else ():
                draw.rectangle((x, y, x + 64, y + 20), None, "lightgrey")
                draw.text((x + 4, y + 2), str(random.randrange(999)), "black", font)
            if not is_table:
                draw.text((left + 8, y), " ".join(random.choices(_WORDS, k=10)), "black", font)
    draw.rectangle((0, size[1] - 40, *size), (30, 30, 36))
    desktop.paste(window, [random.randint(0, size[at] - window.size[at]) for at in (0, 1)])
    return desktop


def _board(position: Position, skin: Skin, random: Random) -> Image.Image:
    glyphs = {0: PLAIN, HIDDEN: PLAIN, FLAG: PENNANT}
    queries, seed = random.choice((0, 0, 0, 0.03)), random.random()
    drawn: dict[tuple[int, bool, bool], Image.Image] = {}
    rows = []
    for row in range(position.rows):
        cells = []
        for column in range(position.columns):
            value = position.cells[row * position.columns + column]
            is_query = value == HIDDEN and random.random() < queries
            glyph = QUERY if is_query else glyphs.get(value, value)
            key = glyph, value >= HIDDEN, (row + column) % 2 == 1
            if key not in drawn:
                skin.random = Random(seed + glyph)  # the same flag on both colours of a chequer
                drawn[key] = skin.cell(*key)
            cells.append(np.array(drawn[key]))
        rows.append(np.hstack(cells))
    return Image.fromarray(np.vstack(rows))


def _window(board: Image.Image, skin: Skin, random: Random) -> Image.Image:
    margin, head = random.choice((0, 3, 12, 20, 60)), random.choice((0, 50, 80, 120))
    colour = visible(random, any_colour(random), skin.covered, 10)
    colour = random.choice((skin.line, skin.open, colour, colour))
    size = board.width + 2 * margin, board.height + 2 * margin + head
    window = Image.new("RGB", size, colour)
    draw, thick = ImageDraw.Draw(window), random.choice((0, 0, 1, 3, 6))
    box = margin - thick, margin + head - thick, size[0] - margin + thick, size[1] - margin + thick
    draw.rectangle(box, lighter(colour, random.choice((-70, 60))) if thick else colour)
    font = ImageFont.truetype(skin.font, random.randint(14, 30))
    for x in range(margin, size[0] - 60, random.randint(90, 200)) if head else ():
        y = margin + head - random.randint(40, 50)
        draw.rectangle((x, y, x + random.randint(30, 80), y + 32), any_colour(random))
        draw.text((x + 3, y), random.choice(_WORDS), any_colour(random), font)
    window.paste(board, (margin, margin + head))
    return window
