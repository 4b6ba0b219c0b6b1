"""Writing a file so that it appears whole, or what was there stays."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from demine.core.errors import FileError, cause_of
from demine.language import tr


def draft_beside(path: str) -> str:
    return os.path.join(os.path.dirname(path), f".demine-{os.urandom(4).hex()}.part")


def is_a_draft(name: str) -> bool:
    return name.startswith(".demine-") and name.endswith(".part")


@contextmanager
def replacing(target: str) -> Iterator[str]:
    """Yield an empty draft file, which becomes `target` if all goes well.

    Raises FileError with the cause if it cannot be written.
    """
    path = os.path.realpath(target)
    draft = draft_beside(path)
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            raise FileError(tr("cannot be written: it is a folder or a device"))
        open(draft, "xb").close()
        yield draft
        with open(draft, "rb+") as file:
            os.fsync(file.fileno())  # a full disk may say so only now
        os.replace(draft, path)
    except OSError as error:
        raise FileError(tr("cannot be written: {cause}", cause=cause_of(error))) from error
    finally:
        with suppress(OSError):
            os.remove(draft)


def write_file(target: str, data: bytes) -> None:
    with replacing(target) as draft, open(draft, "wb") as file:
        file.write(data)


def is_same_file(one: str, other: str) -> bool:
    return os.path.exists(one) and os.path.exists(other) and os.path.samefile(one, other)
