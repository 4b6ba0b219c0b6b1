"""Call each public name of the compiled readers with arguments that make no sense.

Any exception is fine. What matters is that the process lives to print how many calls it made, so
this runs in a process of its own: python -m tests.formats.misuse
"""

import faulthandler
import inspect
from contextlib import suppress
from importlib import import_module
from itertools import product
from pathlib import Path

import demine.formats
from demine.formats.replays.events import Recording
from tests.formats import samples


class Lying(bytes):
    """Claims more bytes than it has, and so do its slices."""

    def __len__(self):
        return 10_000

    def __getitem__(self, index):
        found = super().__getitem__(index)
        return Lying(found) if isinstance(index, slice) else found


NUMBERS = [0, 1, -1, 2**31 - 1, -(2**31), 2**63 - 1, -(2**63), 2**64]
FILES = [*samples.REPLAYS.values(), samples.old_mvf()]
BUFFERS = [b"", b"\0", b"0 lc (1", b"1", bytearray(FILES[0]), "text", *FILES, *map(Lying, FILES)]


def compiled_modules():
    package = Path(demine.formats.__file__).parent
    for types in sorted(package.rglob("*.pxd")):
        yield import_module(
            ".".join(["demine.formats", *types.relative_to(package).with_suffix("").parts])
        )


def recordings():
    """One in each state: never initialised, refused, empty, filled, emptied and begun again."""
    bare, refused = Recording.__new__(Recording), Recording.__new__(Recording)
    with suppress(ValueError):
        refused.__init__(0)
    filled, emptied, again = Recording(), Recording(), Recording()
    for recording, x in product((filled, emptied, again), range(5)):
        recording.add(x, 2, x, 0)
    emptied.take_path(0, 6, 0, 9)
    again.__init__(1)
    return [bare, refused, Recording(), filled, emptied, again]


def attempt(function, *arguments):
    with suppress(Exception):
        function(*arguments)
    return 1


def misuse_function(function):
    calls = 0
    for count in range(4):
        for arguments in product([None, *NUMBERS, *BUFFERS, *recordings()], repeat=count):
            calls += attempt(function, *arguments)
    return calls


def misuse_method(name):
    calls = 0
    for arguments in product(NUMBERS, repeat=4):
        for recording in recordings():
            calls += attempt(getattr(recording, name), *arguments)
    for stranger in (None, 7, b"\xff" * 100, object()):
        calls += attempt(getattr(Recording, name), stranger, 1, 2, 3, 4)
    return calls


def main():
    faulthandler.enable()
    for module in compiled_modules():
        for name, value in vars(module).items():
            is_its_own = getattr(value, "__module__", None) == module.__name__
            if is_its_own and callable(value) and not name.startswith("_"):
                print(f"{module.__name__.rpartition('.')[2]}.{name}", misuse_function(value))
    for name, _ in inspect.getmembers(Recording, callable):
        if not name.startswith("_"):
            print(f"Recording.{name}", misuse_method(name), flush=True)


if __name__ == "__main__":
    main()
