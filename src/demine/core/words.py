"""What is left of the English-only phrases. New code uses `demine.language`."""

from demine.core.text import printable, quoted
from demine.language import percent, place, seconds, sentence, tr

__all__ = ["count", "percent", "place", "printable", "quoted", "seconds", "sentence", "tr"]


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else noun + 's'}"
