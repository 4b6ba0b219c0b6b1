"""Telling formats apart by their content, without loading their readers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from demine.core import text

_HEAD_BYTES = 8192
_LINK_BYTES = 2 << 20  # `generate` prints a code after a layout, which can take a megabyte
_NOT_ASCII = bytes(range(128, 256))
_OLD_MVF_STARTS = (b"\x08\x08\x00\x0a", b"\x10\x10\x00\x28", b"\x1e\x10\x00\x63")
_AVF_VERSIONS = range(30, 60)
_EVF_MODES = (*range(17), 65535)

# How each kind of code or link starts, loosely: its reader names what is wrong.
LINKS = {
    "code": re.compile(r"(?i)(?<![a-z0-9])dm\d{1,3}-(?=[a-z0-9\s])"),
    "analysis": re.compile(r"(?<![^\s?&;\"'`<])analysis="),
    "pttacg": re.compile(r"(?i)(?<![^\s?&;\"'`<])b=(?=\d)"),
    # Only a square board's id has no `x`, and only alone is that more likely than a time of day.
    "tatham": re.compile(
        r"(?i)(?<![\w.,:=-])\d{1,9}x\d{1,9}(?:[na]\w{0,40})?(?::|%3a|#)(?=\w)"
        r"|(?:(?<=\S#)|\A[\s\"'`<]{0,99})\d{1,9}[na\d]{0,9}(?::|%3a)(?=[\w,%]+[\s\"'`>.]*(?:\Z|\n\w+\s*\Z))"
    ),
}
_MARKS = {"code": "dm", "analysis": "analysis=", "pttacg": "b=", "tatham": ""}


class Candidate(NamedTuple):
    name: str
    is_likely: bool = True  # if not, and it cannot be read so, its reader's complaint would mislead


def candidates(data: bytes) -> Iterator[Candidate]:
    """Yield the formats that a file may have, the likeliest first. It may be damaged."""
    if data.startswith(b"*rmv"):
        yield Candidate("rmv")
        return
    if data.startswith(b"\x11Minesweeper Clone"):
        yield Candidate("mvf")
        return
    # An AVF file has a summary such as `[2|…]` after its mine list, which can take 131 KB.
    has_avf_level = len(data) > 5 and 3 <= data[5] <= 6
    if has_avf_level and re.search(rb"\[\d\|", data[:140_000]):
        yield Candidate("avf", data[0] in (0, *_AVF_VERSIONS))
    # Half a character at the cut would make UTF-8 look like another encoding.
    head = text.decode(data[:_HEAD_BYTES].rstrip(_NOT_ASCII) if len(data) > _HEAD_BYTES else data)
    is_text = not re.search("[\0-\x08\x0e-\x19\x1c-\x1f]", head)
    if data[0] not in range(1, 5):  # EVF starts with such a byte, and no text does
        is_rawvf = _has_key(head, "width|rawvf_version")
        if is_rawvf:
            yield Candidate("rawvf")
        # The board inside a damaged replay must not pass for a layout with remarks around it.
        if is_text and not (is_rawvf and _has_key(head, "board")):
            yield from _text_candidates(data, text.tidy(head))
    mbf_size = 4 + 2 * int.from_bytes(data[2:4])
    if len(data) == mbf_size:
        yield Candidate("mbf", not is_text)
    if data[0] <= 4:
        yield Candidate("evf", _starts_like_evf(data))
    if len(data) > mbf_size and data.startswith((*_OLD_MVF_STARTS, b"\0\0")) and any(data[:32]):
        yield Candidate("mvf", data[0] != 0)
    # What is left cannot be read, but a guess at its format gives a better message.
    if has_avf_level and data[0] in _AVF_VERSIONS and _starts_like_avf(data):
        yield Candidate("avf")
    if not is_text and _starts_like_mbf(data):
        yield Candidate("mbf")


def links_in(source: str) -> list[str]:
    """Return the kinds of code or link that a text seems to hold."""
    lower = source.lower()
    return [kind for kind, start in LINKS.items() if _MARKS[kind] in lower and start.search(source)]


def _text_candidates(data: bytes, head: str) -> Iterator[Candidate]:
    if re.search(r"(?i)#\s*minesweeper-board", head):
        yield Candidate("board")
    elif re.search(r'(?m)^[\s`]{0,99}\{\s{0,99}"', head):
        yield Candidate("json")
    else:
        whole = text.tidy(text.decode(data)) if len(data) <= _LINK_BYTES else head
        yield from map(Candidate, links_in(whole))
        if _looks_like_hex(head):
            yield Candidate("mbf-hex", bool(re.match(r"(?i)\W*(?:[0-9a-f]{2}[ \t,;]*){4}", head)))
        if not re.fullmatch(r"\s*(?:\w\w[ \t,;]+){3}[\w\s,;]*", head):  # pairs are never cells
            yield Candidate("grid")


def _has_key(head: str, names: str) -> bool:
    return re.search(rf"(?i)(?:^|[\r\n])\W{{0,9}}(?:{names})\s{{0,9}}:", head) is not None


def _looks_like_hex(head: str) -> bool:
    if not re.match(r"""(?i)[\s"'`]*[0-9a-f]{2}[0-9a-f \t,;"]*(?:[\r\n`]|$)""", head):
        return False
    # Rows of ones and zeros are a layout. As hex, they could only be a board with no mines.
    rows = head.split()
    return not (len(rows) > 1 and len(rows[0]) > 2 and set(head) <= set("01\r\n\t "))


def _starts_like_evf(data: bytes) -> bool:
    at = 3 if data[0] >= 3 else 2
    if len(data) < at + 7:
        return False
    mines, mode = int.from_bytes(data[at + 2 : at + 4]), int.from_bytes(data[at + 5 : at + 7])
    return 0 < mines < data[at] * data[at + 1] and mode in _EVF_MODES


def _starts_like_avf(data: bytes) -> bool:
    """Its mine list counts rows and columns from 1, and no level has more than 30 of either."""
    if data[5] == 6:
        return len(data) > 10 and all(0 < at <= max(data[6:8]) + 1 for at in data[10:16])
    return all(0 < at <= 30 for at in data[6:26])


def _starts_like_mbf(data: bytes) -> bool:
    mines = int.from_bytes(data[2:4])
    if len(data) < 4 or not 0 < mines <= data[0] * data[1] or len(data) > 2 * mines + 100:
        return False
    columns, rows = data[4 : 4 + 2 * mines : 2], data[5 : 4 + 2 * mines : 2]
    return max(columns, default=0) < data[0] and max(rows, default=0) < data[1]
