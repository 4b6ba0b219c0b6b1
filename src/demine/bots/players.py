"""The built-in bots, and the user's own function made into one."""

import importlib
import random
import reprlib
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from demine.core.cells import index_of
from demine.core.position import Position
from demine.solver.guessing.guess import cells_to_open

Bot = Callable[[Position], Sequence[int]]  # returns flat cells, to be opened in order

BUILT_IN: dict[str, Bot] = {
    "best": lambda position: cells_to_open(position, look_ahead=True),
    "safest": lambda position: cells_to_open(position, look_ahead=False),
}

_loaded_for: dict[str, "Source"] = {}  # by module
_loading = threading.Lock()


class BotError(ValueError):
    """What a bot did wrong, as a clause that starts with a verb."""


class Source(NamedTuple):
    """Where users' modules are. A lasting worker reads a module again for each new `run`."""

    folder: str
    run: int


def load_bot(name: str, source: Source) -> Bot:
    """Return the bot that a built-in name or MODULE:FUNCTION stands for."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    module, function = split_name(name)
    try:
        choose = attrgetter(function)(_import(module, source))
    except (Exception, SystemExit) as error:
        raise ValueError(f"the bot {name} cannot be loaded: {_described(error)}") from error
    if not callable(choose):
        raise ValueError(f"the bot {name} is not a function")
    return lambda position: _ask(choose, position)


def split_name(name: str) -> tuple[str, str]:
    """Return the module and function of a user's bot. `bots/mine.py` stands for `bots.mine`."""
    module, _, function = name.rpartition(":")
    if not (module and function):
        choices = ", ".join(BUILT_IN)
        raise ValueError(f"unknown bot {name!r}: choose from {choices}, or give MODULE:FUNCTION")
    module = module.removesuffix(".py").replace("\\", "/").removeprefix("./")
    return module.replace("/", "."), function


def seed_global_generators(seed: int) -> None:
    """Make a bot that draws from `random` or `numpy.random` repeat its game too."""
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed % 2**32)


def _import(module: str, source: Source) -> object:
    with _loading:
        if source.folder not in sys.path[:1]:
            sys.path.insert(0, source.folder)
        importlib.invalidate_caches()
        if _loaded_for.get(module, source) != source:
            sys.modules.pop(module, None)
        _loaded_for[module] = source
        return importlib.import_module(module)


def _ask(choose: Callable[[Position], Any], position: Position) -> list[int]:
    try:
        answer = choose(position)
        items = list(answer) if hasattr(answer, "__iter__") else [answer]
    except (Exception, SystemExit) as error:
        raise BotError(f"raised {_described(error)}") from error
    cells = items if not items or hasattr(items[0], "__iter__") else [items]
    try:
        return [index_of(row, column, position.rows, position.columns) for row, column in cells]
    except IndexError as error:
        raise BotError(f"returned a bad cell: {error}") from error
    except (TypeError, ValueError) as error:
        wanted = "not a (row, column) or a list of them"
        raise BotError(f"returned {reprlib.repr(answer)}, {wanted}") from error


def _described(error: BaseException) -> str:
    """Name an error, with the line of the user's code that it came from."""
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames[1:] if frame.filename != __file__]
    theirs = [frame for frame in theirs if "importlib" not in frame.filename]
    return f"{text} ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else text
