"""A made-up language without a Latin letter. Whatever stays readable has bypassed the catalogue.

It is built from the messages that can be extracted, and loaded as a real gettext file with three
plural forms, so a message that cannot be extracted stays readable too.
"""

import gettext
import io
import re
import string
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from tools.messages import collect

_CYRILLIC = "".join(map(chr, range(0x430, 0x430 + 26)))
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())
FORMS = "①②③"  # Russian's: as for 1 and 21, as for 2 to 4, and as for 5 to 20


def disguised(message):
    pieces = re.split(r"(\{[^}]*\}|%\(\w+\)\w|%\w)", message)  # odd ones are blanks
    return "".join(p if odd % 2 else p.translate(_LETTERS) for odd, p in enumerate(pieces))


@cache
def catalogue():
    made_up = Catalog(locale="ru", fuzzy=False)
    for message in list(collect())[1:]:  # the first is the header
        if message.pluralizable:
            words = [disguised(message.id[1]) + form for form in FORMS]
        else:
            words = disguised(message.id)
        made_up.add(message.id, words, context=message.context)
    file = io.BytesIO()
    write_mo(file, made_up)
    file.seek(0)
    return gettext.GNUTranslations(file)


def readable(text, *names):
    """Return the Latin words of a text, apart from these names, which no language changes."""
    for name in sorted(map(str, (*names, "demine")), key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", " ", text)
    return re.findall(r"[A-Za-z]{2,}", text)
