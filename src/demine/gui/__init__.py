"""The window, with Qt."""

import builtins

_plain_import = builtins.__import__

import PySide6  # noqa: E402, F401

# PySide has just replaced Python's import with one that reads the source of every new module, to
# look for a `from __feature__ import`. We have none, and that would slow every later import.
builtins.__import__ = _plain_import
