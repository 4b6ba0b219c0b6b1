"""Random skins: how a covered cell, an open one and each glyph might look in some program."""

from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from demine.vision.glyphs import CROSS, JUNK, MINE, PENNANT, PLAIN, QUERY
from tools.drawn import symbols
from tools.drawn.symbols import Colour

SIZE = 48  # of a cell, as it is drawn

_USUAL = [(90, 90, 90), (0, 0, 255), (0, 128, 0), (255, 0, 0), (0, 0, 128), (128, 0, 0)]
_USUAL += [(0, 128, 128), (0, 0, 0), (128, 128, 128)]


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def lighter(colour: Colour, by: float) -> Colour:
    red, green, blue = (min(max(round(part + by), 0), 255) for part in colour)
    return red, green, blue


def any_colour(random: Random) -> Colour:
    grey = random.choice((random.randint(15, 255), random.randint(170, 250)))
    vivid = random.randrange(256), random.randrange(256), random.randrange(256)
    return mixed((grey, grey, grey), vivid, random.choice((0, 0.1, 0.3, 0.7, 1)))


def visible(random: Random, colour: Colour, ground: Colour, least: int = 45) -> Colour:
    """Return the colour, or another if it would not show on the ground."""
    while True:
        apart = np.subtract(colour, ground)
        if abs(apart @ (0.3, 0.59, 0.11)) + np.ptp(apart) / 4 >= least:
            return colour
        colour = any_colour(random)


