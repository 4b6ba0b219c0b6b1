"""Names of players and programs, in whichever encoding a replay holds them."""

import codecs
import re

from demine.core.text import printable

_MAX_BYTES = 400

_ACCENTED = "À-ÖØ-öø-ÿ"
_WORD = re.compile(f"[A-Za-z{_ACCENTED}]+")
_IN_A_ROW = re.compile(f"[{_ACCENTED}]{{2,}}")
_ONE_CHARACTER_IN_GBK = re.compile(f"[{_ACCENTED}].?")
# An acute accent between two letters is an apostrophe. No other sign belongs in a Western name.
_APOSTROPHE = re.compile("(?<=[A-Za-z])\xb4(?=[A-Za-z])")
_SIGN = re.compile(f"[^\0-\x7f{_ACCENTED}]")
# Two accented letters side by side are a common character in GBK. These are the pairs that Western
# words have, by their place in the word: Þór, Conceição, Süß.
_FIRST_PAIR = re.compile("Þ[áéíóúæöý]|Ç[üö]|Íñ|Ñ[áú]")
_INNER_PAIR = re.compile("ç[ãõáéèíúüö]|[áéíóúæöü][çñðþ]|[ñðþ][áéíóúæöý]|[äöü]ß|ää|öö|é[éëï]")
_LAST_PAIR = re.compile("[äöü]ß|ää|öö|éé|[áíóúö]ð")


def read_name(raw: bytes, *, utf8: bool = False) -> str:
    """Decode a name as one plain line. This never fails.

    `utf8` is for a file that says so. Most hold UTF-8, GBK or Latin-1, and do not say which.

    >>> read_name("Müller".encode("latin-1")), read_name("[MS]张伟".encode("gbk"))
    ('Müller', '[MS]张伟')
    """
    raw = raw.strip()
    name = raw[:_MAX_BYTES].decode("latin-1")
    if utf8:
        name = raw[:_MAX_BYTES].decode(errors="replace")
    elif (as_utf8 := _decoded(raw, "utf-8")) is not None:
        name = as_utf8
    elif not _looks_western(name):
        name = _decoded(raw, "gbk") or name
    return printable(name).strip()


def name_bytes(name: str) -> bytes:
    """Encode a name so that it cannot end its field, and `read_name` reads it back."""
    return printable(name).encode()[:_MAX_BYTES].decode(errors="ignore").encode()


def _decoded(raw: bytes, encoding: str) -> str | None:
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        # Half a character is no evidence against an encoding if our own limit cut it.
        return decoder.decode(raw[:_MAX_BYTES], final=len(raw) <= _MAX_BYTES)
    except UnicodeDecodeError:
        return None


def _looks_western(name: str) -> bool:
    """Judge a name that was decoded as Latin-1.

    That it is valid GBK says little: so is almost any accented letter with the letter after it.
    But Chinese, read as Latin-1, is a jumble of signs and accents, and seldom makes words.
    """
    if _SIGN.search(_APOSTROPHE.sub("'", name)):
        return False
    words = [word for word in _WORD.findall(name) if not word.isascii()]
    # Two letters are one Chinese character, unless they are a part of a full name: Per Ås.
    shortest = 2 if " " in name and name.replace(" ", "").isalpha() else 3
    return all(len(word) >= shortest and _is_western_word(word) for word in words)


def _is_western_word(word: str) -> bool:
    if not all(_may_stand_together(word, *run.span()) for run in _IN_A_ROW.finditer(word)):
        return False
    if word.istitle():
        return True
    # What GBK would make of the word: some Chinese characters, and the letters between them.
    letters, characters = _ONE_CHARACTER_IN_GBK.subn("", word)
    if word.islower() or word.isupper():
        return bool(letters)
    return len(letters) >= 2 * characters  # mixed case, as in JoséMaría


def _may_stand_together(word: str, start: int, end: int) -> bool:
    letters = word[start:end]
    if start == 0:
        return end < len(word) and bool(_FIRST_PAIR.fullmatch(letters))
    if end == len(word):
        return bool(_LAST_PAIR.fullmatch(letters))
    if word.istitle() and len(letters) <= 3:
        return True
    return bool(_INNER_PAIR.fullmatch(letters.lower() if word.isupper() else letters))
