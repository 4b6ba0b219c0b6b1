"""Telling formats apart by their content, without loading their readers."""

import re
from collections.abc import Iterator

from demine.core import text
from demine.core.layouts import is_code

_HEAD_BYTES = 8192
_NOT_ASCII = bytes(range(128, 256))
_OLD_MVF_STARTS = (b"\x08\x08\x00\x0a", b"\x10\x10\x00\x28", b"\x1e\x10\x00\x63")
_AVF_VERSIONS = (0, *range(30, 60))

# What the first line of each text format looks like, loosely: its reader names what is wrong.
_FIRST_LINES = (
    ("layout", r"[.*][.*\s,;\"]*$"),
    ("mine", r"\d+\s*[x×*]\s*\d+\s*[x×*]"),
    ("tatham", r"(.*#)?\W?\d+(x\d+\w*[:#%]|[na\d]*(:|%3a))"),
    ("pttacg", r"(.*[?&;])?\W?b="),
    ("mbf-hex", r"[0-9a-f]{2}[0-9a-f\s,;\"]*$"),
    ("mine", r"[0-8hf][0-8hf\s,;\"]*$|\d+\s*[x×]\s*\d+"),
    ("layout", r".?[.*]|.*[.*]\s?[.*]"),
)


def candidates(data: bytes) -> Iterator[str]:
    """Yield the formats that a file may have, the likeliest first. It may be damaged."""
    if data.startswith(b"*rmv"):
        yield "rmv"
        return
    if data.startswith(b"\x11Minesweeper Clone"):
        yield "mvf"
        return
    # An AVF file has a summary such as `[2|…]` after its mine list, which can take 131 KB.
    has_avf_level = len(data) > 5 and 3 <= data[5] <= 6
    if has_avf_level and re.search(rb"\[\d\|", data[:140_000]):
        yield "avf"
    yield from _text_candidates(data)
    mbf_size = 4 + 2 * int.from_bytes(data[2:4])
    if len(data) == mbf_size:
        yield "mbf"
    if data[0] <= 4 and _has_evf_size(data):
        yield "evf"
    if len(data) > mbf_size and data.startswith((*_OLD_MVF_STARTS, b"\0\0")) and any(data[:32]):
        yield "mvf"
    # What is left cannot be read, but a guess at its format gives a better message.
    if has_avf_level and data[0] in _AVF_VERSIONS:
        yield "avf"
    if _starts_like_mbf(data):
        yield "mbf"
    if 1 <= data[0] <= 4:
        yield "evf"


def _text_candidates(data: bytes) -> Iterator[str]:
    if 1 <= data[0] <= 4:  # EVF starts with such a byte, and no text does
        return
    # Half a character at the cut would make UTF-8 look like another encoding.
    head = text.decode(data[:_HEAD_BYTES].rstrip(_NOT_ASCII) if len(data) > _HEAD_BYTES else data)
    if re.search(r"(?i)(?:^|[\r\n])\W{0,9}(?:width|rawvf_version)\s{0,9}:", head):
        yield "rawvf"
    _, first = next(text.lines(head), (0, ""))
    if is_code(first):
        yield "code"
    if first.replace("\t", " ").isprintable():
        for name, form in _FIRST_LINES:
            if re.match(form, first[:300], re.IGNORECASE):
                yield name
                return


def _has_evf_size(data: bytes) -> bool:
    at = 3 if data[0] >= 3 else 2
    return len(data) > at + 4 and int.from_bytes(data[at + 2 : at + 4]) < data[at] * data[at + 1]


def _starts_like_mbf(data: bytes) -> bool:
    if len(data) < 4 or not 0 < int.from_bytes(data[2:4]) <= data[0] * data[1]:
        return False
    columns, rows = data[4:24:2], data[5:24:2]
    return max(columns, default=0) < data[0] and max(rows, default=0) < data[1]