class Skin:
    def __init__(self, random: Random, fonts: Path) -> None:
        self.random, self.fonts = random, fonts
        self.style = random.choice(("bevel", "bevel", "gaps", "gaps", "lines", "chequer", "gloss"))
        self.covered = any_colour(random)
        self.open = visible(random, any_colour(random), self.covered, 20)
        if self.style == "bevel" and random.random() < 0.7:
            self.open = lighter(self.covered, -random.choice((0, 0, 12, 25)))
        self.line = visible(random, any_colour(random), self.covered, 15)
        if self.style == "bevel" or random.random() < 0.4:
            self.line = lighter(
                self.open, random.uniform(20, 70) * (-1 if sum(self.open) > 150 else 1)
            )
        self.edge = random.randint(2, 8)
        self.gap, self.radius = random.randint(1, 4), random.choice((0, 0, 3, 6, 10, 14))
        self.shade = random.uniform(25, 120)
        self.slope = random.choice((0, 0, 0, random.uniform(-35, 35)))
        self.grain = random.choice((0, 0, 0, 0, 0, 3, 8))
        self.texture = random.choice((None,) * 12 + ("dither", "stripes", "clouds", "clouds"))
        self.dotted = random.random() < 0.1
        self.chequer = random.uniform(6, 18)
        self.tinted = random.random() < 0.12  # each number has a ground of its own
        self._choose_lettering()

    def _choose_lettering(self) -> None:
        random = self.random
        self.font = random.choice(random.choice(symbols.fonts_in(self.fonts)["digits"]))
        self.font_size = random.choice((48, 48, 48, 48, random.randint(10, 17)))
        self.weight = random.choice((0, 0, 0, 1, 1, 2 if self.font_size > 20 else 1))
        self.pen = (random.randint(9, 20), random.randint(8, 14)) if random.random() < 0.3 else None
        self.is_bare = random.random() < 0.04  # a 1 that is only a stroke
        self.coarse = random.choice((0, 0, 10, 10, 8, 12))
        self.height = random.uniform(0.5, 0.76) if self.pen else random.uniform(0.28, 0.84)
        self.stretch = random.uniform(0.65, 1.1) if self.pen else random.uniform(0.8, 1.35)
        self.shift = random.gauss(0, 0.025), random.gauss(0, 0.035)
        self.effect = random.choice((None,) * 8 + ("shadow", "outline", "outline", "badge"))
        scheme, one = random.random(), any_colour(random)
        wash = (255, 255, 255) if sum(self.open) < 330 else any_colour(random)
        share = random.uniform(0.3, 0.6) if sum(self.open) < 330 else random.uniform(0, 0.3)
        if scheme < 0.45:
            self.inks = [mixed(ink, wash, share) for ink in _USUAL]
        else:
            self.inks = [one if scheme < 0.6 else any_colour(random) for _ in _USUAL]

    def ground(
        self, is_covered: bool, odd: bool = False, colour: Colour | None = None
    ) -> Image.Image:
        colour = colour or (self.covered if is_covered else self.open)
        if self.style == "chequer":
            return Image.new("RGB", (SIZE, SIZE), lighter(colour, -self.chequer * odd))
        cell = Image.new("RGB", (SIZE, SIZE), self.line)
        draw, last, edge = ImageDraw.Draw(cell), SIZE - 1, self.edge
        if self.style == "bevel" and is_covered:
            draw.rectangle((0, 0, last, last), lighter(colour, self.shade))
            draw.polygon([(0, last), (last, 0), (last, last)], lighter(colour, -self.shade))
            draw.rectangle((edge, edge, last - edge, last - edge), colour)
        elif self.style in ("bevel", "lines"):
            draw.rectangle((min(self.gap, 3), min(self.gap, 3), last, last), colour)
        else:
            box = (self.gap, self.gap, last - self.gap, last - self.gap)
            draw.rounded_rectangle(box, self.radius, colour)
            if self.style == "gloss" and is_covered:
                draw.rounded_rectangle(box, self.radius, None, lighter(colour, self.shade), 2)
                inner = (edge + 4, edge + 4, last - edge - 4, last - edge - 4)
                shine = lighter(colour, self.shade / 3)
                if self.gap % 2:
                    draw.rounded_rectangle(inner, self.radius, shine)
                else:
                    draw.chord(inner, 150 + 10 * edge, 360 - 8 * edge, shine)
        if self.style == "bevel" and self.dotted and not is_covered:
            for at in range(0, SIZE, 6):
                draw.rectangle((at, 0, at + 2, 2), colour)
                draw.rectangle((0, at, 2, at + 2), colour)
        if self.style == "gloss" and not is_covered and self.random.random() < 0.3:
            draw.rectangle((0, 0, last, edge), lighter(colour, -60))  # a neighbour's shadow
        return self._lit(cell, is_covered)

    def _lit(self, cell: Image.Image, is_covered: bool) -> Image.Image:
        texture, edge = self.texture if is_covered else None, self.edge
        if not (self.slope or self.grain or texture):
            return cell
        ramp = np.linspace(-1, 1, SIZE)
        light = (ramp[:, None] + ramp * (edge % 2)) * self.slope * (0.6 if is_covered else 0.2)
        noise = np.random.default_rng(self.random.getrandbits(32))
        light += noise.normal(0, self.grain, (16, 16)).repeat(3, 0).repeat(3, 1)
        y, x = np.indices((SIZE, SIZE)) // 3
        if texture == "dither":
            light += ((x + y) % 2 - 0.5) * self.shade * 1.5
        elif texture == "stripes":
            light += ((x * (edge % 3 - 1) + y) // 2 % 2 - 0.5) * self.shade / 4
        elif texture == "clouds":
            clouds = noise.normal(0, self.shade / 8, (edge + 2, edge + 2)).astype(np.float32)
            light += Image.fromarray(clouds).resize((SIZE, SIZE))
        return Image.fromarray((np.array(cell) + light[..., None]).clip(0, 255).astype(np.uint8))

    def cell(self, glyph: int, is_covered: bool, odd: bool = False) -> Image.Image:
        random = self.random
        colour = self.covered if is_covered else self.open
        if (self.tinted and glyph < PLAIN) or (glyph == MINE and random.random() < 0.3):
            colour = mixed(colour, any_colour(random), 0.4) if glyph < PLAIN else (255, 0, 0)
        cell = self.ground(is_covered, odd, colour)
        if glyph == PLAIN:
            return cell
        symbol = self._symbol(glyph, colour)
        is_text = glyph < PLAIN or glyph == QUERY
        height = SIZE * (self.height if is_text else random.uniform(0.38, 0.88))
        width = height * symbol.width / symbol.height * (self.stretch if is_text else 1)
        size = max(round(width if glyph == JUNK else min(width, SIZE * 0.85)), 2), round(height)
        symbol = symbol.resize(size, Image.Resampling.BILINEAR)
        shift = self.shift if is_text else (random.gauss(0, 0.05), random.gauss(0, 0.03))
        x, y = (round((SIZE - size[at]) / 2 + shift[at] * SIZE) for at in (0, 1))
        if self.effect == "badge" and (is_text or glyph == PENNANT) and height < SIZE * 0.62:
            half = height / 2 + 4
            box = (SIZE / 2 - half, SIZE / 2 - half, SIZE / 2 + half, SIZE / 2 + half)
            badge = lighter(colour, random.choice((-25, 25)))
            ImageDraw.Draw(cell).rounded_rectangle(box, self.radius * 2, badge)
        elif self.effect:
            behind = Image.new("L", cell.size)
            lag = 2 * (self.effect == "shadow")
            behind.paste(symbol.getchannel("A"), (x + lag, y + lag))
            behind = behind if lag else behind.filter(ImageFilter.MaxFilter(3 + 2 * (self.gap > 2)))
            cell.paste(lighter(colour, random.choice((-180, -90, 70))), mask=behind)
        cell.paste(symbol, (x, y), symbol)
        return cell

    def _symbol(self, glyph: int, ground: Colour) -> Image.Image:
        random = self.random
        ink = visible(random, self.inks[glyph] if glyph < PLAIN else any_colour(random), ground)
        red = random.randint(190, 255), random.randint(0, 70), random.randint(0, 60)
        red = visible(random, red, ground, 40)
        dark = visible(random, random.choice(((0, 0, 0), (40, 40, 40), ink)), ground)
        if glyph == 1 and self.is_bare:
            return Image.new("RGBA", (random.randint(4, 10), SIZE), ink)
        if glyph < PLAIN and self.pen:
            return symbols.inked(symbols.blocky_digit(glyph, random, self.pen, self.coarse), ink)
        if glyph == PENNANT:
            cloth = red if random.random() < 0.7 else ink
            if random.random() < 0.25:
                return symbols.icon(random, self.fonts, 0, random.choice((cloth, dark)))
            if random.random() < 0.95:
                pole = random.choice((cloth, dark, dark, (235, 235, 235), any_colour(random)))
                return symbols.flag(random, cloth, pole)
        if glyph in (MINE, CROSS):
            mine = symbols.mine(random, dark)
            if random.random() < 0.25:
                mine = symbols.icon(random, self.fonts, 1, dark)
            if glyph == MINE:
                return mine
            under = (mine, mine, symbols.flag(random, red, dark), Image.new("RGBA", (9, 9)))
            return symbols.crossed(random.choice(under), random, red)
        texts = {PENNANT: random.choice("FFP!"), QUERY: "?"}
        if glyph == JUNK:
            texts[JUNK] = "".join(
                random.choices("acdehkmnrtuvwACEHKMNRUVW", k=random.randint(1, 4))
            )
            texts[JUNK] = random.choice((texts[JUNK], texts[JUNK], str(random.randint(10, 999))))
        text = texts.get(glyph, str(glyph))
        return symbols.inked(symbols.letter(text, self.font, self.font_size, self.weight), ink)
