"""Finds a code or a link in a message. It may be wrapped over lines, with words around it."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from demine.core import text
from demine.core.errors import FormatError
from demine.formats.checks import NotThisFormatError, several_boards
from demine.formats.detection import LINKS

_MOST_TRIES = 12  # at either end: a link is one piece, or all but the few words after it

T = TypeVar("T")


class Piece(NamedTuple):
    text: str
    is_alone: bool  # on its line


def pieces_of(data: bytes, kind: str) -> list[Piece]:
    """Return the first word of a text's one link of this kind, and all the words after it."""
    source = text.tidy(text.decode(data))
    starts = [found.start() for found in LINKS[kind].finditer(source)]
    if not starts:
        raise NotThisFormatError
    text.check_text_length(source[starts[0] :])
    words = {_word_at(source, start) for start in starts[:_MOST_TRIES]}
    if len(words) > 1:
        raise several_boards()
    if kind == "pttacg":  # its mines may come before its size
        starts[0] -= len(re.split(r"[\s(<\[]", source[: starts[0]][-300_000:])[-1])
    pieces = []
    for line in source[starts[0] :].splitlines():
        bare = [_bare(word) for word in line.lstrip("> ").split()]
        pieces += [Piece(word, len(bare) == 1) for word in bare if word]
    return pieces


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
