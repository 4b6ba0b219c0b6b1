"""Phrases that every front end says the same way."""

from collections.abc import Callable

from demine.core.cells import Cell

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """Translate a phrase or a template, before its blanks are filled in."""
    return _translate(text)


def translate_with(translate: Callable[[str], str]) -> None:
    """Let a toolkit's translation calls serve the layers that know no toolkit."""
    global _translate
    _translate = translate


def place(cell: Cell) -> str:
    """Name a cell for a player, who counts from 1."""
    return tr("row {row}, column {column}").format(row=cell[0] + 1, column=cell[1] + 1)


def count(number: int, noun: str) -> str:
    return f"{number:,} {tr(noun if number == 1 else noun + 's')}"


def seconds(time_ms: int) -> str:
    return tr("{seconds} s").format(seconds=f"{time_ms / 1000:.3f}")


def percent(chance: float) -> str:
    """Round a chance, but never into a certainty."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def sentence(text: str) -> str:
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", "?", "!")) else text + "."


def printable(text: str) -> str:
    """Blank out what could steer a terminal or break a line."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else " " for letter in text)


def quoted(text: str) -> str:
    """Quote a piece of input in an error message, briefly."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
