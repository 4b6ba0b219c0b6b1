"""Each symbol as two or three characters and their colours. No symbol depends on colour alone."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style

from demine.app.board import symbols
from demine.app.skins.cells import picture
from demine.app.skins.look import Look
from demine.core.cells import EXPLODED, FLAG, HIDDEN, QUESTION

WIDE, NARROW = 3, 2  # characters a cell

_TEXT = {
    HIDDEN: " · ",
    FLAG: " F ",
    QUESTION: " ? ",
    EXPLODED: "*!*",
    symbols.MINE: " * ",
    symbols.FLAGGED_MINE: " F*",
    symbols.WRONG_FLAG: " X ",
    symbols.PRESSED: " _ ",
    symbols.ODDS: "ok ",
    symbols.ODDS + 100: " * ",
}
_BRACKETS = {"cursor": "[]", "target": "><", "evidence": "()"}


@lru_cache(maxsize=1024)
def segment(symbol: int, mark: str, colours: Look, show_zeros: bool, width: int) -> Segment:
    """`mark` is "cursor", "target", "evidence" or empty."""
    drawn = picture(symbol, colours)
    back, ink = drawn.face, drawn.ink
    if (number := symbols.number_in(symbol)) is not None:
        wrong = "X" if symbol >= symbols.REVEALED_WRONG_FLAG else " "
        text = f" {number if number or show_zeros else ' '}{wrong}"
    else:
        text = _TEXT.get(symbol) or f"{symbol - symbols.ODDS:02} "
        if symbol == FLAG:
            back, ink = colours.proven_mine, "#FFFFFF"
    if mark in ("target", "evidence"):
        ink, back = "#000000", colours.proof[0]
    if mark and text[0] == text[2] == " ":
        text = text[1].join(_BRACKETS[mark])
    if width == NARROW:
        text = text[1:] if text[0] == " " != text[2] else text[:2]
    return Segment(text, Style(color=ink, bgcolor=back, bold=True, reverse=mark == "cursor"))
