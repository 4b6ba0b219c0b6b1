"""How far an engine has got with a position, which decides what may be asked of it.

Compiled code trusts its arrays, so a call out of order must be refused before it reads them.
Each stage is one bit, so that a method can name all the stages in which it works.
"""

EMPTY = 1  # no position, or one that turned out to have no layout
LOADED = 2  # single numbers are applied, but nothing is counted
SOLVED = 4  # counted and weighed
SETTLED = 8  # and the cells that this proved are decided in the field
BUSY = 16  # a thread is working on it without the GIL
