"""Digits, flags, mines and pointers in random styles, as transparent pictures."""

import math
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]

_UNIT = 60  # symbols are drawn at about this size, and scaled down later
_NO_DIGITS = ("awesome", "material", "emoji", "d050000l", "standardsymbols", "math", "z003")
_ICONS = {  # by a word of the font's name: its flags, and its mines
    "emoji": ("🚩🚩🚩🏴🏁⛳", "💣💣💥"),
    "awesome": ("\uf024\uf11d\uf11e", "\uf1e2\uf013\uf069"),
    "material": ("\ue153",  "\ue3aa"),
    "symbola": ("⚑⚐🚩🏴", "💣✹✸☀✱"),
}  # fmt: skip

# The digits of a thick, square pen: strokes through points from 00 (top left) to 99.
_STROKES = {
    0: ["20 70 92 97 79 29 07 02 20", "00 90 99 09 00"],
    1: ["12 40 49,09 89", "22 50 59,09 99", "13 50 59,19 99", "10 40 49,09 89", "21 50 59",
        "03 40 49,09 89"],
    2: ["02 01 20 70 91 93 75 25 07 09 99", "00 90 94 04 09 99", "01 10 80 91 93 07 09 99"],
    3: ["00 80 91 93 74 34,74 96 98 89 09", "00 90 99 09,24 94",
        "01 10 80 91 93 74 96 98 89 19 08,44 74"],
    4: ["20 04 94,70 79", "00 05 95,90 99", "79 70 06 96", "30 05 95,70 79", "00 05 95,70 79"],
    5: ["90 00 04 84 95 98 89 09", "90 00 04 94 99 09", "90 00 04 74 96 97 79 19 08"],
    6: ["80 10 01 08 19 89 98 95 84 04", "90 00 09 99 94 04", "70 30 03 08 19 89 98 95 84 04"],
    7: ["00 90 92 59", "00 90 99", "00 90 93 46 49", "02 00 90 92 39"],
    8: ["10 80 91 93 84 14 03 01 10,14 05 08 19 89 98 95 84", "00 90 99 09 00,04 94"],
}  # fmt: skip


@cache
def fonts_in(folder: Path) -> dict[str, list[list[Path]]]:
    """Sort the fonts under a folder by their use, and then by family."""
    found: dict[str, dict[str, list[Path]]] = {}
    for path in sorted(folder.rglob("*.[ot]tf")):
        name = path.name.lower()
        uses = [use for use in _ICONS if use in name]
        if not any(word in name for word in (*_NO_DIGITS, "thin", "hairline")):
            # Most skins use an upright, bold face.
            slanted = "ital" in name or "obli" in name
            uses += ["digits"] * (1 if slanted else 12 if "bold" in name else 5)
        for use in uses if path.exists() else ():
            found.setdefault(use, {}).setdefault(name[:7], []).append(path)
    return {use: list(families.values()) for use, families in found.items()}


