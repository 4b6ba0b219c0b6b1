"""On a keyboard layout without Latin letters, a key goes by its position."""

# What the usual Russian, Ukrainian and Greek layouts have where an American one has these.
_POSITIONS = {
    letter: key
    for letters, keys in (
        ("йцукенгшщзхъфывапролджэячсмитьбюё", "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.`"),
        ("іїє", "S]'"),
        ("ςερτυθιοπασδφγηξκλζχψωβνμ", "WERTYUIOPASDFGHJKLZXCVBNM"),
    )
    for letter, key in zip(letters, keys, strict=True)
}
_OTHER_SCRIPTS = (range(0x370, 0x1E00), range(0x3040, 0xFF00))  # Greek to Khmer; kana onward


def is_of_another_script(character: str) -> bool:
    return any(ord(character) in script for script in _OTHER_SCRIPTS)


def likely_position(character: str) -> str | None:
    """Return the Latin key in this letter's place, for a front end that is told only letters."""
    return _POSITIONS.get(character.lower())
