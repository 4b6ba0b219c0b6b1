"""Finds a code or a link in a message. It may be wrapped over lines, with words around it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TypeVar

from demine.core import text
from demine.core.errors import FormatError
from demine.formats.checks import NotThisFormatError, several_boards
from demine.formats.detection import LINKS

_MOST_PIECES = 50_000  # the longest code, wrapped as mail is, has 3,000
_MOST_TRIES = 12  # at either end: a link is one piece, or all but the few words after it

T = TypeVar("T")


class Piece(NamedTuple):
    text: str
    is_alone: bool  # on its line


def pieces_of(data: bytes, kind: str) -> list[Piece]:
    """Return the first word of a text's one link of this kind, and all the words after it."""
    source = text.tidy(text.decode(data))
    if not (first := LINKS[kind].search(source)):
        raise NotThisFormatError
    start = first.start()
    text.check_text_length(source[start:])
    others = islice(LINKS[kind].finditer(source, first.end()), _MOST_TRIES)
    if any(_word_at(source, other.start()) != _word_at(source, start) for other in others):
        raise several_boards()
    if kind == "pttacg":  # its mines may come before its size
        start -= len(re.split(r"[\s(<\[]", source[:start][-300_000:])[-1])
    return list(islice(_pieces(source[start:]), _MOST_PIECES))


def _pieces(source: str) -> Iterator[Piece]:
    for line in source.splitlines():
        words = line.lstrip("> ").split()
        yield from (Piece(bare, len(words) == 1) for bare in map(_bare, words) if bare)


def first_that_reads(pieces: list[Piece], read: Callable[[str], T]) -> T:
    """Read the fewest pieces that make a whole. For formats that can tell when one is missing."""
    words = [piece.text for piece in pieces]
    # Wrapped lines are single words, so the first line that is not has the link's end, at most.
    wrapped = next((at for at, piece in enumerate(pieces) if at and not piece.is_alone), len(words))
    ends = {*range(1, _MOST_TRIES), *range(wrapped - _MOST_TRIES, wrapped + 2), len(words)}
    for end in sorted(ends):
        if 1 <= end <= len(words):
            with suppress(FormatError):
                return read(text.unwrapped("".join(words[:end])))
    return read(text.unwrapped("".join(words[:wrapped])))


def _word_at(source: str, start: int) -> str:
    return _bare(re.split(r"[\s\]]", source[start:], maxsplit=1)[0])


def _bare(word: str) -> str:
    """Take off the quotes, brackets and punctuation around a word. A comma may be a part of it."""
    word = word.partition("](")[0]
    return word.lstrip("\"'`<([*|").rstrip("\"'`>)]*|.;!。")
