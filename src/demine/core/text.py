"""Reading files the way people really save and type them."""

import codecs
import sys
from collections.abc import Iterator
from os import PathLike

MAX_FILE_BYTES = 16 * 1024 * 1024

# Byte order marks, zero-width spaces, and the end-of-file mark that DOS tools append.
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"
_BETWEEN_CELLS = str.maketrans("", "", ' \t,;"')


def read_file(path: str | PathLike[str]) -> bytes:
    """Return a file's bytes, or standard input's for `-`. Raises ValueError with the cause."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror or error}") from error
    if len(data) > MAX_FILE_BYTES:
        raise ValueError("the file is larger than the limit of 16 MB")
    return data


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, marked or not, and anything else as Windows-1252."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def tidy(text: str) -> str:
    """Drop invisible characters, and turn wide letters and odd spaces into plain ones."""
    for letter in _INVISIBLE:
        text = text.replace(letter, "")
    if text.isascii():
        return text
    import unicodedata

    return unicodedata.normalize("NFKC", text)


def lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, stripped, with its number in the file."""
    import re

    text = tidy(text).replace("\r\n", "\n").replace("\r", "\n")
    number, counted = 1, 0
    # A search, not a split: millions of blank or short lines must not become objects at once.
    for line in re.finditer(r'[^\s,;"][^\n]*', text):
        number += text.count("\n", counted, line.start())
        counted = line.start()
        yield number, line[0].rstrip()


def cells_of(line: str) -> str:
    """Return a row's cells without the spaces, or a spreadsheet's separators, between them."""
    return line.translate(_BETWEEN_CELLS)