@cache
def font_at(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


def letter(text: str, font: Path, size: int, weight: int = 0) -> Image.Image:
    """Return a letter's mask. At a small size it has hard pixels, as in an old program."""
    mask = Image.new("L", (size * (len(text) + 1), size * 2))
    pen = ImageDraw.Draw(mask)
    pen.fontmode = "1" if size < 20 else "L"
    for shift in range(1 + (weight if size < 20 else 0)):
        place, stroke = (size // 3 + shift, size // 4), 0 if size < 20 else weight
        pen.text(place, text, 255, font_at(font, size), stroke_width=stroke)
    mask = mask.crop(mask.getbbox())
    return mask.resize((mask.width * 4, mask.height * 4), 0) if size < 20 else mask


def blocky_digit(digit: int, random: Random, pen: tuple[int, int], coarse: int) -> Image.Image:
    mask = Image.new("L", (_UNIT, _UNIT))
    draw = ImageDraw.Draw(mask)
    wide, high = pen
    for stroke in random.choice(_STROKES[digit]).split(","):
        points = [(int(x) / 9, int(y) / 9) for x, y in stroke.split()]
        for (x0, y0), (x1, y1) in pairwise(points):
            for step in range(13):
                x = (x0 + (x1 - x0) * step / 12) * (_UNIT - wide)
                y = (y0 + (y1 - y0) * step / 12) * (_UNIT - high)
                draw.rectangle((x, y, x + wide, y + high), 255)
    if coarse:
        mask = mask.resize((coarse, coarse), Image.Resampling.BOX).point(lambda v: 255 * (v > 110))
        mask = mask.resize((_UNIT, _UNIT), 0)
    mask = mask.crop(mask.getbbox())
    return mask.resize((round(mask.width * 0.75), mask.height)) if digit == 1 else mask


def inked(mask: Image.Image, colour: Colour) -> Image.Image:
    symbol = Image.new("RGBA", mask.size, colour)
    symbol.putalpha(mask)
    return symbol


def icon(random: Random, folder: Path, kind: int, colour: Colour) -> Image.Image:
    """Return a flag (kind 0) or a mine (kind 1) from a font of icons."""
    fonts = fonts_in(folder)
    use = random.choice([use for use in _ICONS if use in fonts])
    path, text = fonts[use][0][0], random.choice(_ICONS[use][kind])
    return _emoji(path, text) if use == "emoji" else inked(letter(text, path, _UNIT), colour)


@cache
def _emoji(path: Path, text: str) -> Image.Image:
    symbol = Image.new("RGBA", (160, 160))
    ImageDraw.Draw(symbol).text((5, 5), text, font=font_at(path, 109), embedded_color=True)
    return symbol.crop(symbol.getbbox()).reduce(2)


def flag(random: Random, cloth: Colour, pole: Colour) -> Image.Image:
    symbol = Image.new("RGBA", (100, 100))
    draw, between = ImageDraw.Draw(symbol), random.uniform
    x, thick, depth = 50, between(1.2, 4.5), between(22, 44)
    reach = random.choice((-1, 1)) * between(22, 48)
    shape, near = random.random(), x - math.copysign(thick, reach)
    if shape < 0.7:
        tip = 20 + depth * random.choice((0.5, 0.5, between(0.2, 1)))
        corners = [(near, 20), (x + reach, tip), (near, 20 + depth)]
    else:
        sag, notch = between(-4, 8), random.choice((1, 1, 0.7))
        corners = [(near, 20), (x + reach / 2, 20 + sag / 3), (x + reach, 20 + sag)]
        corners += [(x + reach * notch, 20 + sag + depth / 2), (x + reach, 20 + sag + depth)]
        corners += [(x + reach / 2, 20 + depth - sag / 3), (near, 20 + depth)]
    draw.rectangle((x - thick, random.choice((18, 21, 30)), x + thick, 80), pole)
    draw.polygon(corners, cloth, pole if random.random() < 0.15 else None, 2)
    foot, half = random.random(), between(8, 28)
    middle = x + (reach * between(0, 0.2) if half > 16 else 0)
    if foot < 0.35:
        draw.rectangle((middle - half, between(68, 75), middle + half, 80), pole)
        draw.rectangle((middle - half / 2, between(62, 70), middle + half / 2, 80), pole)
    elif foot < 0.5:
        draw.polygon([(middle - half, 80), (x, between(60, 72)), (middle + half, 80)], pole)
    elif foot < 0.7:
        draw.ellipse((x - half, between(68, 76), x + half, 82), pole)
    elif foot < 0.8:
        draw.circle((x, 17), thick + 2, pole)
    if random.random() < 0.25:
        symbol = symbol.rotate(between(-25, 25), Image.Resampling.BILINEAR)
    return symbol.crop(symbol.getbbox())


def mine(random: Random, colour: Colour) -> Image.Image:
    symbol = Image.new("RGBA", (_UNIT, _UNIT))
    draw, radius = ImageDraw.Draw(symbol), random.uniform(16, 24)
    spikes, thick = random.choice((0, 4, 6, 8, 8, 8, 8, 12)), random.randint(3, 9)
    slant = random.uniform(24, 30)
    for spike in range(spikes):
        angle, length = spike * math.tau / spikes, slant if spike % 2 else 30
        end = 30 + length * math.cos(angle), 30 + length * math.sin(angle)
        draw.line((30, 30, *end), colour, thick)
    draw.circle((30, 30), radius, colour)
    if random.random() < 0.6:
        draw.circle((24, 24), random.uniform(2, 6), (240, 240, 240))
    return symbol.crop(symbol.getbbox())


def crossed(symbol: Image.Image, random: Random, colour: Colour) -> Image.Image:
    symbol = symbol.resize((_UNIT, _UNIT))
    draw, thick = ImageDraw.Draw(symbol), random.randint(5, 11)
    draw.line((0, 0, _UNIT, _UNIT), colour, thick)
    draw.line((0, _UNIT, _UNIT, 0), colour, thick)
    return symbol


def pointer(random: Random, height: int) -> Image.Image:
    symbol = Image.new("RGBA", (40, 60))
    fill, line = random.choice((("white", "black"), ("white", "black"), ("black", "white")))
    corners = [(1, 1), (36, 36), (22, 37), (30, 55), (22, 58), (14, 40), (1, 50)]
    ImageDraw.Draw(symbol).polygon(corners, fill, line, 3)
    return symbol.resize((max(height * 2 // 3, 1), height), Image.Resampling.BOX)
