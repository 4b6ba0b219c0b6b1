"""Runs Python in the Worker of a visit that has loaded. The benchmarks use it too."""

import json
from pathlib import Path

_CALL = """([source, name, given]) => {
  const globals = python.toPy({ given });
  python.runPython(source, { globals });
  return python.runPython(`import json; json.dumps(${name}(*json.loads(given)))`, { globals });
}"""


def worker_of(visit):
    return visit.page.workers[-1]


def call(visit, function, *arguments):
    """Run a function's file there, and call it. Its arguments and its result must suit JSON."""
    source = Path(function.__code__.co_filename).read_text("utf-8")
    given = [source, function.__name__, json.dumps(arguments)]
    return json.loads(worker_of(visit).evaluate(_CALL, given))


def load_numpy(visit):
    worker_of(visit).evaluate("loadNumpy(python)")
