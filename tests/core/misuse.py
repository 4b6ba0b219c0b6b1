"""Calls everything public in the compiled modules, in any order and with any arguments.

`test_compiled.py` runs this in a process of its own, as a fault would kill it. The calls are found
by introspection, and each outcome is printed, so that two builds can be compared.

For a longer run: python -m tests.core.misuse EPISODES SEED
"""

import ast
import faulthandler
import importlib
import json
import os
import random
import sys
from array import array
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from demine import Grid, Position
from demine.core.cells import HIDDEN
from demine.solver.guessing.effort import QUICK
from demine.solver.guessing.trained import shipped
from demine.solver.guessing.weights import Weights
from tools.environment import compiled_modules

ROWS, COLUMNS = 4, 5
SIZE = ROWS * COLUMNS
CALLS_IN_AN_EPISODE = 30
JUNK = [
    *(None, -1, 0, SIZE, 1001, 65536, 10**9, -(10**9), 2**31, 2**32 + 1, 10**30, 1.5, "1", True),
    *(b"", b"\1" * SIZE, b"\x09" * SIZE, b"\xff" * SIZE, bytearray(SIZE), [-1], [10**9], [None]),
    *(Grid(1, 1, 1), Position(1, 1, 10**30, b"\x09"), Position(ROWS, COLUMNS, 0, bytes(SIZE))),
]


class Call(NamedTuple):
    module: str
    owner: str  # a class, or "" for a function or a constructor
    name: str
    parameters: list  # of (name, annotation)

    def __str__(self):
        return f"{self.owner}.{self.name}".lstrip(".")


def public_calls():
    """List what Python can call in the build that is loaded. The source gives the parameters."""
    calls = []
    for name in compiled_modules():
        if name.startswith("demine.formats."):
            continue  # tests/formats fuzzes the readers
        module = importlib.import_module(name)
        source = Path(module.__file__).with_name(f"{name.rpartition('.')[2]}.py")
        for node in reachable(ast.parse(source.read_text(encoding="utf-8")), module):
            if isinstance(node, ast.FunctionDef):
                calls.append(Call(name, "", node.name, parameters(node)))
            elif not issubclass(kind := getattr(module, node.name), tuple):
                (start,) = (item for item in node.body if getattr(item, "name", "") == "__init__")
                calls.append(Call(name, "", node.name, parameters(start)))
                methods = reachable(node, kind)
                calls += [Call(name, node.name, item.name, parameters(item)) for item in methods]
    return calls


def reachable(parent, loaded):
    nodes = (node for node in parent.body if isinstance(node, ast.FunctionDef | ast.ClassDef))
    public = (node for node in nodes if not node.name.startswith("_"))
    return [node for node in public if callable(getattr(loaded, node.name, None))]


def parameters(function):
    named = (each for each in function.args.args if each.arg != "self")
    return [(each.arg, ast.unparse(each.annotation).partition(" |")[0]) for each in named]


class Episode:
    """A few objects on one small board, which share their parts as they do in the solver."""

    def __init__(self, calls, attributes, seed):
        self.random = random.Random(seed)
        self.calls = calls
        self.attributes = attributes
        self.makers = {call.name: call for call in calls if not call.owner}
        self.objects = {}
        self.grid = Grid(ROWS, COLUMNS, self.random.randrange(7), self.random.randrange(10**6))

    def run(self, first):
        self.attempt(first, junk=0.5)
        self.attempt(first, junk=0)
        for _ in range(CALLS_IN_AN_EPISODE):
            usable = [call for call in self.calls if call.owner in self.objects]
            self.attempt(self.random.choice([*usable, first]), junk=0.15)
            for name, made in self.objects.items():
                self.meddle(name, made)

    def attempt(self, call, junk):
        arguments = [
            self.random.choice(JUNK) if self.random.random() < junk else self.fitting(*parameter)
            for parameter in call.parameters
        ]
        owner = self.objects[call.owner] if call.owner else importlib.import_module(call.module)
        print(call, end=" ", flush=True)
        try:
            result = getattr(owner, call.name)(*arguments)
        except Exception as error:
            # Cython words some TypeErrors in its own way.
            print("raised", type(error).__name__, "" if isinstance(error, TypeError) else error)
            return
        if type(result).__name__ == call.name:
            self.objects[call.name] = result
        print("gave", repr(result) if isinstance(result, int | float | bytes | list | dict) else "")

    def fitting(self, name, annotation):
        """Return an argument that is of the right kind, and likely to be accepted."""
        pick = self.random.randrange
        if annotation in self.makers:
            while annotation not in self.objects:
                self.attempt(self.makers[annotation], junk=0)
            if annotation == "Engine" and pick(2):  # random calls would seldom get it this far
                for step in ("Engine.load", "Engine.solve"):
                    self.attempt(next(call for call in self.calls if str(call) == step), junk=0)
            return self.objects[annotation]
        if annotation == "int":
            sizes = {"rows": ROWS, "columns": COLUMNS, "cells": SIZE, "size": SIZE}
            return sizes.get(name) or self.random.choice([1, pick(4), pick(SIZE)])
        if annotation == "Position":
            pairs = zip(self.grid.layout, self.grid.counts, strict=True)
            cells = bytes(HIDDEN if mine or pick(3) else count for mine, count in pairs)
            mines = self.grid.get_num_bombs() + (pick(5) == 0)
            return Position(ROWS, COLUMNS, mines, cells)
        return {
            "bool": pick(2) == 1,
            "bytes": self.grid.counts if name == "counts" else self.grid.layout,
            "Grid": self.grid,
            "Iterable[int]": [pick(SIZE)],
            "Weights": Weights(),
            "Effort": QUICK,
            "Trained": shipped(),
            "Iterable[float]": shipped().network,
            "list[tuple[bytes, bytes, int, float]]": [],
            "type[_Kind]": int,
        }.get(annotation, 1)

    def meddle(self, name, made):
        """Now and then, overwrite or resize each buffer that an object shows."""
        if self.random.random() < 0.8:
            return
        value = self.random.randrange(256) if self.random.randrange(2) else HIDDEN
        for attribute in self.attributes[name]:
            buffer = getattr(made, attribute)
            if isinstance(buffer, bytearray | array | list):
                for index in range(len(buffer)):
                    buffer[index] = value
                with suppress(BufferError):
                    del buffer[:]
                    print(f"{name}.{attribute} resized")


def public_attributes(calls):
    """Name, for each class, the attributes that Python can read in the build that is loaded."""
    found = {}
    for call in calls:
        kind = getattr(importlib.import_module(call.module), call.owner or call.name)
        if isinstance(kind, type):
            public = (name for name in dir(kind) if not name.startswith("_"))
            found[kind.__name__] = [name for name in public if not callable(getattr(kind, name))]
    return found


def surface():
    calls = public_calls()
    return json.dumps([calls, public_attributes(calls)])


def run(described, episodes, seed):
    """Misuse what `surface` has described, which may be that of another build."""
    faulthandler.enable()
    os.urandom = random.Random(seed).randbytes  # so that fresh seeds repeat too
    listed, attributes = json.loads(described)
    calls = [Call(*call) for call in listed]
    starts = [call for call in calls if not call.owner]
    for number in range(episodes):
        Episode(calls, attributes, f"{seed} {number}").run(starts[number % len(starts)])


if __name__ == "__main__":
    run(surface(), *map(int, sys.argv[1:]))
