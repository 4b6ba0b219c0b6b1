"""Reading a position from a screenshot of any Minesweeper.

`pictures` is light. `decoding` loads Pillow, and `scanning` loads numpy, so import them late.
"""
